"""The `# vary` markers of solution.py."""

import ast
import contextlib
import io
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass

from grader.errors import ExerciseError
from grader.exercise.blanks import SolutionSource

MARKER = re.compile(r"(?i)#\s*vary\s*(?::(.*)|$)")
_NO_COLON = re.compile(r"(?i)#\s*vary\s*(=|[-\d\[(\"']|range\b)")


@dataclass(frozen=True)
class Rule:
    """A marked statement. An `assert` has no name, and a derived value has no choices."""

    name: str
    own: ast.expr  # the value or the condition, as the solution has it
    choices: ast.expr | None
    statement: ast.stmt

    @property
    def is_condition(self) -> bool:
        return isinstance(self.statement, ast.Assert)

    @property
    def line(self) -> int:
        return self.statement.lineno


def read_rules(source: SolutionSource) -> list[Rule]:
    rules = [_rule(source, line, text) for line, text in _markers(source)]
    names = [rule.name for rule in rules if not rule.is_condition]
    if rules and not names:
        raise ExerciseError("variants.misplaced").at(source.path, rules[0].line)
    marked = {node for rule in rules for node in ast.walk(rule.statement)}
    for node in ast.walk(source.tree):
        name = _bound_by(node)
        if name in names and (node not in marked or names.count(name) > 1):
            error = ExerciseError("variants.reused", name=name)
            raise error.at(source.path, getattr(node, "lineno", 1))
    return rules


def without_rules(source: SolutionSource, rules: list[Rule]) -> str:
    """Their lines, and the comments above them, are emptied: the others keep their number."""
    lines = list(source.lines)
    for rule in rules:
        first = rule.line
        while first > 1 and lines[first - 2].startswith("#"):
            first -= 1
        for number in range(first, (rule.statement.end_lineno or rule.line) + 1):
            lines[number - 1] = ""
    return "\n".join(lines)


def _markers(source: SolutionSource) -> Iterator[tuple[int, str | None]]:
    for token in tokenize.generate_tokens(io.StringIO(source.text).readline):
        if token.type != tokenize.COMMENT:
            continue
        if _NO_COLON.match(token.string):
            raise ExerciseError("variants.no_colon").at(source.path, token.start[0])
        if found := MARKER.search(token.string):
            yield token.start[0], found[1]


def _rule(source: SolutionSource, line: int, text: str | None) -> Rule:
    on_line = [node for node in source.tree.body if node.lineno <= line <= (node.end_lineno or 0)]
    match on_line:
        case [ast.Assert(test=test) as node] if text is None:
            return Rule("", test, None, node)
        case [ast.Assign(targets=[ast.Name(id=name)], value=value) as node]:
            choices = None if text is None else _choices(source, line, text, value)
            return Rule(name, value, choices, node)
    raise ExerciseError("variants.misplaced").at(source.path, line)


def _choices(source: SolutionSource, line: int, text: str, own: ast.expr) -> ast.expr:
    spaced = " ".join(text.split())  # a word processor's spaces are not Python's
    # `0,5, 1,5` would be read as four whole numbers.
    has_tight_commas = re.fullmatch(r"[-\d, ]*\d,\d[-\d, ]*", spaced)
    if not (has_tight_commas and (", " in spaced or "." in ast.unparse(own))):
        with contextlib.suppress(SyntaxError):
            return ast.parse(spaced, mode="eval").body
    raise ExerciseError("variants.bad_choices", text=spaced).at(source.path, line)


def _bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
    return None
