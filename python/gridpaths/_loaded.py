"""A question whose grid is in memory, and which can be pickled."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Mapping
from copy import deepcopy
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ._errors import Error, Note
from ._question import question
from ._sequences import items


class Loaded:
    """It is pickled as text and options, so the pickle needs neither numpy nor the grid's file."""

    def __init__(self, grid: Any, options: Mapping[str, Any]) -> None:
        self._options = {keyword: snapshot(value, keyword) for keyword, value in options.items()}
        self.native = question(grid, self._options).load()
        # Text may hold ends and rules too, which the grid alone would lose.
        self._source = Path(grid).absolute() if isinstance(grid, PathLike) else None
        self.contents: str | bytes | None = grid if isinstance(grid, str) else None
        self._stamp = stamp(self._source)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.contents is not None:
            return reload, (self.contents, self._options)
        if self._source is None:
            layout, text = self.native.grid_text()
            return reload, (text, {**self._options, "format": layout, "symbols": None})
        if stamp(self._source) != self._stamp:
            raise Error(f"{self._source} has changed since it was read; read it again")
        return reload, (self._source.read_bytes(), self._options)


def snapshot(value: Any, keyword: str) -> Any:
    """A copy that is neither used up by reading it, nor changed by the caller later."""
    if isinstance(value, Iterator):
        return list(items(value, f"a value for {keyword}"))
    try:
        return deepcopy(value)
    except TypeError:
        return value


def stamp(file: Path | None) -> tuple[int, int] | None:
    return None if file is None else (file.stat().st_size, file.stat().st_mtime_ns)


def reload(contents: str | bytes, options: Mapping[str, Any]) -> Loaded:
    """Its notes were given when it was first read."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Note)
        if isinstance(contents, str):
            return Loaded(contents, options)
        with TemporaryDirectory() as folder:
            file = Path(folder, "grid")
            file.write_bytes(contents)
            loaded = Loaded(file, options)
        loaded.contents = contents
        return loaded
