"""Reading the answers to one question, pile by pile, and ruling on them."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from grader.analysis.history import comments_in_use
from grader.analysis.piles import PiledAnswer, piles
from grader.app.pages import page
from grader.app.routes.copies import viewers
from grader.app.workspace import Reply, workspace
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.marks.review import told_values
from grader.course.names import masked
from grader.course.records.assignment import digest
from grader.course.records.decisions import Ruling
from grader.errors import UsageError
from grader.feedback.mends import mended_line
from grader.intake.model import Copy
from grader.marking import facts
from grader.publish.reports.student import question_report
from grader.services.course.comments import comments_to_offer
from grader.services.course.statements import question_of, wording_of, written_reader
from grader.services.stored.deciding import Entry, with_entries
from grader.services.stored.reading import Current

routes = Blueprint("review", __name__, url_prefix="/a/<id>")

_REASONS: dict[type, str] = {
    facts.SetAside: "set_aside",
    facts.InTextCell: "text_cell",
    facts.Unchecked: "unchecked",
    facts.MaybeElsewhere: "elsewhere",
    facts.MissingLibrary: "library",
    facts.OtherVariant: "variant",
    facts.NotMarked: "error",
    facts.ChangedSince: "error",
}


@routes.get("/review")
def first(id: str) -> ResponseReturnValue:
    current = workspace().course.assignment(id)
    targets = current.book.paper.targets
    if not targets:
        return redirect(url_for("copies.drops", id=id))
    slug, question = next((t for t in targets if current.unsettled.pending[t]), targets[0])
    return redirect(url_for("review.question", id=id, slug=slug, question=question))


@routes.get("/review/<slug>/<question>")
def question(id: str, slug: str, question: str) -> str:
    space = workspace()
    current, target = space.course.assignment(id), (slug, question)
    book, item = current.book, current.book.paper.item(target)
    if item is None:
        raise UsageError("course.question_changed")
    bank = space.course.bank(book.assignment)
    found = question_of(bank, target)
    return page(
        "review",
        current,
        target=target,
        item=item,
        wording=wording_of(*found, space.say) if found else [],
        solution=found[1].listing().filled() if found else "",
        piles=piles(book, target, space.say, written_reader(book.paper, target, bank)),
        view=partial(_view, current),
        reason=_reason,
        who=partial(_who, _pseudonyms(book)),
        comments=comments_to_offer(space.course, current, target),
    )


@routes.get("/whole")
def whole(id: str) -> str:
    """A student's files, for a page that asks for them when they are unfolded."""
    current = workspace().course.assignment(id)
    student = current.book.student(request.args["name"])
    files = {own.file: own for marked in student.submission.copies for _, own in marked.copy.files}
    copies = [_as_shown(copy, student) for copy in files.values()]
    return page("whole", current, student=student, copies=copies, **viewers(current))


@routes.post("/rule")
def rule(id: str) -> Reply:
    """Each `answer` gets the ruling. Each one `left` out of it is noted as read."""
    form = request.form
    target = form["slug"], form["question"]
    points, comment = ("", "") if "clear" in form else (form["points"], form["comment"])
    ruled, left = (_answers(form.getlist(name)) for name in ("answer", "left"))
    if not ruled:
        raise UsageError("app.nobody_ticked")
    if "clear" not in form and "required" in form and not (points.strip() or comment.strip()):
        raise UsageError("app.nothing_typed")
    entries = [Entry(name, target, points, comment, seen, pile) for name, seen, pile in ruled]
    entries += (
        Entry(name, target, "", "", seen, pile) for name, seen, pile in set(left) - set(ruled)
    )
    space = workspace()
    reply = space.decide(id, partial(with_entries, entries=entries))
    return reply | {"said": [space.say("app.saved_for", count=len(set(ruled)))]}


@routes.post("/names")
def toggle_names(id: str) -> Reply:
    workspace().session.hides_names = "hidden" in request.form
    return {}


@routes.get("/comments")
def comments(id: str) -> str:
    current = workspace().course.assignment(id)
    return page("comments", current, comments=comments_in_use(current.book))


def _answers(values: list[str]) -> list[tuple[str, str, str]]:
    """Each student, what was `seen` of them, and their pile."""
    try:
        return [msgspec.json.decode(value, type=tuple[str, str, str]) for value in values]
    except msgspec.MsgspecError:
        abort(400)


def _view(current: Current, answer: PiledAnswer) -> dict[str, Any]:
    say, question, student = current.say, answer.question, answer.student
    copy = _as_shown(answer.copy, student) if answer.copy else None
    shown = question_report(replace(question, span=answer.span), Ruling(), copy, say)
    edits = question.mend.edits if question.mend and copy else ()
    marked = student.submission.marked(answer.target[0])
    return shown | {
        "variant": told_values(marked) if marked and current.book.varies(answer.target[0]) else "",
        "text": masked(answer.text, _names(student)) if _is_hidden() else answer.text,
        "mend": [line for edit in edits if copy for line in mended_line(edit, copy, say)],
    }


def _reason(answer: PiledAnswer) -> str:
    """Why it awaits the teacher: the end of an entry `app.why_`."""
    fact = answer.question.facts[0] if answer.question.facts else None
    if isinstance(fact, facts.MayBeMeant):
        return "passes" if fact.passes else "may_be_meant"
    return _REASONS.get(type(fact), "unsure")


def _is_hidden() -> bool:
    return workspace().session.hides_names


def _names(student: Student) -> list[str]:
    return [student.shown, *student.copies]


def _as_shown(copy: Copy, student: Student) -> Copy:
    """While names are hidden, they also leave its comments, its text and the names of its files."""
    if not _is_hidden():
        return copy
    names = _names(student)
    return replace(
        copy,
        file=masked(copy.name, names),
        source=re.sub(r'#.*|"""(?s:.*?)"""', lambda text: masked(text[0], names), copy.source),
        prose=tuple((number, masked(text, names)) for number, text in copy.prose),
        parts=tuple(_as_shown(part, student) for part in copy.parts),
    )


def _pseudonyms(book: Gradebook) -> dict[str, int]:
    """In an order that says nothing of the alphabet's."""
    names = sorted((s.name for s in book.students), key=lambda n: digest(book.assignment.id, n))
    return {name: number for number, name in enumerate(names, 1)}


def _who(pseudonyms: dict[str, int], answer: PiledAnswer) -> str:
    if _is_hidden():
        return workspace().say("app.pseudonym", number=pseudonyms[answer.student.name])
    return ", ".join(student.shown for student in answer.students)
