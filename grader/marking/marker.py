"""Marking copies for one exercise: the own attempt, the assisted one, and the verdict."""

import ast
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from grader.attempts.attempt import Attempt, Subject
from grader.attempts.behaviour import fingerprint
from grader.attempts.collection import Check
from grader.attempts.loader import Goal, Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.attempts.workers import transport_for
from grader.diagnosis.diagnoser import Diagnoser
from grader.errors import ExerciseError
from grader.exercise.model import LEVELS, Exercise, KnownAnswer, Prose, Question
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.assist import REFERENCE, assisted
from grader.marking.findings import Findings
from grader.marking.result import RIGHT, QuestionResult, Result, Status
from grader.messages import Message
from grader.sandbox.handle import WorkerHandle
from grader.sandbox.transports import Transport, TransportName


class Marker:
    """Marks any number of copies, each as if it were the only one. Close it when done.

    Without `hidden`, only the public checks run and the solution is never read.
    """

    def __init__(
        self,
        exercise: Exercise,
        *,
        hidden: bool = True,
        transport: Transport | TransportName | None = None,
        known: Sequence[KnownAnswer] | None = None,
    ) -> None:
        if hidden and exercise.solution is None:
            raise ExerciseError("exercise.no_solution", path=exercise.private / "solution.py")
        self.exercise, self.hidden = exercise, hidden
        self.coded = [question for question in exercise.questions if question.kind != "written"]
        model = exercise.solution if hidden else exercise.code()
        self.reference = ParsedCopy.of_text(model or "", exercise, REFERENCE).loader
        with ExitStack() as opened:
            if transport is None or isinstance(transport, str):
                transport = opened.enter_context(closing(transport_for(exercise, transport)))
            self.transport = transport
            self.runner = CheckRunner(exercise, transport, self.reference, hidden=hidden)
            opened.callback(self.runner.close)
            if known is None:
                # Not at the top: the browser is given `known`, and lacks what reads the file.
                from grader.exercise.answers import read_known_answers

                known = read_known_answers(exercise) if hidden else []
            self.diagnoser = Diagnoser(exercise, known, self.runner)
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
        checks = self.runner.checks[question.id]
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
        own, assisting = WorkerHandle(self.transport), WorkerHandle(self.transport)
        with closing(own), closing(assisting):
            marking = _Marking(self, ParsedCopy(copy, self.exercise), own, assisting)
            for question in self.exercise.questions:
                if only is None or question.id in only:
                    starting(question)
                    marking.results.append(marking.question(question))
        return Result(
            student=copy.student,
            exercise=self.exercise.slug,
            file=copy.file,
            questions=tuple(marking.results),
            notes=(*marking.parsed.notes(), *marking.notes),
            confinement=own.confinement or assisting.confinement,
            errors=tuple(dict.fromkeys(marking.errors)),
        )


class _Marking:
    """One copy being marked. The assisting worker only ever holds answers to earlier questions."""

    def __init__(
        self, marker: Marker, parsed: ParsedCopy, own: WorkerHandle, assisting: WorkerHandle
    ) -> None:
        self.marker, self.runner, self.parsed = marker, marker.runner, parsed
        self.own, self.assisting_worker = Subject(parsed.loader, own), assisting
        self.results: list[QuestionResult] = []
        self.notes: list[Message] = []
        self.errors: list[Message] = []

    def question(self, question: Question) -> QuestionResult:
        marker, parsed = self.marker, self.parsed
        found = Findings(parsed, question, marker.reference.program, marker.exercise.limits)
        if question.kind == "written":
            return _result(found, "to_review", facts.Written())
        if self.is_unanswered(parsed, question):
            if cell := self.prose_answer(question):
                self.notes.append(Message("marking.prose", id=question.id, cell=cell))
                return _result(found, "to_review", facts.InTextCell(cell))
            found.unanswered()
            return _result(found, "unanswered")
        if problem := parsed.problem(question):
            found.syntax_error(problem)
            return _result(found, "failed")
        if checks := marker.counted(question):
            return self.checked(question, checks, found)
        if not marker.hidden:
            return _result(found, "to_review", facts.NoPublicCheck())
        self.errors.append(Message("marking.no_check", id=question.id))
        return _result(found, "grader_error", facts.NotMarked())

    def checked(self, question: Question, checks: list[Check], found: Findings) -> QuestionResult:
        helped, goals = None, {Goal(question.id, called=True)}
        # On top of a wrong answer, the own attempt is likely to fail, and slowly. If the assisted
        # one earns everything, one failure settles it, and a limit need not be paid twice.
        if question.kind == "function" and (wrong := self.rests_on(goals)):
            helped = self.assisted_attempt(question, checks, goals)
            if helped and helped.share == 1:
                is_endless = any(earlier.status == "limit" for earlier in wrong)
                if not is_endless and self.runner.passes(checks, self.own):
                    return _result(found, "passed")
                return replace(_result(found, "assisted", facts.Assisted()), rests_on=_ids(wrong))
        own = self.runner.attempt(checks, self.own)
        if own.share == 1:
            # A public check may look at the form of a short answer, never at its value.
            is_short = question.kind == "answer" and not any(goal.adapted for goal in own.goals)
            if is_short and not self.marker.hidden:
                return _result(found, "to_review", facts.NoPublicCheck())
            return _result(found, "passed")
        helped = helped or self.assisted_attempt(question, checks, own.goals)
        best = helped if helped and helped.share >= own.share else own
        rests_on = _ids(self.rests_on(own.goals))
        if best.errors:
            self.errors += best.errors
            result = _result(found, "grader_error", facts.NotMarked())
        elif best.share == 1:
            result = _result(found, "assisted", facts.Assisted())
        else:
            result = self.failed(found, own, best, rests_on_mistakes=bool(rests_on))
        return replace(result, score=question.points * best.share, rests_on=rests_on)

    def failed(
        self, found: Findings, own: Attempt, best: Attempt, *, rests_on_mistakes: bool
    ) -> QuestionResult:
        diagnosis = self.marker.diagnoser.diagnose(found.question, best, self.parsed)
        if diagnosis:
            found.diagnosed(diagnosis)
        found.failed(own, best, rests_on_mistakes=rests_on_mistakes)
        status: Status = "limit" if best.is_over_limit else "failed"
        if not best.share and self.parsed.lacks_outer(found.question):
            status = "unanswered"
        # A known mistake is recognised by its law too, which no fingerprint could do.
        behaviour = diagnosis.say if isinstance(diagnosis, KnownAnswer) else fingerprint(best)
        return replace(_result(found, status), behaviour=behaviour)

    def assisted_attempt(
        self, question: Question, checks: list[Check], goals: set[Goal]
    ) -> Attempt | None:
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
        return self.runner.attempt(checks, Subject(loader, self.assisting_worker))

    def rests_on(self, goals: set[Goal]) -> list[QuestionResult]:
        """The earlier questions that lost points, among those that the checked code uses."""
        lost = [result for result in self.results if not result.is_right and not result.pending]
        if not lost:
            return []
        used = {goal.name for goal in goals}
        for goal in goals:
            used |= _mentions(s.node for s in self.parsed.loader.plan(goal).statements) - goal.given
        return [result for result in lost if result.id in used]

    def is_unanswered(self, parsed: ParsedCopy, question: Question) -> bool:
        if parsed.is_empty(question):
            return True
        return bool(parsed.blanks(question)) and any(
            parsed.bare_lines(question) == skeleton.bare_lines(question)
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
            is_quoted = "".join(parsed.bare_lines(question)) in statement
            if not self.is_unanswered(parsed, question) and not is_quoted:
                return number
        return None


def _result(found: Findings, status: Status, *more: facts.Fact) -> QuestionResult:
    """With all the points or none, as its status says."""
    question = found.question
    score = question.points if status in RIGHT else Fraction()
    gathered = (*found.facts, *more)
    return QuestionResult(question.id, status, score, question.points, gathered, found.span)


def _ids(results: list[QuestionResult]) -> tuple[str, ...]:
    return tuple(result.id for result in results)


def _mentions(nodes: Iterable[ast.AST]) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}
