"""Mending one answer: slips first, then blanks, then edits. docs/mending.md gives the rules."""

import ast
from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction

from grader.attempts.attempt import Attempt, FailedCase
from grader.attempts.driver.surroundings import apart
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.names import imported_name
from grader.code.trees import BLANK
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.blanks import MendedBlanks, mend_blanks
from grader.diagnosis.draft import Draft, Splice, quoted
from grader.diagnosis.edits.search import EditSearch
from grader.diagnosis.excerpt import excerpt_for
from grader.diagnosis.fills import follows_skeleton, given_lines
from grader.diagnosis.habits import habits
from grader.diagnosis.mend import Blank, Diagnosis, Mend, MendKind, Mistake
from grader.diagnosis.models import Models
from grader.diagnosis.slips.search import mend_slips
from grader.diagnosis.trials import Assist, Trials
from grader.exercise.model import Level
from grader.messages import Message
from grader.sandbox.handle import WorkerHandle

_BUDGET_FOR_SLIPS = 500  # in the units of `trials.py`


@apart()
def diagnose(
    models: Models,
    parsed: ParsedCopy,
    attempt: Attempt | None,
    worker: WorkerHandle,
    assist: Assist | None,
    level: Level,
) -> Diagnosis:
    """`attempt` is the answer's own, if it could be run.

    The search is made on an excerpt of the copy, and so serves for all those that have the same.
    """
    excerpt = excerpt_for(parsed, models.question, models.names) if models.donors else None
    if excerpt is None:
        return _searched(models, parsed, attempt, worker, assist, level)
    key = excerpt.parsed.copy.source, _summary(attempt), assist is None, level
    found = models.diagnoses.get(key) if worker.is_clean else None
    found = found or _searched(models, excerpt.parsed, attempt, worker, assist, level)
    if worker.is_clean:
        models.diagnoses[key] = found
    mend = excerpt.restored(found.mend) if found.mend else None
    if found.mend and not mend:  # it reaches outside the excerpt
        return _searched(models, parsed, attempt, worker, assist, level)
    return Diagnosis(mend, set(map(excerpt.line, found.given)), excerpt.line(found.endless))


def _summary(attempt: Attempt | None) -> Hashable:
    """All that a search takes from the answer's own attempt."""
    if attempt is None:
        return None
    return tuple(
        (case, attempt.steps[case], failed and (failed.is_stopped, _is_forbidden(failed)))
        for case, failed in attempt.outcomes.items()
    )


def _searched(
    models: Models,
    parsed: ParsedCopy,
    attempt: Attempt | None,
    worker: WorkerHandle,
    assist: Assist | None,
    level: Level,
) -> Diagnosis:
    answer = models.read(parsed.tree.without_mixed_tabs(parsed.copy.source), parsed.loader.extents)
    if answer.is_too_long or any(run.failed for run in models.yardstick.runs.values()):
        return Diagnosis()
    trials = Trials(models.runner, models.yardstick, parsed, worker, assist)
    failed = None
    if attempt:
        trials.learn(attempt)
        failed = trials.failure(answer.draft)
    endless = failed.fault.loop if failed and failed.fault else 0
    mend = _Search(models, answer, trials, level).mend()
    if mend and attempt and any(_is_forbidden(found) for _, _, found in attempt.failures):
        mend = replace(mend, is_forbidden=True)
    return Diagnosis(mend, models.given_lines(answer, level), endless)


def _is_forbidden(failed: FailedCase) -> bool:
    reason = failed.failure.reason
    return isinstance(reason, Message) and reason.key == "checks.forbidden"


class _Search:
    def __init__(self, models: Models, answer: AnswerText, trials: Trials, level: Level) -> None:
        self.models, self.answer, self.trials, self.level = models, answer, trials, level

    def mend(self) -> Mend | None:
        self.trials.allow(_BUDGET_FOR_SLIPS)
        tidied, is_mended = mend_slips(self.answer, self.trials)
        if is_mended:
            return self.finished("slip", tidied.draft, tidied.draft.mistakes())
        if not tidied.clauses:
            return None
        tidied = self.with_imports(tidied)
        found = self.by_blanks(tidied) if self.has_blanks else None
        if tidied.is_short or (found and not found.reasoning):
            return self.with_blanks(found) if found else None
        if found and (found.is_faithful or found.has_empty_blank):
            return self.with_blanks(self.with_one_wrong_blank(found, tidied) or found)
        given = self.models.given_lines(tidied, self.level)
        draft = EditSearch(tidied, self.trials, self.models.donors, given).smallest()
        if found and draft and len(found.reasoning) == 1 and found.with_one_edit(draft):
            return self.with_blanks(found)
        mend = self.by_edits(draft) if draft else None
        return mend or (self.with_blanks(found) if found else None)

    @property
    def has_blanks(self) -> bool:
        """An answer that is hidden whole is the student's own, unless it is a short one."""
        models = self.models
        if not models.donors or self.answer.is_short:
            return bool(models.donors)
        shown = (
            token
            for token in models.model.tokens
            if not any(start <= token.start < end for start, end in models.blanks)
        )
        return self.level == "complete" and bool(models.question.weights) and any(shown)

    def by_blanks(self, tidied: AnswerText) -> MendedBlanks | None:
        """The answer as it was written comes first: a slip may have been misread."""
        for answer in dict.fromkeys([self.answer, tidied]):
            if answer.clauses:
                alignment = self.models.aligned(answer)
                if follows_skeleton(alignment) and (found := mend_blanks(alignment, self.trials)):
                    return found
        return None

    def with_one_wrong_blank(self, found: MendedBlanks, tidied: AnswerText) -> MendedBlanks | None:
        """Fills may go together, as a shifted range and its formula do, and hold one mistake."""
        if len(found.wrong_blanks) < 2 or found.has_empty_blank:
            return None
        wrong = {line for mistake in found.reasoning for line in mistake.lines}
        others = set(tidied.draft.origins) - wrong
        draft = EditSearch(tidied, self.trials, self.models.donors[:1], others).modest()
        return found.with_one_edit(draft) if draft else None

    def with_blanks(self, found: MendedBlanks) -> Mend:
        weights = self.models.question.weights or (Fraction(1),)
        written = (fill for fill in found.fills if not fill.is_left_out)
        lines = {index: fill.lines[0] for fill in written for index in fill.blanks}
        blanks = tuple(Blank(lines.get(index, 0), weight) for index, weight in enumerate(weights))
        kind: MendKind = "edits" if found.reasoning else "slip"
        if found.wrong_blanks:
            kind = "blanks"
        mend = self.finished(kind, found.draft, found.mistakes)
        return replace(
            mend, blanks=blanks, size=0 if self.answer.is_short else self.size(found.draft)
        )

    def size(self, draft: Draft) -> int:
        return self.answer.of(draft).size(self.models.given_lines(self.answer, self.level))

    def by_edits(self, draft: Draft) -> Mend | None:
        """None if the mend had to write most of the answer."""
        models = self.models
        size = self.size(draft)
        if any(change.is_borrowed for change in draft.changes):
            # Padding earns nothing: what was borrowed is measured against a whole right answer.
            size = min(size, models.model.size(models.given_lines(models.model, "write")))
        mistakes = draft.mistakes()
        if 2 * sum(m.written for m in mistakes if not m.is_slip) > size + 2:
            return None
        return replace(self.finished("edits", draft, mistakes), size=size)

    def with_imports(self, answer: AnswerText) -> AnswerText:
        """A fill of the solution's may need a module that the student has imported otherwise."""
        bound = answer.parsed.loader.program.bound
        used = {token.text for token in self.models.model.tokens}
        missing = [
            ast.unparse(statement.node)
            for statement in self.models.model.parsed.loader.program.statements
            if isinstance(statement.node, ast.Import | ast.ImportFrom)
            and imported_name(statement.node.names[0]) in used - bound
        ]
        if not missing or not self.models.donors:
            return answer
        origins = (*[0] * len(missing), answer.draft.origins[0])
        return answer.of(answer.draft.spliced([Splice(0, 0, "\n".join([*missing, ""]), origins)]))

    def finished(self, kind: MendKind, draft: Draft, mistakes: list[Mistake]) -> Mend:
        source = self.answer.text
        edits = {edit.line: edit for edit in draft.line_edits(source)}
        given = self.models.given_lines(self.answer, self.level)
        # Even in an answer of the student's own, such a line is sound if it is only added to.
        as_given = given_lines(self.models.aligned(self.answer))
        given |= {line for line, edit in edits.items() if edit.only_adds and line in as_given}
        lines = tuple(line for line in edits if line not in given)

        def placed(mistake: Mistake) -> Mistake:
            own = tuple(line for line in mistake.lines if line in edits)
            if mistake.kind == "print":
                mistake = replace(mistake, habits=("print",))
            elif len(own) == 1 and not self.answer.is_short and BLANK not in edits[own[0]].was:
                mistake = replace(mistake, habits=habits(edits[own[0]], is_sql=self.answer.is_sql))
            # An edit may have been made to a line that holds a right answer's code by then.
            if mistake.code not in source:
                first = min(mistake.lines, default=0)
                mistake = replace(mistake, code=quoted(self.answer.parsed.copy.text(first)))
            return replace(mistake, lines=own)

        return Mend(
            kind=kind,
            edits=tuple(edits.values()),
            text=draft.tidy_text(source),
            mistakes=tuple(sorted(map(placed, mistakes), key=lambda mistake: mistake.lines)),
            lines=lines,
            is_proved=self.models.runner.hidden,
        )
