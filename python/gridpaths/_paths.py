"""The paths themselves."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from operator import index as as_index
from typing import TYPE_CHECKING, overload

from ._errors import Error, LimitError
from ._loaded import Loaded
from ._sequences import MOST_ITEMS

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import Grid, Options


class TooManyForLen(OverflowError, TypeError):
    """As a `TypeError`, it lets `list` and progress bars go on without a length."""


class Paths:
    """All paths of a grid, in dictionary order. Each is found only when it is asked for."""

    def __init__(self, loaded: Loaded) -> None:
        self._loaded, self._question = loaded, loaded.native

    def __reduce__(self) -> tuple[type[Paths], tuple[Loaded]]:
        return Paths, (self._loaded,)

    @cached_property
    def total(self) -> int:
        """Their exact number. `len` gives it too, up to `sys.maxsize`."""
        return self._question.count_exactly()

    def __iter__(self) -> Iterator[str]:
        return self._question.paths()

    def __len__(self) -> int:
        try:
            if self.total <= sys.maxsize:
                return self.total
        except LimitError as error:
            raise TooManyForLen(str(error)) from None
        raise TooManyForLen("there are too many paths for len(); their number is .total")

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            chosen = range(self.total)[index]
            if chosen[MOST_ITEMS:]:
                raise LimitError("this slice is past the limit of 10^7 paths; iterate instead")
            if chosen.start == 0 and chosen.step == 1:
                return list(islice(self, chosen.stop))
            return [self[it] for it in chosen]
        if not -self.total <= as_index(index) < self.total:
            raise IndexError("there is no path with this index")
        rank = as_index(index) % self.total + 1
        return self._question.path_at(rank.to_bytes(rank.bit_length() // 8 + 1, "little"))

    def __bool__(self) -> bool:
        return self.total > 0

    def __contains__(self, path: str) -> bool:
        try:
            return self.index(path) >= 0
        except LimitError:
            raise
        except Error:
            return False

    def index(self, path: str) -> int:
        """The index of `path`. If it is none, the error says which step breaks which rule."""
        return self._question.rank_of(path) - 1

    def sample(self, k: int, seed: int | None = None) -> list[str]:
        """`k` independent paths, each as likely as any other. A seed gives the same everywhere."""
        if seed is None:
            seed = int.from_bytes(os.urandom(8), "little")
        return self._question.samples(k, seed)


def paths(grid: Grid, **options: Unpack[Options]) -> Paths:
    """The paths, written with D for down and R for right. It takes what `count` does.

    >>> list(paths((2, 3)))
    ['DRR', 'RDR', 'RRD']
    """
    loaded = Loaded(grid, options)
    loaded.native.note_contradiction()
    return Paths(loaded)
