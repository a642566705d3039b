"""Small edits to syntax trees. None of them changes the tree that it is given."""

import ast
import copy
import re
from collections.abc import Callable
from typing import Any, TypeVar

from grader.code.names import Function, Scope, all_nodes, statements, uses
from grader.sandbox.worker.protocol import BOUNDED, INSIDE, LOOP, POWER, STEP, STEPS

Node = TypeVar("Node", bound=ast.AST)

BLANK = "____"
_COUNTED = {ast.For, ast.While, ast.FunctionDef, ast.Lambda, ast.comprehension}
_BLANK_NAME = re.compile(r"_{3,}")


def placed(node: Node, line: int) -> Node:
    """Put a newly made tree on a line."""
    for part in ast.walk(node):
        vars(part).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return node


def rewritten(node: Node, change: Callable[[ast.AST, ast.AST], ast.AST]) -> Node:
    """A copy, built from the leaves up: `change(original, copy)` gives each of its nodes."""
    new = type(node).__new__(type(node))
    fields = vars(new)
    for name, value in vars(node).items():
        if type(value) is list:
            value = [
                rewritten(part, change) if isinstance(part, ast.AST) else part for part in value
            ]
        elif isinstance(value, ast.AST) and value._fields:
            value = rewritten(value, change)
        fields[name] = value
    return change(node, new)  # type: ignore[return-value]


def is_blank(node: ast.AST) -> bool:
    if type(node) is ast.Name:
        return node.id[0] == "_" and bool(_BLANK_NAME.fullmatch(node.id))
    return type(node) is ast.Constant and node.value is ...


def blank_lines(node: ast.AST) -> list[int]:
    """Where blanks are left. The `...` of `A[..., 0]` is not one; `____` in a string is."""
    found, exempt = [], set[ast.AST]()
    for part in all_nodes(node):
        if type(part) is ast.Subscript and type(part.slice) is ast.Tuple:
            exempt.update(e for e in part.slice.elts if type(e) is ast.Constant)
        elif type(part) is ast.Expr and type(getattr(part.value, "value", None)) is str:
            exempt.add(part.value)  # a docstring
        elif part not in exempt and is_blank(part):
            found.append(part.lineno)  # type: ignore[attr-defined]
        elif part not in exempt and type(part) is ast.Constant:
            found += _blanks_in_text(part)
    return sorted(set(found))


def _blanks_in_text(node: ast.Constant) -> list[int]:
    """A query runs over several lines, and its blanks are not on that of its opening quotes."""
    rows = node.value.split("\n") if type(node.value) is str else []
    last = node.end_lineno or node.lineno
    blank = re.compile(r"(?<!_)____(?!_)")
    return [min(line, last) for line, row in enumerate(rows, node.lineno) if blank.search(row)]


def instrumented(node: Node, bounded: bool = False) -> Node:
    """Count a step at each turn of a loop and each call, and make every blank behave alike.

    If `bounded`, a number or a list that grows out of all proportion uses up the steps at once.
    Every copy goes through here, so only the nodes above a change are made anew.
    """
    kind = type(node)
    if kind is ast.Name or kind is ast.Constant:
        is_read = kind is ast.Constant or type(vars(node)["ctx"]) is ast.Load
        if is_read and is_blank(node):
            return ast.copy_location(ast.Name(BLANK, ast.Load()), node)  # type: ignore[return-value]
        return node
    changes: dict[str, Any] = {}
    for name in node._fields:
        value = getattr(node, name, None)
        if type(value) is list:
            parts = [
                instrumented(part, bounded) if isinstance(part, ast.AST) else part for part in value
            ]
            if parts != value:
                changes[name] = parts
        elif (
            isinstance(value, ast.AST)
            and value._fields
            and (new := instrumented(value, bounded)) is not value
        ):
            changes[name] = new
    may_grow = bounded and (kind is ast.BinOp or kind is ast.AugAssign)
    if not changes and kind not in _COUNTED and not may_grow:
        return node
    changed = kind.__new__(kind)
    vars(changed).update(vars(node), **changes)
    return _bounded(changed) if may_grow else _instrument(node, changed)  # type: ignore[return-value]


def _instrument(old: ast.AST, node: ast.AST) -> ast.AST:
    match node:
        case ast.For() | ast.While() | ast.FunctionDef():
            step = _step(node.lineno)
            node.body = [ast.copy_location(ast.Expr(step), step), *node.body]
            if isinstance(node, ast.While):
                lines = map(ast.Constant, (node.lineno, node.end_lineno or node.lineno))
                enter = ast.Call(ast.Name(LOOP, ast.Load()), list(lines), [])
                return ast.copy_location(ast.If(placed(enter, node.lineno), [node], []), node)
        case ast.Lambda():
            counted = ast.BoolOp(ast.And(), [_step(node.lineno), node.body])
            node.body = ast.copy_location(counted, node)
        case ast.comprehension():
            node.ifs = [_step(node.iter.lineno), *node.ifs]
        case ast.Expr() if is_blank(node.value):
            return ast.copy_location(ast.Pass(), node)
        case ast.Subscript(slice=ast.Tuple() as index):
            originals = old.slice.elts  # type: ignore[attr-defined]
            pairs = zip(originals, index.elts, strict=True)
            index.elts = [was if type(was) is ast.Constant else now for was, now in pairs]
    return node


def _step(line: int) -> ast.expr:
    at = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
    step, steps = (ast.Name(name, ast.Load(), **at) for name in (STEP, STEPS))
    return ast.Call(step, [steps], [], **at)


def _bounded(node: ast.AST) -> ast.AST:
    def call(name: str, *args: ast.expr) -> ast.expr:
        function = ast.copy_location(ast.Name(name, ast.Load()), node)
        return ast.copy_location(ast.Call(function, list(args), []), node)

    match node:
        case ast.BinOp(left, ast.Pow(), right):
            return call(POWER, left, right)
        case ast.BinOp(op=ast.Add() | ast.Mult()):
            return call(BOUNDED, node)
        case ast.AugAssign(ast.Name(name) as target, ast.Pow(), value):
            base = ast.copy_location(ast.Name(name, ast.Load()), target)
            return ast.copy_location(ast.Assign([target], call(POWER, base, value)), node)
        case ast.AugAssign():
            node.value = call(BOUNDED, node.value)
    return node


def cut_to_inner(path: list[Function]) -> ast.stmt:
    """The outermost function of `path`, cut short to return the innermost one.

    It keeps its definitions and its set-up, and works whatever became of the other statements.
    """
    outer, inner = copy.copy(path[0]), path[1]
    nested = {node.name for node in statements(outer) if isinstance(node, Function)}
    outer.name, outer.decorator_list, outer.returns, outer.body = INSIDE, [], None, []
    setting_up = True
    for node in path[0].body:
        if isinstance(node, Function | ast.Global | ast.Nonlocal):
            outer.body.append(node)
            continue
        setting_up = setting_up and not any(use.name in nested for use in uses(node))
        if setting_up and not any(isinstance(s, ast.Return) for s in (node, *statements(node))):
            attempt = placed(ast.parse("try: pass\nexcept Exception: pass").body[0], node.lineno)
            vars(attempt)["body"] = [node]
            outer.body.append(attempt)
    if inner not in outer.body:
        outer.body.append(inner)
    result = inner.name
    if len(path) > 2:
        outer.body.append(cut_to_inner(path[1:]))
        result = f"{INSIDE}()"
    outer.body.append(placed(ast.parse(f"return {result}").body[0], outer.lineno))
    args = outer.args = copy.copy(outer.args)
    missing = len(args.posonlyargs) + len(args.args) - len(args.defaults)
    args.defaults = [placed(ast.Constant(None), outer.lineno)] * missing + args.defaults
    return outer


def with_function(outer: Scope, name: str, new: Scope | None) -> Scope:
    """`outer`, where the function `name` nested in it is replaced by `new`, or removed."""

    def remove(old: ast.AST, node: ast.AST) -> ast.AST:
        nested = (
            isinstance(node, Function) and node.name == name.rpartition(".")[2] and old is not outer
        )
        return ast.copy_location(ast.Pass(), node) if nested else node

    changed = rewritten(outer, remove)
    if new:
        declared = [node for node in changed.body if isinstance(node, ast.Global | ast.Nonlocal)]
        changed.body = [*declared, new, *(node for node in changed.body if node not in declared)]
    return changed


def shape(node: ast.stmt, shared: set[str]) -> str:
    """A text that two statements have in common if only the names of their local variables differ.

    `shared` are the names that it has in common with its module.
    """
    words: list[str] = []
    variables: dict[int, str] = {}  # each mention of a variable, by its place in `words`
    kept = set(shared)

    def write(value: object) -> None:
        if isinstance(value, ast.Name | ast.arg):
            variables[len(words)] = value.id if isinstance(value, ast.Name) else value.arg
            words.append("")
        elif isinstance(value, ast.AST):
            words.append(type(value).__name__)
            for name in value._fields:
                write(getattr(value, name, None))
        elif isinstance(value, list):
            words.append(f"[{len(value)}]")
            for part in value:
                write(part)
        else:
            words.append(repr(value))
            if isinstance(value, str):  # it may be a name that `def`, `nonlocal` or `as` gives
                kept.add(value)

    write(node)
    numbers: dict[str, int] = {}
    for place, name in variables.items():
        is_kept = name in kept or name.startswith("__")
        words[place] = f"${name if is_kept else numbers.setdefault(name, len(numbers))}"
    return " ".join(words)


def renamed(node: Node, names: dict[str, str]) -> Node:
    """`node`, with other names for some of those that it shares with the scope around it."""
    targets = {use.node for use in uses(node) if use.name in names}

    def rename(old: ast.AST, new: ast.AST) -> ast.AST:
        match new if old in targets else None:
            case ast.Name(id=name):
                vars(new)["id"] = names[name]
            case ast.alias(name=name, asname=alias):
                vars(new)["asname"] = names.get(alias or name)
            case ast.Global(names=declared):
                vars(new)["names"] = [names.get(name, name) for name in declared]
            case ast.AST():
                vars(new)["name"] = names[vars(new)["name"]]
        return new

    return rewritten(node, rename) if targets else node
