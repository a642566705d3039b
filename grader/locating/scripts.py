"""The ways in which some passages can be read as the answer to a question about a variable."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from grader.code.passages import Extent, Passage, extent_of, fitness, is_assigned, lives
from grader.code.program import Statement
from grader.code.recovery import BROKEN
from grader.exercise.model import Question
from grader.locating.contents import Contents, Piece, Script, as_one
from grader.locating.headings import DISTINCTIVE
from grader.sandbox.worker.protocol import COPY

_MOST_VALUES = 3  # on a printed line; with more, it is not clear which one is the result
_QUERY = re.compile(r"(?is)\s*(select|insert|update|delete|create|with)\b")


class ScriptReader:
    """The scripts of one copy, as they compare with the model's script for one question."""

    def __init__(self, contents: Contents, question: Question, answers: Collection[Piece]) -> None:
        self.contents, self.question = contents, question
        self.answers = answers  # to other questions, as far as they are known
        self.expected = contents.code.script(question)
        # One assignment is still a script if it computes something and shows it.
        computes = any(s.now.reads for s in self.expected.statements if question.id in s.now.writes)
        is_shown = self.expected.draws or (self.expected.prints and computes)
        self.is_value = question.kind == "answer" and not is_shown

    @property
    def is_query(self) -> bool:
        return self.is_value and any(map(holds_query, self.expected.statements))

    def named(self, name: str, places: dict[str, int]) -> Script | None:
        """The script that sets this variable. `places` has the lines of the other answers."""
        contents, question = self.contents, self.question
        order = [each.id for each in contents.questions]
        found = lives(name, contents.passages)

        def is_credible(life: list[Passage]) -> bool:
            if len(name) >= DISTINCTIVE:
                return True
            if contents.is_under_another(life[0], question):
                return False
            whole = as_one(life)
            is_assignment = is_assigned(name, life) and not self.is_idle(whole)
            return is_assignment or self.resembles(whole)

        def rank(life: list[Passage]) -> tuple[object, ...]:
            whole = as_one(life)
            is_under = contents.is_under(life[0], question)
            fit = fitness(question.id, life, order, places) if len(name) < DISTINCTIVE else ()
            is_like = self.is_value or self.resembles(whole) or whole.loops
            has_own_heading = is_under and len(name) < DISTINCTIVE
            return has_own_heading, is_assigned(name, life), is_like, fit, life[0].first

        best = max(filter(is_credible, found), key=rank, default=None)
        if best is None:
            return None
        variable = "" if name == question.id else name
        if len(found) == 1 and len(name) >= DISTINCTIVE and not self.has_later_readers(best):
            return Script(tuple(best), None, variable)
        section = contents.section(best[0].first)
        if section.question == question.id and len(name) < DISTINCTIVE:
            best = [passage for passage in best if passage.first in section]
        extent = extent_of(best, (life[0] for life in found), self.end_of(best))
        return Script(tuple(best), extent, variable)

    def end_of(self, life: list[Passage]) -> int:
        """Once a script has shown its result, what comes under the next question is not its own."""
        contents, last = self.contents, life[-1].last
        section, end = contents.section(last), len(contents.parsed.lines) + 1
        shown = (
            passage
            for passage in contents.passages
            if passage.first >= life[-1].first
            and (passage.prints or passage.draws)
            and any(not s.now.reads.isdisjoint(life[-1].writes) for s in passage.statements)
        )
        first_shown = next(shown, None)
        if first_shown is None:
            return end
        if section.question == self.question.id and first_shown.first in section:
            return section.last + 1
        asked = contents.program.asked
        later = (d.first for d in contents.definitions if d.name in asked)
        return min((line for line in later if line > first_shown.last), default=end)

    def has_later_readers(self, life: list[Passage]) -> bool:
        end = self.end_of(life)
        return any(
            not statement.now.reads.isdisjoint(life[-1].writes)
            for passage in self.contents.passages
            if passage.first >= end
            for statement in passage.statements
        )

    def resembles(self, passage: Passage) -> bool:
        """It does the same sort of thing as the model's."""
        if self.is_query:
            return any(holds_query(s) or BROKEN in s.now.reads for s in passage.statements)
        if self.is_idle(passage):
            return False
        if self.is_value:
            return not passage.draws
        helpers = (d.statement for d in self.contents.called_by(passage) if d not in self.answers)
        deep = Passage([*helpers, *passage.statements])
        computes = deep.loops or deep.draws or _calls_more_than_print(passage)
        has_result = deep.prints or deep.draws or passage.writes
        return bool(computes and has_result and deep.draws == self.expected.draws)

    def is_idle(self, passage: Passage) -> bool:
        """It only tries out other answers, or lists values, where the model's does more."""
        if passage.draws:
            return False
        if passage.is_table:
            return not self.expected.is_table
        answers = {d.name for d in self.contents.called_by(passage) if d in self.answers}
        asked = self.contents.program.asked
        is_trial = _only_calls(passage, answers | asked - self.contents.by_name.keys())
        return is_trial and not _only_calls(self.expected, asked)

    def by_likelihood(self, passages: Iterable[Passage]) -> list[Passage]:
        """Those that are most like the model's come first, and then the last ones."""

        def likelihood(passage: Passage) -> tuple[bool, bool, bool, int]:
            is_under = self.contents.is_under(passage, self.question)
            loops_alike = passage.loops == self.expected.loops
            return is_under, self.resembles(passage), loops_alike, passage.first

        return sorted(passages, key=likelihood, reverse=True)

    def readings(self, found: Sequence[Passage]) -> Iterator[Script]:
        """These passages as one script, with each result that it shows, the likeliest first."""
        whole = as_one(found)
        if self.is_value:
            for statement in reversed(whole.statements):
                name = _assigned_alone(statement)
                if (
                    name
                    and sum(name in s.now.writes for s in whole.statements) == 1
                    and not whole.loops
                ):
                    yield Script((Passage([statement]),), _extent(Passage([statement])), name)
            if len(whole.printed) != 1 or whole.printed[0] in whole.writes:
                return
        counters = {ast.unparse(s.node.target) for s in whole.statements if type(s.node) is ast.For}
        values = whole.printed or sorted(whole.writes - counters)
        is_clear = 0 < len(values) <= (_MOST_VALUES if whole.printed else 1) and not whole.draws
        for value in values if is_clear else ["None"]:
            yield Script(tuple(found), _extent(whole, whole.results.index(value)))

    def unshown_readings(self, passage: Passage) -> Iterator[Script]:
        """With each of its variables as the result, though nothing says that it is."""
        names = [] if self.is_value else sorted(passage.writes - set(passage.printed))
        for name in names[: _MOST_VALUES + 1]:
            yield Script((passage,), _extent(passage, passage.results.index(name)))


def _only_calls(passage: Passage, answers: Collection[str]) -> bool:
    """It calls answers, and at most prints what they return."""
    called = passage.calls - {"print", "display", "input", "int", "float"}
    return bool(called) and called.issubset(answers) and not passage.loops and not passage.draws


def holds_query(statement: Statement) -> bool:
    texts = (part.value for part in ast.walk(statement.node) if isinstance(part, ast.Constant))
    return any(isinstance(text, str) and _QUERY.match(text) for text in texts)


def _calls_more_than_print(passage: Passage) -> bool:
    parts = (part for statement in passage.statements for part in ast.walk(statement.node))
    return any(isinstance(part, ast.Call) and part not in passage.prints for part in parts)


def _extent(passage: Passage, result: int | None = None) -> Extent:
    return Extent(range(passage.first, passage.last + 1), result, COPY)


def _assigned_alone(statement: Statement) -> str:
    match statement.node:
        case ast.Assign([ast.Name(name)], value):
            calls = (part for part in ast.walk(value) if isinstance(part, ast.Call))
            return name if not any(calls) or BROKEN in statement.now.reads else ""
    return ""
