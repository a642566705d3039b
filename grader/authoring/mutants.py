"""The solution, with one small mistake in one blank."""

import ast
import copy
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.code.names import blocks, called_name
from grader.code.recovery import is_valid
from grader.code.text_edits import TextEdit, edited
from grader.exercise.blanks import SolutionSource, Span

_COMPARISONS: dict[type, tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
}
_OPERATORS: dict[type, type[ast.AST]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.MatMult: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
_OPPOSITES = {"min": "max", "max": "min", "all": "any", "any": "all"}
_REMOVABLE_CALLS = ("abs", "fabs", "list", "copy", "deepcopy")
_SQL = re.compile(r"\s*(SELECT|INSERT|UPDATE|DELETE|CREATE|WITH)\b", re.I)
_SQL_CHANGES = {
    r"(?<![<>!])<=|(?<=\s)>(?![=>])": ["<", ">="],
    r">=|(?<=\s)<(?![=>])": [">", "<="],
    r"(?<![<>!])=": ["<>"],
    r"\bAND\b": ["OR"],
    r"\bOR\b": ["AND"],
    r"\b(DESC|DISTINCT|NOT)\b": [""],
    r"\b(AVG|MIN)\b": ["MAX"],
    r"\b(MAX|SUM)\b": ["AVG"],
}


@dataclass(frozen=True)
class Mutant:
    source: str
    line: int
    before: str  # the lines that change
    after: str


def mutants(
    source: SolutionSource, blanks: Sequence[Span], *, is_value: bool = False
) -> list[Mutant]:
    """With `is_value`, for a short answer, a whole number that is assigned is changed too."""
    found: dict[str, Mutant] = {}
    original = ast.dump(source.tree)
    for edit in edits_of(source, blanks, is_value=is_value):
        mutated = edited(source.text, [edit])
        if is_valid(mutated) and (dump := ast.dump(ast.parse(mutated))) != original:
            line = source.line_at(edit.start)
            first, last = source.starts[line - 1], source.end_of_line(source.line_at(edit.end))
            before = source.text[first:last]
            after = source.text[first : edit.start] + edit.text + source.text[edit.end : last]
            found.setdefault(dump, Mutant(mutated, line, before.strip(), after.strip()))
    return sorted(found.values(), key=lambda mutant: mutant.line)


def inside_f_strings(tree: ast.AST) -> set[ast.AST]:
    """Python 3.11 does not give these nodes their true place, so they cannot be edited."""
    strings = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    return {part for string in strings for part in ast.walk(string)}


def edits_of(
    source: SolutionSource, blanks: Sequence[Span], *, is_value: bool = False
) -> Iterator[TextEdit]:
    in_f_strings = inside_f_strings(source.tree)
    for parent in ast.walk(source.tree):
        for node in ast.iter_child_nodes(parent):
            if not isinstance(node, ast.expr | ast.stmt) or node in in_f_strings:
                continue
            start, end = source.span(node)
            touched = [(a, b) for a, b in blanks if a < end and start < b]
            if not touched or next(blocks(node), None):
                continue
            if isinstance(node, ast.stmt):
                yield TextEdit(start, end, "pass")
            if isinstance(node, ast.Constant) and _SQL.match(str(node.value)):
                yield from _in_sql(source, touched)
            if not any(a <= start and end <= b for a, b in touched):
                continue  # part of it is given to the student
            is_operand = isinstance(parent, ast.BinOp | ast.UnaryOp | ast.BoolOp | ast.Attribute)
            for new in _mutations(node, parent, is_value=is_value):
                text = ast.unparse(ast.fix_missing_locations(new))
                is_compound = isinstance(new, ast.BinOp | ast.BoolOp | ast.UnaryOp)
                yield TextEdit(start, end, f"({text})" if is_operand and is_compound else text)


def _mutations(node: ast.AST, parent: ast.AST, *, is_value: bool) -> Iterator[ast.AST]:
    if _is_bound(node, parent) or (is_value and _is_whole_number(node, parent)):
        assert isinstance(node, ast.expr)
        yield from (_shifted(node, step) for step in (1, -1))
    match node:
        case ast.Compare(ops=[operator, *rest]):
            others = _COMPARISONS.get(type(operator), ())
            # A continuous draw never equals its threshold, so `<` and `<=` are the same there.
            if "random()" in ast.unparse(node):
                others = others[-1:]
            for other in others:
                yield _with(node, ops=[other(), *rest])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in _OPERATORS:
            yield _with(node, op=_OPERATORS[type(op)]())
        case ast.UnaryOp(ast.USub() | ast.Not(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Subscript(whole, ast.Slice(None, None, None)) | ast.Call(
            ast.Attribute(whole, "copy"), []
        ):
            yield whole
        case ast.Call(args=[argument]) if called_name(node) in _REMOVABLE_CALLS:
            yield argument
        case ast.Call(args=[left, right]) if called_name(node) == "dot":
            yield ast.BinOp(left, ast.Mult(), right)
        case ast.Call(func) if called_name(node) in _OPPOSITES:
            field = "id" if isinstance(func, ast.Name) else "attr"
            yield _with(node, func=_with(func, **{field: _OPPOSITES[called_name(node)]}))


def _is_bound(node: ast.AST, parent: ast.AST) -> bool:
    match parent:
        case ast.Call(args=args) if called_name(parent) in ("range", "arange", "randint"):
            return node in args[:2]
        case ast.Slice(lower, upper):
            return node in (lower, upper)
    return isinstance(parent, ast.Compare) and type(getattr(node, "value", None)) is int


def _is_whole_number(node: ast.AST, parent: ast.AST) -> bool:
    return isinstance(parent, ast.Assign) and type(getattr(node, "value", None)) is int


def _shifted(node: ast.expr, step: int) -> ast.expr:
    match node:
        case ast.Constant(int(value)):
            return ast.Constant(value + step)
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, ast.Constant(int(value))):
            step, node = step + (value if isinstance(op, ast.Add) else -value), left
    sign = ast.Add() if step > 0 else ast.Sub()
    return ast.BinOp(node, sign, ast.Constant(abs(step))) if step else node


def _in_sql(source: SolutionSource, blanks: list[Span]) -> Iterator[TextEdit]:
    for pattern, replacements in _SQL_CHANGES.items():
        for start, end in blanks:
            for found in re.compile(pattern).finditer(source.text, start, end):
                yield from (TextEdit(*found.span(), text) for text in replacements)


def _with(node: ast.AST, **fields: object) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
