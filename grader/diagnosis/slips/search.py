"""The search by slips: mend what stops the program, one slip after the other."""

from collections.abc import Iterator
from enum import IntEnum

from grader.attempts.attempt import FailedCase
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Draft
from grader.diagnosis.slips.names import name_slips
from grader.diagnosis.slips.paper import readings
from grader.diagnosis.slips.signs import misread_signs, sign_slips
from grader.diagnosis.slips.sql import query_slips, sql_error, unquoted_query
from grader.diagnosis.slips.syntax import syntax_slips
from grader.diagnosis.trials import Trials

MOST_SLIPS = 16  # in one answer
_OPPOSITES = [{"index", "call_brackets"}, {"single_equal", "comparison"}]
_CAUSED_BY_SLIPS = ("NameError", "TypeError", "AttributeError")
_PARSING = 5  # what it costs to read a draft afresh
_PATIENCE = 100  # an answer that never ran may have a much slower method than the solution's


def mend_slips(answer: AnswerText, trials: Trials) -> tuple[AnswerText, bool]:
    """The answer mended and True, or else rid of the slips that stop it, and False."""
    if answer.is_short:
        for change in readings(answer):
            if trials.passes(draft := answer.draft.changed(change)):
                return answer.of(draft), True
    search = _SlipSearch(answer, trials)
    mended = search.explore(answer)
    if not mended and search.furthest is not answer and search.is_out_of_steps:
        trials.patience = _PATIENCE
        trials.allow(1)
        mended = search.furthest if trials.passes(search.furthest.draft) else None
        trials.patience = 1
    return (mended, True) if mended else (search.furthest, False)


class _Progress(IntEnum):
    DOES_NOT_PARSE = 0
    STOPS = 1  # on an error of Python or of SQL
    RUNS = 2


class _SlipSearch:
    def __init__(self, answer: AnswerText, trials: Trials) -> None:
        self.trials, self.seen = trials, {answer.text}
        self.furthest, self.progress = answer, _Progress.DOES_NOT_PARSE
        self.stop, self.is_out_of_steps = 0, False  # where and how the furthest one ends

    def explore(self, answer: AnswerText) -> AnswerText | None:
        """Depth first, since the likeliest candidate comes first."""
        self.trials.spent += _PARSING
        if len(answer.draft.history) > MOST_SLIPS:
            return None
        if not answer.lines:
            return None
        if answer.problems:
            drafts = unquoted_query(answer) if answer.is_sql else syntax_slips(answer)
        elif failed := self.trials.failure(answer.draft):
            self.reach(answer, failed)
            drafts = self.advances(answer, failed)
        else:
            is_new = answer.draft.history and self.trials.is_proved(answer.draft)
            return answer if is_new else None
        for draft in drafts:
            if self.trials.is_spent:
                break
            if draft.text not in self.seen and _is_plausible(draft, answer):
                self.seen.add(draft.text)
                if mended := self.explore(answer.of(draft)):
                    return mended
        return None

    def reach(self, answer: AnswerText, failed: FailedCase) -> None:
        """Keep the first draft that parses, then those that get past the line that stopped it."""
        progress = _Progress.STOPS if _obstacle(failed) else _Progress.RUNS
        stop = failed.fault.line if failed.fault and _obstacle(failed) else 0
        changes = answer.draft.changes
        is_extension = changes[: len(self.furthest.draft.changes)] == self.furthest.draft.changes
        is_past = not stop or stop != self.stop
        if progress > self.progress or (progress == self.progress and is_extension and is_past):
            self.furthest, self.progress, self.stop = answer, progress, stop
            self.is_out_of_steps = bool(failed.fault and failed.fault.limit == "steps")

    def advances(self, answer: AnswerText, failed: FailedCase) -> Iterator[Draft]:
        """The drafts that pass, or get past what stopped this one."""
        before = _obstacle(failed)
        for change, is_sure in _candidates(answer, failed):
            if self.trials.is_spent:
                return
            draft = answer.draft.changed(change)
            still = self.trials.failure(draft)
            if not still:
                yield draft
                continue
            after = _obstacle(still)
            is_further = before and after != before and not _is_worse(failed, still)
            if is_further or (is_sure and (before or not after)):
                yield draft


def _is_plausible(draft: Draft, answer: AnswerText) -> bool:
    """It does not undo a slip of its own making, nor turn `1 ou 2` into a value."""
    *earlier, last = draft.mistakes()
    undone = (m for m in earlier if {m.kind, last.kind} in _OPPOSITES and m.lines == last.lines)
    return not any(undone) and not (answer.is_short and last.kind == "keyword")


def _candidates(answer: AnswerText, failed: FailedCase) -> Iterator[tuple[Change, bool]]:
    """Each with whether it is a slip whatever the rest of the answer is worth."""
    if answer.is_sql:
        yield from ((change, False) for change in query_slips(answer, failed))
        return
    yield from misread_signs(answer)
    if (fault := failed.fault) and fault.is_exception:
        yield from ((change, False) for change in name_slips(answer, fault))
        yield from ((change, False) for change in sign_slips(answer, fault))


def _obstacle(failed: FailedCase) -> object:
    """What kept the code from giving a value, if anything did."""
    if (fault := failed.fault) and fault.is_exception:
        return fault.type, fault.text, fault.line
    return sql_error(failed)


def _is_worse(before: FailedCase, after: FailedCase) -> bool:
    """The same line now stops on an error that no slip causes."""
    one, other = before.fault, after.fault
    if not (one and other and other.is_exception and one.line == other.line):
        return False
    return one.type != "NameError" and other.type not in _CAUSED_BY_SLIPS
