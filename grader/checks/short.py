"""Short answers, whose expected value is never shown or hinted."""

import ast
import re
import unicodedata
from typing import Any

from grader.attempts.failure import Failure
from grader.attempts.fixtures import Answer
from grader.checks.closeness import ABS, REL, is_close
from grader.checks.constructs import Imports
from grader.checks.values import elements, real
from grader.messages import Message

# What a student would write on paper.
_NOTATION = {
    *("sqrt", "exp", "log", "sin", "cos", "pi", "e", "inf", "factorial", "comb", "array"),
    *("Fraction", "float", "int", "floor", "ceil", "round", "abs", "min", "max", "pow"),
}
_ARITHMETIC = (ast.Constant, ast.UnaryOp, ast.BinOp, ast.Tuple, ast.List, ast.Set, ast.Dict)


def short_answer(answer: Answer, expected: Any, *, rel: float = REL, abs: float = ABS) -> None:
    """The variable is set to `expected`, by a literal or by arithmetic on literals."""
    value = answer.run().value
    # The form is checked first, so that a student cannot learn whether a computed value is right.
    if answer.name not in _literals(answer.tree):
        raise Failure(Message("checks.not_literal"), behaviour="computed")
    if not _matches(value, expected, rel, abs):
        is_comma = type(value) is tuple and list(map(type, value)) == [int, int]
        reason = Message("checks.comma") if is_comma and real(expected) is not None else ""
        behaviour = _letters(value) if type(value) is str else value
        raise Failure(reason, obtained=value, behaviour=behaviour)


def _matches(value: Any, expected: Any, rel: float, abs: float) -> bool:
    items = list(value) if type(value) is set else elements(value)
    if isinstance(expected, str):
        return type(value) is str and _letters(value) == _letters(expected)
    if isinstance(expected, set) and all(type(e) is str and len(e) == 1 for e in expected):
        chosen = [value] if items is None else items
        if not all(type(part) is str for part in chosen):
            return False
        text = re.sub(r"\b(et|and)\b", "", " ".join(chosen))
        return set(re.findall(r"\w", text.casefold())) == set(map(_letters, expected))
    if type(value) is str:
        value = _unquoted(value, expected)
        items = elements(value)
    if (wanted := elements(expected)) is not None and items is not None:
        pairs = zip(items, wanted, strict=False)
        return len(items) == len(wanted) and all(_matches(a, b, rel, abs) for a, b in pairs)
    return is_close(value, expected, rel=rel, abs=abs)


def _letters(text: str) -> str:
    """« b », « B. » and « (B) » are one answer."""
    text = "".join(unicodedata.normalize("NFKC", text).casefold().split())
    return found[1] if (found := re.fullmatch(r"\(?([^\W\d])[.)]?", text)) else text


def _unquoted(text: str, expected: Any) -> Any:
    """A right value between quotes is right."""
    source = text.replace(",", ".") if real(expected) is not None else text
    try:
        return ast.literal_eval(source.strip()) if len(source) < 500 else text
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return text


def _literals(tree: ast.Module) -> set[str]:
    """The variables that end up holding arithmetic on literals."""
    imports, found = Imports(tree), set[str]()

    def is_plain(node: ast.AST) -> bool:
        if isinstance(node, ast.Name) and node.id in imports.own:
            return node.id in found
        if isinstance(node, ast.Name | ast.Attribute):
            return any(name.rpartition(".")[2] in _NOTATION for name in imports.names(node))
        parts = (part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr))
        is_call = isinstance(node, ast.Call) and not node.keywords
        return (is_call or isinstance(node, _ARITHMETIC)) and all(map(is_plain, parts))

    for statement in tree.body:
        match statement:
            case ast.Assign(value=rhs) | ast.AnnAssign(value=ast.expr() as rhs) if is_plain(rhs):
                found |= {node.id for node in _stored(statement) if isinstance(node, ast.Name)}
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):  # such as `L.append(...)`
                found.discard(name)
            case ast.FunctionDef():
                pass
            case _:
                parts = (part for node in _stored(statement) for part in ast.walk(node))
                found -= {part.id for part in parts if isinstance(part, ast.Name)}
    return found.difference(*(n.names for n in ast.walk(tree) if isinstance(n, ast.Global)))


def _stored(statement: ast.stmt) -> list[ast.AST]:
    return [n for n in ast.walk(statement) if isinstance(getattr(n, "ctx", None), ast.Store)]
