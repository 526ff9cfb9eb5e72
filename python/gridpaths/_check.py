"""Checking a solution."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from . import _native

if TYPE_CHECKING:
    from ._types import File


class Counterexample:
    """An `input` on which the solution fails, after it was called with those in `earlier`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.input: str = fields["input"]
        self.expected: int = _native.parse_count(fields["expected"])
        self.got: str | None = fields["got"]
        self.earlier: list[str] = fields["earlier"]

    def __repr__(self) -> str:
        return f"<Counterexample {self.input!r}, got {self.got!r}>"


class Report:
    """What a check found. It prints as the command's report, and is true if the solution passed."""

    def __init__(self, fields: dict[str, Any], text: str) -> None:
        found = fields["counterexample"]
        self.problem: str = fields["problem"]
        self.verdict: str = fields["verdict"]
        self.cases: int = fields["cases"]
        self.counterexample = Counterexample(found) if found else None
        self.table: dict[str, Any] | None = fields["table"]
        self.mistakes: list[str] = fields["mistakes"]
        self.notes: list[str] = fields["notes"]
        self._text = text

    def __bool__(self) -> bool:
        return self.verdict == "passed"

    def __repr__(self) -> str:
        return self._text


def check(
    file: File,
    problem: File | None = None,
    *,
    seed: int = 0,
    time_limit: float | None = None,
    lang: str | None = None,
) -> Report:
    """Looks for an input on which the solution in `file` fails, and names the mistake.

    The file runs with your own rights: this is not a sandbox. Raises `NotChecked` if this machine
    lacks something that it needs.
    """
    fields, text = _native.check(file, problem, seed, time_limit, lang)
    return Report(json.loads(fields), text)
