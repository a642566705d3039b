"""The copies: dropping them, settling what needs the teacher, and reading one student's."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from flask import Blueprint, Response, abort, request, send_file, url_for

from grader.analysis.unsettled import Versions, all_versions, authorship
from grader.app.pages import page
from grader.app.workspace import Reply, workspace
from grader.course.marks.gradebook import Student
from grader.course.marks.review import on_confinement
from grader.course.records.assignment import SkippedFile
from grader.course.records.decisions import Target
from grader.course.unread import UNREAD
from grader.course.versions import text_key
from grader.files import NotTextError, decode
from grader.publish.reports.excerpts import excerpt, whole_copy
from grader.publish.reports.student import copies_in_full, mark_steps, student_report
from grader.services.course import receiving
from grader.services.course.folder import with_roster
from grader.services.course.statements import written_reader
from grader.services.stored.reading import Current

routes = Blueprint("copies", __name__, url_prefix="/a/<id>")

_PICTURES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_LONGEST_TEXT = 40_000  # bytes of a file that are shown
_MOST_COMPARED = 2000  # lines of two versions


@routes.get("/drops")
def drops(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    assignment = current.book.assignment
    marked = (marked for own in assignment.submissions.values() for marked in own.copies)
    found = receiving.drops(assignment, current.folder)
    return page("drops", current, drops=found, guard=on_confinement(marked, space.say))


@routes.post("/drops")
def receive(id: str) -> Reply:
    space = workspace()
    if space.course.assignment(id).book.assignment.on_paper:
        abort(404)
    work = partial(
        receiving.receive,
        space.course,
        id,
        space.uploads(),
        whose=request.form.get("whose", ""),
        is_sure="sure" in request.form,
    )
    return space.start("app.marking", work, go=url_for("home.assignment", id=id))


@routes.post("/drops/again")
def mark_again(id: str) -> Reply:
    space = workspace()
    return space.start("app.marking", partial(receiving.mark_again, space.course, id))


@routes.post("/drops/withdraw")
def withdraw(id: str) -> Reply:
    space = workspace()
    work = partial(receiving.withdraw, space.course, id, request.form["drop"])
    return space.start("app.withdrawing", work, said=[space.say("app.withdrawn")])


@routes.get("/settle")
def settle(id: str) -> str:
    course = workspace().course
    current = course.assignment(id)
    has_other_roster = course.has_other_roster(current.book)
    return page("settle", current, has_other_roster=has_other_roster, **viewers(current))


@routes.post("/roster")
def use_roster(id: str) -> Reply:
    space = workspace()
    return space.decide(id, lambda book: with_roster(book, space.course.roster()))


@routes.get("/student")
def student(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    book = current.book
    found = book.student(request.args["name"])
    rank = book.students.index(found)
    return page(
        "student",
        current,
        student=found,
        report=student_report(found, book.paper, space.say),
        workings=mark_steps(found, space.say),
        written=dict(_written(current, found)),
        copies=copies_in_full(found, space.say),
        versions=list(all_versions(book, found)),
        authorships=[authorship(book, name) for name in found.copies if book.assignment.roster],
        before=book.students[rank - 1] if rank else None,
        after=next(iter(book.students[rank + 1 :]), None),
        **viewers(current),
    )


@routes.get("/file/<name>")
def file(id: str, name: str) -> Response:
    """A student's file is a picture or bytes to save: a browser never takes it for a page."""
    folder = workspace().course.assignment(id).folder / UNREAD
    path = next((path for path in folder.glob("*") if path.name == name), None)
    if path is None:
        abort(404)
    kind = f"image/{_PICTURES[path.suffix]}" if path.suffix in _PICTURES else None
    response = send_file(path, kind or "application/octet-stream", as_attachment=True)
    response.headers["Content-Security-Policy"] = "sandbox; default-src 'none'"
    return response


def _written(current: Current, student: Student) -> Iterator[tuple[Target, str]]:
    paper, bank = current.book.paper, workspace().course.bank(current.book.assignment)
    for slug, item in paper.questions:
        marked = student.submission.marked(slug) if item.kind == "written" else None
        if marked and (text := written_reader(paper, (slug, item.id), bank)(marked)):
            yield (slug, item.id), text


def viewers(current: Current) -> dict[str, Any]:
    """What the templates call to show a student's files."""
    say = current.say
    return {
        "view_file": partial(_view_file, current),
        "view_versions": partial(_view_versions, current),
        "whole_copy": partial(whole_copy, say=say),
    }


def _view_file(current: Current, file: SkippedFile) -> dict[str, str]:
    path = current.folder / UNREAD / file.kept.rpartition("/")[2]
    shown = {"kind": "none", "address": "", "text": ""}
    if not file.kept or not path.is_file():
        return shown
    shown |= {"kind": "other", "address": url_for("copies.file", id=current.id, name=path.name)}
    if path.suffix in _PICTURES:
        return shown | {"kind": "picture"}
    if path.suffix == ".pdf" or file.reason.key == "intake.pdf":
        return shown | {"kind": "pdf"}
    if path.suffix != ".txt" or file.reason.key in ("intake.binary", "intake.image"):
        return shown
    with path.open("rb") as opened:
        start = b"".join(opened.readlines(_LONGEST_TEXT))[: 2 * _LONGEST_TEXT]
    try:
        return shown | {"kind": "text", "text": decode(start)[0]}
    except NotTextError:
        return shown


def _view_versions(current: Current, found: Versions) -> Iterator[dict[str, Any]]:
    """Each one, with its lines that the next one lacks."""
    texts = [v.marked.copy.source.split("\n")[:_MOST_COMPARED] for v in found.versions]
    for index, version in enumerate(found.versions):
        matcher = SequenceMatcher(None, texts[index], texts[0 if index else 1])
        changes = (change for change in matcher.get_opcodes() if change[0] != "equal")
        lines = {line + 1 for _, first, last, _, _ in changes for line in range(first, last)}
        code = excerpt(version.marked.copy, (), lines, current.say)
        yield {"version": version, "key": text_key(version.marked), "code": code}
