"""Values and calls as a student would type them, of bounded length, and where two differ."""

import ast
import re
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from grader.attempts.calls import Call
from grader.attempts.failure import FalseComparison
from grader.attempts.fixtures import Answer
from grader.attempts.remote import Remote
from grader.attempts.values import alike
from grader.files import read_text
from grader.messages import Message, printable
from grader.sandbox.pickling import SENT_AS_CODE
from grader.sandbox.worker.observing.snapshots import magnitude
from grader.sandbox.worker.protocol import OPERATE
from grader.sandbox.worker.wire import Opaque

WIDTH = 160
_LONGEST_STORY = 12
_LOOKS = ("getattr", "eq", "ne", "repr", "str", "len", "bool", "isinstance", "hash", "state")
_SIGNS = {
    "eq": "==",
    "ne": "!=",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "floordiv": "//",
    "pow": "**",
}
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}
_KINDS: dict[type, str] = {
    **{kind: kind.__name__ for kind in (bool, str, list, tuple, set, dict)},
    **dict.fromkeys((int, float), "number"),
}


def show(value: Any, width: int = WIDTH) -> str:
    text = ""
    for piece in _pieces(value, width):
        text += piece
        if len(text) > width:
            return text[: width - 3] + "..."
    return text


def show_call(call: Call) -> str:
    name, args = call.answer.name, [_argument(arg) for arg in call.args]
    args += [f"{name}={_argument(value)}" for name, value in call.kwargs.items()]
    if name != OPERATE:
        return f"{name}({', '.join(args)})"
    operation, (first, *rest) = call.args[0], args[1:]
    match operation:
        case "call":
            return f"{first}({', '.join(rest)})"
        case "getattr":
            return f"{first}.{call.args[2]}"
        case "setattr":
            return f"{first}.{call.args[2]} = {rest[1]}"
        case "getitem":
            return f"{first}[{rest[0]}]"
        case "contains":
            return f"{rest[0]} in {first}"
    if sign := _SIGNS.get(operation.strip("_")):
        return f"{first} {sign} {rest[0]}"
    return f"{operation.strip('_')}({', '.join([first, *rest])})"


def show_story(calls: list[Call], last: Call) -> str:
    """What was done to some objects, up to a call: `pile1 = Pile(); pile1.depiler()`."""
    told, known = [], set[str]()
    for call in calls[: next(i for i, call in enumerate(calls) if call is last)]:
        value = call.run.value if call.run else None
        made = value._label if isinstance(value, Remote) and value._label not in known else ""
        if call.answer.name != OPERATE or call.args[0] not in _LOOKS:
            told.append(f"{made} = {show_call(call)}" if made else show_call(call))
        known.add(made)
    told = told if len(told) <= _LONGEST_STORY else [*told[:2], "...", *told[2 - _LONGEST_STORY :]]
    return "; ".join([*told, show_call(last)])


def _argument(value: Any) -> str:
    return value._label if isinstance(value, Remote) else show(value, 3 * WIDTH)


def show_comparison(comparison: FalseComparison) -> str:
    """`7 < 5`."""
    first, *others = map(show, comparison.values)
    links = (f"{sign} {value}" for sign, value in zip(comparison.signs, others, strict=True))
    return " ".join([first, *links])


def difference(expected: Any, obtained: Any) -> Message | None:
    """What the eye would miss: another type, another length, or the first element that differs."""
    path = ""
    long = max(len(show(expected)), len(show(obtained))) > 40
    while (
        type(expected) is type(obtained) and isinstance(expected, list | tuple) and len(path) < 30
    ):
        if len(expected) != len(obtained):
            sizes = {"expected": len(expected), "count": len(obtained)}
            return Message("feedback.length", **sizes) if long and not path else None
        pairs = enumerate(zip(expected, obtained, strict=True))
        index = next((i for i, (a, b) in pairs if not alike(a, b) or type(a) is not type(b)), None)
        if index is None:
            break
        path, expected, obtained = f"{path}[{index}]", expected[index], obtained[index]
    kinds = ["array" if hasattr(v, "ndim") else _KINDS.get(type(v)) for v in (expected, obtained)]
    if all(kinds) and kinds[0] != kinds[1]:
        wanted, found = (Message(f"feedback.kind_{kind}") for kind in kinds)
        key = "feedback.kind_at" if path else "feedback.kind"
        return Message(key, expected=wanted, obtained=found, path=path)
    if kinds == ["str", "str"] and "".join(expected.split()) == "".join(obtained.split()):
        return Message("feedback.spaces")
    if kinds == ["str", "str"] and expected.casefold() == obtained.casefold():
        return Message("feedback.case")
    if path and long:
        values = {"expected": show(expected, 60), "obtained": show(obtained, 60)}
        return Message("feedback.first_difference", path=path, **values)
    return None


def _pieces(value: Any, width: int) -> Iterator[str]:
    """Lazily, since a value may be huge or hold itself."""
    kind = type(value)
    if kind in _BRACKETS and value:
        yield _BRACKETS[kind][0]
        items = sorted(value, key=show) if kind in (set, frozenset) and len(value) < 200 else value
        for index, item in enumerate(items):
            if index:
                yield ", "
            yield from _pieces(item, width)
            if kind is dict:
                yield ": "
                yield from _pieces(value[item], width)
        yield ",)" if kind is tuple and len(value) == 1 else _BRACKETS[kind][1]
    elif kind is int and value.bit_length() > 3 * width:
        yield magnitude(value)
    elif kind is str:
        yield repr(value[: width + 1])
    elif isinstance(value, Opaque):
        yield f"<{value._kind}>"
    elif kind is Answer:
        yield value.name
    elif isinstance(value, types.FunctionType):
        yield _function(value)
    elif callable(value) and hasattr(value, "__name__"):
        yield value.__name__
    elif kind.__module__.startswith("pandas") and kind.__name__ in ("Series", "DataFrame"):
        head = value.head(width)
        yield f"pd.{kind.__name__}("
        yield from _pieces(head.tolist() if value.ndim == 1 else head.to_dict("list"), width)
        yield ")"
    elif kind.__module__ == "numpy" and value.ndim:
        yield "np.array("
        yield from _pieces(value[:width].tolist(), width)
        yield ")"
    elif kind.__module__ == "numpy":
        yield from _pieces(value.tolist(), width)
    else:
        try:
            yield printable(re.sub(r" at 0x\w+", "", repr(value)), 4 * width)
        except (ValueError, RecursionError):
            yield f"<{kind.__name__}>"


def _function(function: types.FunctionType) -> str:
    """A function that is an input of the check, as a lambda if it is short enough to be one."""
    code = function.__code__
    if SENT_AS_CODE not in function.__globals__ or code.co_freevars:
        return function.__name__
    places = {(line, column) for line, _, column, _ in code.co_positions()}
    for node in ast.walk(ast.parse(read_text(Path(code.co_filename)))):
        match node:
            case ast.Lambda(args, body) | ast.FunctionDef(
                _, args, [*_, ast.Return(ast.expr() as body)]
            ):
                length = 2 if function.__doc__ else 1
                single = isinstance(node, ast.Lambda) or len(node.body) == length
                spots = {
                    (n.lineno, n.col_offset) for n in ast.walk(body) if isinstance(n, ast.expr)
                }
                if single and node.lineno == code.co_firstlineno and spots & places:
                    return ast.unparse(ast.Lambda(args, body))
    return function.__name__
