"""Making a plain `assert` tell the values that it compared.

pytest's own rewriting cannot serve: it quotes the source of the check, and does not know which
side is the student's.
"""

import ast
from typing import Any

from grader.attempts.failure import Failure, FalseComparison
from grader.code.names import Function, statements

_SIGNS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}


def _keep(values: list[Any], value: Any) -> Any:
    values.append(value)
    return value


def _not_equal(message: object, values: list[Any], student_side: int) -> Failure:
    return Failure(str(message), obtained=values[student_side], expected=values[1 - student_side])


# The names that rewritten code calls.
HELPERS = {"__keep__": _keep, "__not_equal__": _not_equal, "__false__": FalseComparison}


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
            targets = [node.target] if hasattr(node, "target") else getattr(node, "targets", [])
            names = names.union(*map(_names, targets))
    return names


def _names(node: ast.AST) -> set[str]:
    """Its variables. In a class of checks, `self.student` counts as `student`."""
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(name) | ast.Attribute(ast.Name("self"), name) if name != "self":
                names.add(name)
    return names


def _call(name: str, *args: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])


class _Rewriter(ast.NodeTransformer):
    def __init__(self, from_student: set[str]) -> None:
        self.from_student = from_student

    def visit_Assert(self, node: ast.Assert) -> list[ast.stmt]:
        match node.test:
            case ast.BoolOp(ast.And(), tests):
                parts = (ast.copy_location(ast.Assert(test, node.msg), node) for test in tests)
                return [statement for part in parts for statement in self.visit_Assert(part)]
            case ast.Compare() as test if _names(test) & self.from_student:
                rewritten = self.compared(test, node.msg or ast.Constant(""))
                return [ast.fix_missing_locations(ast.copy_location(s, node)) for s in rewritten]
        return [node]

    def compared(self, test: ast.Compare, message: ast.expr) -> list[ast.stmt]:
        """The same test, which keeps each operand as it is evaluated."""
        values = ast.Name("__values__", ast.Load())
        left, *others = (_call("__keep__", values, side) for side in (test.left, *test.comparators))
        signs = tuple(_SIGNS[type(operator)] for operator in test.ops)
        if signs in (("==",), ("is",)):
            error = _call("__not_equal__", message, values, ast.Constant(self.student_side(test)))
        else:
            error = _call("__false__", message, values, ast.Constant(signs))  # type: ignore[arg-type]
        is_false = ast.UnaryOp(ast.Not(), ast.Compare(left, test.ops, others))
        return [
            ast.Assign([ast.Name("__values__", ast.Store())], ast.List([], ast.Load())),
            ast.If(is_false, [ast.Raise(error)], []),
        ]

    def student_side(self, test: ast.Compare) -> int:
        """0 for the left, 1 for the right."""
        left, right = _names(test.left), _names(test.comparators[0])
        if right & self.from_student and ("reference" in left or not left & self.from_student):
            return 1
        return 0
