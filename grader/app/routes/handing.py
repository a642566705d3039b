"""Handing back: reports, and the marks for Moodle, Pronote or a spreadsheet."""

from collections import Counter
from functools import partial
from pathlib import Path

from flask import Blueprint, abort, request

from grader.app.pages import page
from grader.app.workspace import Reply, workspace
from grader.exchange.spreadsheets import marks_column
from grader.services.course.handing import FILES, hand_back

routes = Blueprint("handing", __name__, url_prefix="/a/<id>/hand-back")


@routes.get("")
def show(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    book = current.book
    column = marks_column(book, space.say) if book.assignment.roster else []
    return page(
        "handing",
        current,
        column=list(zip([s for s in book.students if s.listed], column, strict=True)),
        states=Counter(student.state for student in book.students),
        is_from_moodle=any(student.submission.moodle for student in book.students),
    )


@routes.post("")
def make(id: str) -> Reply:
    space = workspace()
    current, student = space.course.assignment(id), request.form.get("student", "")
    parcel = next((name for name in FILES if name == request.form["parcel"]), None)
    if parcel is None:
        abort(404)
    words = current.book.assignment.title, space.say(f"app.file_{parcel}"), student
    path, address = space.new_file(*words, suffix=Path(FILES[parcel]).suffix)
    worksheet = space.uploads()[0].path if parcel == "worksheet" else None
    work = partial(hand_back, current.folder, parcel, path, worksheet=worksheet, student=student)
    return space.start("app.exporting", work, download=address)
