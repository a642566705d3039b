"""The common slips that need no knowledge of the exercise, each as the edit that would mend it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from grader.attempts.loader import Loader
from grader.code.names import Effects, Function, blocks, called_name, statements, uses
from grader.code.program import Program
from grader.code.trees import placed, rewritten

# The slip's key in the catalogue, where it is, and the nodes to replace.
Edit = tuple[str, ast.stmt | ast.expr, dict[ast.AST, ast.AST]]

_DRAWS = ("random", "randint", "binomial", "geometric", "poisson", "exponential", "normal")
_STRICTNESS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}


@dataclass(frozen=True)
class Slip:
    kind: str  # an entry of the catalogue `slips`
    code: str  # the start of what is at fault
    line: int
    program: Program  # mended


def slips(loader: Loader, name: str, lines: list[str]) -> Iterator[Slip]:
    """Every slip that the answer might hold, the most telling first."""
    program, path = loader.program, loader.path(name)
    roots: list[ast.stmt] = [path[-1]] if path else [s.node for s in program.writers(name)]
    imports = [statement.node for statement in program.statements if statement.is_import]
    nodes = [node for root in roots for node in ast.walk(root)]
    has_arrays = any(m.startswith("numpy") for s in program.statements for m in s.modules)
    edits = (
        _random_module(imports),
        _printed(nodes) if path else (),
        _retyped(nodes, lines),
        _local(nodes),
        _in_blocks(nodes),
        _arrays(nodes) if has_arrays else (),
        _reused_draw(nodes),
        _bounds(nodes),
        _other_variable(roots[0]) if path else (),
    )
    for key, node, changes in (edit for group in edits for edit in group):
        top = next(
            s.node for s in program.statements if any(n in changes for n in ast.walk(s.node))
        )
        mended = rewritten(top, lambda old, new, changes=changes: changes.get(old, new))  # type: ignore[misc]
        code = ast.unparse(node).partition("\n")[0][:60]
        yield Slip(key, code, node.lineno, program.with_node(top, mended))


def _new(template: str, at: ast.stmt | ast.expr, *parts: ast.AST) -> ast.AST:
    """A statement or an expression, like `at`, from a template with a `{}` for each part."""
    node = ast.parse(template.format(*(f"({ast.unparse(part)})" for part in parts))).body[0]
    return placed(
        node.value if isinstance(at, ast.expr) and isinstance(node, ast.Expr) else node, at.lineno
    )


def _random_module(imports: list[ast.stmt]) -> Iterator[Edit]:
    for node in imports:
        match node:
            case ast.Import([ast.alias("random", alias)]):
                mended = _new(f"import numpy.random as {alias or 'random'}", node)
                yield "random_module", node, {node: mended}


def _printed(nodes: list[ast.AST]) -> Iterator[Edit]:
    changes: dict[ast.AST, ast.AST] = {}
    for node in nodes:
        match node:
            case ast.Expr(ast.Call(ast.Name("print"), args)) | ast.Return(
                ast.Call(ast.Name("print"), args)
            ):
                shown = [arg for arg in args if not isinstance(getattr(arg, "value", None), str)]
                if shown and not any(isinstance(arg, ast.Starred) for arg in shown):
                    changes[node] = _new("return " + ", ".join(["{}"] * len(shown)), node, *shown)
                    yield "print", node, {node: changes[node]}
                    if len(changes) > 1:
                        yield "print", node, dict(changes)


def _retyped(nodes: list[ast.AST], lines: list[str]) -> Iterator[Edit]:
    """`^` and a decimal comma change how a line is parsed, so they are mended in its text."""
    for key, pattern, mend in (("caret", r"\^", "**"), ("comma", r"(?<=\d),(?=\d)", ".")):
        changes: dict[ast.AST, ast.AST] = {}
        first = None
        for statement in (node for node in nodes if isinstance(node, ast.stmt)):
            for node in ast.iter_child_nodes(statement):
                if isinstance(node, ast.expr) and node.lineno == node.end_lineno:
                    line = lines[node.lineno - 1].encode()
                    text = line[node.col_offset : node.end_col_offset].decode(errors="ignore")
                    try:
                        if re.search(pattern, text):
                            mended = ast.parse(re.sub(pattern, mend, text), mode="eval").body
                            if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
                                changes[node], first = placed(mended, node.lineno), first or node
                    except SyntaxError:
                        continue
        if first:
            yield key, first, changes


def _local(nodes: list[ast.AST]) -> Iterator[Edit]:
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(attr="append"), [ast.Name() as item]):
                yield "no_copy", node, {item: _new("{}.copy()", item, item)}
            case ast.Assign([ast.Name()], ast.Name() as value):
                yield "alias", node, {value: _new("{}.copy()", value, value)}
            case ast.Call(ast.Attribute(attr="exponential"), [rate, *_]):
                yield "exponential", node, {rate: _new("1 / {}", rate, rate)}
            case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value])):
                yield "comparison", node, {node: _new("{} = {}", node, target, value)}


def _in_blocks(nodes: list[ast.AST]) -> Iterator[Edit]:
    for node in nodes:
        if isinstance(node, ast.For | ast.While) and not node.orelse:
            last = node.body[-1]
            inner = last.orelse[-1] if isinstance(last, ast.If) and last.orelse else last
            if isinstance(inner, ast.Return):
                idle = ast.copy_location(ast.Pass(), inner)
                loop = rewritten(node, lambda old, new, a=inner, b=idle: b if old is a else new)  # type: ignore[misc]
                after = ast.If(placed(ast.Constant(1), node.lineno), [loop, inner], [])
                yield "return_in_loop", inner, {node: ast.copy_location(after, node)}
        for block in blocks(node):
            for one, two in pairwise(block):
                match one, two:
                    case ast.Assign([ast.Name() as u], a), ast.Assign([ast.Name() as v], b):
                        if u.id in Effects.of(uses(b)).reads and u.id != v.id:
                            both = _new("{}, {} = {}, {}", one, u, v, a, b)
                            yield "one_after_the_other", two, {one: both, two: _new("pass", two)}


def _arrays(nodes: list[ast.AST]) -> Iterator[Edit]:
    products: dict[ast.AST, ast.AST] = {}
    for node in nodes:
        match node:
            case ast.Call() if called_name(node) in ("array", "arange", "full"):
                yield "integer_array", node, {node: _new("{}.astype(float)", node, node)}
            case ast.BinOp(left, ast.Mult(), right) if ast.Constant not in (
                type(left),
                type(right),
            ):
                products[node] = _new("{} @ {}", node, left, right)
                yield "matrix_product", node, {node: products[node]}
                if len(products) > 1:
                    yield "matrix_product", node, dict(products)
            case ast.BinOp(ast.Name() as matrix, ast.Pow(), power):
                template = "__import__('numpy').linalg.matrix_power({}, {})"
                yield "matrix_power", node, {node: _new(template, node, matrix, power)}


def _reused_draw(nodes: list[ast.AST]) -> Iterator[Edit]:
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], draw) if called_name(draw) in _DRAWS:
                reads = [n for n in nodes if isinstance(n, ast.Name) and n.id == name]
                changes: dict[ast.AST, ast.AST] = {
                    n: draw for n in reads if type(n.ctx) is ast.Load
                }
                if changes:
                    yield "reused_draw", node, {**changes, node: _new("pass", node)}


def _bounds(nodes: list[ast.AST]) -> Iterator[Edit]:
    for node in nodes:
        match node:
            case ast.Call(args=args) if called_name(node) in ("range", "arange", "randint"):
                key = "randint" if called_name(node) == "randint" else "bound"
                for bound in (arg for arg in args[:2] if not isinstance(arg, ast.Starred)):
                    yield key, node, {bound: _new("{} + 1", bound, bound)}
                    yield key, node, {bound: _new("{} - 1", bound, bound)}
            case ast.Compare(left, [operator], others) if type(operator) in _STRICTNESS:
                mended = ast.Compare(left, [_STRICTNESS[type(operator)]()], others)
                yield "strictness", node, {node: ast.copy_location(mended, node)}


def _other_variable(function: ast.stmt) -> Iterator[Edit]:
    inside = list(statements(function))
    names = {
        u.name for s in inside if not isinstance(s, Function) for u in uses(s) if u.role == "bind"
    }
    for node in inside:
        match node:
            case ast.Return(ast.Name() as value):
                for name in sorted(names - {value.id}):
                    yield "other_variable", node, {value: _new(name, value)}
