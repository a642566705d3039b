"""Trying a piece of a copy as the answer to a question."""

from grader.attempts.attempt import Subject
from grader.attempts.loader import Goal
from grader.attempts.parsed_copy import ParsedCopy
from grader.checks.closeness import is_close
from grader.checks.output import numbers_in
from grader.exercise.model import Question
from grader.marking.assist import mentions
from grader.marking.prepared import PreparedExercise
from grader.sandbox.handle import WorkerHandle


class CandidateTrials:
    """Tries pieces of one copy as answers, with fewer steps than an answer that is known."""

    def __init__(
        self, prepared: PreparedExercise, own: WorkerHandle, assisting: WorkerHandle
    ) -> None:
        self.prepared, self.own, self.assisting = prepared, own, assisting
        self.limits = prepared.exercise.limits._replace(steps=prepared.exercise.limits.steps // 4)
        self.furthest = 0  # the rank of the last question that was assisted

    def passes(self, question: Question, parsed: ParsedCopy) -> bool:
        prepared = self.prepared
        checks, rank = prepared.counted(question), prepared.coded.index(question)
        if not checks or parsed.problem(question) or parsed.is_empty(question):
            return False
        if prepared.runner.passes(checks, Subject(parsed.loader, self.own), self.limits):
            return True
        is_function = question.kind == "function"
        plan = parsed.loader.plan(Goal(question.id, called=is_function, output=not is_function))
        earlier = {other.id for other in prepared.coded[:rank] if other.kind == "function"}
        assistant = prepared.assistant(question)
        if not assistant or earlier.isdisjoint(mentions(plan.statements)):
            return False
        if rank < self.furthest:  # the worker may hold the answer to this question
            self.assisting.close()
        self.furthest = rank
        subject = Subject(assistant.loader(parsed), self.assisting)
        return prepared.runner.passes(checks, subject, self.limits)

    def prints_as_the_model(self, question: Question, parsed: ParsedCopy) -> bool:
        """The same numbers as the solution's script, and no other."""
        runner = self.prepared.runner
        own = runner.run_script(question.id, Subject(parsed.loader, self.own))
        model = runner.run_script(question.id, runner.trusted(runner.reference))
        return bool(own and model and is_close(numbers_in(own.output), numbers_in(model.output)))
