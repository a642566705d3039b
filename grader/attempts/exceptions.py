"""The exceptions that an exercise defines, as classes that a check can catch."""

import ast
import builtins
import contextlib
from functools import cache
from typing import Any

from grader.code.program import Program


def exception_classes(model: Program) -> dict[str, type[Exception]]:
    found: dict[str, type[Exception]] = {}
    for node in (statement.node for statement in model.statements):
        if isinstance(node, ast.ClassDef):
            names = map(ast.unparse, node.bases)
            bases = (found.get(name) or getattr(builtins, name, None) for name in names)
            errors: tuple[Any, ...] = tuple(
                b for b in bases if isinstance(b, type) and issubclass(b, Exception)
            )
            if errors:
                with contextlib.suppress(TypeError):  # Python refuses these bases too
                    found[node.name] = _mirror(node.name, errors)
    return found


def is_mirror(value: object) -> bool:
    return issubclass(type(value), type) and vars(value).get("__str__") is _said


@cache  # the same class for a suite's `import`, and for each copy
def _mirror(name: str, bases: tuple[Any, ...]) -> type[Exception]:
    return type(name, bases, {"__str__": _said})


def _said(error: Exception) -> str:
    """What the copy's own exception said."""
    return str(vars(error).get("_text", Exception.__str__(error)))
