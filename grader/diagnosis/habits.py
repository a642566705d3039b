"""Recognising one wrong formula when it is repeated, under other names, in a later question."""

import ast
import re

from grader.code.trees import rewritten
from grader.diagnosis.mend import LineEdit

_FEWEST_OPERATORS = 3  # with fewer, two mistakes may be alike by chance
_OPERATIONS = (ast.BinOp, ast.Compare, ast.BoolOp, ast.Call)


def habit(edit: LineEdit) -> str:
    """The shape of the smallest formula around an edit, before and after. Empty if it has none."""
    was, now = _tree(edit.was), _tree(edit.now)
    if not was or not now:
        return ""
    for one, other in reversed(_differing(was, now)):
        if not (isinstance(one, ast.expr) and isinstance(other, ast.expr)):
            break
        if _operators(one) + 1 >= _FEWEST_OPERATORS <= _operators(other):
            names: dict[str, str] = {}
            shapes = f"{_shape(one, names)} -> {_shape(other, names)}"
            return "" if "range(" in shapes else shapes
    return ""


def _tree(line: str) -> ast.AST | None:
    code = re.sub(r"^elif\b", "if", line.strip())
    for text in (code, f"{code}\n pass"):
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError):
            continue
    return None


def _differing(one: ast.AST, other: ast.AST) -> list[tuple[ast.AST, ast.AST]]:
    """The nodes that hold all that differs, from the outermost in."""
    mine, theirs = list(ast.iter_child_nodes(one)), list(ast.iter_child_nodes(other))
    if type(one) is type(other) and len(mine) == len(theirs):
        pairs = [(a, b) for a, b in zip(mine, theirs, strict=True) if ast.dump(a) != ast.dump(b)]
        if len(pairs) == 1 and isinstance(pairs[0][0], ast.expr | ast.stmt):
            return [(one, other), *_differing(*pairs[0])]
    return [(one, other)]


def _operators(node: ast.AST) -> int:
    """Those of an index do not count: `U[k - 1]` is one term."""
    if isinstance(node, ast.Subscript):
        return 0
    return isinstance(node, _OPERATIONS) + sum(map(_operators, ast.iter_child_nodes(node)))


def _shape(node: ast.expr, names: dict[str, str]) -> str:
    """Its text, with a number for each variable or element of a list."""
    functions = {
        part for n in ast.walk(node) if isinstance(n, ast.Call) for part in ast.walk(n.func)
    }
    indexed = {
        part
        for n in ast.walk(node)
        if isinstance(n, ast.Subscript)
        for part in ast.walk(n)
        if part is not n
    }

    def numbered(old: ast.AST, new: ast.AST) -> ast.AST:
        if isinstance(old, ast.Name | ast.Subscript) and old not in functions | indexed:
            return ast.Name(names.setdefault(ast.unparse(old), f"x{len(names)}"))
        return new

    return ast.unparse(rewritten(node, numbered))
