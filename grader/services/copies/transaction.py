"""Marking copies into an output folder. A run that is killed changes no mark."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course import overrides
from grader.course.arrival import renumbered, staying
from grader.course.deciding import without_numbers
from grader.course.marks.terms import scale_in_force
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.store.digests import exercise_digest, grader_digest, result_key
from grader.course.store.folder import Store
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.feedback.worded import as_numbered
from grader.marking.batch import Task
from grader.messages import Language
from grader.services.copies import placing
from grader.services.copies.merging import merged, remarks_on_merge, with_asked_scale
from grader.services.copies.source import GradeRequest, ReadSource, read_source
from grader.services.copies.unstored import (
    NO_ASSIGNMENT,
    Graded,
    concerned,
    mark_unstored,
    marked_as_they_come,
    varied,
)
from grader.services.progress import Progress, Step
from grader.services.stored.updating import as_typed, update


@dataclass(frozen=True)
class _Results:
    copies: list[MarkedCopy]
    versions: list[MarkedCopy]  # the files that were not chosen
    rivals: list[MarkedCopy]  # the copies, on the other variants that they may fit
    reused: int  # how many copies had a stored result


def mark_into(
    out: Path, request: GradeRequest, source: ReadSource | None, say: Language, progress: Progress
) -> Graded:
    """`source` is that of the request, if it has been read."""
    store = Store(out)
    with store.locked(on_wait=lambda: progress(Step("waiting"))):
        return _under_lock(request, source, store, say, progress)


def _under_lock(
    request: GradeRequest,
    source: ReadSource | None,
    store: Store,
    say: Language,
    progress: Progress,
) -> Graded:
    stored = store.load()
    before = NO_ASSIGNMENT if request.assignment == "new" else stored.assignment or NO_ASSIGNMENT
    completed = _on_the_same_terms(request, before, store.folder)
    if before.on_paper and request.assignment is None:
        raise UsageError("classroom.on_paper", path=store.folder)
    if source is None or completed != request:
        source = read_source(completed)
    request, arrival = completed, source.arrival
    # It is most likely the wrong source, and leaves no trace. But a late copy may be a photo.
    if not arrival.copies and not (request.is_drop and before.submissions):
        return mark_unstored(request, source, say, progress)

    notices = list(stored.notices)
    if before is NO_ASSIGNMENT or placing.identity(request, arrival, before, store) == "other":
        notices += placing.make_room(request, arrival, stored, store)
        before = NO_ASSIGNMENT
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
    source = varied(source, request, before, say)
    results = _marked(request, source, store, before, say, progress)
    assignment = merged(
        before, request, source, results.copies, say, results.versions, results.rivals
    )
    notices += source.notices + remarks_on_merge(before, assignment, arrival)
    last_seen = None if before is NO_ASSIGNMENT else before
    done = update(store, assignment, last_seen, request.bank, say, progress)
    return Graded(
        book=done.book,
        students=concerned(done.book, source),
        marked=results.copies,
        notices=notices + done.notices,
        reused=results.reused,
        out=store.folder,
        moves=done.moves,
    )


def _on_the_same_terms(request: GradeRequest, before: Assignment, folder: Path) -> GradeRequest:
    """A late copy takes the class's exam and roster. So do all those of a prepared one."""
    if request.is_drop:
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


def _marked(
    request: GradeRequest,
    source: ReadSource,
    store: Store,
    before: Assignment,
    say: Language,
    progress: Progress,
) -> _Results:
    """Only what has no valid stored result is marked."""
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
    with closing(
        marked_as_they_come([task for _, task in waiting], request.jobs, progress)
    ) as results:
        for index, result in results:
            key, task = waiting[index]
            found[key] = MarkedCopy(task.copy, result, key)
            wording = as_numbered(task.exercise, say, inputs=request.inputs)
            store.results.keep(found[key], wording, scale)
    every, fresh = [found[key] for key in keys], {key for key, _ in waiting}
    return _Results(
        copies=every[:count],
        versions=every[count:with_versions],
        rivals=every[with_versions:],
        reused=sum(key not in fresh for key in keys[:count]),
    )
