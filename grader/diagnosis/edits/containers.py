"""Edits about lists, tuples and arrays: an element for its index, a copy, a change in place."""

import ast
from collections.abc import Iterator

from grader.code.names import called_name
from grader.diagnosis.draft import Change
from grader.diagnosis.edits.editor import Editor
from grader.diagnosis.edits.indices import shifted

_IN_PLACE = ("append", "extend", "insert", "remove", "sort", "reverse", "add")


def copies(editor: Editor) -> Iterator[Change]:
    for node in (*editor.nodes, *editor.expressions):
        match node:
            case ast.Call(ast.Attribute(attr="append"), [ast.Name(name) as item]):
                yield editor.replaced("no_copy", item, f"{name}.copy()", node)
            case ast.Assign([ast.Name()], ast.Name(name) as value):
                yield editor.replaced("alias", value, f"{name}.copy()", node)
            case ast.For(iter=ast.Name(name) as source):
                yield editor.replaced("changed_in_loop", source, f"{name}[:]", node)


def in_place(editor: Editor) -> Iterator[Change]:
    """A method that returns nothing taken for one that gives a value, or the other way round."""
    for node in editor.nodes:
        match node:
            case ast.Assign(value=ast.Call(ast.Attribute(attr=name)) as call) if name in _IN_PLACE:
                yield editor.restated("returns_none", node, editor.code(call))
            case ast.Return(ast.Call(ast.Attribute(owner, name)) as call) if name in _IN_PLACE:
                text = f"{editor.code(call)}\nreturn {editor.code(owner)}"
                yield editor.restated("returns_none", node, text)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append"), [item])):
                yield editor.restated("container", node, f"{name} += ({editor.code(item)},)")
                yield editor.restated("front", node, f"{name}.insert(0, {editor.code(item)})")
                yield editor.restated("container", node, f"{name}.add({editor.code(item)})")
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "remove" | "pop"), [item])):
                text = editor.code(item)
                yield editor.restated("element", node, f"{name}.remove({name}[{text}])")
            case ast.Expr(
                ast.BinOp(ast.Name(name)) | ast.Call(ast.Name(), [ast.Name(name), *_]) as value
            ) if called_name(value) != "print":
                yield editor.restated("discarded", node, f"{name} = {editor.code(value)}")


def arrays(editor: Editor) -> Iterator[Change]:
    if not any(s.modules & {"numpy"} for s in editor.answer.parsed.loader.program.statements):
        return
    for node in editor.expressions:
        match node:
            case ast.Call() if called_name(node) in ("array", "arange", "full"):
                yield editor.replaced("integer_array", node, f"{editor.code(node)}.astype(float)")
            case ast.BinOp(left, ast.Mult(), right):
                if ast.Constant not in (type(left), type(right)):
                    text = f"np.dot({editor.code(left)}, {editor.code(right)})"
                    yield editor.replaced("matrix_product", node, text)
            case ast.BinOp(ast.Name(matrix), ast.Pow(), power):
                text = f"np.linalg.matrix_power({matrix}, {editor.code(power)})"
                yield editor.replaced("matrix_power", node, text)


def elements(editor: Editor) -> Iterator[Change]:
    """An index for the element, a pair for one of its parts, a list for its length, and back."""
    for node in editor.expressions:
        parent, text = editor.parents[node], editor.code(node)
        if isinstance(getattr(node, "ctx", None), ast.Store) or getattr(parent, "func", 0) is node:
            continue
        if isinstance(node, ast.Subscript) and not text.endswith("[:]"):
            yield editor.replaced("element", node, editor.code(node.value))
            if not isinstance(node.slice, ast.Slice | ast.Constant):
                yield editor.replaced("element", node, editor.code(node.slice))
        if isinstance(node, ast.Name):
            for source in _indexed_by(editor, node):
                yield editor.replaced("element", node, f"{source}[{text}]", parent)
            if isinstance(parent, ast.Compare | ast.BinOp) or called_name(parent) == "range":
                yield editor.replaced("length", node, f"len({text})", parent)
        if isinstance(node, ast.Name | ast.Subscript) and isinstance(
            parent, ast.Compare | ast.Assign
        ):
            yield from (editor.replaced("element", node, f"{text}[{i}]", parent) for i in (0, 1))
        match node:
            case ast.Compare(
                ast.Name() | ast.Subscript() as one, _, [ast.Name() | ast.Subscript() as other]
            ):
                for index in (1, 0):
                    splices = (editor.splice(n, f"{editor.code(n)}[{index}]") for n in (one, other))
                    yield Change("element", tuple(splices), text)


def parts(editor: Editor) -> Iterator[Change]:
    """A statement that handles one part of each pair, where it should handle the pairs whole."""
    for statement in (node for node in editor.nodes if isinstance(node, ast.Assign)):
        subscripts = (node for node in ast.walk(statement) if isinstance(node, ast.Subscript))
        found = [node for node in subscripts if isinstance(node.slice, ast.Constant)]
        splices = tuple(editor.splice(node, editor.code(node.value)) for node in found)
        if splices[1:] and not any(node.value in found for node in found):
            yield Change("element", splices, editor.header(statement))


def loops(editor: Editor) -> Iterator[Change]:
    """A loop over the elements for one over the indexes, or one that goes the wrong way."""
    for statement in editor.nodes:
        if isinstance(statement, ast.For):
            source, text = statement.iter, editor.code(statement.iter)
            match source:
                case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [items]) | items]):
                    yield editor.replaced("element", source, editor.code(items), statement)
                case ast.Name():
                    yield editor.replaced("element", source, f"range(len({text}))", statement)
            if called_name(source) != "range":
                yield editor.replaced("no_range", source, f"range({text})", statement)
            yield editor.replaced("direction", source, f"reversed({text})", statement)


def _indexed_by(editor: Editor, name: ast.Name) -> list[str]:
    """The lists of which this name may be an index."""
    subscripts = [node for node in editor.expressions if isinstance(node, ast.Subscript)]
    found = [editor.code(n.value) for n in subscripts if editor.code(n.slice) == name.id]
    for loop in editor.above(name):
        if isinstance(loop, ast.For) and editor.code(loop.target) == name.id:
            lengths = (n for n in ast.walk(loop.iter) if isinstance(n, ast.Call))
            found += [editor.code(n.args[0]) for n in lengths if called_name(n) == "len" and n.args]
    is_index = getattr(editor.parents[name], "slice", None) is name
    return [] if is_index else list(dict.fromkeys(found))


def kinds_of_value(editor: Editor) -> Iterator[Change]:
    """A list for a tuple, an element for a list of one, the wrong order."""
    for node in editor.expressions:
        yield from _converted(editor, node)
        if isinstance(node, ast.Call):
            yield from _other_arguments(editor, node)
        if isinstance(node, ast.Slice) and editor.code(node).count(":") == 1:
            yield from _other_slices(editor, node)


def _converted(editor: Editor, node: ast.expr) -> Iterator[Change]:
    parent, text = editor.parents[node], editor.code(node)
    is_result = isinstance(parent, ast.Return)
    is_added = isinstance(getattr(parent, "op", None), ast.Add)
    is_added = is_added and getattr(parent, "target", None) is not node
    if isinstance(node, ast.List | ast.Tuple) and isinstance(node.ctx, ast.Load):
        inside = ", ".join(map(editor.code, node.elts))
        as_tuple = f"({inside},)" if len(node.elts) == 1 else f"({inside})"
        yield editor.replaced("container", node, as_tuple if text[0] == "[" else f"[{inside}]")
        if len(node.elts) == 1:
            yield editor.replaced("container", node, inside)
    if (is_added or is_result) and isinstance(node, ast.Name | ast.Subscript | ast.Tuple):
        yield editor.replaced("container", node, f"[{editor.operand(node)}]", parent)
        yield editor.replaced("container", node, f"({editor.operand(node)},)", parent)
    if is_added and isinstance(node, ast.Name | ast.Subscript):
        yield editor.replaced("container", node, f"int({text})", parent)
    if isinstance(parent, ast.Compare) and editor.code(parent).endswith((" int", "=int", "list")):
        yield editor.replaced("container", node, f"type({text})", parent)
    if is_result and not isinstance(node, ast.Constant | ast.Compare | ast.Tuple):
        for function in ("list", "tuple", "int", "len"):
            yield editor.replaced("container", node, f"{function}({text})", parent)
        yield editor.replaced("direction", node, f"{editor.operand(node)}[::-1]", parent)


def _other_arguments(editor: Editor, call: ast.Call) -> Iterator[Change]:
    """A sort the other way, or `L.append((a, b))` for `L.append(a, b)`."""
    text = editor.code(call)
    if called_name(call) in ("sort", "sorted") and "reverse" not in text:
        comma = ", " if call.args or call.keywords else ""
        yield editor.replaced("direction", call, f"{text[:-1]}{comma}reverse=True)")
    if called_name(call) == "append" and len(call.args) == 2:
        pair = ", ".join(map(editor.code, call.args))
        yield editor.replaced("container", call, f"{editor.code(call.func)}(({pair}))")


def _other_slices(editor: Editor, node: ast.Slice) -> Iterator[Change]:
    """The other side of its bound, or the bound alone, as an index."""
    low, high = editor.code(node).split(":")
    turned = [f":{shifted(editor, node.lower, -1)}"] if node.lower and not high else []
    for new in filter(None, [f"{high}:{low}", *turned, low or high]):
        yield editor.replaced("slice", node, new, editor.parents[node])
