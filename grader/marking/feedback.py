"""What a student is told about one question: one message, the most useful part first."""

from dataclasses import replace
from fractions import Fraction

from grader.attempts.attempt import Attempt, FailedCase
from grader.attempts.behaviour import same_failure
from grader.attempts.calls import Call
from grader.attempts.collection import Check
from grader.attempts.display import difference, printable, show, show_call
from grader.attempts.failure import UNSET
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.program import Program
from grader.code.recovery import BROKEN, Problem
from grader.code.trees import BLANK
from grader.diagnosis.diagnoser import Diagnosis
from grader.exercise.model import Question
from grader.marking.evidence import Evidence, evidence, size
from grader.marking.python_errors import SLIPS, explain_exception, explain_syntax
from grader.marking.result import QuestionResult, Status
from grader.messages import Language, Message
from grader.sandbox.handle import Fault
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.wire import MAX_ITEMS


class Writer:
    """Builds the result of one question, sentence by sentence."""

    def __init__(
        self,
        parsed: ParsedCopy,
        question: Question,
        model: Program,
        limits: Limits,
        say: Language,
        inputs: bool,
    ) -> None:
        self.parsed, self.question, self.model = parsed, question, model
        self.limits, self.say, self.inputs = limits, say, inputs
        self.sentences: list[str] = []
        self.lines: list[int] = []
        self.diagnosis = ""

    def plain(self, status: Status, *messages: Message) -> QuestionResult:
        question = self.question
        return QuestionResult(
            id=question.id,
            label=question.label,
            status=status,
            score=Fraction(),
            max=question.points,
            explanation="\n".join([*self.sentences, *map(self.say.text, messages)]),
            diagnosis=self.diagnosis,
            lines=tuple(self.lines),
            span=self.parsed.span(question),
        )

    def unanswered(self) -> QuestionResult:
        if self.parsed.answer(self.question):
            self.tell("untouched")
            self.quote(
                next(iter(self.parsed.blanks(self.question)), self.parsed.span(self.question)[0])
            )
        else:
            self.missing(self.question.id)
        return self.plain("unanswered")

    def syntax_error(self, problem: Problem) -> QuestionResult:
        self.syntax(problem)
        return self.plain("failed")

    def assisted(self, rests_on: list[QuestionResult]) -> QuestionResult:
        self.tell("assisted_by" if rests_on else "assisted", questions=self.names(rests_on))
        return self.plain("assisted")

    def failed(
        self,
        status: Status,
        own: Attempt,
        best: Attempt,
        diagnosis: Diagnosis | None,
        rests_on: list[QuestionResult],
    ) -> QuestionResult:
        """Of an assisted attempt, only the labels and the diagnosis are ever told."""
        if diagnosis:
            self.diagnosis = self.say.text(diagnosis.text)
            self.sentences.append(self.diagnosis)
            self.quote(diagnosis.line)
        for line in self.parsed.blanks(self.question)[:1]:
            self.tell("blank")
            self.quote(line)
        # The own attempt's failure is this question's fault if the assisted one fails alike.
        blameless = not rests_on and own.share == best.share
        shown = [
            (check, miss)
            for check, item, miss in own.misses()
            if best is own or blameless or same_failure(miss, best.outcomes.get(item))
        ]
        check, miss = min(shown, key=lambda pair: size(pair[1]), default=(None, None))
        picture = None
        if check and miss:
            self.tell("check", label=self.label(check, own))
            self.miss(miss)
            picture = miss.failure.picture if self.inputs else None
        for other in best.failed:
            if other is not check:
                self.tell("other_check" if check else "check", label=self.label(other, best))
        if rests_on:
            key = "mend_first" if best is own else "rests_on"
            self.tell(key, questions=self.names(rests_on))
        if not self.lines and (span := self.parsed.span(self.question)):
            # A script that is faulted with no value to show is faulted on what it prints.
            on_output = self.question.kind == "script" and miss and miss.failure.obtained is UNSET
            prints = (n for n in range(span[0], span[1] + 1) if "print" in self.parsed.lines[n - 1])
            self.quote(next(prints, span[0]) if on_output else span[0])
        return replace(self.plain(status), picture=picture)

    def miss(self, miss: FailedCase) -> None:
        found = evidence(miss)
        call = found.call
        # With no input, the expected value would be the answer itself.
        is_answer = self.question.kind == "answer" and not (call and call.answer.adapter)
        is_secret = is_answer or (call is not None and _takes_no_input(call))
        if call and self.inputs:
            self.call(call)
        if miss.fault and call:
            self.fault(miss.fault, call.answer.name)
            return
        reason = miss.failure.reason
        if self.inputs:
            self.values(replace(found, expected=UNSET) if is_secret else found)
            # An author's own message may quote the expected value; the kit's do not.
            if reason and not (is_answer and type(reason) is str):
                self.sentences.append(printable(self.say.text(reason), 1500))
        if call and call.mode == "read" and call.run:
            for fault in miss.skipped[:1]:
                self.fault(fault, "")
        span = self.parsed.span(self.question)
        own_line = call.line if call and span and span[0] <= call.line <= span[1] else 0
        if not self.lines and "return" in self.parsed.copy.text(own_line):
            self.quote(own_line)

    def call(self, call: Call) -> None:
        answer = call.answer
        if call.mode in ("call", "sample") and not answer.adapter:
            outer = self.parsed.loader.path(answer.name)[0].name if call.nested else ""
            inside = f"{outer}({', '.join(map(show, answer.outer_args))})"
            key = "call_inside" if outer and answer.outer_args else "call"
            self.tell(key, call=show_call(call), outer=inside)
        if answer.stand_ins:
            self.tell("stand_ins", names=", ".join(answer.stand_ins))
        if answer.typed:
            self.tell("typed", lines=", ".join(map(repr, answer.typed)))

    def values(self, found: Evidence) -> None:
        if found.returned is not UNSET:
            self.tell("returned", value=show(found.returned))
        if found.expected is not UNSET:
            self.tell("expected", value=show(found.expected))
        if found.obtained is not UNSET:
            self.tell("obtained", value=show(found.obtained))
        call = found.call
        if call and call.mode == "call" and found.expected is not None and found.returned_none:
            self.tell("none")
        elif found.expected is not UNSET and found.obtained is not UNSET:
            self.sentences += map(
                self.say.text, filter(None, [difference(found.expected, found.obtained)])
            )

    def fault(self, fault: Fault, called: str) -> None:
        name = fault.name if fault.type == "NameError" else ""
        if name == BLANK:
            if fault.line not in self.lines and not self.parsed.blanks(self.question):
                self.tell("blank")
                self.quote(fault.line)
        elif name == BROKEN and fault.line in self.parsed.parsed.problems:
            self.syntax(self.parsed.parsed.problems[fault.line])
        elif name and (name == called or name in self.model.asked):
            self.missing(name)
            self.quote(fault.line)
        else:
            if fault.limit:
                amount = f"{getattr(self.limits, fault.limit, MAX_ITEMS):,.10g}"
                self.tell(
                    f"limit_{fault.limit}",
                    amount=self.say("feedback.thousands").join(amount.split(",")),
                )
            elif fault.type:
                text = printable(fault.text) if self.inputs else ""
                self.tell("exception", error=printable(fault.type) + f": {text}" * bool(text))
                explanation = explain_exception(fault.type, fault.text)
                if explanation and (self.inputs or not explanation.params):
                    self.sentences.append(printable(self.say.text(explanation)))
            else:
                self.tell("crash")
            self.quote(fault.line)

    def syntax(self, problem: Problem) -> None:
        text = self.parsed.copy.text(problem.line)
        explanation = explain_syntax(problem.cause, text)
        if BLANK in text:
            self.tell("blank")
        elif explanation:
            self.tell("syntax_explained", explanation=explanation)
            self.diagnosis = self.say.text(explanation) if explanation.key in SLIPS else ""
        else:
            self.tell("syntax", cause=printable(problem.cause))
        self.quote(problem.line)

    def missing(self, name: str) -> None:
        self.tell("no_variable" if self.model.is_variable(name) else "no_function", name=name)
        if match := self.parsed.near_match(name, self.model):
            self.tell("near_match", name=match[0], wanted=name)
            self.quote(match[1])

    def tell(self, key: str, /, **params: object) -> None:
        self.sentences.append(self.say(f"feedback.{key}", **params))

    def quote(self, line: int) -> None:
        if line not in self.lines and (text := self.parsed.copy.text(line)):
            self.lines.append(line)
            place = self.say.text(self.parsed.copy.place(line))
            self.tell("line", place=place[0].upper() + place[1:], code=printable(text, 200))

    def label(self, check: Check, attempt: Attempt) -> str:
        return check.label or self.say(
            "feedback.unlabelled", number=attempt.checks.index(check) + 1
        )

    def names(self, results: list[QuestionResult]) -> Message:
        names = ", ".join(f"{result.label} ({result.id})" for result in results)
        return Message("feedback.questions", count=len(results), names=names)


def _takes_no_input(call: Call) -> bool:
    return call.mode == "read" and not call.answer.stand_ins and not call.answer.typed
