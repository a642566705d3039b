"""From the attempts on one question to the facts that its student may be told."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from grader.attempts.attempt import Attempt, FailedCase
from grader.attempts.behaviour import same_failure
from grader.attempts.calls import Call
from grader.attempts.collection import Check
from grader.attempts.display import difference, show, show_call, show_comparison, show_story
from grader.attempts.failure import UNSET, FalseComparison
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.program import Program
from grader.code.recovery import BROKEN, SyntaxProblem
from grader.code.trees import BLANK
from grader.exercise.model import Question
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.evidence import Evidence, evidence, size
from grader.marking.queries import query_line
from grader.messages import Message, printable, verbatim
from grader.sandbox.handle import Fault
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.protocol import OPERATE
from grader.sandbox.worker.wire import MAX_ITEMS


class Findings:
    """Gathers the facts about one question, the most useful first."""

    def __init__(self, parsed: ParsedCopy, question: Question, model: Program, limits: Limits):
        self.parsed, self.question, self.model, self.limits = parsed, question, model, limits
        self.span, self.blanks = parsed.span(question), parsed.blanks(question)
        self.facts: list[facts.Fact] = []
        self.shown: Call | None = None  # the call that they tell of

    @property
    def lines(self) -> list[int]:
        """Those of the copy that the facts point to so far."""
        lines = (getattr(fact, "line", 0) for fact in self.facts)
        return [line for line in lines if self.parsed.copy.text(line)]

    def add(self, fact: facts.Fact) -> None:
        self.facts.append(fact)

    def unanswered(self) -> None:
        if self.span:
            self.add(facts.Untouched(self.blanks[0] if self.blanks else self.span[0]))
        else:
            self.missing(self.question.id)

    def syntax_error(self, problem: SyntaxProblem) -> None:
        if BLANK in self.parsed.copy.text(problem.line):
            self.add(facts.BlankLeft(problem.line))
        else:
            self.add(facts.BadSyntax(problem.cause, problem.line))

    def failed(self, own: Attempt, best: Attempt, *, rests_on_mistakes: bool) -> None:
        """An assisted attempt holds reference code: of that one, only the labels are told."""
        if self.blanks:
            self.add(facts.BlankLeft(self.blanks[0]))
        # A failure of the own attempt is this question's fault if the assisted one fails alike.
        is_all_its_own = best is own or (not rests_on_mistakes and own.share == best.share)
        candidates = [
            (check, failed)
            for check, case, failed in own.failures
            if is_all_its_own or same_failure(failed, best.outcomes.get(case))
        ]
        shown, failed = min(candidates, key=lambda pair: size(pair[1]), default=(None, None))
        if shown and failed:
            self.check(shown, own)
            self.failure(failed)
        for check in best.failed:
            if check is not shown:
                self.check(check, best)
        if rests_on_mistakes:
            self.add(facts.RestsOn(was_assisted=best is not own))
        if failed and failed.failure.picture:
            self.add(facts.Drawing(failed.failure.picture))

    def check(self, check: Check, attempt: Attempt) -> None:
        self.add(facts.FailedCheck(check.label, attempt.checks.index(check) + 1))

    def failure(self, failed: FailedCase) -> None:
        found = evidence(failed)
        call = self.shown = found.call
        if call:
            self.failing_input(call, failed.calls)
        if call and failed.fault:
            self.fault(failed.fault, call.answer.name)
            return
        is_short_answer = self.question.kind == "answer" and not (call and call.answer.adapter)
        # With no input, the expected value would be the answer itself.
        self.values(found, failed, is_secret=is_short_answer or _takes_no_input(call))
        reason = failed.failure.reason
        if isinstance(reason, Message):
            self.add(facts.Reason(reason, query_line(self.parsed, self.question, reason)))
        elif reason and not is_short_answer:  # an author's own words may quote the answer
            self.add(facts.Reason(verbatim(printable(str(reason), 1500))))
        if call and call.mode == "read" and call.run and failed.load_faults:
            self.fault(failed.load_faults[0], "")

    def failing_input(self, call: Call, calls: list[Call]) -> None:
        answer, shown, outer = call.answer, "", ""
        if call.mode in ("call", "sample") and not answer.adapter:
            shown = show_story(calls, call) if answer.name == OPERATE else show_call(call)
            if call.nested and answer.outer_args:
                name = self.parsed.loader.path(answer.name)[0].name
                outer = f"{name}({', '.join(map(show, answer.outer_args))})"
        self.add(facts.FailingInput(shown, outer, tuple(answer.stand_ins), answer.typed))

    def values(self, found: Evidence, failed: FailedCase, *, is_secret: bool) -> None:
        expected = UNSET if is_secret else found.expected
        condition, remark = "", None
        if isinstance(failed.error, FalseComparison) and not is_secret:
            condition = show_comparison(failed.error)
        is_call = found.call is not None and found.call.mode == "call"
        if is_call and found.returned_none and expected is not None:
            remark = Message("feedback.none")
        elif expected is not UNSET and found.obtained is not UNSET:
            remark = difference(expected, found.obtained)
        returned, expected, obtained = (
            "" if value is UNSET else show(value)
            for value in (found.returned, expected, found.obtained)
        )
        self.add(facts.Values(returned, expected, obtained, condition, remark))

    def fault(self, fault: Fault, called: str) -> None:
        unknown = fault.name if fault.type == "NameError" else ""
        problems = self.parsed.tree.problems
        if unknown == BLANK:
            if fault.line not in self.lines and not self.blanks:
                self.add(facts.BlankLeft(fault.line))
        elif unknown == BROKEN and fault.line in problems:
            self.syntax_error(problems[fault.line])
        elif unknown and (unknown == called or unknown in self.model.asked):
            self.missing(unknown)
        elif fault.limit:
            amount = getattr(self.limits, fault.limit, MAX_ITEMS)
            self.add(
                facts.OverLimit(fault.limit, amount, 0 if fault.loop else self.own_line(fault))
            )
            if fault.loop:
                self.add(_endless_loop(fault.loop, self.parsed.copy))
        elif fault.is_exception:
            self.add(facts.Raised(fault.type, fault.text, self.own_line(fault)))
        else:
            self.add(facts.Crashed(fault.line))

    def own_line(self, fault: Fault) -> int:
        """Where Python stopped. If that is in another answer, the call that led there."""
        others = [self.parsed.span(q) for q in self.parsed.exercise.questions if q != self.question]

        def is_own(line: int) -> bool:
            is_inside = self.span and self.span[0] <= line <= self.span[1]
            return bool(is_inside) or not any(
                span and span[0] <= line <= span[1] for span in others
            )

        return next(filter(is_own, (fault.line, *reversed(fault.stack))), 0)

    def missing(self, name: str) -> None:
        self.add(facts.Missing(name, self.model.is_variable(name)))


def _endless_loop(line: int, copy: Copy) -> facts.EndlessLoop:
    return facts.EndlessLoop(printable(copy.text(line).partition("#")[0].strip(": "), 200), line)


def with_endless_loop(found: Sequence[facts.Fact], line: int, copy: Copy) -> list[facts.Fact]:
    """A run that is stopped by the clock does not tell where it was. A shorter one does."""
    told = list(found)
    stop = next((i for i, fact in enumerate(told) if isinstance(fact, facts.OverLimit)), None)
    if line and stop is not None and not any(isinstance(f, facts.EndlessLoop) for f in told):
        told.insert(stop + 1, _endless_loop(line, copy))
    return told


def without_blame(found: Iterable[facts.Fact], given: Collection[int]) -> tuple[facts.Fact, ...]:
    """Python may stop on a line that the skeleton gave, but the mistake is never there."""
    stops = facts.Raised, facts.OverLimit, facts.EndlessLoop, facts.Crashed
    return tuple(
        replace(fact, line=0) if isinstance(fact, stops) and fact.line in given else fact
        for fact in found
    )


def _takes_no_input(call: Call | None) -> bool:
    if call is None:
        return False
    return call.mode == "read" and not call.answer.stand_ins and not call.answer.typed
