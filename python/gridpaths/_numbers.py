"""A grid whose cells hold numbers, as native cells or as a map for the library to read."""

from __future__ import annotations

from math import isfinite
from numbers import Integral, Real
from typing import Any

from ._arrays import BAND_BYTES, as_array
from ._errors import Error
from ._grids import listed_rows
from ._native import Cells, NumberArray, pack_number_lists
from ._sequences import is_array
from ._symbols import Symbols

# Above this a float has lost digits.
LARGEST_EXACT_FLOAT = 2**53


def numbers_or_map(grid: Any, symbols: Symbols) -> NumberArray | Cells | str:
    """An array of integers stays where it is. The rest is packed if it is all ints."""
    if isinstance(grid, tuple) and grid and not hasattr(grid[0], "__iter__"):
        raise Error("sums and jumps need a grid whose cells hold numbers")
    symbols.check_fit_for_text()
    if is_array(grid):
        grid = as_array(grid, symbols)
        # A masked array would give its fill value for a masked cell.
        is_plain = grid.ndim == 2 and grid.size > 0 and not hasattr(grid, "mask")
        if is_plain and grid.dtype.kind in "iu" and not symbols.kinds:
            return number_array(grid)
        grid = grid.tolist()
    rows = listed_rows(grid, symbols)
    cells = None if symbols.kinds else pack_number_lists(rows)
    return cells or "\n".join([str(len(rows)), *map(line, rows, range(len(rows)))])


def number_array(array: Any) -> NumberArray:
    rows, cols = array.shape
    height = max(1, BAND_BYTES // (cols * array.itemsize))
    native = array.dtype.newbyteorder("=")

    def band(first: int) -> bytes:
        return bytes(array[first : first + height].astype(native, copy=False).tobytes())

    return NumberArray(rows, cols, band, native.str[1:])


def line(row: Any, number: int) -> str:
    if not isinstance(row, list):
        row = (row if isinstance(row, str) else row.decode(errors="replace")).split()
    if not row:
        raise Error("expected a row with at least one cell", cell=(number, 0))
    return " ".join(field(value, (number, col)) for col, value in enumerate(row))


def field(value: Any, cell: tuple[int, int]) -> str:
    if isinstance(value, Integral):
        return str(int(value))
    if isinstance(value, Real) and isfinite(value) and abs(float(value)) <= LARGEST_EXACT_FLOAT:
        return repr(float(value))
    if isinstance(value, str) and len(value.split()) == 1:
        return value.strip()
    raise Error(f"expected a whole number, or '#' for a blocked cell, found {value!r}", cell=cell)
