"""The marks of the class, and the decisions that are taken for it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from flask import Blueprint, request

from grader.analysis import statistics
from grader.analysis.history import history, told
from grader.app.pages import page
from grader.app.workspace import Reply, workspace
from grader.course.marks.gradebook import gradebook
from grader.course.records.adjustments import Bonus, Change, Rescale, Round
from grader.publish.reports.overview import similar_pairs
from grader.services.stored.adjusting import Order, carried_out

routes = Blueprint("marks", __name__, url_prefix="/a/<id>")

_RECENT = 8  # decisions shown under the marks


@routes.get("/marks")
def show(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    book, assignment = current.book, current.book.assignment
    last: dict[str, Sequence[Change]] = {
        "rescale": assignment.changes(Rescale)[-1:],
        "round": assignment.changes(Round)[-1:],
        "bonus": [bonus for bonus in assignment.changes(Bonus) if not bonus.students][-1:],
    }
    is_adjusted = any(student.steps for student in book.students)
    return page(
        "marks",
        current,
        before=statistics.spread(book, raw=True) if is_adjusted else None,
        after=statistics.spread(book),
        successes=statistics.successes(book),
        in_force={
            key: told(found[0], assignment, space.say) for key, found in last.items() if found
        },
        events=history(assignment, space.say)[:_RECENT],
    )


@routes.post("/order")
def order(id: str) -> Reply:
    reply = workspace().decide(id, partial(carried_out, order=_order()))
    if request.form["action"] == "undo":
        reply["said"] = [workspace().say("app.undone")]
    return reply


@routes.post("/order/preview")
def preview(id: str) -> Reply:
    """What an order would do to the class. Nothing is stored."""
    space = workspace()
    current = space.course.assignment(id)
    before = current.book
    after = gradebook(carried_out(before, _order()), space.say)
    marks = {student.name: student.mark for student in before.students}
    shown = page(
        "preview",
        current,
        before=statistics.spread(before),
        after=statistics.spread(after),
        moved=sum(marks.get(student.name) != student.mark for student in after.students),
    )
    return {"html": shown}


@routes.post("/showing")
def showing(id: str) -> Reply:
    """What the students' reports tell."""
    form = request.form
    return workspace().decide(
        id,
        lambda book: replace(book.assignment, show_mends="mends" in form, inputs="inputs" in form),
    )


@routes.get("/history")
def whole_history(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    return page("history", current, events=history(current.book.assignment, space.say))


@routes.get("/similar")
def similar(id: str) -> str:
    space = workspace()
    current = space.course.assignment(id)
    return page("similar", current, **similar_pairs(current.book, space.say))


def _order() -> Order:
    form = request.form
    action, values, exercise = form["action"], form.getlist("value"), form.get("exercise", "")
    if "question" in form:
        exercise, _, question = form["question"].partition("/")
        values.insert(0, question)
    students = [name for name in form.getlist("student") if name]
    return Order(action, values, students, exercise)
