"""Edits inside an expression: comparisons, operators, constants and variables."""

import ast
from collections.abc import Iterator
from itertools import combinations

from grader.code.names import called_name
from grader.diagnosis.draft import Change
from grader.diagnosis.edits.editor import (
    COMPARISON,
    SIGNS,
    SUM,
    Editor,
    Loop,
    binding_of,
    is_read,
)

_COMPARISONS = {
    "<": {
        "<=": "strictness",
        ">": "reversed",
        ">=": "reversed",
        "==": "comparison",
        "!=": "comparison",
    },
    "<=": {"<": "strictness", ">=": "reversed", ">": "reversed", "==": "comparison"},
    ">": {
        ">=": "strictness",
        "<": "reversed",
        "<=": "reversed",
        "==": "comparison",
        "!=": "comparison",
    },
    ">=": {">": "strictness", "<=": "reversed", "<": "reversed", "==": "comparison"},
    "==": {
        "!=": "reversed",
        "<=": "comparison",
        ">=": "comparison",
        "<": "comparison",
        ">": "comparison",
        "in": "comparison",
    },
    "!=": {
        "==": "reversed",
        "<": "comparison",
        ">": "comparison",
        "<=": "comparison",
        ">=": "comparison",
    },
    "in": {"not in": "reversed", "==": "comparison"},
    "not in": {"in": "reversed", "!=": "comparison"},
    "is": {"==": "comparison"},
    "is not": {"!=": "comparison"},
}
_OPERATORS = {
    "+": {"-": "sign", "*": "operator"},
    "-": {"+": "sign"},
    "*": {"+": "operator", "/": "operator", "**": "operator"},
    "/": {"//": "division", "*": "operator", "%": "operator"},
    "//": {"/": "division", "%": "operator"},
    "%": {"//": "operator"},
    "**": {"*": "operator"},
}
_FAMILIES = [
    ("min", "max", "sum", "mean"),
    ("sum", "cumsum", "prod"),
    ("zeros", "ones", "eye"),
    ("floor", "ceil"),
    ("exp", "log"),
    ("sin", "cos"),
    ("std", "var"),
    ("any", "all"),
    ("append", "extend"),
    ("remove", "pop"),
    ("index", "count"),
    ("list", "tuple"),
    ("len", "sum"),
]


def conditions(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        match node:
            case ast.Compare():
                yield from _other_comparisons(editor, node)
            case ast.BoolOp(operator, values):
                terms = [editor.operand(value, binding_of(node) + 1) for value in values]
                same, other = (" and ", " or ") if type(operator) is ast.And else (" or ", " and ")
                yield editor.replaced("and_or", node, other.join(terms))
                yield editor.replaced("guard_order", node, same.join(reversed(terms)))
                for index in range(len(terms)):
                    rest = same.join(terms[:index] + terms[index + 1 :])
                    yield editor.replaced("extra_condition", node, rest, values[index])
            case ast.UnaryOp(ast.Not(), operand):
                yield editor.replaced("reversed", node, editor.code(operand))
            case ast.Constant(bool(value)):
                yield editor.replaced("boolean", node, str(not value), editor.parents[node])
        is_test = getattr(editor.parents.get(node), "test", None) is node
        is_term = isinstance(editor.parents.get(node), ast.BoolOp)
        if (is_test or is_term) and isinstance(
            node, ast.Call | ast.Name | ast.Subscript | ast.BoolOp
        ):
            yield editor.replaced("reversed", node, f"not {editor.operand(node)}")


def _other_comparisons(editor: Editor, node: ast.Compare) -> Iterator[Change]:
    """One sign changed, in a chain such as `a < x <= b` too."""
    first, *terms = (editor.operand(t, COMPARISON + 1) for t in (node.left, *node.comparators))
    signs = [SIGNS[type(operator)] for operator in node.ops]
    for index, sign in enumerate(signs):
        for other, kind in _COMPARISONS[sign].items():
            changed = [*signs[:index], other, *signs[index + 1 :]]
            links = (f" {new} {term}" for new, term in zip(changed, terms, strict=True))
            yield editor.replaced(kind, node, first + "".join(links))


def constants(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        parent = editor.parents[node]
        is_initial = isinstance(parent, ast.Assign) and not editor.is_in_loop(parent)
        kind = "initial" if is_initial else "constant"
        match node:
            case ast.Constant(int(value) | float(value)) if not isinstance(value, bool):
                for other in dict.fromkeys([value + 1, value - 1, 0, 1, -1]):
                    is_idle = other == 0 and isinstance(parent, ast.AugAssign | ast.BinOp)
                    if other != value and called_name(parent) != "range" and not is_idle:
                        yield editor.replaced(kind, node, str(other), parent)
            case ast.Constant(None | "") | ast.List([]) | ast.Tuple([]) | ast.Dict([]):
                for text in ("0", "[]", "()", "False"):
                    if text != editor.code(node):
                        yield editor.replaced(kind, node, text, parent)
            case ast.UnaryOp(ast.USub(), operand):
                yield editor.replaced("sign", node, editor.code(operand))


def operators(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        if not isinstance(node, ast.BinOp) or type(node.op) not in SIGNS:
            continue
        sign, binding = SIGNS[type(node.op)], binding_of(node)
        start, end = editor.answer.span(node.left)[1], editor.answer.span(node.right)[0]
        first, last = editor.answer.span(node)
        before, gap, after = (
            editor.answer.text[a:b] for a, b in [(first, start), (start, end), (end, last)]
        )
        for other, kind in _OPERATORS.get(sign, {}).items():
            if kind == "sign" or editor.code(node.right) != "1":  # `* 1` only drops the term
                yield editor.replaced(kind, node, before + gap.replace(sign, other, 1) + after)
        left, right = (editor.operand(side, binding + 1) for side in (node.left, node.right))
        if sign != "*":
            yield editor.replaced("operand_order", node, f"{right} {sign} {left}")
        yield editor.replaced("extra_term", node, editor.code(node.left))
        yield editor.replaced("extra_term", node, editor.code(node.right))
        yield from (editor.replaced("priority", node, text) for text in _regrouped(editor, node))
    for statement in editor.nodes:
        if isinstance(statement, ast.AugAssign) and type(statement.op) in SIGNS:
            target, value = editor.code(statement.target), editor.code(statement.value)
            for other, kind in _OPERATORS.get(SIGNS[type(statement.op)], {}).items():
                yield editor.restated(kind, statement, f"{target} {other}= {value}")


def _regrouped(editor: Editor, node: ast.BinOp) -> Iterator[str]:
    """`(a + b) / 2` for `a + b / 2`, and `a / (b * c)` for `a / b * c`."""
    sign, left, right = SIGNS[type(node.op)], node.left, node.right
    if isinstance(right, ast.BinOp) and type(right.op) in SIGNS:
        first = f"({editor.operand(left, SUM)} {sign} {editor.operand(right.left, SUM + 1)})"
        yield f"{first} {SIGNS[type(right.op)]} {editor.operand(right.right)}"
    if isinstance(left, ast.BinOp) and type(left.op) in SIGNS:
        last = f"({editor.operand(left.right, SUM)} {sign} {editor.operand(right, SUM + 1)})"
        yield f"{editor.operand(left.left, binding_of(left))} {SIGNS[type(left.op)]} {last}"


def calls(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        parent = editor.parents[node]
        if isinstance(node, ast.Call) and (name := called_name(node)):
            owner = editor.code(node.func).removesuffix(name)
            for other in dict.fromkeys(n for family in _FAMILIES if name in family for n in family):
                if other != name:
                    yield editor.replaced("function", node.func, owner + other, node)
            if len(node.args) == 1 and isinstance(
                parent, ast.expr | ast.Return | ast.Assign | ast.For
            ):
                yield editor.replaced("extra_call", node, editor.code(node.args[0]))
        parts = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
        for one, two in combinations(parts[:5], 2) if called_name(node) != "print" else ():
            splices = editor.splice(one, editor.code(two)), editor.splice(two, editor.code(one))
            quote = parent if isinstance(parent, ast.Subscript) else node
            yield Change("swapped", splices, editor.code(quote))


def absolute_values(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        parent = editor.parents[node]
        if called_name(parent) == "abs":
            continue
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            yield editor.replaced("abs", node, f"abs({editor.code(node)})")
        elif isinstance(parent, ast.Compare) and isinstance(node, ast.Name):
            yield editor.replaced("abs", node, f"abs({node.id})", parent)


def variables(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        parent = editor.parents[node]
        if isinstance(node, ast.Name) and node.id in (names := editor.names_at(node)):
            if isinstance(parent, Loop) and not is_read(node):
                continue
            kind = "other_variable" if isinstance(parent, ast.Return) else "variable"
            for name in (name for name in names if name != node.id):
                yield editor.replaced(kind, node, name, parent)
        elif isinstance(node, ast.Name) and _is_unknown(editor, node):
            yield from (editor.replaced("variable", node, name, parent) for name in names)


def own_expressions(editor: Editor) -> Iterator[Change]:
    """A variable returned or stored, in place of a formula that the answer has elsewhere."""
    formulas = [n for n in editor.expressions if isinstance(n, ast.BinOp | ast.Subscript)]
    for node in editor.expressions:
        parent = editor.parents[node]
        is_kept = isinstance(parent, ast.Return) or called_name(parent) == "append"
        if isinstance(node, ast.Name) and is_kept:
            kind = "returned" if isinstance(parent, ast.Return) else "statement"
            for text in dict.fromkeys(map(editor.code, formulas)):
                yield editor.replaced(kind, node, text, parent)


def missing_terms(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        parent = editor.parents[node]
        if isinstance(node, ast.BinOp) and isinstance(parent, ast.Assign | ast.Return | ast.Call):
            for name in editor.names_at(node):
                for sign in "+-":
                    yield editor.replaced(
                        "missing_term", node, f"{editor.code(node)} {sign} {name}"
                    )


def values_for_constants(editor: Editor) -> Iterator[Change]:
    """A number, an empty list or None, where a variable or the first of a list was needed."""
    for node in editor.expressions:
        parent = editor.parents[node]
        is_constant = isinstance(node, ast.Constant) or editor.code(node) in ("[]", "()", "-1")
        if not is_constant or isinstance(
            parent, ast.Subscript | ast.BinOp | ast.UnaryOp | ast.Expr
        ):
            continue
        kind = "initial" if isinstance(parent, ast.Assign) else "constant"
        texts = editor.names_at(node)
        for name in editor.parameters(node):
            texts += [f"len({name})", f"{name}[0]"]
        if editor.code(node) == "[]":
            texts += [f"[{text}]" for text in texts]
        yield from (editor.replaced(kind, node, text, parent) for text in texts)


def _is_unknown(editor: Editor, node: ast.Name) -> bool:
    is_called = getattr(editor.parents[node], "func", None) is node
    return not is_called and node.id not in editor.answer.parsed.loader.program.bound
