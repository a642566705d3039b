"""Edits of whole statements: one that is misplaced, missing, or not wanted."""

import ast
from collections.abc import Iterator
from itertools import product

from grader.code.names import Effects, Function, blocks, called_name, uses
from grader.diagnosis.draft import Change, Splice
from grader.diagnosis.edits.editor import PRODUCT, SIGNS, Editor, Loop, is_guard

_DRAWS = ("random", "randint", "binomial", "geometric", "poisson", "exponential", "normal")


def classics(editor: Editor) -> Iterator[Change]:
    """The mistakes that every teacher knows by name."""
    yield from _printed(editor)
    for node in editor.nodes:
        if isinstance(node, Loop):
            yield from _returned_too_soon(editor, node)
        match node:
            case ast.Expr(ast.Call(ast.Name(name)) as call) if name != "print":
                if editor.function_of(node):
                    yield editor.restated("no_return", node, f"return {editor.code(call)}")
            case ast.Assign([ast.Name(name)], draw) if called_name(draw) in _DRAWS:
                reads = [n for n in editor.expressions if getattr(n, "id", "") == name][1:]
                splices = [editor.splice(read, editor.code(draw)) for read in reads]
                dropped = editor.restated("reused_draw", node, "")
                yield dropped._replace(splices=(*dropped.splices, *splices))
        yield from _one_after_the_other(editor, node)
    for drawn in editor.expressions:
        if isinstance(drawn, ast.Call) and called_name(drawn) == "exponential" and drawn.args:
            rate = drawn.args[0]
            yield editor.replaced("exponential", rate, f"1 / {editor.operand(rate)}")


def _one_after_the_other(editor: Editor, node: ast.stmt) -> Iterator[Change]:
    """`u = a` then `v = b`, where `b` needed the old `u`: they become `u, v = a, b`."""
    block = editor.block_of(node)
    match block[block.index(node) :][:2]:
        case [ast.Assign([u], a), ast.Assign([v], b) as second] if editor.code(u) in editor.code(b):
            targets, values = (", ".join(map(editor.code, pair)) for pair in ((u, v), (a, b)))
            both = editor.restated("one_after_the_other", node, f"{targets} = {values}")
            splices = (*both.splices, Splice(*editor.answer.span(second), ""))
            yield Change(both.kind, splices, editor.header(second))


def _printed(editor: Editor) -> Iterator[Change]:
    changes = []
    for node in editor.nodes:
        match node:
            case ast.Expr(ast.Call(ast.Name("print"), args)) | ast.Return(
                ast.Call(ast.Name("print"), args)
            ):
                shown = [arg for arg in args if not isinstance(getattr(arg, "value", None), str)]
                if shown and editor.function_of(node):
                    text = "return " + ", ".join(map(editor.code, shown))
                    changes.append(editor.restated("print", node, text))
    yield from reversed(changes)
    if changes[1:]:
        yield changes[0]._replace(splices=tuple(change.splices[0] for change in changes))


def _returned_too_soon(editor: Editor, loop: ast.For | ast.While) -> Iterator[Change]:
    last = loop.body[-1]
    if isinstance(last, ast.Return):
        yield editor.moved("return_in_loop", [last], loop, after=True)
    while isinstance(last, ast.If) and last.orelse:
        last = last.orelse[-1]
        if isinstance(last, ast.Return):
            yield editor.moved("return_in_loop", [last], loop, after=True)


def moves(editor: Editor) -> Iterator[Change]:
    """Into or out of a block, or past a neighbour."""
    for node in editor.nodes:
        if isinstance(node, Function) or _is_elif(editor, node):
            continue
        block, parent = editor.block_of(node), editor.parents.get(node)
        index = block.index(node)
        if isinstance(parent, Loop | ast.If) and not _is_elif(editor, parent):
            kind = "inside_loop" if isinstance(parent, Loop) else "inside_if"
            for run in [[node], block[index:]] if block[index + 1 :] and index else [[node]]:
                yield editor.moved(kind, run, parent, after=True)
            yield editor.moved(kind, [node], parent, after=False)
            outer = editor.parents.get(parent)
            if isinstance(outer, Loop) and index:
                yield editor.moved("inside_loop", block[index:], outer, after=True)
        for other in block[max(0, index - 2) : index + 3]:
            if other is node or isinstance(other, Function):
                continue
            is_above = other.lineno < node.lineno
            if isinstance(other, Loop | ast.If):
                kind = "outside_loop" if isinstance(other, Loop) else "outside_if"
                for inner in blocks(other):
                    if not _is_elif(editor, inner[0]):
                        yield editor.moved(
                            kind, [node], inner[-1 if is_above else 0], after=is_above
                        )
            is_swap_seen = is_above and other is block[index - 1]
            if not is_swap_seen and (editor.is_in_loop(node) or not isinstance(node, ast.Return)):
                yield editor.moved("order", [node], other, after=not is_above)


def _is_elif(editor: Editor, node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and editor.code(node).startswith("elif")


def rewordings(editor: Editor) -> Iterator[Change]:
    """Another keyword, or an assignment that should add to its variable."""
    for node in editor.nodes:
        code, block = editor.code(node), editor.block_of(node)

        def starting(kind: str, old: str, new: str, node: ast.stmt = node) -> Change:
            start = editor.answer.span(node)[0]
            return Change(kind, (Splice(start, start + len(old), new),), editor.header(node))

        before = block[: block.index(node)][-1:]
        follows_if = before and isinstance(before[0], ast.If)
        if follows_if and "\n" not in code:
            yield editor.restated("outside_if", node, f"else:\n    {code}")
        match node:
            case ast.If() if _is_elif(editor, node):
                yield starting("elif", "elif", "if")
            case ast.If(orelse=orelse):
                if not orelse:
                    yield starting("if_for_while", "if", "while")
                if follows_if:
                    yield starting("if_for_elif", "if", "elif")
            case ast.While():
                yield starting("while_for_if", "while", "if")
            case ast.Break() | ast.Continue() | ast.Pass():
                for word in ("break", "continue"):
                    if word != code and editor.is_in_loop(node):
                        yield editor.restated("jump", node, word)
            case ast.Return() if editor.is_in_loop(node):
                yield editor.restated("jump", node, "break")
            case ast.Assign([target], value) if editor.is_in_loop(node):
                name = editor.code(target)
                for sign in ("+", "*"):
                    if name not in editor.code(value) and not isinstance(target, ast.Tuple):
                        text = f"{name} {sign} {editor.operand(value, PRODUCT)}"
                        yield editor.replaced("not_accumulated", value, text, node)
            case ast.AugAssign(target, operator, value) if type(operator) in SIGNS:
                name, term = editor.code(target), editor.operand(value, PRODUCT)
                yield editor.restated("accumulated", node, f"{name} = {editor.code(value)}")
                text = f"{name} = {term} {SIGNS[type(operator)]} {name}"
                yield editor.restated("operand_order", node, text)


def deletions(editor: Editor) -> Iterator[Change]:
    for node in editor.nodes:
        is_print = called_name(getattr(node, "value", None)) == "print"
        if not isinstance(node, Function | ast.Pass) and not is_print:
            yield editor.restated("extra_statement", node, "")
        if isinstance(node, ast.If) and not node.orelse and not _is_elif(editor, node):
            margin = "\n" + editor.margin(node.body[0])
            body = "\n".join(editor.code(inner).replace(margin, "\n") for inner in node.body)
            yield editor.restated("extra_condition", node, body)


def endings(editor: Editor) -> Iterator[Change]:
    """A function that may end without returning anything."""
    for node in editor.nodes:
        function = editor.function_of(node)
        sizes = [f"len({name})" for name in editor.parameters(node)]
        for value in [*reversed(editor.names_at(node)), *sizes, "True", "False", "0", "[]"]:
            if isinstance(node, ast.Return) and not node.value:
                yield editor.restated("no_return", node, f"return {value}")
            elif function and node is function.body[-1] and not isinstance(node, ast.Return):
                yield editor.added("no_return", f"return {value}", node, after=True)


def special_cases(editor: Editor) -> Iterator[Change]:
    """The empty list or the zero that an answer does not provide for."""
    for function in (node for node in editor.nodes if isinstance(node, ast.FunctionDef)):
        first = next((node for node in function.body if node in editor.nodes), None)
        if first is None:
            continue
        names = [parameter.arg for parameter in function.args.args]
        for name in names:
            for value in ("0", "[]", *names, "False", "True", "1"):
                text = f"if not {name}:\n    return {value}"
                yield editor.added("special_case", text, first, after=False)


def additions(editor: Editor) -> Iterator[Change]:
    """A counter that never moves, a variable never set or reset, a loop never left."""
    for node in editor.nodes:
        if isinstance(node, ast.While):
            yield from _counter_moved(editor, node)
        if isinstance(node, Loop):
            yield from _variable_set(editor, node)
        if isinstance(node, ast.If) and editor.is_in_loop(node):
            yield editor.added("no_break", "break", node.body[-1], after=True)
            if not node.orelse:
                yield editor.added("no_break", "else:\n    break", node, after=True)
            yield from _counter_reset(editor, node)


def _counter_moved(editor: Editor, loop: ast.While) -> Iterator[Change]:
    tested = Effects.of(uses(loop.test)).reads.intersection(editor.names_at(loop))
    for name, sign, last in product(sorted(tested), "+-", _ends(loop.body)):
        yield editor.added("no_update", f"{name} {sign}= 1", last, after=True)


def _variable_set(editor: Editor, loop: ast.For | ast.While) -> Iterator[Change]:
    block = editor.block_of(loop)
    changed = Effects.of(use for inner in loop.body for use in uses(inner)).writes
    set_above = Effects.of(use for above in block[: block.index(loop)] for use in uses(above)).binds
    own = {editor.code(loop.target)} if isinstance(loop, ast.For) else set()
    for name in sorted(changed - set_above - own):
        for value in ("0", "[]", "1", "False", "True"):
            yield editor.added("not_set", f"{name} = {value}", loop, after=False)


def _counter_reset(editor: Editor, test: ast.If) -> Iterator[Change]:
    loop = next(other for other in editor.above(test) if isinstance(other, Loop))
    counters: list[ast.expr] = [n.target for n in ast.walk(loop) if isinstance(n, ast.AugAssign)]
    assignments = (node for node in ast.walk(loop) if isinstance(node, ast.Assign))
    counters += [node.targets[0] for node in assignments if _is_increment(editor, node)]
    for name in dict.fromkeys(map(editor.code, counters)):
        for text in (f"{name} = 0", f"{name} = 1"):
            if not test.orelse:
                yield editor.added("not_reset", f"else:\n    {text}", test, after=True)
            for block in blocks(test):
                yield editor.added("not_reset", text, block[-1], after=True)


def records(editor: Editor) -> Iterator[Change]:
    """A test against a record or a list of things seen, which is then not brought up to date."""
    for node in editor.nodes:
        match node:
            case ast.If(ast.Compare(item, [ast.NotIn()], [ast.Name(seen)]), [*_, last]):
                texts = [f"{seen}.append({editor.code(item)})", f"{seen}[{editor.code(item)}] = 1"]
            case ast.If(ast.Compare(one, _, [other]), [*_, last]) if editor.is_in_loop(node):
                pairs = (one, other), (other, one)
                texts = [f"{a.id} = {editor.code(b)}" for a, b in pairs if isinstance(a, ast.Name)]
            case ast.Expr(ast.Call(ast.Attribute(attr="append"), [item])) as last:
                texts = [f"{name}.remove({editor.code(item)})" for name in editor.parameters(node)]
            case _:
                continue
        yield from (editor.added("no_update", text, last, after=True) for text in texts)


def _ends(block: list[ast.stmt]) -> list[ast.stmt]:
    """Its last statement, and that of each branch if it ends with an `if`."""
    last = block[-1]
    inner = blocks(last) if isinstance(last, ast.If) else ()
    return [last, *(end for branch in inner for end in _ends(branch))]


def _is_increment(editor: Editor, node: ast.AST) -> bool:
    match node:
        case ast.Assign([target], ast.BinOp(left)):
            return editor.code(target) == editor.code(left)
    return False


def repeats(editor: Editor) -> Iterator[Change]:
    """What a loop does for each group, done once more for the last one."""
    for loop in (node for node in editor.nodes if isinstance(node, Loop)):
        inside = [node for node in editor.nodes if loop in editor.above(node)]
        for node in inside:
            if (is_guard(node) and not _is_elif(editor, node)) or isinstance(node, ast.Expr):
                yield editor.added("last_turn", editor.dedented(node), loop, after=True)
