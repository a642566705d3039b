"""Marking many copies, on every core."""

import contextlib
import os
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from grader.attempts.workers import transport_for
from grader.errors import GraderError
from grader.exercise.model import Exercise, Level
from grader.intake.model import Copy
from grader.locating.headings import Outline
from grader.marking.facts import NotMarked
from grader.marking.result import QuestionResult, Result
from grader.messages import Message
from grader.sandbox.pool import CAN_FORK, in_parallel, process_count

if TYPE_CHECKING:
    from grader.marking.marker import Marker


@dataclass(frozen=True)
class Task:
    exercise: Exercise
    copy: Copy
    level: Level = "complete"
    outline: Outline | None = None  # by default, the copy follows the exercise's own numbers


def mark_all(tasks: Sequence[Task], jobs: int | None = None) -> Generator[tuple[int, Result]]:
    """Each task's index and result, as soon as it is ready. Close it to stop early."""
    with contextlib.closing(_Batch(tasks)) as batch:
        if len(tasks) == 1:
            yield 0, batch.run(0)
            return
        if CAN_FORK:  # forked processes inherit the markers, and spawned ones make their own
            for task in tasks:
                batch.marker(task.exercise)
        order = sorted(range(len(tasks)), key=lambda index: _kind(tasks[index].exercise))
        outcomes = in_parallel(batch, order, process_count(jobs, len(tasks)), fork=CAN_FORK)
        with contextlib.closing(outcomes):
            for index, result in outcomes:
                yield index, result or _unmarked(tasks[index], "crash")


class _Batch:
    """The tasks, and the markers that one process has made for them."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self.tasks = tasks
        self.markers: dict[str, Marker] = {}
        self.latest: Marker | None = None  # for the variant of the last task
        self.opened = contextlib.ExitStack()

    def marker(self, exercise: Exercise) -> "Marker":
        if exercise.slug not in self.markers:
            transport = transport_for(exercise)
            self.opened.callback(transport.close)
            # pytest is slow to import: the workers get ready meanwhile.
            from grader.marking.marker import Marker

            marker = Marker(exercise, transport=transport, shares=len(self.tasks) > 1)
            self.markers[exercise.slug] = self.opened.enter_context(marker)
        return self.markers[exercise.slug]

    def run(self, index: int) -> Result:
        task = self.tasks[index]
        try:
            if not self.latest or _kind(self.latest.exercise) != _kind(task.exercise):
                self.latest = self.marker(task.exercise).for_variant(task.exercise)
            return self.latest.mark(task.copy, level=task.level, outline=task.outline)
        except GraderError:
            raise
        except Exception as error:
            if os.environ.get("GRADER_DEBUG"):
                raise
            return _unmarked(task, type(error).__name__)

    def close(self) -> None:
        self.opened.close()


def _kind(exercise: Exercise) -> tuple[str, str]:
    """The tasks of one kind share a marker."""
    return exercise.slug, repr(exercise.variant)


def _unmarked(task: Task, cause: str) -> Result:
    questions = tuple(
        QuestionResult(question.id, "grader_error", Fraction(), question.points, (NotMarked(),))
        for question in task.exercise.questions
    )
    errors = (Message("marking.lost", file=task.copy.file, cause=cause),)
    copy, exercise = task.copy, task.exercise
    return Result(
        copy.student, exercise.slug, copy.file, questions, errors=errors, variant=exercise.variant
    )
