"""Marking copies for one exercise: the own attempt, the assisted one, and the verdict."""

import ast
import os
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, Self

from grader.attempts.attempt import Attempt, Subject
from grader.attempts.behaviour import fingerprint
from grader.attempts.collection import Check
from grader.attempts.loader import Goal, Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.runner import CheckRunner
from grader.attempts.workers import transport_for
from grader.code.program import Statement
from grader.diagnosis.known import KnownMistakes
from grader.errors import ExerciseError, GraderError
from grader.exercise.model import Exercise, KnownAnswer, Level, Prose, Question
from grader.intake.model import Copy
from grader.locating.contents import ExerciseCode
from grader.locating.headings import Outline
from grader.locating.headings import outline as outline_of
from grader.locating.locator import Located, locate
from grader.marking import facts
from grader.marking.assist import REFERENCE, Assistant
from grader.marking.findings import Findings, with_endless_loop, without_blame
from grader.marking.result import RIGHT, QuestionResult, Result, Status
from grader.marking.unsure import (
    doubt_fact,
    for_review,
    in_own_words,
    is_settled,
    missing_library,
    note_on,
)
from grader.messages import Message
from grader.sandbox.handle import WorkerHandle
from grader.sandbox.transports import Transport, TransportName

if TYPE_CHECKING:
    from grader.diagnosis.models import Models


class Marker:
    """Marks any number of copies, each as if it were the only one. Close it when done.

    Without `hidden`, only the public checks run and the solution is never read.
    Without `mends`, wrong answers are not mended, which is quicker.
    """

    def __init__(
        self,
        exercise: Exercise,
        *,
        hidden: bool = True,
        mends: bool = True,
        transport: Transport | TransportName | None = None,
        known: Sequence[KnownAnswer] | None = None,
    ) -> None:
        if hidden and exercise.solution is None:
            raise ExerciseError("exercise.no_solution", path=exercise.private / "solution.py")
        self.exercise, self.hidden, self.mends = exercise, hidden, mends
        self.known_models: dict[str, Models] = {}
        self.coded = [question for question in exercise.questions if question.kind != "written"]
        model = exercise.solution if hidden else exercise.code()
        self.code = ExerciseCode(ParsedCopy.of_text(model or "", exercise, REFERENCE))
        self.reference = self.code.first.loader
        self.assistants: dict[str, Assistant] = {}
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
            self.known, self.mistakes = known, KnownMistakes(exercise, known, self.runner)
            self.resources = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.resources.close()

    def counted(self, question: Question) -> list[Check]:
        """When marking, a check of weight 0 is only run if the question has no other."""
        checks = self.runner.checks[question.id]
        required = {main for check in checks if check.weight for main in check.requires}
        weighed = [check for check in checks if check.weight or check in required]
        return weighed if self.hidden and any(check.weight for check in checks) else checks

    def assistant(self, question: Question) -> Assistant | None:
        index = self.coded.index(question)
        if not self.hidden or not index:
            return None
        if question.id not in self.assistants:
            self.assistants[question.id] = Assistant(self.reference, self.coded, index)
        return self.assistants[question.id]

    def models(self, question: Question) -> "Models":
        if question.id not in self.known_models:
            # Not at the top: a right copy never needs it.
            from grader.diagnosis.models import Models

            checks = self.counted(question)
            models = Models(self.exercise, question, checks, self.runner, self.known)
            self.known_models[question.id] = models
        return self.known_models[question.id]

    def mark(
        self,
        copy: Copy,
        only: Collection[str] | None = None,
        starting: Callable[[Question], object] = lambda question: None,
        level: Level = "complete",
        outline: Outline | None = None,
    ) -> Result:
        """Mark every question, or `only` those with these ids. `starting` is told of each.

        The points are those of the checks: `scale.py` adds what the mends are worth.
        """
        own, assisting = WorkerHandle(self.transport), WorkerHandle(self.transport)
        with closing(own), closing(assisting):
            trials = _Trials(self, own, assisting)
            outline = outline or outline_of(copy, self.exercise)
            located = locate(copy, self.code, outline, trials.passes)
            assisting.close()  # it may hold the answers to any question
            marking = _Marking(self, located, own, assisting, level)
            for question in self.exercise.questions:
                if only is None or question.id in only:
                    starting(question)
                    marking.results.append(
                        in_own_words(marking.located_question(question), located.restore)
                    )
        found = (note_on(n, c, copy.place(c.piece.first)) for n, c in located.claims.items())
        return Result(
            student=copy.student,
            exercise=self.exercise.slug,
            file=copy.file,
            questions=tuple(marking.results),
            notes=(*marking.parsed.notes(), *filter(None, found), *marking.notes),
            confinement=own.confinement or assisting.confinement,
            errors=tuple(dict.fromkeys(marking.errors)),
        )


class _Trials:
    """Tries pieces of one copy as answers, with fewer steps than an answer that is known."""

    def __init__(self, marker: Marker, own: WorkerHandle, assisting: WorkerHandle) -> None:
        self.marker, self.own, self.assisting = marker, own, assisting
        self.limits = marker.exercise.limits._replace(steps=marker.exercise.limits.steps // 4)
        self.furthest = 0  # the rank of the last question that was assisted

    def passes(self, question: Question, parsed: ParsedCopy) -> bool:
        marker = self.marker
        checks, rank = marker.counted(question), marker.coded.index(question)
        if not checks or parsed.problem(question) or parsed.is_empty(question):
            return False
        if marker.runner.passes(checks, Subject(parsed.loader, self.own), self.limits):
            return True
        is_function = question.kind == "function"
        plan = parsed.loader.plan(Goal(question.id, called=is_function, output=not is_function))
        earlier = {other.id for other in marker.coded[:rank] if other.kind == "function"}
        assistant = marker.assistant(question)
        if not assistant or earlier.isdisjoint(_mentions(plan.statements)):
            return False
        if rank < self.furthest:
            self.assisting.close()
        self.furthest = rank
        subject = Subject(assistant.loader(parsed), self.assisting)
        return marker.runner.passes(checks, subject, self.limits)


class _Marking:
    """One copy being marked. The assisting worker never holds the answer to a later question."""

    def __init__(
        self,
        marker: Marker,
        located: Located,
        own: WorkerHandle,
        assisting: WorkerHandle,
        level: Level,
    ) -> None:
        self.marker, self.runner, self.level = marker, marker.runner, level
        self.located, self.parsed = located, located.parsed
        self.own, self.assisting_worker = Subject(self.parsed.loader, own), assisting
        self.results: list[QuestionResult] = []
        self.notes: list[Message] = []
        self.errors: list[Message] = []

    def located_question(self, question: Question) -> QuestionResult:
        """Its verdict, unless it is not certain which code answers it."""
        claim, doubt = self.located.claims.get(question.id), self.located.doubts.get(question.id)
        result = self.question(question)
        if claim and not is_settled(result, claim):
            return for_review(result, facts.MayBeMeant(claim.piece.first, result.is_right))
        if doubt and result.status == "unanswered":
            span = () if doubt.cell else (doubt.first, doubt.last)
            return for_review(replace(result, facts=(), span=span), doubt_fact(doubt))
        return result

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
            return self.mended(question, _result(found, "failed"))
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
            if not rests_on:  # no earlier question shows what stops it
                found.failed(own, own, rests_on_mistakes=False)
            result = _result(found, "assisted", facts.Assisted())
        elif library := missing_library(best):
            return _result(found, "to_review", library)
        else:
            result = self.failed(found, own, best, rests_on_mistakes=bool(rests_on))
            result = self.mended(question, result, best)
        return replace(result, score=question.points * best.share, rests_on=rests_on)

    def failed(
        self, found: Findings, own: Attempt, best: Attempt, *, rests_on_mistakes: bool
    ) -> QuestionResult:
        known = self.marker.mistakes.find(found.question, best)
        if known:
            found.add(facts.KnownMistake(known.say))
        found.failed(own, best, rests_on_mistakes=rests_on_mistakes)
        status: Status = "limit" if best.is_over_limit else "failed"
        if not best.share and self.parsed.lacks_outer(found.question):
            status = "unanswered"
        # A known mistake is recognised by its law too, which no fingerprint could do.
        behaviour = known.say if known else fingerprint(best)
        return replace(_result(found, status), behaviour=behaviour)

    def mended(
        self, question: Question, result: QuestionResult, attempt: Attempt | None = None
    ) -> QuestionResult:
        """With its mend, if one is found, and with no blame on a line that the skeleton gave."""
        marker, parsed = self.marker, self.parsed
        claim = self.located.claims.get(question.id)
        if not marker.mends or not marker.counted(question) or (claim and claim.grounds == "guess"):
            return result
        from grader.diagnosis.mender import diagnose

        assistant = self.marker.assistant(question)
        is_sound = all(earlier.status == "passed" for earlier in self.results)

        def assist(draft: ParsedCopy) -> Loader:
            return assistant.loader(draft) if assistant and not is_sound else draft.loader

        try:
            models, worker = marker.models(question), self.assisting_worker
            diagnosis = diagnose(models, parsed, attempt, worker, assist, self.level)
        except GraderError:
            raise
        except Exception as error:  # its points are unknown, but those of the others stand
            if os.environ.get("GRADER_DEBUG"):
                raise
            self.errors.append(
                Message("marking.no_mend", id=question.id, cause=type(error).__name__)
            )
            return replace(result, status="grader_error", facts=(facts.NotMarked(),))
        found = with_endless_loop(result.facts, diagnosis.endless, parsed.copy)
        return replace(result, mend=diagnosis.mend, facts=without_blame(found, diagnosis.given))

    def assisted_attempt(
        self, question: Question, checks: list[Check], goals: set[Goal]
    ) -> Attempt | None:
        """None if the reference would change nothing in the code that the checks run."""
        assistant = self.marker.assistant(question)
        if not assistant:
            return None
        loader = assistant.loader(self.parsed)
        needed = (statement for goal in goals for statement in loader.plan(goal).statements)
        mine = {s.dump for s in self.parsed.loader.program.statements if s.is_import}
        if all(s.file != REFERENCE or (s.is_import and s.dump in mine) for s in needed):
            return None
        return self.runner.attempt(checks, Subject(loader, self.assisting_worker))

    def rests_on(self, goals: set[Goal]) -> list[QuestionResult]:
        """The earlier questions that lost points, among those that the checked code uses."""
        lost = [result for result in self.results if not result.is_right and not result.pending]
        if not lost:
            return []
        used = {goal.name for goal in goals}
        for goal in goals:
            used |= _mentions(self.parsed.loader.plan(goal).statements) - goal.given
        return [result for result in lost if result.id in used]

    def is_unanswered(self, parsed: ParsedCopy, question: Question) -> bool:
        skeletons = self.marker.code.skeletons if parsed.blanks(question) else ()
        return parsed.is_empty(question) or parsed.is_untouched(question, skeletons)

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


def _mentions(statements: Iterable[Statement]) -> set[str]:
    """The names of the module that they read, and the nested functions that they call."""
    found = set()
    for statement in statements:
        nested = {path[-1].name for path in statement.paths}
        read = {part.id for part in ast.walk(statement.node) if isinstance(part, ast.Name)}
        found |= statement.now.reads | statement.later.reads | (nested & read)
    return found
