"""One question's answer inside a draft: its lines, its statements, and their places in the text."""

import ast
import re
from functools import cached_property
from itertools import accumulate, groupby

from grader.attempts.loader import Goal
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.lexing import scan
from grader.code.names import Function, is_docstring, statements
from grader.code.passages import Extents
from grader.code.recovery import SyntaxProblem, is_broken
from grader.code.tokens import (
    SQL_VERBS,
    Clause,
    Token,
    clauses_of,
    sql_tokens,
    statements_of,
    with_open_f_strings,
)
from grader.diagnosis.draft import PUNCTUATION, Draft
from grader.exercise.model import Exercise, Question

MOST_STATEMENTS, MOST_TOKENS = 80, 1500  # of an answer; a longer one is not mended
_FUNCTION_WITH_BLANK = r"(?m)^def (\w+).*\n(?:\s.*\n)*?\s.*____"
_QUERY = re.compile(rf"(?i)\b({'|'.join(SQL_VERBS)}|from|where|values)\b")


class AnswerText:
    """With the helpers that it uses, and without the answers to other questions.

    `extents` are those of the copy that the draft comes from.
    """

    def __init__(
        self, draft: Draft, exercise: Exercise, question: Question, extents: Extents | None = None
    ) -> None:
        self.draft, self.text, self.exercise, self.question = draft, draft.text, exercise, question
        self.extents = extents
        moved = None if extents is None else draft.moved(extents)
        self.parsed = ParsedCopy.of_text(draft.text, exercise, extents=moved)
        self.starts = [0, *accumulate(len(line) + 1 for line in self.parsed.lines)]

    def of(self, draft: Draft) -> "AnswerText":
        """The same question, in another draft."""
        if draft is self.draft:
            return self
        return AnswerText(draft, self.exercise, self.question, self.extents)

    @cached_property
    def roots(self) -> list[ast.stmt]:
        """Its outermost statements."""
        question, loader = self.question, self.parsed.loader
        others = {other.id for other in self.exercise.questions} - {question.id}
        others -= loader.extents.keys()  # their names are used again
        is_function, is_script = question.kind == "function", question.kind == "script"
        goal = Goal(question.id, called=is_function, given=frozenset(others), output=is_script)
        needed = loader.plan(goal).statements if question.kind != "answer" else []
        needed = [
            statement for statement in needed if not (question.is_method and statement.methods)
        ]
        if extent := loader.extents.get(question.id):
            needed = [s for s in needed if s.is_definition or extent.holds(s)]
        found = self.parsed.answer(question)
        for statement in loader.program.statements:
            if statement in needed and not (statement.is_import or statement.now.writes & others):
                found.append(statement.node)
        # A helper of the skeleton may hold a blank, even if the answer never calls it.
        helpers = re.findall(_FUNCTION_WITH_BLANK, question.listing().blanked())
        found += [node for name in helpers if name not in others for node in loader.path(name)[:1]]
        path = loader.path(question.id)
        if path and path[0].name not in others and not question.is_method:
            found.append(path[0])
        inner = {node for root in found for node in statements(root)}
        return sorted(dict.fromkeys(n for n in found if n not in inner), key=lambda n: n.lineno)

    @cached_property
    def lines(self) -> list[int]:
        """Numbered as in the draft."""
        found = {line for root in self.roots for line in lines_of(root)}
        if self.question.kind != "function":
            found |= self._unparsed_around(found)
        path = self.parsed.loader.path(self.question.id)
        others = {other.id for other in self.exercise.questions} - {self.question.id}
        for node in (node for root in self.roots for node in statements(root)):
            if isinstance(node, Function) and node.name in others and node not in path:
                found -= set(lines_of(node))
        return sorted(found)

    def _unparsed_around(self, found: set[int]) -> set[int]:
        """The tree keeps one line of a statement that does not parse, and not always its name."""
        problems = self.parsed.tree.problems
        if not problems:
            return set()
        chunks: list[list[int]] = [[]]
        for line in scan(self.text):
            if line.starts and not line.indent and not re.match(r"el(se|if)\b", line.code):
                chunks.append([])
            chunks[-1].append(line.number)
        asked = re.compile(rf"(def\s|({'|'.join(self.parsed.loader.program.asked)})\b)")
        more, follows = set[int](), False
        for chunk in filter(None, chunks):
            is_unparsed = any(line in problems for line in chunk)
            goes_on = follows and is_unparsed and not asked.match(self.parsed.lines[chunk[0] - 1])
            follows = goes_on or not found.isdisjoint(chunk)
            if follows and is_unparsed:
                more.update(chunk)
        return more

    @cached_property
    def problems(self) -> list[SyntaxProblem]:
        found = self.parsed.tree.problems
        return [found[line] for line in self.lines if line in found]

    @cached_property
    def nodes(self) -> list[ast.stmt]:
        """All its statements, outer ones first."""
        lines = set(self.lines)
        found = (node for root in self.roots for node in (root, *statements(root)))
        return [n for n in found if n.lineno in lines and not is_docstring(n) and not is_broken(n)]

    @cached_property
    def python(self) -> list[Clause]:
        """Its statements as they are written, whether or not they parse."""
        found = []
        for _, run in groupby(enumerate(self.lines), key=lambda pair: pair[1] - pair[0]):
            lines = [line for _, line in run]
            found += statements_of(self.text, self.starts[lines[0] - 1], self.line_end(lines[-1]))
        return [clause for clause in found if clause.tokens[1:] or not clause.tokens[0].is_string]

    @cached_property
    def is_sql(self) -> bool:
        if self.question.kind != "answer":
            return False
        own = " ".join(token.text for clause in self.python for token in clause.tokens[1:])
        model = (self.exercise.solution or "")[slice(*self.question.span)].partition("=")[2]
        return bool(_QUERY.search(model or own))

    @property
    def is_too_long(self) -> bool:
        return len(self.clauses) > MOST_STATEMENTS or len(self.tokens) > MOST_TOKENS

    @property
    def is_short(self) -> bool:
        return self.question.kind == "answer" and not self.is_sql

    @cached_property
    def clauses(self) -> list[Clause]:
        """Those of the query, if it is one, and else its statements."""
        if not self.is_sql:
            return [with_open_f_strings(self.text, clause) for clause in self.python]
        python = [token for clause in self.python for token in clause.tokens]
        return clauses_of(self.text, sql_tokens(self.text, python))

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for clause in self.clauses for token in clause.tokens]

    def size(self, given: set[int]) -> int:
        """How many words and operators it has, but for `return` and these lines of the copy."""
        own = (token for token in self.tokens if self.draft.origin_at(token.start) not in given)
        return sum(token.text != "return" and token.text not in PUNCTUATION for token in own)

    def line_start(self, line: int) -> int:
        return self.starts[line - 1]

    def line_end(self, line: int) -> int:
        return self.starts[line] - 1

    def margin(self, offset: int) -> str:
        """The indentation of the line that holds this place."""
        line = self.parsed.lines[self.draft.line_at(offset) - 1]
        return line.removesuffix(line.lstrip())

    def written(self, run: Clause) -> str:
        return self.text[run.start : run.end]

    def span(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), end

    def _offset(self, line: int, column: int) -> int:
        """`ast` counts columns in bytes."""
        before = self.parsed.lines[line - 1].encode(errors="replace")[:column]
        return self.starts[line - 1] + len(before.decode(errors="ignore"))

    def code(self, node: ast.stmt | ast.expr) -> str:
        return self.text[slice(*self.span(node))]


def lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
