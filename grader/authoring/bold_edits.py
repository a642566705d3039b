"""Edits that a student with another method in mind might make. Many leave the answer right."""

import ast
from collections.abc import Iterator

from grader.authoring.mutants import inside_f_strings
from grader.code.names import called_name
from grader.code.text_edits import TextEdit
from grader.exercise.blanks import SolutionSource, Span
from grader.exercise.model import Question


def bold_edits(source: SolutionSource, question: Question) -> Iterator[TextEdit]:
    def is_in(node: ast.expr, spans: tuple[Span, ...]) -> bool:
        start, end = source.span(node)
        return any(first <= start and end <= last for first, last in spans)

    nodes = list(ast.walk(source.tree))
    in_f_strings = inside_f_strings(source.tree)
    own = [node for node in nodes if isinstance(node, ast.expr) and is_in(node, (question.span,))]
    functions = (n for n in nodes if isinstance(n, ast.FunctionDef) and n.name == question.id)
    variables = {argument.arg for function in functions for argument in function.args.args}
    variables |= {n.id for n in own if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    # Any condition of the solution that would make sense in this function.
    tests = [node.test for node in nodes if isinstance(node, ast.If | ast.While)]
    parts = (part for test in tests for part in getattr(test, "values", [test]))
    guards = sorted({ast.unparse(part) for part in parts if _names(part) <= variables})
    for node in own:
        if node not in in_f_strings and is_in(node, question.blanks):
            texts = [*_simpler(node), *_confused(node, variables)]
            if node in tests:
                texts += _guarded(node, guards)
            yield from (TextEdit(*source.span(node), text) for text in texts)


def _simpler(node: ast.expr) -> Iterator[str]:
    """One side of a condition, of an operation, or of a minimum."""
    match node:
        case ast.BoolOp(values=sides):
            yield from (f"({ast.unparse(side)})" for side in sides)
        case ast.BinOp(left, _, right):
            yield from (f"({ast.unparse(side)})" for side in (left, right))
        case ast.Call(args=[one, other]) if called_name(node) in ("min", "max"):
            yield from map(ast.unparse, (one, other))


def _confused(node: ast.expr, variables: set[str]) -> Iterator[str]:
    """Another variable, the next integer, or two indices the other way round."""
    match node:
        case ast.Name(name, ast.Load()) if name in variables:
            yield from sorted(variables - {name})
        case ast.Constant(value) if type(value) is int:
            yield from (f"({value - 1})" if value < 1 else str(value - 1), str(value + 1))
        case ast.Subscript(whole, ast.Tuple([row, column])):
            yield f"{ast.unparse(whole)}[{ast.unparse(column)}, {ast.unparse(row)}]"


def _guarded(test: ast.expr, guards: list[str]) -> Iterator[str]:
    text = ast.unparse(test)
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or):
        text = f"({text})"
    yield from (f"{text} and {guard}" for guard in guards if guard not in text)


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
