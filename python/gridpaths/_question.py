"""A grid in any of its forms, with its options, as one native object."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ._errors import Error
from ._native import Cells, Question, pack_bands, pack_cells, pack_lists
from ._rules import RULES, entries

SETTINGS = ("mod", "exact", "start", "goal", "threads", "force")
# So many bytes of an array are converted at a time, which fit the processor's cache.
BAND_BYTES = 1 << 18


def question(grid: Any, options: Mapping[str, Any]) -> Question:
    settings: dict[str, object] = {}
    rules: list[tuple[str, str]] = []
    symbols: list[tuple[str, str]] = []
    problem = layout = None
    for keyword, value in options.items():
        if keyword in SETTINGS:
            if value is not None:
                settings[keyword] = value
        elif keyword in RULES:
            rules += [] if value is None else entries(keyword, value)
        elif keyword == "symbols":
            symbols = [(character(symbol), kind) for symbol, kind in (value or {}).items()]
        elif keyword == "problem":
            problem = value
        elif keyword == "format":
            layout = value
        else:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
    if "mod" in settings and settings.get("exact"):
        raise Error("give mod= or exact=True, not both")

    if isinstance(grid, (str, PathLike)):
        return Question(grid, settings, rules, problem, layout, symbols)
    if problem is not None or layout is not None:
        raise Error("problem= and format= say how to read text, and this grid is no text")
    cells = packed(grid, has_symbols=bool(symbols))
    if cells is not None:
        return Question(cells, settings, rules, None, None, [])
    as_text = Question(sized_map(grid), settings, rules, None, "sized-map", symbols)
    try:
        return as_text.load()
    except Error as error:
        if error.line is None or error.column is None or error.line == 1:
            raise
        raise type(error)(error.message, cell=(error.line - 2, error.column - 1)) from None


def packed(grid: Any, has_symbols: bool) -> Cells | None:
    """The grid, if it is a size, or is all 0, 1 and 2, or all symbols."""
    if isinstance(grid, tuple) and len(grid) in (2, 3) and not hasattr(grid[0], "__len__"):
        return pack_cells(grid[0], grid[1], grid[2] if len(grid) == 3 else ())
    if has_symbols:
        return None
    if not hasattr(grid, "dtype"):
        return pack_lists(grid)
    # A masked array would give its fill value for a masked cell.
    if grid.ndim != 2 or grid.dtype.kind not in "biuf" or hasattr(grid, "mask"):
        return None
    rows, cols = grid.shape
    height = max(1, BAND_BYTES // max(1, cols * grid.itemsize))

    def band(first: int) -> bytes:
        numbers = grid[first : first + height]
        if grid.itemsize == 1:
            return bytes(numbers.tobytes())
        if grid.dtype.kind == "f":
            are_digits = ((numbers == 0) | (numbers == 1) | (numbers == 2)).all()
        else:
            # Read without its sign, a negative number is large, so one pass finds both faults.
            are_digits = numbers.view(grid.dtype.str.replace("i", "u")).max(initial=0) <= 2
        return bytes(numbers.astype("uint8").tobytes()) if are_digits else b""

    return pack_bands(rows, cols, band)


def sized_map(grid: Any) -> str:
    """The grid as a map under its size, with which the reader skips no row as a title."""
    lines = []
    for row, cells in enumerate(grid.tolist() if hasattr(grid, "tolist") else grid):
        if isinstance(cells, bytes):
            cells = cells.decode(errors="replace")
        if not isinstance(cells, str):
            if not hasattr(cells, "__iter__"):
                raise Error(f"expected a row of cells, found {cells!r}", cell=(row, 0))
            cells = "".join([character(cell, (row, col)) for col, cell in enumerate(cells)])
        lines.append(cells.rstrip("\r\n"))
        if "\n" in lines[-1] or not lines[-1].strip():
            raise Error(f"expected one line of cells, found {cells!r}", cell=(row, 0))
    if not lines:
        raise Error("expected a grid with at least one row")
    return "\n".join([f"{len(lines)} {len(lines[0])}", *lines])


def character(value: Any, cell: tuple[int, int] | None = None) -> str:
    if hasattr(value, "item"):
        value = value.item()
    if isinstance(value, str) and len(value) == 1:
        return value
    if value in range(10):
        return str(int(value))
    raise Error(f"expected one digit or character, found {value!r}", cell=cell)
