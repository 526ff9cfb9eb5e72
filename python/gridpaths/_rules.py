"""Rules as Python's values, put into the text that the command line takes."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable, Set
from itertools import chain, islice
from operator import index
from typing import Any

from ._errors import Error, LimitError
from ._native import rule_kinds
from ._sequences import items

# For each keyword, its rule's name and whether it may be repeated.
RULES = {name.replace("-", "_"): (name, repeats) for name, repeats in rule_kinds()}
# Their pairs are cells, which count from 0 here and from 1 in text. Other pairs are offsets.
ON_CELLS = ("via", "block", "straight")


def entries(keyword: str, value: Any) -> list[tuple[str, str]]:
    """The name and the text of each rule that one keyword gives."""
    name, repeats = RULES[keyword]
    if isinstance(value, bool):
        return [(name, "")] if value else []
    first = int(keyword in ON_CELLS)
    try:
        return [(name, text(one, first)) for one in (each(value) if repeats else [value])]
    except (TypeError, ValueError) as error:
        kind = LimitError if isinstance(error, LimitError) else Error
        raise kind(f"{keyword}={reprlib.repr(value)}: {error}") from None


def each(value: Any) -> Iterable[Any]:
    """The values of a rule that may be repeated: those of a list, or a lone text or pair."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [value]
    rest = items(value, "a list", in_order=False)
    head = list(islice(rest, 1))
    if not head or isinstance(head[0], Iterable):
        return chain(head, rest)
    # It is one pair. An iterator has lost its first number by now, and a set is still refused.
    return [value if isinstance(value, Set) else chain(head, rest)]


def text(value: Any, first: int) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise ValueError("expected a range that is not empty, with a step of 1")
        return f"{value.start}..{value.stop - 1}"
    if not isinstance(value, Iterable):
        return str(index(value))
    one, other = value if type(value) is tuple else items(value, "a pair")
    if isinstance(one, Iterable):
        return f"{text(one, first)}:{text(other, first)}"
    if isinstance(one, bool) or isinstance(other, bool):
        raise ValueError("expected two numbers, found True or False")
    # An offset may go left.
    if index(one) < 0 or (first and index(other) < 0):
        raise ValueError("expected numbers that are 0 or more")
    return f"{index(one) + first},{index(other) + first}"
