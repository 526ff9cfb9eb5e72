"""Logs what a Python solution does with its lists and dictionaries. See README.md."""

from __future__ import annotations

import sys
from collections import Counter
from itertools import count, islice
from numbers import Number
from typing import Any, Iterable, Iterator

ENTRIES = 104
DEPTH = 4
ALLOWANCE = 1 << 20

numbers = count()
printed: Counter[str] = Counter()
turns = 0
turn_of_last_look: dict[str, int] = {}


def show(value: Any, depth: int = 0) -> str:
    """A value in the log's notation."""
    if type(value) is int or value is None or isinstance(value, Number):
        return str(value)
    if isinstance(value, str) and value.isalnum():
        return repr(value)
    if depth < DEPTH and isinstance(value, dict):
        entries = islice(value.items(), ENTRIES * ENTRIES)
        return "{" + ",".join(f"({key!r}):{show(it, depth + 1)}" for key, it in entries) + "}"
    if depth < DEPTH and is_sequence(value):
        texts, last = [], None
        for entry in islice(value, ENTRIES):
            is_alias = entry is last and isinstance(entry, list)
            texts.append("=" if is_alias else show(entry, depth + 1))
            last = entry
        return "[" + ",".join(texts) + "]"
    return "?"


def is_sequence(value: Any) -> bool:
    """Arrays of numpy and of the module `array` have `tolist`."""
    return isinstance(value, (list, tuple)) or (
        hasattr(value, "tolist") and hasattr(value, "__len__")
    )


def record(kind: str, keys: object = "", value: Any = None) -> None:
    """Prints a record. `kind` has the site in it."""
    if printed[kind] < ALLOWANCE:
        text = f"@gridpaths {next(numbers)} {kind}\t{keys}\t{show(value)}\n"
        printed[kind] += len(text)
        print(text, end="", file=sys.__stderr__, flush=True)


def record_entry(kind: str, value: Any, keys: tuple[Any, ...], is_read: bool = False) -> None:
    """Prints a record of an entry, with its indices counted from the front."""
    if printed[kind] >= ALLOWANCE:
        return
    path = []
    try:
        for key in keys:
            is_negative = isinstance(key, int) and key < 0 and is_sequence(value)
            path.append(key + len(value) if is_negative else key)
            # Reading a `defaultdict` would add to it.
            value = value.get(key) if isinstance(value, dict) else value[key]
    except (LookupError, TypeError):
        # The solution is about to crash on this read.
        if not is_read:
            return
    record(kind, path, None if is_read else value)


def turn(site: str) -> bool:
    """A loop begins a turn."""
    global turns
    turns += 1
    record("T " + site)
    return True


def each(site: str, entries: Iterable[Any]) -> Iterator[Any]:
    """The entries of a `for` loop."""
    for entry in entries:
        turn(site)
        yield entry


def look(site: str, variable: Any) -> Any:
    """Logs the whole variable, once in each turn."""
    if turn_of_last_look.get(site) != turns:
        turn_of_last_look[site] = turns
        record("S " + site, "", variable)
    return variable


def read(site: str, variable: Any, *keys: Any) -> Any:
    """An entry is about to be read."""
    if site not in turn_of_last_look:
        look(site, variable)
    record_entry("R " + site, variable, keys, is_read=True)
    return variable


def tested(site: str, outcome: Any, *keys: Any) -> Any:
    """A condition was evaluated, for the entry with these keys."""
    record("C " + site, keys, int(bool(outcome)))
    return outcome


def wrote(site: str, variable: Any, *keys: Any) -> None:
    """An entry was written."""
    record_entry("W " + site, variable, keys)


def filled(site: str, variable: Any, *keys: Any) -> None:
    """A slice of an entry was written."""
    record_entry("F " + site, variable, keys)


def returned(site: str, value: Any, *arguments: Any) -> Any:
    """A cached function returns a value."""
    record("W " + site, arguments, value)
    return value
