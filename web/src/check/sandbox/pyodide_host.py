"""Hosts a Python solution in Pyodide, where one interpreter must serve for every input."""

from __future__ import annotations

import ast
import atexit
import builtins
import contextlib
import gc
import json
import os
import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Iterator

from harness import Harness, compile_module, describe_error, lift_cache_depth, result_line

RECURSION_LIMIT = sys.getrecursionlimit()
OUTPUT_STREAMS = {1: os.dup(1), 2: os.dup(2)}
STANDARD_INPUT = Path("/tmp/stdin")

# There are no threads. Solutions start one only for its larger stack, so its work is done at once.
vars(threading).update(stack_size=lambda size=0: 0)
for method, stand_in in [("start", lambda self: self.run()), ("join", lambda *_: None)]:
    setattr(threading.Thread, method, stand_in)
vars(os).update(_exit=sys.exit)
lift_cache_depth()

# The solution's own folder, where it can find no module of the host's.
Path("/work").mkdir()
os.chdir("/work")
gc.freeze()


def ending(kind: str, text: str) -> str:
    """An `Ending` of protocol.ts."""
    return json.dumps({"kind": kind, "text": text})


@contextlib.contextmanager
def own_streams(text: str) -> Iterator[None]:
    """Opens the standard streams anew, since the last run may have closed or replaced them."""
    for number, copy in OUTPUT_STREAMS.items():
        os.dup2(copy, number)
    STANDARD_INPUT.write_text(text)
    opened = os.open(STANDARD_INPUT, os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    streams = {
        name: open(number, mode, encoding="utf-8", closefd=False)
        for number, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")])
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
    try:
        yield
    finally:
        for last in (sys.stdout, sys.stderr, *streams.values()):
            with contextlib.suppress(Exception):
                last.flush()
        vars(sys).update(streams)


class Solution:
    """One build of a solution: a function, or a whole program."""

    def __init__(self, program: str) -> None:
        """`program` is a `Program` of protocol.ts."""
        self.program = json.loads(program)
        self.filename: str = self.program["filename"]
        self.harness: Harness | None = None
        # A trace quotes its lines from the file.
        Path(self.filename).write_text(self.program["text"], encoding="utf-8")

    def load(self) -> str:
        """Compiles it."""
        sys.setrecursionlimit(RECURSION_LIMIT)
        text, call = self.program["text"], self.program["call"]
        with own_streams(""):
            if call:
                self.harness = Harness(self.filename, call["name"], call["types"], call["leetcode"])
                return ending("line", self.harness.load(text))
            try:
                self.code = compile_module(ast.parse(text, self.filename), self.filename)
            except (SyntaxError, ValueError) as error:
                return ending("line", result_line("unfit", describe_error(error, self.filename)))
        return ending("line", result_line("ready", ""))

    def run(self, text: str, supplies_files: bool) -> str:
        """Runs it on a trial's line, or on a whole program's input."""
        if self.harness:
            result = self.harness.run_trial(text)
            with contextlib.suppress(Exception):
                sys.stdout.flush()
                sys.stderr.flush()
            return ending("line", result)
        supplied, written = Path(self.program["inputFile"]), Path(self.program["outputFile"])
        supplied.unlink(missing_ok=True)
        written.write_text("")
        if supplies_files:
            supplied.write_text(text)
        module = sys.modules["__main__"] = ModuleType("__main__")
        vars(module).update(__file__=os.path.abspath(self.filename), __builtins__=builtins)
        with own_streams(text):
            failure = self._run_main(module)
        # Its files are closed now, and not in the middle of the next run.
        vars(module).clear()
        gc.collect()
        return failure or ending("exit", written.read_text() if supplies_files else "")

    def _run_main(self, module: ModuleType) -> str | None:
        """How the program died, if it did."""
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            exec(self.code, vars(module))
        except SystemExit as leaving:
            if leaving.code:
                return ending("died", f"exit status: {leaving.code}")
        except BaseException as error:
            return ending("line", result_line("crash", describe_error(error, self.filename)))
        finally:
            atexit._run_exitfuncs()
        return None
