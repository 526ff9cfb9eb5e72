"""Counts right/down paths across a grid, shows why, and checks your own solution.

>>> count(["....", ".#..", "...."])
4
>>> school(4, 3, [[2, 2]])
4
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native, _question
from ._check import Counterexample, Finding, Repair, Report, check, number_or_text
from ._errors import Error, LimitError, NotChecked, Note
from ._native import pedestrian, school
from ._paths import Paths, paths
from ._table import Table, table

if TYPE_CHECKING:
    from pathlib import Path

    from typing_extensions import Unpack

    from ._types import Grid, Options

__version__ = _native.VERSION
__all__ = [
    "Counterexample",
    "Error",
    "Finding",
    "LimitError",
    "NotChecked",
    "Note",
    "Paths",
    "Repair",
    "Report",
    "Table",
    "answer",
    "best",
    "check",
    "count",
    "diagonal",
    "paths",
    "pedestrian",
    "school",
    "table",
]


def count(grid: Grid, **options: Unpack[Options]) -> int:
    """The number of paths from the top left cell to the bottom right one.

    `grid` is text, a `Path`, a list of strings or of lists, an array, a DataFrame, or
    `(rows, cols)` with perhaps a list of cells. A cell is `(row, col)`, counted from 0. If the
    count is 0, the warning `Note` says why.

    The options are `mod`, `exact`, `start`, `goal`, `threads`, `force`, `problem`, `format` and
    `symbols`, and the rules `step`, `slide`, `moves`, `no_corner_cutting`, `turns`, `turn_gap`,
    `no_right_angles`, `heading`, `via`, `block`, `straight`, `keep`, `min`, `max` and `jumps`.
    `start` may be "top" and `goal` "bottom", for any cell of that row.

    >>> count((3, 3), moves="king")
    13
    """
    question = _question.question(grid, options)
    output = None if question.asks_for_one_count() else question.output()
    found = question.count() if output is None else number_or_text(output)
    if isinstance(found, str):
        raise Error("this problem's output is not one number: call `answer`")
    return found


def answer(text: str | Path, *, problem: str | Path) -> str:
    """What a problem's judge expects for an input, which may be a sum, or a line for each case.

    >>> answer("2\\n1 2 3\\n4 5 6", problem="boj-2096")
    '9 5'
    """
    output = _question.question(text, {"problem": problem}).output()
    if output is None:
        raise Error("name a problem, or give the path of its file")
    return output


def best(grid: Grid, **options: Unpack[Options]) -> int | None:
    """The least sum of a path's numbers with `min=True`, or the greatest with `max=True`.

    It is `None` if there is no path. It takes what `count` does, and also a triangle.

    >>> best([[7], [3, 8], [8, 1, 0]], max=True)
    18
    """
    if not any(options.get(keyword) for keyword in ("min", "max", "problem")):
        raise Error("say which sum is the best: min=True or max=True")
    question, array = _question.question_and_array(grid, options, keeps_array=True)
    return question.best(array)


def diagonal(grid: Grid, **options: Unpack[Options]) -> list[int]:
    """The paths to each cell on the diagonal through the start. It takes what `count` does.

    >>> diagonal((6, 6), keep="col <= row")
    [1, 1, 2, 5, 14, 42]
    """
    return _question.question(grid, options).diagonal()
