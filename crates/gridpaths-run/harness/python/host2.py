"""Runs a solution in Python 2: host2.py SOURCE [FUNCTION TYPES plain|leetcode]. See ../README.md.

Without a function, the file is a whole program. This is a core and a host in one, as no browser
runs Python 2. It is valid Python 3 too, for the linters, and so its types are in comments.
"""

import os
import sys
import threading
import traceback
from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # noqa: F401

FILENAME = sys.argv[1]
FUNCTION, TYPES, STYLE = sys.argv[2:] or ("", "", "")
HOST_ID = os.getpid()
STACK_BYTES = 255 << 20
LEETCODE_RECURSION_LIMIT = 550000
LEETCODE_MODULES = "string re collections heapq bisect copy math random itertools operator sys"


def fresh_function(code):
    # type: (Any) -> Any
    """Runs the file in a new module and returns its function."""
    names = {"__name__": "solution"}  # type: dict[str, Any]
    if STYLE == "leetcode":
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
        modules = LEETCODE_MODULES.split() + ["functools", "__builtin__"]
        for module in modules:
            eval(compile("from " + module + " import *", "prelude", "exec"), names)
        names.update((module, __import__(module)) for module in modules)
    try:
        eval(code, names)
    except Exception:
        # What follows the function is often a driver that needs input.
        if FUNCTION not in names and "Solution" not in names:
            raise
    if "Solution" in names:
        return lambda *arguments: getattr(names["Solution"](), FUNCTION)(*arguments)
    return names[FUNCTION]


def read(kind, words):
    # type: (str, deque[str]) -> object
    """The next argument of a trial."""
    first = int(words.popleft())
    if kind == "strings":
        return [words.popleft() for _ in range(first)]
    if kind != "table":
        return first
    cols = int(words.popleft())
    return [[int(words.popleft()) for _ in range(cols or row + 1)] for row in range(first)]


def run_trial(code, trial):
    # type: (Any, str) -> str
    """Makes a trial's calls with fresh state, and returns its line of the results."""
    try:
        function, words = fresh_function(code), deque(trial.split())
        while words:
            value = function(*[read(kind, words) for kind in TYPES.split(",")])
        return "value " + str(int(value) if isinstance(value, float) and value % 1 == 0 else value)
    except BaseException:
        return "crash " + "\x1f".join(traceback.format_exc().splitlines()[-7:])


def report(line):
    # type: (str) -> None
    """Appends one line to the results, unless this is a copy that the solution has forked."""
    if os.getpid() != HOST_ID:
        os._exit(0)
    sys.stdout.flush()
    with open("results.txt", "a") as results:
        results.write(line + "\n")


def run_trials(code):
    # type: (Any) -> None
    """Runs every trial."""
    report("ready ")
    with open("trials.txt") as trials:
        for trial in trials.readlines():
            report(run_trial(code, trial))


def main():
    # type: () -> None
    """Runs the file as a function or as the module `__main__`."""
    # `import` tries the library, then the author's folder, and this one last, as in program.py.
    sys.path[:] = sys.path[1:] + [os.environ["GRIDPATHS_FOLDER"], sys.path[0]]
    with open(FILENAME) as file:
        code = compile(file.read(), FILENAME, "exec")
    if FUNCTION:
        threading.stack_size(STACK_BYTES)
        worker = threading.Thread(target=run_trials, args=(code,))
        worker.start()
        worker.join()
    else:
        del sys.argv[0]
        eval(code, {"__name__": "__main__", "__file__": FILENAME})


main()
