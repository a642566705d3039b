"""Edits inside an expression: bounds, comparisons, operators, constants and variables."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from grader.code.names import called_name
from grader.diagnosis.draft import Change
from grader.diagnosis.edits.editor import SIGNS, Editor, Loop, binding_of

_COMPARISONS = {
    "<": {"<=": "strictness", ">": "reversed", ">=": "reversed", "==": "", "!=": ""},
    "<=": {"<": "strictness", ">=": "reversed", ">": "reversed", "==": ""},
    ">": {">=": "strictness", "<": "reversed", "<=": "reversed", "==": "", "!=": ""},
    ">=": {">": "strictness", "<=": "reversed", "<": "reversed", "==": ""},
    "==": {"!=": "reversed", "<=": "", ">=": "", "<": "", ">": "", "in": ""},
    "!=": {"==": "reversed", "<": "", ">": "", "<=": "", ">=": ""},
    "in": {"not in": "reversed", "==": ""},
    "not in": {"in": "reversed", "!=": ""},
    "is": {"==": ""},
    "is not": {"!=": ""},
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
_SUM = 7  # how tightly `+` binds


def shifted(editor: Editor, node: ast.expr, step: int) -> str:
    """`n` for `n + 1` less one, and `n - 1` for `n` less one."""
    match node:
        case ast.Constant(int(number)):
            return str(number + step)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return str(step - number)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, ast.Constant(int(number))):
            step += number if isinstance(sign, ast.Add) else -number
            node = left
    text = editor.operand(node, _SUM)
    return f"{text} {'+' if step > 0 else '-'} {abs(step)}" if step else text


def bounds(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        name = called_name(node)
        if not isinstance(node, ast.Call) or name not in ("range", "arange", "randint"):
            continue
        kind = "bound"
        if name == "randint":  # Python's own includes its upper bound, and numpy's does not
            kind = (
                "draw_bound"
                if re.search(r"(import|from) random\b", editor.answer.text)
                else "randint"
            )
        for bound in reversed(node.args[:2]):
            for step in (1, -1):
                yield editor.replaced(kind, bound, shifted(editor, bound, step), node)
        call, texts = editor.code(node.func), [editor.code(arg) for arg in node.args]
        if len(texts) == 1:
            yield editor.replaced(kind, node, f"{call}(1, {texts[0]})")
            yield editor.replaced("bounds", node, f"{call}(1, {shifted(editor, node.args[0], 1)})")
        elif len(texts) == 2:
            for step in (1, -1):
                both = ", ".join(shifted(editor, arg, step) for arg in node.args)
                yield editor.replaced("bounds", node, f"{call}({both})")
            yield editor.replaced("range_start", node, f"{call}({texts[1]})")
            yield editor.replaced("range_step", node, f"{call}({texts[0]}, {texts[1]}, -1)")


def other_ranges(editor: Editor) -> Iterator[Change]:
    """A loop that should stop at another loop's index, or at the end of a list."""
    for loop in (node for node in editor.nodes if isinstance(node, ast.For)):
        if not isinstance(loop.iter, ast.Call) or called_name(loop.iter) != "range":
            continue
        outer = [editor.code(n.target) for n in editor.above(loop) if isinstance(n, ast.For)]
        for end in loop.iter.args[:2][-1:]:
            texts = [text for name in outer for text in (name, f"{name} + 1")]
            yield from (editor.replaced("iterable", end, text, loop) for text in texts)
            for name in editor.parameters(loop) if isinstance(end, ast.Name) else ():
                yield editor.replaced(
                    "past_end", end, f"min({editor.code(end)}, len({name}))", loop
                )


def guards(editor: Editor) -> Iterator[Change]:
    """A condition that reads an element without making sure that it is there."""
    for node in editor.nodes:
        if not isinstance(node, ast.If | ast.While):
            continue
        test, texts = editor.operand(node.test, 3), []
        for part in (n for n in ast.walk(node.test) if isinstance(n, ast.Subscript)):
            items, index = editor.code(part.value), editor.code(part.slice)
            if names := [n.id for n in ast.walk(part.slice) if isinstance(n, ast.Name)]:
                texts += [f"{index} < len({items}) and", f"{index} >= len({items}) or"]
                texts += [f"{names[0]} > 0 and", f"{names[0]} == 0 or", f"{names[0]} >= 0 and"]
            else:
                texts += [f"len({items}) > 0 and", f"len({items}) == 0 or"]
        if isinstance(node, ast.While):
            texts += [f"len({name}) > 0 and" for name in editor.parameters(node)]
        for text in dict.fromkeys(texts):
            yield editor.replaced("past_end", node.test, f"{text} {test}")


def conditions(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        match node:
            case ast.Compare(left, operators, others):
                terms = [editor.operand(term, _SUM - 1) for term in (left, *others)]
                for index, operator in enumerate(operators):
                    signs = [SIGNS[type(each)] for each in operators]
                    for signs[index], kind in _COMPARISONS[SIGNS[type(operator)]].items():
                        links = (
                            f" {sign} {term}" for sign, term in zip(signs, terms[1:], strict=True)
                        )
                        yield editor.replaced(kind or "comparison", node, terms[0] + "".join(links))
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
        first = f"({editor.operand(left, _SUM)} {sign} {editor.operand(right.left, _SUM + 1)})"
        yield f"{first} {SIGNS[type(right.op)]} {editor.operand(right.right)}"
    if isinstance(left, ast.BinOp) and type(left.op) in SIGNS:
        last = f"({editor.operand(left.right, _SUM)} {sign} {editor.operand(right, _SUM + 1)})"
        yield f"{editor.operand(left.left, binding_of(left))} {SIGNS[type(left.op)]} {last}"


def offsets(editor: Editor) -> Iterator[Change]:
    """One more or one less, in an index, an argument, a comparison or a result."""
    for node in editor.expressions:
        parent = editor.parents[node]
        is_number = isinstance(node, ast.Name | ast.BinOp) or called_name(node) in ("len", "index")
        is_number = is_number or (isinstance(node, ast.Call) and isinstance(parent, ast.Return))
        if not is_number or not _is_read(node) or called_name(parent) in ("range", "len", "print"):
            continue
        match parent:
            case ast.Subscript(slice=index) if index is node:
                kind, quote = "index", parent
            case ast.Slice() | ast.Tuple() if isinstance(editor.parents[parent], ast.Subscript):
                kind, quote = "index", editor.parents[parent]  # type: ignore[assignment]
            case ast.Call(func) if func is not node:
                kind, quote = "off_by_one", parent  # type: ignore[assignment]
            case ast.Compare() | ast.Return() | ast.Assign() | ast.Tuple():
                kind, quote = "off_by_one", parent  # type: ignore[assignment]
            case ast.BinOp(op=operator) if not isinstance(operator, ast.Add | ast.Sub):
                kind, quote = "off_by_one", parent  # type: ignore[assignment]
            case _:
                continue
        for step in (1, -1):
            yield editor.replaced(kind, node, shifted(editor, node, step), quote)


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
        if isinstance(node, ast.Name) and (names := editor.names_at(node)).count(node.id):
            if isinstance(parent, Loop) and not _is_read(node):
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


def _is_read(node: ast.expr) -> bool:
    return not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def _is_unknown(editor: Editor, node: ast.Name) -> bool:
    is_called = getattr(editor.parents[node], "func", None) is node
    return not is_called and node.id not in editor.answer.parsed.loader.program.bound
