"""Marking copies for one exercise: the own attempt, the assisted one, and the verdict."""

import ast
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property
from typing import Self

from grader.attempts.attempt import CheckRunner
from grader.attempts.collection import Check, collect
from grader.attempts.loader import Goal, Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.plugin import Pytest
from grader.attempts.workers import transport_for
from grader.diagnosis.diagnoser import Diagnoser, Trial
from grader.errors import ExerciseError
from grader.exercise.model import LEVELS, Exercise, KnownAnswer, Prose, Question
from grader.intake.model import Copy
from grader.marking.assist import REFERENCE, assisted
from grader.marking.feedback import Writer
from grader.marking.result import QuestionResult, Result, Status
from grader.messages import Language, Message
from grader.sandbox.handle import WorkerHandle
from grader.sandbox.transports import Transport, TransportName


class Marker:
    """Collects an exercise's checks once, then marks any number of copies. Close it when done.

    Without `hidden`, only the public checks run and the solution is never read.
    Without `inputs`, feedback gives no failing input.
    """

    def __init__(
        self,
        exercise: Exercise,
        say: Language,
        *,
        hidden: bool = True,
        inputs: bool = True,
        transport: Transport | TransportName | None = None,
        known: Sequence[KnownAnswer] | None = None,
    ) -> None:
        if hidden and exercise.solution is None:
            raise ExerciseError("exercise.no_solution", path=exercise.private / "solution.py")
        if known is None:
            # Not at the top: the browser is given `known`, and lacks the library that reads it.
            from grader.exercise.answers import read_known_answers

            known = read_known_answers(exercise) if hidden else []
        self.exercise, self.say, self.hidden, self.inputs = exercise, say, hidden, inputs
        self.coded = [question for question in exercise.questions if question.kind != "written"]
        model = exercise.solution if hidden else exercise.code()
        self.reference = ParsedCopy.of_text(model or "", exercise, REFERENCE).loader
        with ExitStack() as opened:
            if transport is None or isinstance(transport, str):
                transport = opened.enter_context(closing(transport_for(exercise, transport)))
            self.transport = transport
            session = opened.enter_context(closing(Pytest(exercise.bank)))
            self.checks = collect(exercise, session, hidden)
            self.diagnoser = Diagnoser(exercise, known)
            self.runner = CheckRunner(session, transport, self.reference, exercise.limits, hidden)
            opened.callback(self.runner.close)
            self.resources = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.resources.close()

    @cached_property
    def skeletons(self) -> list[ParsedCopy]:
        return [ParsedCopy.of_text(self.exercise.code(level), self.exercise) for level in LEVELS]

    def counted(self, question: Question) -> list[Check]:
        """When marking, a check of weight 0 is only run if the question has no other."""
        checks = self.checks[question.id]
        required = {main for check in checks if check.weight for main in check.requires}
        weighed = [check for check in checks if check.weight or check in required]
        return weighed if self.hidden and any(check.weight for check in checks) else checks

    def mark(
        self,
        copy: Copy,
        only: Collection[str] | None = None,
        starting: Callable[[Question], object] = lambda question: None,
    ) -> Result:
        """Mark every question, or `only` those with these ids. `starting` is told of each."""
        with (
            closing(WorkerHandle(self.transport)) as own,
            closing(WorkerHandle(self.transport)) as helped,
        ):
            marking = _Marking(self, ParsedCopy(copy, self.exercise), own, helped)
            for question in self.exercise.questions:
                if only is None or question.id in only:
                    starting(question)
                    marking.results[question.id] = marking.question(question)
        return Result(
            student=copy.student,
            exercise=self.exercise.slug,
            file=copy.file,
            questions=tuple(marking.results.values()),
            notes=tuple(map(self.say.text, [*marking.parsed.notes(), *marking.notes])),
            confinement=own.confinement or helped.confinement,
            errors=tuple(dict.fromkeys(map(self.say.text, marking.errors))),
        )


class _Marking:
    """One copy being marked. The `helped` worker only ever holds answers to earlier questions."""

    def __init__(
        self, marker: Marker, parsed: ParsedCopy, own: WorkerHandle, helped: WorkerHandle
    ) -> None:
        self.marker, self.parsed, self.own, self.helped = marker, parsed, own, helped
        self.results: dict[str, QuestionResult] = {}
        self.notes: list[Message] = []
        self.errors: list[Message] = []

    def question(self, question: Question) -> QuestionResult:
        marker, parsed = self.marker, self.parsed
        model, limits = marker.reference.program, marker.exercise.limits
        write = Writer(parsed, question, model, limits, marker.say, marker.inputs)
        if question.kind == "written":
            return write.plain("to_review", Message("feedback.written"))
        if self.is_unanswered(parsed, question):
            if cell := self.prose_answer(question):
                self.notes.append(Message("marking.prose", id=question.id, cell=cell))
                return write.plain("to_review", Message("feedback.prose", cell=cell))
            return write.unanswered()
        if problem := parsed.problem(question):
            return write.syntax_error(problem)
        if checks := marker.counted(question):
            return self.checked(question, checks, write)
        if not marker.hidden:
            return write.plain("to_review", Message("feedback.no_public_check"))
        self.errors.append(Message("marking.no_check", id=question.id))
        return write.plain("grader_error", Message("feedback.grader_error"))

    def checked(self, question: Question, checks: list[Check], write: Writer) -> QuestionResult:
        runner, loader = self.marker.runner, self.parsed.loader
        helped, goals = None, {Goal(question.id, called=True)}
        # On top of a wrong answer, the own attempt is likely to fail, and slowly. If the assisted
        # one earns everything, one failure settles it, and a limit need not be paid twice.
        if question.kind == "function" and (wrong := self.rests_on(goals)):
            helped = self.assisted_trial(question, checks, goals)
            if helped and helped.attempt.share == 1:
                items = (item for check in checks for item in check.items)
                is_endless = any(earlier.status == "limit" for earlier in wrong)
                if not is_endless and runner.passes(items, loader, self.own):
                    return replace(write.plain("passed"), score=question.points)
                ids = tuple(earlier.id for earlier in wrong)
                return replace(write.assisted(wrong), score=question.points, rests_on=ids)
        own = Trial(runner.attempt(checks, loader, self.own), loader, self.own)
        if own.attempt.share == 1:
            # A public check may look at the form of a short answer, never at its value.
            is_short = question.kind == "answer" and not any(g.adapted for g in own.attempt.goals)
            if is_short and not self.marker.hidden:
                return write.plain("to_review", Message("feedback.no_public_check"))
            return replace(write.plain("passed"), score=question.points)
        helped = helped or self.assisted_trial(question, checks, own.attempt.goals)
        best = helped if helped and helped.attempt.share >= own.attempt.share else own
        rests_on = self.rests_on(own.attempt.goals)
        if best.attempt.errors:
            self.errors += best.attempt.errors
            result = write.plain("grader_error", Message("feedback.grader_error"))
        elif best.attempt.share == 1:
            result = write.assisted(rests_on)
        else:
            diagnosis = self.marker.diagnoser.diagnose(question, best, self.parsed, runner)
            status: Status = "limit" if best.attempt.limited else "failed"
            if not best.attempt.share and self.parsed.lacks_outer(question):
                status = "unanswered"
            result = write.failed(status, own.attempt, best.attempt, diagnosis, rests_on)
        score = question.points * best.attempt.share
        return replace(result, score=score, rests_on=tuple(earlier.id for earlier in rests_on))

    def assisted_trial(
        self, question: Question, checks: list[Check], goals: set[Goal]
    ) -> Trial | None:
        """None if the reference would change nothing in the code that the checks run."""
        marker = self.marker
        index = marker.coded.index(question)
        if not marker.hidden or not index:
            return None
        earlier = {name for q in marker.coded[:index] for name in (q.id, q.outer) if name}
        earlier -= {q.outer for q in marker.coded[index:]}
        code = self.parsed.respelt(sorted(earlier), marker.reference.program, REFERENCE)
        program = assisted(code, marker.reference, marker.coded, index)
        loader = Loader(program, marker.reference.outers)
        needed = (statement for goal in goals for statement in loader.plan(goal).statements)
        mine = {ast.dump(s.node) for s in self.parsed.loader.program.statements if s.is_import}
        if all(s.file != REFERENCE or (s.is_import and ast.dump(s.node) in mine) for s in needed):
            return None
        return Trial(marker.runner.attempt(checks, loader, self.helped), loader, self.helped)

    def rests_on(self, goals: set[Goal]) -> list[QuestionResult]:
        """The earlier questions that lost points, among those that the checked code uses."""
        lost = [r for r in self.results.values() if r.status not in ("passed", "assisted")]
        used = {goal.name for goal in goals}
        for goal in goals if lost else ():
            used |= _mentions(s.node for s in self.parsed.loader.plan(goal).statements) - goal.given
        return [result for result in lost if result.id in used and not result.pending]

    def is_unanswered(self, parsed: ParsedCopy, question: Question) -> bool:
        if parsed.is_empty(question):
            return True
        return bool(parsed.blanks(question)) and any(
            parsed.wording(question) == skeleton.wording(question)
            for skeleton in self.marker.skeletons
        )

    def prose_answer(self, question: Question) -> int | None:
        """The number of a text cell that holds an answer, and is not the statement's own code."""
        exercise = self.marker.exercise
        for number, code in self.parsed.prose(question):
            parsed = ParsedCopy.of_text(code, exercise)
            texts = [item.wording["complete"] for item in exercise.questions]
            texts += [item for item in exercise.items if isinstance(item, Prose)]
            statement = "".join("".join(text.markdown for text in texts).split())
            quoted = "".join(parsed.wording(question)) in statement
            if not self.is_unanswered(parsed, question) and not quoted:
                return number
        return None


def _mentions(nodes: Iterable[ast.AST]) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}
