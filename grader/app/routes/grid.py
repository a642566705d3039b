"""The grid of a paper test."""

from flask import Blueprint, request

from grader.app.pages import page
from grader.app.workspace import Reply, workspace
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.records.assignment import Assignment
from grader.course.records.decisions import Ruling, Target
from grader.messages import Language
from grader.services.course.grid import empty_cells, pasted_cells, with_cells
from grader.services.stored.deciding import Entry

routes = Blueprint("grid", __name__, url_prefix="/a/<id>/grid")


@routes.get("")
def show(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    book = current.book
    return page("grid", current, rows=[(s, _row(s, book, space.say)) for s in book.students])


@routes.post("/cell")
def cell(id: str) -> Reply:
    """It answers with the row as it is now stored."""
    space, form = workspace(), request.form
    entry = Entry(form["student"], _target(), form["points"], seen=form["seen"])
    reply = space.decide(id, lambda book: with_cells(book, [entry]))
    book = space.course.assignment(id).book
    return {"undo": reply["undo"], "row": _row(book.student(entry.student), book, space.say)}


@routes.post("/paste")
def paste(id: str) -> Reply:
    space, form, pasted = workspace(), request.form, list[Entry]()

    def edit(book: Gradebook) -> Assignment:
        pasted.extend(pasted_cells(book, form["text"], form["student"], _target()))
        return with_cells(book, pasted)

    reply = space.decide(id, edit)
    students = space.say("report.students", count=len({entry.student for entry in pasted}))
    return reply | {"said": [space.say("app.pasted", count=len(pasted), students=students)]}


@routes.post("/zeros")
def zeros(id: str) -> Reply:
    return workspace().decide(id, lambda book: with_cells(book, empty_cells(book)))


def _target() -> Target:
    slug, _, question = request.form["question"].partition("/")
    return slug, question


def _row(student: Student, book: Gradebook, say: Language) -> Reply:
    targets = book.paper.targets
    given = (student.rulings.get(target, Ruling()).points for target in targets)
    is_blank = student.state == "absent" and student.presence == "present"
    return {
        "cells": ["" if points is None else say.number(points) for points in given],
        "seen": [student.seen(target) for target in targets],
        "mark": "" if is_blank else student.verdict(say),
        "state": student.state,
    }
