"""Marking a file, a student or a class. With an output folder, it is one transaction."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.course import overrides
from grader.course.arrival import renumbered, staying
from grader.course.deciding import without_numbers
from grader.course.marks.gradebook import Gradebook, Student, gradebook
from grader.course.marks.terms import scale_in_force
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.records.paper import Paper
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.model import Scale
from grader.feedback.worded import as_numbered
from grader.marking.batch import Task, mark_all
from grader.marking.result import Result
from grader.messages import Language, Message
from grader.services.copies.merging import merged, remarks_on_merge, with_asked_scale
from grader.services.copies.source import GradeRequest, ReadSource, read_source
from grader.services.progress import Progress, Step, unwatched

if TYPE_CHECKING:
    from grader.course.store.folder import Store

_NOTHING = Assignment(Paper(()), {}, scale=Scale())


@dataclass(frozen=True)
class Graded:
    book: Gradebook
    students: list[Student]  # those that the run is about
    marked: list[MarkedCopy]  # the copies of the source
    notices: list[Message]
    reused: int = 0  # how many of them had a stored result
    out: Path | None = None  # where it is stored, if it is
    moves: list[str] = field(default_factory=list)  # once they are shown, call `confirm_shown`


def mark_class(request: GradeRequest, say: Language, progress: Progress = unwatched) -> Graded:
    if request.exam and request.exercise:
        raise UsageError("grade.exam_or_exercise")
    if (
        request.out
        and request.source.is_dir()
        and request.out.resolve() == request.source.resolve()
    ):
        raise UsageError("grade.out_is_source", path=request.out)
    source = None if request.out and request.out.exists() else read_source(request)
    if source and not (request.out and source.arrival.copies):
        return _unstored(request, source, say, progress)
    # Not at the top: most of the time of one copy is start-up, and it needs no store.
    from grader.course.store.folder import Store

    assert request.out
    store = Store(request.out)
    with store.locked(on_wait=lambda: progress(Step("waiting"))):
        return _stored(request, source, store, say, progress)


def _unstored(
    request: GradeRequest, source: ReadSource, say: Language, progress: Progress
) -> Graded:
    source = _varied(source, request, _NOTHING, say)
    tasks = [source.task(slug, copy) for slug, copy in source.arrival.copies] + source.rivals()
    results = dict(_marking(tasks, request.jobs, progress))
    every = [MarkedCopy(task.copy, results[index]) for index, task in enumerate(tasks)]
    marked, rivals = every[: len(source.arrival.copies)], every[len(source.arrival.copies) :]
    book = gradebook(merged(_NOTHING, request, source, marked, say, rivals=rivals), say)
    return Graded(book, _concerned(book, source), marked, source.notices)


def _varied(
    source: ReadSource, request: GradeRequest, before: Assignment, say: Language
) -> ReadSource:
    if not any(exercise.variant for exercise in source.exercises.values()):
        return source
    # Not at the top: most exercises do not vary.
    from grader.services.copies.varying import with_variants

    return with_variants(source, request, before, say)


def _stored(
    request: GradeRequest,
    source: ReadSource | None,
    store: "Store",
    say: Language,
    progress: Progress,
) -> Graded:
    from grader.services.copies import placing
    from grader.services.stored.updating import as_typed, update

    stored = store.load()
    before = _NOTHING if request.assignment == "new" else stored.assignment or _NOTHING
    completed = _on_the_same_terms(request, before, store.folder)
    if before.on_paper and request.assignment is None:
        raise UsageError("classroom.on_paper", path=store.folder)
    if source is None or completed != request:
        source = read_source(completed)
    request, arrival = completed, source.arrival
    # It is most likely the wrong source, and leaves no trace. But a late copy may be a photo.
    if not arrival.copies and not (request.as_before and before.submissions):
        return _unstored(request, source, say, progress)

    notices = list(stored.notices)
    if before is _NOTHING or placing.identity(request, arrival, before, store) == "other":
        notices += placing.make_room(request, arrival, stored, store)
        before = _NOTHING
    elif len(names := renumbered(before, arrival)) > 1:
        # The same students, from another Moodle assignment.
        before = without_numbers(as_typed(before, store), names)
    elif names and before.submissions[names[0]].source != arrival.source:
        source = read_source(request, namesakes=names)
        arrival = source.arrival
    others = staying(before, arrival)
    if damaged := sorted(stored.damaged & others.keys()):
        raise UsageError("classroom.damaged_results", names=", ".join(damaged))
    overrides.read_rows(store.folder)  # if the file is damaged, say so before the long part

    store.ignore_in_git()
    store.keep_unread(source.skipped)
    source = _varied(source, request, before, say)
    (marked, versions, rivals), reused = _marked(request, source, store, before, say, progress)
    assignment = merged(before, request, source, marked, say, versions, rivals)
    notices += source.notices + remarks_on_merge(before, assignment, arrival)
    done = update(
        store, assignment, before if before is not _NOTHING else None, request.bank, say, progress
    )
    students = _concerned(done.book, source)
    return Graded(
        done.book, students, marked, notices + done.notices, reused, store.folder, done.moves
    )


def _on_the_same_terms(request: GradeRequest, before: Assignment, folder: Path) -> GradeRequest:
    """A late copy takes the class's exam and roster. So do all those of a prepared one."""
    if request.as_before:
        return replace(
            request, listed=before.roster, inputs=before.inputs, show_mends=before.show_mends
        )
    is_prepared = bool(before.name or before.handed_out_from)  # in the app, or by handing out
    if is_prepared:  # its exercises may be those of its course
        own = (folder.resolve().parent, Path(before.paths.get("bank", folder)))
        banks = [root for root in own if (root / "exercises").is_dir()]
        roots = *request.bank.roots[:-1], *banks, request.bank.roots[-1]
        roots = tuple(root for root in dict.fromkeys(roots) if (root / "exercises").is_dir())
        request = replace(request, bank=Bank(roots))
    if request.scope == "class" and not is_prepared:
        # A roster that has no file was given by the app: no option could give it again.
        return request if "roster" in before.paths else replace(request, listed=before.roster)
    paths = {key: Path(path) for key, path in before.paths.items()}
    return replace(
        request,
        exam=request.exam or before.exam_file(folder),
        roster=request.roster or paths.get("roster"),
        listed=before.roster,
        inputs=request.inputs and before.inputs,
        show_mends=request.show_mends or before.show_mends,
    )


def _marking(
    tasks: list[Task], jobs: int | None, progress: Progress
) -> Generator[tuple[int, Result]]:
    progress(Step("marking", 0, len(tasks)))
    with closing(mark_all(tasks, jobs)) as results:
        for done, result in enumerate(results, 1):
            yield result
            progress(Step("marking", done, len(tasks)))


def _marked(
    request: GradeRequest,
    source: ReadSource,
    store: "Store",
    before: Assignment,
    say: Language,
    progress: Progress,
) -> tuple[list[list[MarkedCopy]], int]:
    """The copies, their other versions and their rivals; and how many copies had a result."""
    from grader.course.store.digests import exercise_digest, grader_digest, result_key

    grader = grader_digest()
    digests = {slug: exercise_digest(exercise) for slug, exercise in source.exercises.items()}
    loaded = {marked.key: marked for own in before.submissions.values() for marked in own.copies}
    tasks = [source.task(slug, copy) for slug, copy in (*source.arrival.copies, *source.versions)]
    count, with_versions = len(source.arrival.copies), len(tasks)
    tasks += source.rivals()
    keys = [result_key(grader, digests[t.exercise.slug], t) for t in tasks]
    scale = scale_in_force(with_asked_scale(before, request, source))
    found: dict[str, MarkedCopy] = {}
    waiting: list[tuple[str, Task]] = []
    for key, task in zip(keys, tasks, strict=True):
        stored = loaded.get(key) or store.results.fetch(task.copy.student, key)
        if stored and all(q.status != "grader_error" for q in stored.result.questions):
            found[key] = stored
        else:
            waiting.append((key, task))
    with closing(_marking([task for _, task in waiting], request.jobs, progress)) as results:
        for index, result in results:
            key, task = waiting[index]
            found[key] = MarkedCopy(task.copy, result, key)
            wording = as_numbered(task.exercise, say, inputs=request.inputs)
            store.results.keep(found[key], wording, scale)
    every, fresh = [found[key] for key in keys], {key for key, _ in waiting}
    kinds = [every[:count], every[count:with_versions], every[with_versions:]]
    return kinds, sum(key not in fresh for key in keys[:count])


def _concerned(book: Gradebook, source: ReadSource) -> list[Student]:
    """The students of the source and, for a class, those of the roster who handed in nothing."""
    arrival = source.arrival
    return [
        student
        for student in book.students
        if student.submission.name in arrival.students
        or not (arrival.is_partial or student.submission.source)
    ]
