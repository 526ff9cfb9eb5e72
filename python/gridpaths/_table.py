"""The numbers behind a count."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

from ._errors import LimitError
from ._loaded import Loaded
from ._native import Figure, parse_count

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._types import File, Grid, Options, Pair

# More numbers than this would take gigabytes as Python's lists.
MOST_LISTED_CELLS = 2 * 10**7


class Table:
    """A number for each cell, as `table[row, col]`. It draws itself in a notebook."""

    def __init__(
        self,
        loaded: Loaded,
        view: str,
        window: Sequence[Pair] | None,
        path: str | None,
        lang: str | None,
        force: bool,
    ) -> None:
        self._figure = Figure(loaded.native, view, window, path, lang)
        self._view, self._force = view, force
        self._arguments = (loaded, view, deepcopy(window), path, lang, force)

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, self._arguments

    @cached_property
    def rows(self) -> list[list[Any]]:
        """Ints; floats in the view "heat"; in "directions", dicts with a key for each heading.

        Among best sums, a cell that no path reaches has `None`.
        """
        rows, cols = self._figure.shape()
        if rows * cols > MOST_LISTED_CELLS and not self._force:
            raise LimitError(
                f"{rows} x {cols} cells are too many to list; "
                "ask for fewer cells with window=, or pass force=True"
            )
        entry = {"heat": float, "directions": by_heading}.get(self._view, count_or_sum)
        lines = self._figure.file("table.csv").decode().splitlines()
        return [[entry(text) for text in line.split(",")] for line in lines]

    @overload
    def __getitem__(self, place: int) -> list[Any]: ...
    @overload
    def __getitem__(self, place: tuple[int, int]) -> Any: ...
    def __getitem__(self, place: int | tuple[int, int]) -> Any:
        if not isinstance(place, tuple):
            return self.rows[place]
        row, col = place
        return [it[col] for it in self.rows[row]] if isinstance(row, slice) else self.rows[row][col]

    def __iter__(self) -> Iterator[list[Any]]:
        return iter(self.rows)

    def __len__(self) -> int:
        return self._figure.shape()[0]

    def __repr__(self) -> str:
        return self._figure.text()

    def _repr_svg_(self) -> str | None:
        try:
            return self._figure.file("table.svg").decode()
        except LimitError:
            # The notebook then shows the text, which has the part that fits.
            return None

    def explain(self, cell: Pair) -> str:
        """Why this cell of the grid has its number."""
        return self._figure.explain(cell)

    def save(self, file: File) -> None:
        """Writes a .svg, .png, .html, .csv or .md file."""
        contents = self._figure.file(file)
        with open(file, "wb") as out:
            out.write(contents)


def count_or_sum(text: str) -> int | None:
    if not text:
        return None
    return int(text) if text.startswith("-") else parse_count(text)


def by_heading(text: str) -> dict[str, int]:
    """Reads `right=1 down=2`."""
    parts = (part.partition("=") for part in text.split())
    return {heading: parse_count(digits) for heading, _, digits in parts if digits}


def table(
    grid: Grid,
    view: str = "counts",
    *,
    window: Sequence[Pair] | None = None,
    path: str | None = None,
    lang: str | None = None,
    **options: Unpack[Options],
) -> Table:
    """The view "counts", "directions", "through" or "heat". It takes what `count` does.

    `window` is the top left and the bottom right cell of a part, `path` is one to draw, and
    `lang` is "en" or "ko".

    >>> table((2, 3)).rows
    [[1, 1, 1], [1, 2, 3]]
    """
    loaded = Loaded(grid, options)
    found = Table(loaded, view, window, path, lang, options.get("force", False))
    loaded.native.note_contradiction()
    return found
