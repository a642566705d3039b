"""The verdict on each question of one copy: the own attempt, the assisted one, and the mend."""

import os
import re
from dataclasses import replace
from fractions import Fraction

from grader.attempts.attempt import Attempt, Subject
from grader.attempts.behaviour import fingerprint
from grader.attempts.collection import Check
from grader.attempts.loader import Goal
from grader.attempts.parsed_copy import ParsedCopy
from grader.errors import GraderError
from grader.exercise.model import Level, Prose, Question
from grader.locating.locator import Located
from grader.marking import facts
from grader.marking.assist import REFERENCE, mentions
from grader.marking.findings import Findings, with_endless_loop, without_blame
from grader.marking.prepared import PreparedExercise
from grader.marking.result import RIGHT, QuestionResult, Status
from grader.marking.unsure import (
    doubt_fact,
    for_review,
    is_settled,
    missing_library,
)
from grader.messages import Message
from grader.sandbox.handle import WorkerHandle


class CopyMarking:
    """One copy being marked. The assisting worker never holds the answer to a later question."""

    def __init__(
        self,
        prepared: PreparedExercise,
        located: Located,
        own: WorkerHandle,
        assisting: WorkerHandle,
        level: Level,
    ) -> None:
        self.prepared, self.runner, self.level = prepared, prepared.runner, level
        self.located, self.parsed = located, located.parsed
        self.own, self.assisting_worker = Subject(self.parsed.loader, own), assisting
        self.results: list[QuestionResult] = []
        self.notes: list[Message] = []
        self.errors: list[Message] = []
        self.findings: dict[str, Findings] = {}

    def located_question(self, question: Question) -> QuestionResult:
        """Its verdict, unless it is not certain which code answers it."""
        claim, doubt = self.located.claims.get(question.id), self.located.doubts.get(question.id)
        result = self.question(question)
        if question.is_method:  # it has held the answers to the later methods
            self.assisting_worker.close()
        is_named = question.kind != "function" or re.search(
            rf"(def|class) +{question.id.rpartition('.')[2]}\b", self.located.original
        )
        missing = [] if is_named else [facts.Missing(question.id, is_variable=False)]
        if claim and not is_settled(result, claim):
            return for_review(
                result, facts.MayBeMeant(claim.piece.first, result.is_right), *missing
            )
        if doubt and result.status == "unanswered":
            span = () if doubt.cell else (doubt.first, doubt.last)
            return for_review(replace(result, facts=(), span=span), doubt_fact(doubt), *missing)
        return result

    def question(self, question: Question) -> QuestionResult:
        prepared, parsed = self.prepared, self.parsed
        found = Findings(parsed, question, prepared.reference.program, prepared.exercise.limits)
        self.findings[question.id] = found
        if question.kind == "written":
            return _result(found, "to_review", facts.Written())
        if self.is_unanswered(parsed, question):
            if cell := self.prose_answer(question):
                self.notes.append(Message("marking.prose", id=question.id, cell=cell))
                return _result(found, "to_review", facts.InTextCell(cell))
            found.unanswered()
            return _result(found, "unanswered")
        if question.is_reviewed:
            return _result(found, "to_review", facts.Unchecked())
        if problem := parsed.problem(question):
            found.syntax_error(problem)
            return self.mended(question, _result(found, "failed"))
        if checks := prepared.counted(question):
            return self.checked(question, checks, found)
        if not prepared.hidden:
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
            if is_short and not self.prepared.hidden:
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
        known = self.prepared.mistakes.find(found.question, best)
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
        prepared, parsed = self.prepared, self.parsed
        claim = self.located.claims.get(question.id)
        is_guessed = claim is not None and claim.grounds == "guess"
        if not prepared.mends or not prepared.counted(question) or is_guessed:
            return result
        # Not at the top: a right copy never needs it.
        from grader.diagnosis.mender import diagnose

        assistant = self.prepared.assistant(question)
        needs_no_help = not question.is_method and all(r.status == "passed" for r in self.results)
        assist = assistant.loader if assistant and not needs_no_help else None
        try:
            models, worker = prepared.models(question), self.assisting_worker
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
        assistant = self.prepared.assistant(question)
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
            used |= mentions(self.parsed.loader.plan(goal).statements) - goal.given
        methods = {q.id for q in self.prepared.coded if q.is_method and q.outer in used}
        return [result for result in lost if result.id in used | methods]

    def is_unanswered(self, parsed: ParsedCopy, question: Question) -> bool:
        skeletons = self.prepared.code.skeletons if parsed.blanks(question) else ()
        return parsed.is_empty(question) or parsed.is_untouched(question, skeletons)

    def prose_answer(self, question: Question) -> int | None:
        """The number of a text cell that holds an answer, and is not the statement's own code."""
        exercise = self.prepared.exercise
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
