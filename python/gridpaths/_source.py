"""A function that was just defined, with all that it uses, as the text of a file."""

from __future__ import annotations

import ast
import contextlib
import inspect
import symtable
import sys
import textwrap
from types import FunctionType, ModuleType
from typing import Any

from ._errors import NotChecked

# IPython raises the limit to this by itself, and no judge does.
NOTEBOOKS_RECURSION_LIMIT = 3000


def source_of(solution: Any) -> str:
    """The text of a function, or of a class such as LeetCode's `Solution` or one of its methods."""
    if inspect.ismethod(solution):
        solution = type(solution.__self__)
    name = getattr(solution, "__name__", "solution")
    statements: dict[str, str] = {}
    if sys.getrecursionlimit() > NOTEBOOKS_RECURSION_LIMIT:
        statements[""] = f"import sys\nsys.setrecursionlimit({sys.getrecursionlimit()})\n"
    define(name, solution, getattr(solution, "__module__", None), statements)
    text = "".join(statements.values())
    if inspect.isclass(solution):
        return text
    if not inspect.signature(solution).parameters:
        return f"{text}{name}()\n"
    return text if "solution" in statements else f"{text}solution = {name}\n"


def define(name: str, value: Any, module: str | None, statements: dict[str, str]) -> None:
    """Adds a statement that gives `name` its value, after those that it needs."""
    if name in statements:
        return
    origin = getattr(value, "__module__", None) if callable(value) else None
    own_name = getattr(value, "__name__", name)
    alias = "" if own_name == name else f" as {name}"
    if isinstance(value, ModuleType):
        statements[name] = f"import {own_name}{alias}\n"
    elif origin == module and origin is not None:
        # A recursive function meets its own name, which must then be known.
        statements[name] = ""
        text, scope = definition(name, value)
        for used in sorted(scope):
            define(used, scope[used], module, statements)
        del statements[name]
        statements[name] = text + (f"{name} = {own_name}\n" if alias else "")
    elif getattr(sys.modules.get(origin or ""), own_name, None) is value and origin is not None:
        statements[name] = f"from {origin} import {own_name}{alias}\n"
    elif getattr(value, "__self__", None) is sys.stdin:
        statements[name] = f"import sys\n{name} = sys.stdin.{own_name}\n"
    else:
        statements[name] = f"{name} = {literal(name, value)}\n"


def definition(name: str, value: Any) -> tuple[str, dict[str, Any]]:
    """The text of a function or a class, and the values of the outer names that it may use."""
    # A notebook knows the cell of a function but not of a class, so a method leads to that.
    members = vars(value).values() if inspect.isclass(value) else [value]
    functions = [it for it in map(inspect.unwrap, members) if isinstance(it, FunctionType)]
    try:
        lines = inspect.findsource(functions[0])[0]
        node = [
            node
            for node in ast.walk(ast.parse("".join(lines)))
            if isinstance(node, (ast.FunctionDef, ast.ClassDef))
            and node.name == value.__name__
            and first_line(node) <= functions[0].__code__.co_firstlineno <= (node.end_lineno or 0)
        ][0]
    except (OSError, SyntaxError, IndexError):
        raise NotChecked(
            f"the source of {name} cannot be found; pass its text or its file"
        ) from None
    text = textwrap.dedent("".join(lines[first_line(node) - 1 : node.end_lineno])).rstrip() + "\n"
    scope = dict(functions[0].__globals__)
    for function in functions:
        scope.update(inspect.getclosurevars(function).nonlocals)
    return text, {it: scope[it] for it in outer_names(text) if it in scope}


def first_line(node: ast.FunctionDef | ast.ClassDef) -> int:
    return min(it.lineno for it in [node, *node.decorator_list])


def outer_names(text: str) -> set[str]:
    """The global names that a text reads. A notebook has many that only share a local's name."""
    names, tables = set(), [symtable.symtable(text, "solution.py", "exec")]
    while tables:
        table = tables.pop()
        names |= {
            it.get_name() for it in table.get_symbols() if it.is_global() and it.is_referenced()
        }
        tables += table.get_children()
    return names


def literal(name: str, value: Any) -> str:
    text = repr(value)
    if isinstance(value, float):
        return f"float({text!r})"
    with contextlib.suppress(ValueError, SyntaxError):
        if type(ast.literal_eval(text)) is type(value):
            return text
    kind = type(value).__name__
    raise NotChecked(
        f"it uses {name}, a {kind} from outside; make that inside it, or pass the text"
    )
