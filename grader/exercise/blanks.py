"""The `# blank` markers of solution.py, and the spans of text that they hide."""

import ast
import io
import re
import tokenize
from fractions import Fraction
from itertools import accumulate
from pathlib import Path

from grader.code.names import blocks, statements
from grader.errors import ExerciseError
from grader.exercise.model import POINTS_PATTERN

Span = tuple[int, int]

_MARKER = re.compile(rf"\s*#\s*blank(?:\s*\(\s*({POINTS_PATTERN})\s*\))?(?=\s*(?::|#|$))")


class SolutionSource:
    """Python text with its tree, addressed by offsets in characters."""

    def __init__(self, text: str, path: Path) -> None:
        self.text, self.path = text, path
        self.lines = text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        try:
            self.tree = ast.parse(text)
            compile(self.tree, path.name, "exec")
        except SyntaxError as error:
            fault = ExerciseError("exercise.syntax", cause=error.msg)
            raise fault.at(path, error.lineno or 1) from None

    def offset(self, line: int, column: int) -> int:
        """`ast` counts columns in bytes."""
        return self.starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def span(self, node: ast.expr | ast.stmt) -> Span:
        end = self.offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return self.offset(node.lineno, node.col_offset), end

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def end_of_line(self, line: int) -> int:
        return self.starts[line] - 1


def read_markers(text: str, path: Path) -> tuple[SolutionSource, dict[Span, Fraction]]:
    """The source without its markers, and what they hide, in order, each with its weight."""
    lines = SolutionSource(text, path).lines
    markers = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT and _MARKER.search(token.string):
            line, column = token.start
            comment, *parts = _MARKER.split(token.string)
            lines[line - 1] = (lines[line - 1][:column] + comment).rstrip()
            for weight, fragment in zip(parts[::2], parts[1::2], strict=True):
                markers.append((line, fragment.strip().removeprefix(":").strip(), weight or "1"))
    source = SolutionSource("\n".join(lines), path)
    weights: dict[Span, Fraction] = {}
    for line, fragment, weight in markers:
        node = _statement_at(source, line)
        if fragment:
            span = _find(source, node, line, fragment, list(weights))
        elif hidden := _default_node(node):
            span = source.span(hidden)
        else:
            raise ExerciseError("exercise.stray_marker").at(source.path, line)
        weights[span] = Fraction(weight.replace(",", "."))
    return source, {
        (start, end): max(weight for span, weight in weights.items() if start <= span[0] < end)
        for start, end in merged(list(weights))
    }


def merged(spans: list[Span]) -> list[Span]:
    """Spans in order, those that overlap made one."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start < result[-1][1]:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def _statement_at(source: SolutionSource, line: int) -> ast.stmt:
    """The statement on a marked line; for `if x: y`, the `if`."""
    for node in statements(source.tree):
        if node.lineno <= line <= _last_own_line(node) and source.lines[line - 1].strip():
            return node
    raise ExerciseError("exercise.stray_marker").at(source.path, line)


def _last_own_line(node: ast.stmt) -> int:
    body = next(blocks(node), None)
    return max(node.lineno, body[0].lineno - 1) if body else node.end_lineno or node.lineno


def _default_node(node: ast.stmt) -> ast.expr | ast.stmt | None:
    """What a bare `# blank` hides."""
    match node:
        case ast.If() | ast.While() | ast.Assert():
            return node.test
        case ast.For():
            return node.iter
        case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Return():
            return node.value or node
    return None if next(blocks(node), None) else node


def _find(
    source: SolutionSource, node: ast.stmt, line: int, fragment: str, taken: list[Span]
) -> Span:
    """The fragment's first free occurrence, by preference in `_default_node`, then on the line."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", fragment)))
    if re.match(r"\w", fragment):
        pattern = r"(?<!\w)" + pattern
    if re.search(r"\w$", fragment):
        pattern += r"(?!\w)"
    start = source.span(node)[0]
    end = min(source.span(node)[1], source.end_of_line(_last_own_line(node)))
    found = [
        match.span()
        for match in re.compile(pattern).finditer(source.text, start, end)
        if not any(a < match.end() and match.start() < b for a, b in taken)
    ]
    if not found:
        raise ExerciseError("exercise.no_fragment", fragment=fragment).at(source.path, line)
    low, high = source.span(_default_node(node) or node)
    on_line = range(source.starts[line - 1], source.starts[line])
    return min(found, key=lambda s: (not (low <= s[0] and s[1] <= high), s[0] not in on_line, s))
