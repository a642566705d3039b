"""Making a plain `assert a == b` tell which value was expected and which was obtained."""

import ast
from typing import Any

from grader.attempts.failure import Failure
from grader.code.names import Function, statements

FAIL = "__fail__"


def fail(message: object, obtained: Any, expected: Any) -> Failure:
    return Failure(str(message), obtained=obtained, expected=expected)


def rewrite(tree: ast.Module) -> ast.Module:
    for function in statements(tree):
        if isinstance(function, Function) and ast.Assert in map(type, statements(function)):
            _Rewriter(_from_student(function)).generic_visit(function)
    return tree


def _from_student(function: Function) -> set[str]:
    """The variables of a check that hold something of the student's."""
    names = {"student", "capsys"}
    for node in statements(function):
        source = getattr(node, "value", None) or getattr(node, "iter", None)
        if source and _names(source) & names:
            for target in (
                *getattr(node, "targets", ()),
                *filter(None, [vars(node).get("target")]),
            ):
                names |= _names(target)
    return names


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tainted: set[str]) -> None:
        self.tainted = tainted

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        match node.test:
            case ast.Compare(left, [ast.Eq() | ast.Is() as operator], [right]):
                pass
            case _:
                return node
        sides = ["__left__", "__right__"]
        tainted = [bool(_names(side) & self.tainted) for side in (left, right)]
        if tainted == [False, True] or (all(tainted) and "reference" in _names(left)):
            sides.reverse()
        elif not any(tainted):
            return node
        kept = [
            ast.NamedExpr(ast.Name(name, ast.Store()), value)
            for name, value in (("__left__", left), ("__right__", right))
        ]
        details = [node.msg or ast.Constant(""), *(ast.Name(side, ast.Load()) for side in sides)]
        raised = ast.Raise(ast.Call(ast.Name(FAIL, ast.Load()), details, []))
        test = ast.UnaryOp(ast.Not(), ast.Compare(kept[0], [operator], [kept[1]]))
        return ast.fix_missing_locations(ast.copy_location(ast.If(test, [raised], []), node))
