"""Copies that are dropped on the app. Each drop is kept, so that it can be marked again."""

import shutil
import time
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from grader.course.marks import review
from grader.course.marks.gradebook import Gradebook
from grader.course.names import directory_of
from grader.course.records.adjustments import Authors, Discard
from grader.course.records.assignment import Assignment
from grader.course.records.paper import Paper
from grader.course.replacing import answered
from grader.course.sources import RECEIVED, comes_from, source_key, sources_of, without_source
from grader.course.store.folder import Store
from grader.errors import UsageError
from grader.intake.folders import is_archive, platform_export
from grader.intake.platforms import stem
from grader.messages import Message
from grader.services.copies.grading import mark_class
from grader.services.copies.source import GradeRequest
from grader.services.course.folder import Course
from grader.services.progress import Progress, unwatched
from grader.services.stored.deciding import record
from grader.services.stored.reading import Current
from grader.services.stored.updating import confirm_shown

_FIRST_ZIP_DATE = 315_619_200  # in 1980, in every time zone
_LAST_ZIP_DATE = 4_000_000_000
# The comment of a zip that the app made starts so, and goes on with the names that it was given.
_MADE_OF = b"Dropped: "
_MOST_NAMED = 3
# The list of drops and that of what is left to settle show these.
_SAID_OTHERWISE = ("classroom.kept", "classroom.same_name", "classroom.several")


@dataclass(frozen=True)
class Upload:
    name: str  # with its folders, if a folder was dropped
    path: Path
    modified: float = 0


@dataclass(frozen=True)
class Drop:
    key: str  # the same wherever the course is moved
    path: Path
    students: list[str]  # those who have a copy or another file from it

    @property
    def name(self) -> str:
        return _as_given(self.path)


def drops(assignment: Assignment, folder: Path) -> list[Drop]:
    """The oldest first, with the sources that a command was given."""
    found = {key: Drop(key, folder / key, []) for key in map(source_key, assignment.sources)}
    for name, submission in assignment.submissions.items():
        for key in dict.fromkeys(map(source_key, sources_of(submission))):
            found.setdefault(key, Drop(key, folder / key, [])).students.append(name)
    return list(found.values())


def receive(
    course: Course,
    id: str,
    uploads: Sequence[Upload],
    progress: Progress = unwatched,
    *,
    whose: str = "",
    is_sure: bool = False,
) -> list[Message | str]:
    """Mark these files. `whose` is a student, if all are theirs. Returns what is to be said.

    Unless the teacher `is_sure`, copies that seem to be for another assignment are refused.
    """
    current = course.assignment(id)
    if not uploads:
        raise UsageError("course.no_file")
    _forget_unused(current.book.assignment, current.folder)
    said = []
    for source in list(_kept(uploads, current.book, current.folder, whose)):
        said += _mark(course, id, source, progress, is_sure=is_sure)
    return said + _moves(course, current)


def mark_again(course: Course, id: str, progress: Progress = unwatched) -> list[Message | str]:
    """Every drop, the latest first. None takes the place of a later one's copy."""
    current = course.assignment(id)
    return _marked_again(course, current, progress) + _moves(course, current)


def _marked_again(course: Course, then: Current, progress: Progress) -> list[Message | str]:
    id, said = then.id, list[Message | str]()
    for drop in reversed(drops(course.assignment(id).book.assignment, then.folder)):
        without = _served_elsewhere(course.assignment(id).book.assignment, drop, then.book.paper)
        try:
            said += _mark(course, id, drop.path, progress, gives_way=True, without=without)
        except UsageError as error:
            is_all_replaced = error.message.key in ("grade.nothing", "course.nothing_marked")
            if not is_all_replaced:
                said.append(error.message)
    return said


def _served_elsewhere(assignment: Assignment, drop: Drop, paper: Paper) -> frozenset[str]:
    """The students who need nothing of this drop: others have replaced all that it had of them."""
    discarded = {change.copy for change in assignment.changes(Discard)}
    return frozenset(
        name
        for name, own in assignment.submissions.items()
        if not comes_from(own, drop.key) and (name in discarded or answered(own) >= {*paper.slugs})
    )


def withdraw(
    course: Course, id: str, key: str, progress: Progress = unwatched
) -> list[Message | str]:
    """Its copies leave, and those that they had replaced come back. Decisions wait for them."""
    current = course.assignment(id)

    def edit(book: Gradebook) -> Assignment:
        assignment = book.assignment
        left = (without_source(own, key) for own in assignment.submissions.values())
        kept = {own.name: own for own in left if own}
        paper = assignment.paper
        if not paper.exam:
            used = {marked.result.exercise for own in kept.values() for marked in own.copies}
            paper = replace(paper, sections=tuple(s for s in paper.sections if s.slug in used))
        sources = tuple(source for source in assignment.sources if source_key(source) != key)
        return replace(assignment, submissions=kept, sources=sources, paper=paper, attachments=())

    record(current.folder, edit, course.say)
    return _marked_again(course, current, progress) + _moves(course, current)


def _moves(course: Course, then: Current) -> list[str]:
    """The marks that are not as the app showed them."""
    before, now = then.book, course.assignment(then.id).book
    shown = review.under_new_names(review.marks(before), before.assignment, now.assignment)
    has_begun = before.assignment.submissions
    return review.moves(shown, review.marks(now), course.say) if has_begun else []


def _forget_unused(assignment: Assignment, folder: Path) -> None:
    """What a drop that was cancelled, refused or withdrawn has left. The teacher has the files."""
    used = {drop.path.parent for drop in drops(assignment, folder)}
    for path in (folder / RECEIVED).glob("*/"):
        if path not in used:
            shutil.rmtree(path, ignore_errors=True)


def _kept(uploads: Sequence[Upload], book: Gradebook, folder: Path, whose: str) -> Iterator[Path]:
    """A class's zip is kept as it is. Other files go into one, so that no name touches the disk."""

    def place(name: str) -> Path:
        numbers = [int(path.name) for path in folder.glob(f"{RECEIVED}/*") if path.name.isdecimal()]
        path = folder / RECEIVED / str(max(numbers, default=0) + 1) / name
        path.parent.mkdir(parents=True)
        return path

    loose = []
    for upload in uploads:
        is_alone = len(uploads) == 1 and is_archive(upload.path)
        if not whose and (is_alone or platform_export(upload.path)):
            yield Path(shutil.copyfile(upload.path, place(upload.path.name)))
        else:
            loose.append(upload)
    if not loose:
        return
    path = place(f"{loose[0].path.name}.zip" if len(loose) == 1 else "copies.zip")
    given = list(dict.fromkeys(upload.name.strip("/").partition("/")[0][:200] for upload in loose))
    listed = ", ".join(given[:_MOST_NAMED]) + (", ..." if given[_MOST_NAMED:] else "")
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = _MADE_OF + listed.encode("utf-8", "replace")
        for upload in loose:
            moment = min(max(upload.modified, _FIRST_ZIP_DATE), _LAST_ZIP_DATE)
            entry = zipfile.ZipInfo(_name_in_zip(upload, book, whose), time.localtime(moment)[:6])
            archive.writestr(entry, upload.path.read_bytes())
        if whose:  # or a lone folder of several scripts would be read as a class
            archive.writestr("readme.md", "")
    yield path


def _as_given(path: Path) -> str:
    """What the teacher calls a drop: they never saw the zip that the app put their files in."""
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        if archive.comment.startswith(_MADE_OF):
            return archive.comment.removeprefix(_MADE_OF).decode("utf-8", "replace")
    return path.name


def _with_given_name(message: Message, folder: Path) -> Message:
    key = source_key(str(message.params.get("path", "")))
    if not key.startswith(f"{RECEIVED}/"):
        return message
    return Message(message.key, **message.params | {"path": _as_given(folder / key)})


def _name_in_zip(upload: Upload, book: Gradebook, whose: str) -> str:
    name = upload.name.lstrip("/")
    if whose:
        student = book.student(whose)
        own = student.submission.name if student.copies and not student.team else student.shown
        return f"{own.replace('/', ' ')}/{name}"
    # A second `tp3.py` is no more likely to be by the author of the first than by anyone else.
    unnamed = {change.copy for change in book.assignment.changes(Authors)}
    unnamed |= {s.name for s in book.students if book.assignment.roster and not s.listed}
    if "/" in name:
        return name
    if stem(name) not in unnamed:
        # `Roux Hugo.py` takes the place of the copy that Moodle called `Hugo ROUX`.
        known = directory_of(book.assignment.submissions).alike(stem(name))
        is_alone = len(known) == 1 and not any(known[0] in s.doubts for s in book.students)
        return known[0] + name.removeprefix(stem(name)) if is_alone else name
    stems = (
        f"{stem(name)} ({number})" for number in range(2, len(book.assignment.submissions) + 3)
    )
    free = next(each for each in stems if each not in book.assignment.submissions)
    return free + PurePosixPath(name).suffix


def _mark(
    course: Course,
    id: str,
    source: Path,
    progress: Progress,
    *,
    is_sure: bool = True,
    gives_way: bool = False,
    without: frozenset[str] = frozenset(),
) -> list[Message | str]:
    current = course.assignment(id)
    assignment = current.book.assignment
    request = GradeRequest(
        source=source,
        bank=course.bank(assignment),
        exam=assignment.exam_file(current.folder),
        out=current.folder,
        assignment="same" if is_sure or not assignment.submissions else None,
        is_drop=True,
        gives_way=gives_way,
        without=without,
    )
    Store(current.folder).note_outputs(due=True)  # in case it is cancelled after its commit
    try:
        graded = mark_class(request, course.say, progress)
    except UsageError as error:
        error.message = _with_given_name(error.message, current.folder)
        raise
    if not graded.out:
        files = [file for student in graded.students for file in student.submission.skipped]
        why = Message("grade.skipped", file=files[0].name, reason=files[0].reason) if files else ""
        raise UsageError("course.nothing_marked", why=why)
    confirm_shown(current.folder, graded.book)
    notices = (notice for notice in graded.notices if notice.key not in _SAID_OTHERWISE)
    return [
        Message("course.marked", count=len(graded.marked)),
        *(_with_given_name(notice, current.folder) for notice in notices),
        *review.grader_errors(graded.marked),
    ]
