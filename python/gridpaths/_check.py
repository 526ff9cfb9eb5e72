"""Checking a solution."""

from __future__ import annotations

import json
import os
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from . import _native
from ._source import source_of

if TYPE_CHECKING:
    from ._types import File


def number_or_text(output: str) -> int | str:
    """A judge's output as an int, if it is one number."""
    if output.isdigit():
        return _native.parse_count(output)
    return int(output) if output.startswith("-") and output[1:].isdigit() else output


class Counterexample:
    """An `input` on which the solution fails, after it was called with those in `earlier`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.input: str = fields["input"]
        self.expected: int | str = number_or_text(fields["expected"])
        self.got: str | None = fields["got"]
        self.earlier: list[str] = fields["earlier"]

    def __repr__(self) -> str:
        return f"<Counterexample {self.input!r}, got {self.got!r}>"


class Finding:
    """A fact that was measured from the solution: its `kind`, its `text`, and the `lines` in it."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.kind: str = fields["kind"]
        self.text: str = fields["text"]
        self.lines: list[int] = fields["lines"]

    def __repr__(self) -> str:
        return self.text


class Repair:
    """The whole `source` after a change to these `lines` of the original. It has passed a check."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.lines: list[int] = fields["lines"]
        self.source: str = fields["source"]

    def __repr__(self) -> str:
        return f"<Repair of lines {self.lines}>"


class Report:
    """What a check found. It is true if the solution passed, and draws itself in a notebook."""

    def __init__(self, fields: dict[str, Any], text: str, html: str) -> None:
        found = fields["counterexample"]
        self.problem: str = fields["problem"]
        self.verdict: str = fields["verdict"]
        self.cases: int = fields["cases"]
        self.counterexample = Counterexample(found) if found else None
        self.table: dict[str, Any] | None = fields["table"]
        self.mistakes: list[str] = fields["mistakes"]
        self.notes: list[str] = fields["notes"]
        self.findings = [Finding(finding) for finding in fields["findings"]]
        self.repair = Repair(fields["repair"]) if fields["repair"] else None
        self._text, self._html = text, html

    def __bool__(self) -> bool:
        return self.verdict == "passed"

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return self._html


def check(
    file: File | Callable[..., object],
    problem: File | None = None,
    *,
    language: str | None = None,
    seed: int = 0,
    time_limit: float | None = None,
    lang: str | None = None,
    repair: bool = True,
) -> Report:
    """Looks for an input on which a solution fails, and for what to change.

    `file` is a path, a function, or source text, which has a line break or a `language`.

    Unless `repair` is false, a failure is followed by a search for one, of up to 10 or 30 seconds.

    It runs with your own rights: this is not a sandbox. Raises `NotChecked` if this machine
    lacks something that it needs.
    """
    given: File | tuple[str, str | None]
    if callable(file):
        given = (source_of(file), "python")
    elif isinstance(file, str) and (language or "\n" in file) and not os.path.exists(file):
        given = (textwrap.dedent(file), language)
    else:
        given = file
    fields, text, html = _native.check(given, problem, seed, time_limit, lang, repair)
    return Report(json.loads(fields), text, html)
