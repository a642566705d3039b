"""What a recorder must be told of a copy, since it only sees compiled code."""

import ast
from collections.abc import Iterator, Sequence

from grader.sandbox.worker.protocol import Watch

Loop = ast.For | ast.While
_NO_STOP = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def watch_of(body: list[ast.stmt], drawing: str = "") -> Watch:
    starts: dict[int, int] = {}
    for node in _nodes(body):
        if isinstance(node, ast.stmt | ast.ExceptHandler) and not isinstance(node, _NO_STOP):
            inner = getattr(node, "body", None)
            last = max(node.lineno, inner[0].lineno - 1) if inner else node.end_lineno
            for line in range(node.lineno, (last or node.lineno) + 1):
                starts.setdefault(line, node.lineno)
    return Watch(
        starts=tuple(starts.items()),
        one_line_loops=frozenset(n.lineno for n in loops_in(body) if n.end_lineno == n.lineno),
        assigned=frozenset(assigned_in(body)),
        drawing=drawing,
    )


def loops_in(body: list[ast.stmt]) -> list[Loop]:
    return [node for node in _nodes(body) if isinstance(node, Loop)]


def assigned_in(nodes: Sequence[ast.AST]) -> list[str]:
    """In the order in which they are written. `L[k] = 0` assigns to `L`."""
    stored = (node for node in _nodes(nodes) if isinstance(getattr(node, "ctx", None), ast.Store))
    names = [whole for node in stored if isinstance(whole := _whole(node), ast.Name)]
    names.sort(key=lambda name: (name.lineno, name.col_offset))
    return list(dict.fromkeys(name.id for name in names))


def _whole(node: ast.AST) -> ast.AST:
    return _whole(node.value) if isinstance(node, ast.Subscript) else node


def _nodes(nodes: Sequence[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        yield from ast.walk(node)
