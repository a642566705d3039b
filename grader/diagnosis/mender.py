"""Mending one answer: slips first, then blanks, then edits. docs/marking.md gives the rules."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from grader.attempts.attempt import Attempt
from grader.attempts.collection import Check
from grader.attempts.driver.surroundings import apart
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.code.names import imported_name
from grader.code.trees import BLANK
from grader.diagnosis.alignment import Alignment, Span
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.blanks import MendedBlanks, mend_blanks
from grader.diagnosis.draft import Draft, Splice, quoted
from grader.diagnosis.edits.search import EditSearch
from grader.diagnosis.fills import follows_skeleton, given_lines
from grader.diagnosis.habits import habit
from grader.diagnosis.mend import Blank, Mend, Mistake
from grader.diagnosis.slips.search import mend_slips
from grader.diagnosis.trials import Assist, Trials, Yardstick
from grader.exercise.model import Exercise, KnownAnswer, Level, Question
from grader.sandbox.handle import WorkerHandle

MOST_STATEMENTS, MOST_TOKENS = 80, 1500  # of an answer; a longer one is not mended
_SLIPS = 500  # a budget


class Mender:
    """What the mends of one question have in common, from one copy to the next."""

    def __init__(
        self,
        exercise: Exercise,
        question: Question,
        checks: list[Check],
        runner: CheckRunner,
        known: Sequence[KnownAnswer],
    ) -> None:
        self.exercise, self.question, self.runner = exercise, question, runner
        self.hidden: Sequence[Span] = question.blanks
        self.donors: list[AnswerText] = []
        runs = {}
        if runner.hidden:
            rights = [k.source for k in known if k.question == question.id and not k.say]
            self.donors = [self.read(text) for text in (exercise.solution or "", *rights)]
            self.model = self.donors[0]
            cases = {case: runner.limits for check in checks for case in check.cases}
            with apart():
                runs = dict(runner.run_each(cases, runner.trusted(runner.reference), keep=True))
        else:
            self.model = self.read(exercise.code())
            self.hidden = [(t.start, t.end) for t in self.model.tokens if BLANK in t.text]
        self.yardstick = Yardstick(checks, runs)

    def read(self, source: str) -> AnswerText:
        return AnswerText(Draft.of(source), self.exercise, self.question)

    def given_lines(self, answer: AnswerText, level: Level) -> set[int]:
        """Those of the copy that the student did not write."""
        if _is_too_long(answer) or not answer.clauses:
            return set()
        alignment = Alignment(self.model, answer, self.hidden)
        given = given_lines(alignment)
        if level == "complete" and follows_skeleton(alignment):
            return given
        headers = (clause for clause in answer.python if clause.words[0] == "def")
        return given & {answer.draft.origin_at(clause.start) for clause in headers}

    @apart()
    def mend(
        self,
        parsed: ParsedCopy,
        attempt: Attempt | None,
        worker: WorkerHandle,
        assist: Assist,
        level: Level,
    ) -> Mend | None:
        """`attempt` is the answer's own, if it could be run."""
        answer = self.read(parsed.copy.source)
        if _is_too_long(answer) or any(run.failed for run in self.yardstick.runs.values()):
            return None
        trials = Trials(self.runner, self.yardstick, parsed, worker, assist)
        if attempt:
            trials.learn(attempt)
        return _Search(self, answer, trials, level).mend()


class _Search:
    def __init__(self, mender: Mender, answer: AnswerText, trials: Trials, level: Level) -> None:
        self.mender, self.answer, self.trials, self.level = mender, answer, trials, level

    def mend(self) -> Mend | None:
        self.trials.allow(_SLIPS)
        tidied, is_mended = mend_slips(self.answer, self.trials)
        if is_mended:
            return self.finished("slip", tidied.draft, tidied.draft.mistakes())
        if not tidied.clauses:
            return None
        tidied = self.with_imports(tidied)
        found = self.by_blanks(tidied) if self.has_blanks else None
        if tidied.is_short or (found and not found.reasoning):
            return self.with_blanks(found) if found else None
        given = self.mender.given_lines(tidied, self.level)
        if found and (found.is_faithful or found.has_empty_blank):
            # Two fills may go together, as a shifted range and its formula do, with one mistake.
            is_in_doubt = len(found.wrong_blanks) > 1 and not found.has_empty_blank
            draft = EditSearch(tidied, self.trials, (), given).single() if is_in_doubt else None
            return self.with_blanks((draft and found.with_one_edit(draft)) or found)
        draft = EditSearch(tidied, self.trials, self.mender.donors, given).smallest()
        if found and draft and len(found.reasoning) == 1 and found.with_one_edit(draft):
            return self.with_blanks(found)
        mend = self.by_edits(draft) if draft else None
        return mend or (self.with_blanks(found) if found else None)

    @property
    def has_blanks(self) -> bool:
        """An answer that is hidden whole is the student's own, unless it is a short one."""
        mender = self.mender
        if not mender.donors or self.answer.is_short:
            return bool(mender.donors)
        shown = (
            token
            for token in mender.model.tokens
            if not any(start <= token.start < end for start, end in mender.hidden)
        )
        return self.level == "complete" and bool(mender.question.weights) and any(shown)

    def by_blanks(self, tidied: AnswerText) -> MendedBlanks | None:
        """The answer as it was written comes first: a slip may have been misread."""
        for answer in dict.fromkeys([self.answer, tidied]):
            if answer.clauses:
                alignment = Alignment(self.mender.model, answer, self.mender.hidden)
                if follows_skeleton(alignment) and (found := mend_blanks(alignment, self.trials)):
                    return found
        return None

    def with_blanks(self, found: MendedBlanks) -> Mend:
        weights = self.mender.question.weights or (Fraction(1),)
        lines = {index: fill.lines[0] for fill in found.fills for index in fill.blanks}
        blanks = tuple(Blank(lines.get(index, 0), weight) for index, weight in enumerate(weights))
        mend = self.finished("blanks" if found.reasoning else "slip", found.draft, found.mistakes)
        return replace(mend, blanks=blanks)

    def by_edits(self, draft: Draft) -> Mend | None:
        """None if the mend had to write most of the answer."""
        mender = self.mender
        size = _size(self.answer.of(draft), mender.given_lines(self.answer, self.level))
        if any(change.is_borrowed for change in draft.changes):
            # Padding earns nothing: what was borrowed is measured against a whole right answer.
            size = min(size, _size(mender.model, mender.given_lines(mender.model, "write")))
        mistakes = draft.mistakes()
        if 2 * sum(m.written for m in mistakes if not m.is_slip) > size + 2:
            return None
        return replace(self.finished("edits", draft, mistakes), size=size)

    def with_imports(self, answer: AnswerText) -> AnswerText:
        """A fill of the solution's may need a module that the student has imported otherwise."""
        bound = answer.parsed.loader.program.bound
        used = {token.text for token in self.mender.model.tokens}
        missing = [
            ast.unparse(statement.node)
            for statement in self.mender.model.parsed.loader.program.statements
            if isinstance(statement.node, ast.Import | ast.ImportFrom)
            and imported_name(statement.node.names[0]) in used - bound
        ]
        if not missing or not self.mender.donors:
            return answer
        origins = (*[0] * len(missing), answer.draft.origins[0])
        return answer.of(answer.draft.spliced([Splice(0, 0, "\n".join([*missing, ""]), origins)]))

    def finished(
        self, kind: Literal["slip", "blanks", "edits"], draft: Draft, mistakes: list[Mistake]
    ) -> Mend:
        source = self.answer.text
        edits = {edit.line: edit for edit in draft.line_edits(source)}
        given = self.mender.given_lines(self.answer, self.level)
        # Even in an answer of the student's own, such a line is sound if it is only added to.
        as_given = given_lines(Alignment(self.mender.model, self.answer, self.mender.hidden))
        given |= {line for line, edit in edits.items() if edit.only_adds and line in as_given}
        lines = tuple(line for line in edits if line not in given)

        def placed(mistake: Mistake) -> Mistake:
            own = tuple(line for line in mistake.lines if line in edits)
            is_formula = len(own) == 1 and not mistake.is_slip and mistake.kind != "empty"
            # An edit may have been made to a line that holds a right answer's code by then.
            if mistake.code not in source:
                first = min(mistake.lines, default=0)
                mistake = replace(mistake, code=quoted(self.answer.parsed.copy.text(first)))
            return replace(mistake, lines=own, habit=habit(edits[own[0]]) if is_formula else "")

        return Mend(
            kind=kind,
            edits=tuple(edits.values()),
            text=draft.tidy_text(source),
            mistakes=tuple(sorted(map(placed, mistakes), key=lambda mistake: mistake.lines)),
            lines=lines,
            is_proved=self.mender.runner.hidden,
        )


def _is_too_long(answer: AnswerText) -> bool:
    return len(answer.clauses) > MOST_STATEMENTS or len(answer.tokens) > MOST_TOKENS


def _size(answer: AnswerText, given: set[int]) -> int:
    """How many words and operators it has, given lines and `return` aside."""
    own = (token for token in answer.tokens if answer.draft.origin_at(token.start) not in given)
    return sum(token.text != "return" and token.text not in "()[]{},:." for token in own)
