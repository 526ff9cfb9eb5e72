"""Runs a whole Python program as a judge would: program.py SOURCE. See ../README.md.

This starts once for each input, so it imports no more than it must.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# Just under the most that Windows allows a thread.
STACK_BYTES = 255 << 20


def find_authors_modules() -> None:
    """Has `import` try the library, then the author's folder, and this one last.

    So their queue.py cannot hide the library's, and the copy here cannot hide their solution.py.
    """
    sys.path[:] = [*sys.path[1:], os.environ["GRIDPATHS_FOLDER"], sys.path[0]]
    for name in ("harness", "program"):
        sys.modules.pop(name, None)


def run_on_large_stack(work: Callable[[], object]) -> None:
    """Calls `work` with a stack like a judge's, and raises what it raised."""
    # Only on Linux does the main thread get as large a stack as it is promised.
    if sys.platform == "linux":
        work()
        return
    import signal
    import threading

    # Only the main thread may set a handler.
    vars(signal).update(signal=lambda *_: signal.SIG_DFL)

    raised: list[BaseException] = []

    def guarded() -> None:
        try:
            work()
        except BaseException as error:
            raised.append(error)

    # Solutions ask for stacks that Windows refuses.
    set_size = threading.stack_size
    vars(threading).update(stack_size=lambda size=0: set_size(min(size, STACK_BYTES)))
    set_size(STACK_BYTES)
    worker = threading.Thread(target=guarded)
    worker.start()
    worker.join()
    if raised:
        raise raised[0]


def main() -> None:
    """Runs the file as the module `__main__`."""
    del sys.argv[0]
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    if b"cache" in source:
        from harness import lift_cache_depth

        lift_cache_depth()
    if sys.version_info >= (3, 14):
        import ast

        from harness import compile_module

        code = compile_module(ast.parse(source, sys.argv[0]), sys.argv[0])
    else:
        code = compile(source, sys.argv[0], "exec", dont_inherit=True)
    find_authors_modules()
    module = sys.modules["__main__"] = type(sys)("__main__")
    names = vars(module)
    names.update(__file__=os.path.abspath(sys.argv[0]), __builtins__=sys.modules["builtins"])
    if sys.flags.no_site:
        names.update(exit=sys.exit, quit=sys.exit)
    run_on_large_stack(lambda: exec(code, names))


if __name__ == "__main__":
    main()
