"""Edits about where a loop or an index starts and stops: most are off by one."""

import ast
import re
from collections.abc import Iterator

from grader.code.names import called_name
from grader.diagnosis.draft import Change
from grader.diagnosis.edits.editor import (
    AND,
    SUM,
    Editor,
    is_read,
)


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
    text = editor.operand(node, SUM)
    return f"{text} {'+' if step > 0 else '-'} {abs(step)}" if step else text


def bounds(editor: Editor) -> Iterator[Change]:
    for node in editor.expressions:
        name = called_name(node)
        if not isinstance(node, ast.Call) or name not in ("range", "arange", "randint"):
            continue
        if name != "randint":
            kind = "bound"
        elif re.search(r"(import|from) random\b", editor.answer.text):
            kind = "draw_bound"  # Python's own includes its upper bound, and numpy's does not
        else:
            kind = "randint"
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
        test, texts = editor.operand(node.test, AND), []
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


def offsets(editor: Editor) -> Iterator[Change]:
    """One more or one less, in an index, an argument, a comparison or a result."""
    for node in editor.expressions:
        parent = editor.parents[node]
        is_number = isinstance(node, ast.Name | ast.BinOp) or called_name(node) in ("len", "index")
        is_number = is_number or (isinstance(node, ast.Call) and isinstance(parent, ast.Return))
        if not is_number or not is_read(node) or called_name(parent) in ("range", "len", "print"):
            continue
        quote: ast.AST
        match parent:
            case ast.Subscript(slice=index) if index is node:
                kind, quote = "index", parent
            case ast.Slice() | ast.Tuple() if isinstance(editor.parents[parent], ast.Subscript):
                kind, quote = "index", editor.parents[parent]
            case ast.Call(func) if func is not node:
                kind, quote = "off_by_one", parent
            case ast.Compare() | ast.Return() | ast.Assign() | ast.Tuple():
                kind, quote = "off_by_one", parent
            case ast.BinOp(op=operator) if not isinstance(operator, ast.Add | ast.Sub):
                kind, quote = "off_by_one", parent
            case _:
                continue
        for step in (1, -1):
            yield editor.replaced(kind, node, shifted(editor, node, step), quote)
