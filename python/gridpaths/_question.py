"""A grid in any of its forms, with its options, as one native object."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ._errors import Error
from ._grids import cells_or_map
from ._native import NumberArray, Question
from ._numbers import numbers_or_map
from ._rules import RULES, entries
from ._symbols import USUAL_SYMBOLS, Symbols

SETTINGS = ("mod", "exact", "start", "goal", "threads", "force")
ON_NUMBERS = ("min", "max", "jumps")


def question(grid: Any, options: Mapping[str, Any]) -> Question:
    return question_and_array(grid, options, keeps_array=False)[0]


def question_and_array(
    grid: Any, options: Mapping[str, Any], keeps_array: bool
) -> tuple[Question, NumberArray | None]:
    """If it `keeps_array`, an array of numbers comes with the question and is not copied."""
    settings: dict[str, object] = {}
    rules: list[tuple[str, str]] = []
    symbols = USUAL_SYMBOLS
    problem = layout = None
    for keyword, value in options.items():
        if keyword in SETTINGS:
            if value is not None:
                settings[keyword] = value
        elif keyword in RULES:
            rules += [] if value is None else entries(keyword, value)
        elif keyword == "symbols":
            symbols = USUAL_SYMBOLS if value is None else Symbols(value)
        elif keyword == "problem":
            problem = value
        elif keyword == "format":
            layout = value
        else:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
    if "mod" in settings and settings.get("exact"):
        raise Error("give mod= or exact=True, not both")

    if isinstance(grid, (str, PathLike)):
        symbols.check_fit_for_text()
        return Question(grid, settings, rules, problem, layout, symbols.entries), None
    if problem is not None or layout is not None:
        raise Error("problem= and format= say how to read text, and this grid is no text")
    has_numbers = any(name in ON_NUMBERS for name, _ in rules)
    source = numbers_or_map(grid, symbols) if has_numbers else cells_or_map(grid, symbols)
    if isinstance(source, NumberArray):
        if keeps_array:
            return Question("", settings, rules, None, None, []), source
        source = source.pack()
    if not isinstance(source, str):
        return Question(source, settings, rules, None, None, symbols.entries), None
    as_text = Question(source, settings, rules, None, "sized-map", symbols.entries)
    try:
        return as_text.load(), None
    except Error as error:
        if error.line is None or error.column is None or error.line == 1:
            raise
        message = symbols.without_stand_ins(error.message)
        col = error.column - 1
        if has_numbers:
            col = source.split("\n")[error.line - 1].count(" ", 0, col)
        raise type(error)(message, cell=(error.line - 2, col)) from None
