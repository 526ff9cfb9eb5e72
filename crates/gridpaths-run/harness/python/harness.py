"""Calls a Python solution, in a process or in a browser's worker. See ../README.md."""

from __future__ import annotations

import ast
import functools
import reprlib
import sys
import traceback
from itertools import islice
from types import CodeType, ModuleType
from typing import Any, Callable, Iterator

# LeetCode raises Python's own limit.
LEETCODE_RECURSION_LIMIT = 550_000

# In this order the built-in pow wins over math's, as it does on LeetCode.
LEETCODE_IMPORTS = """
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
from typing import *
from collections import Counter, OrderedDict
import string, re, datetime, collections, heapq, bisect, copy, math, random, statistics
import itertools, functools, operator, io, sys, json
try:
    import sortedcontainers
    from sortedcontainers import SortedDict, SortedList, SortedSet
except ImportError:
    pass
"""

# Of a longer value only the beginning is reported.
LONGEST_VALUE = 100_000

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Harness:
    """One solution: `load` it once, and then run its trials."""

    def __init__(self, filename: str, function: str, types: list[str], leetcode: bool) -> None:
        """`filename` is only for traces. `types` has the type of each parameter."""
        self.filename = filename
        self.function = function
        self.types = types
        self.leetcode = leetcode
        self.recursion_limit = LEETCODE_RECURSION_LIMIT if leetcode else sys.getrecursionlimit()
        # Each top-level statement but the test calls, and whether it defines something.
        self.statements: list[tuple[CodeType, bool]] = []
        lift_cache_depth()
        self.imported = leetcode_names() if leetcode else {}

    def load(self, source: str) -> str:
        """Compiles the solution, and returns the first line of the results."""
        try:
            for statement in ast.parse(source, self.filename).body:
                if not is_test_call(statement, self.function):
                    module = ast.Module([statement], [])
                    code = compile_module(module, self.filename, self.leetcode)
                    self.statements.append((code, isinstance(statement, DEFINITIONS)))
            self._fresh_function()
        except BaseException as error:
            return result_line("unfit", describe_error(error, self.filename))
        return result_line("ready", "")

    def run_trial(self, trial: str) -> str:
        """Makes a trial's calls with fresh state, and returns its line of the results."""
        try:
            function = self._fresh_function()
            for arguments in calls(trial, self.types):
                value = function(*arguments)
            return result_line("value", describe(value))
        except BaseException as error:
            return result_line("crash", describe_error(error, self.filename))

    def _fresh_function(self) -> Callable[..., object]:
        """Runs the file in a new module and returns its function."""
        sys.setrecursionlimit(self.recursion_limit)
        module = sys.modules["solution"] = ModuleType("solution")
        names = vars(module)
        names.update(self.imported)
        for code, defines in self.statements:
            try:
                exec(code, names)
            except (Exception, SystemExit):
                # What follows the function is often a driver that needs input, or a test's result.
                if defines or not (self.function in names or "Solution" in names):
                    raise
        plain: Callable[..., object] | None = names.get(self.function)
        if hasattr(names.get("Solution"), self.function) and (self.leetcode or plain is None):
            return lambda *arguments: getattr(names["Solution"](), self.function)(*arguments)
        if plain is None:
            raise NameError(f"the file has no function named {self.function}")
        return plain


@functools.lru_cache(None)
def leetcode_names() -> dict[str, Any]:
    """What LeetCode imports for a solution."""
    names: dict[str, Any] = {}
    exec(LEETCODE_IMPORTS, names)
    return names


def compile_module(module: ast.Module, filename: str, is_lenient: bool = False) -> CodeType:
    """Compiles code that evaluates its annotations at each `def`, as the judges' Pythons do.

    Python 3.14 waits until they are asked for. If `is_lenient`, they are never evaluated.
    """
    if sys.version_info >= (3, 14) and not is_lenient:
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef):
                asking = ast.parse("lambda f: (f.__annotations__, f)[1]", mode="eval").body
                for part in ast.walk(asking):
                    ast.copy_location(part, node)
                node.decorator_list.append(asking)
    return compile(module, filename, "exec", dont_inherit=not is_lenient)


def lift_cache_depth() -> None:
    """Lets cached recursion go as deep as on a judge, by replacing the cache with one in Python.

    The built-in one recurses through C. From Python 3.12 on that has a limit of its own, which no
    setting raises, and in a browser it soon overflows the stack.
    """
    if sys.version_info >= (3, 12) or sys.platform == "emscripten":
        vars(functools).update(lru_cache=lru_cache, cache=lru_cache(None))


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    """As `functools.lru_cache`, but for `typed`, which no count of paths needs."""
    if callable(maxsize):
        return lru_cache()(maxsize)

    def decorate(function: Callable[..., object]) -> Callable[..., object]:
        # A bounded cache keeps the most recently used entry last.
        results: dict[object, object] = {}

        def cached(*arguments: object, **named: object) -> object:
            key = (arguments, *named.items()) if named else arguments
            if key in results:
                if maxsize is not None:
                    results[key] = results.pop(key)
                return results[key]
            results[key] = result = function(*arguments, **named)
            if maxsize is not None and len(results) > maxsize:
                del results[next(iter(results))]
            return result

        vars(cached).update(cache_clear=results.clear, cache_info=lambda: (maxsize, len(results)))
        return functools.update_wrapper(cached, function)

    return decorate


def outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement that run when it does."""
    yield node
    if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from outside_functions(child)


def is_test_call(statement: ast.stmt, function: str) -> bool:
    """Whether this is the author trying the function out, which would leave its globals dirty."""
    return not isinstance(statement, DEFINITIONS) and any(
        isinstance(node, ast.Call)
        and function in (getattr(node.func, "id", None), getattr(node.func, "attr", None))
        for node in outside_functions(statement)
    )


def calls(trial: str, types: list[str]) -> Iterator[list[object]]:
    """The arguments of each call in a trial."""
    words = iter(trial.split())

    def read(kind: str, first: str) -> object:
        if kind == "strings":
            return list(islice(words, int(first)))
        if kind == "table":
            cols = int(next(words))
            return [list(map(int, islice(words, cols or row + 1))) for row in range(int(first))]
        return int(first)

    for first in words:
        yield [read(types[0], first), *(read(kind, next(words)) for kind in types[1:])]


def whole(value: object) -> object:
    """A float without a fraction as an int, which is how a judge takes it."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def describe(value: object) -> str:
    """A whole number in decimal, whatever its type; anything else so that it looks like none."""
    value = whole(value)
    if isinstance(value, int) and value.bit_length() > LONGEST_VALUE:
        return hex(value >> (value.bit_length() - LONGEST_VALUE)) + "..."
    if isinstance(value, (list, tuple, dict, set)):
        # A long answer tells the check not to call again and again.
        if len(value) > LONGEST_VALUE:
            return repr(list(islice(value, LONGEST_VALUE)))[:LONGEST_VALUE]
        return reprlib.repr([whole(it) for it in value] if isinstance(value, list) else value)
    if isinstance(value, (str, bytes)):
        return repr(value[:LONGEST_VALUE])
    return str(value)[:LONGEST_VALUE]


def describe_error(error: BaseException, filename: str) -> str:
    """The innermost frames in the solution, and the message."""
    frames = traceback.extract_tb(error.__traceback__, limit=-50)
    own = [frame for frame in frames if frame.filename == filename][-3:]
    message = traceback.format_exception_only(type(error), error)
    return "".join(traceback.format_list(own) + message)


def result_line(kind: str, text: str) -> str:
    """One line of the results, without its line break."""
    return kind + " " + text.replace("\n", "\x1f")
