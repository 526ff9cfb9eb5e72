"""Rules as Python's values, put into the text that the command line takes."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from typing import Any

from ._errors import Error
from ._native import rule_kinds

# For each keyword, its rule's name and whether it may be repeated.
RULES = {name.replace("-", "_"): (name, repeats) for name, repeats in rule_kinds()}
# Their pairs are cells, which count from 0 here and from 1 in text. Other pairs are offsets.
ON_CELLS = ("via", "block", "straight")


def entries(keyword: str, value: Any) -> list[tuple[str, str]]:
    """The name and the text of each rule that one keyword gives."""
    name, repeats = RULES[keyword]
    if isinstance(value, bool):
        return [(name, "")] if value else []
    values = [value]
    if repeats and isinstance(value, Iterable) and not isinstance(value, str):
        values = list(value)
        if values and not isinstance(values[0], Iterable):
            values = [values]
    try:
        return [(name, text(one, first=int(keyword in ON_CELLS))) for one in values]
    except (TypeError, ValueError) as error:
        raise Error(f"{keyword}={value!r}: {error}") from None


def text(value: Any, first: int) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise ValueError("expected a range that is not empty, with a step of 1")
        return f"{value.start}..{value.stop - 1}"
    if not isinstance(value, Iterable):
        return str(index(value))
    one, other = value
    if isinstance(one, Iterable):
        return f"{text(one, first)}:{text(other, first)}"
    if min(one, other) < 0:
        raise ValueError("expected numbers that are 0 or more")
    return f"{index(one) + first},{index(other) + first}"
