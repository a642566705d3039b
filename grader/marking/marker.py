"""Marking copies for one exercise."""

from collections.abc import Callable, Collection
from contextlib import closing

from grader.attempts.calls import Call
from grader.exercise.model import Level, Question
from grader.intake.model import Copy
from grader.locating.headings import Outline
from grader.locating.headings import outline as outline_of
from grader.locating.locator import locate
from grader.marking.candidates import CandidateTrials
from grader.marking.prepared import PreparedExercise
from grader.marking.result import Result
from grader.marking.unsure import in_own_words, note_on
from grader.marking.verdicts import CopyMarking
from grader.sandbox.handle import WorkerHandle


class Marker(PreparedExercise):
    """Marks any number of copies, each as if it were the only one. Close it when done."""

    def mark(
        self,
        copy: Copy,
        only: Collection[str] | None = None,
        starting: Callable[[Question], object] = lambda question: None,
        level: Level = "complete",
        outline: Outline | None = None,
        showing: Callable[[str, Call], object] = lambda question_id, call: None,
    ) -> Result:
        """Mark every question, or `only` those with these ids. `starting` is told of each,
        and `showing` of the failing call that its feedback shows.

        The points are those of the checks: `scale.py` adds what the mends are worth.
        """
        own = WorkerHandle(self.transport, shares=self.shares)
        assisting = WorkerHandle(self.transport, shares=self.shares)
        with closing(own), closing(assisting):
            trials = CandidateTrials(self, own, assisting)
            outline = outline or outline_of(copy, self.exercise)
            located = locate(copy, self.code, outline, trials)
            assisting.close()  # it may hold the answers to any question
            marking = CopyMarking(self, located, own, assisting, level)
            for question in self.exercise.questions:
                if only is None or question.id in only:
                    starting(question)
                    result = marking.located_question(question)
                    marking.results.append(in_own_words(result, located.restore))
                    if call := marking.findings[question.id].shown:
                        showing(question.id, call)
        found = (note_on(n, c, copy.place(c.piece.first)) for n, c in located.claims.items())
        return Result(
            student=copy.student,
            exercise=self.exercise.slug,
            file=copy.file,
            questions=tuple(marking.results),
            notes=(*marking.parsed.notes(), *filter(None, found), *marking.notes),
            confinement=own.confinement or assisting.confinement,
            errors=tuple(dict.fromkeys(marking.errors)),
            fallback=own.fallback or assisting.fallback,
            variant=self.exercise.variant,
        )
