"""Marking copies and storing nothing, and the steps that a stored run has too."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.marks.gradebook import Gradebook, Student, gradebook
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.records.paper import Paper
from grader.exercise.model import Scale
from grader.marking.batch import Task, mark_all
from grader.marking.result import Result
from grader.messages import Language, Message
from grader.services.copies.merging import merged
from grader.services.copies.source import GradeRequest, ReadSource
from grader.services.progress import Progress, Step

NO_ASSIGNMENT = Assignment(Paper(()), {}, scale=Scale())


@dataclass(frozen=True)
class Graded:
    book: Gradebook
    students: list[Student]  # those that the run is about
    marked: list[MarkedCopy]  # the copies of the source
    notices: list[Message]
    reused: int = 0  # how many of them had a stored result
    out: Path | None = None  # where it is stored, if it is
    moves: list[str] = field(default_factory=list)  # once they are shown, call `confirm_shown`


def mark_unstored(
    request: GradeRequest, source: ReadSource, say: Language, progress: Progress
) -> Graded:
    source = varied(source, request, NO_ASSIGNMENT, say)
    tasks = [source.task(slug, copy) for slug, copy in source.arrival.copies] + source.rivals()
    results = dict(marked_as_they_come(tasks, request.jobs, progress))
    every = [MarkedCopy(task.copy, results[index]) for index, task in enumerate(tasks)]
    marked, rivals = every[: len(source.arrival.copies)], every[len(source.arrival.copies) :]
    book = gradebook(merged(NO_ASSIGNMENT, request, source, marked, say, rivals=rivals), say)
    return Graded(book, concerned(book, source), marked, source.notices)


def varied(
    source: ReadSource, request: GradeRequest, before: Assignment, say: Language
) -> ReadSource:
    if not any(exercise.variant for exercise in source.exercises.values()):
        return source
    # Not at the top: most exercises do not vary.
    from grader.services.copies.varying import with_variants

    return with_variants(source, request, before, say)


def marked_as_they_come(
    tasks: list[Task], jobs: int | None, progress: Progress
) -> Generator[tuple[int, Result]]:
    progress(Step("marking", 0, len(tasks)))
    with closing(mark_all(tasks, jobs)) as results:
        for done, result in enumerate(results, 1):
            yield result
            progress(Step("marking", done, len(tasks)))


def concerned(book: Gradebook, source: ReadSource) -> list[Student]:
    """The students of the source and, for a class, those of the roster who handed in nothing."""
    arrival = source.arrival
    return [
        student
        for student in book.students
        if student.submission.name in arrival.students
        or not (arrival.is_partial or student.submission.source)
    ]
