"""Preparing an assignment: its exercises, its points, and what is handed out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from flask import Blueprint, Response, abort, request, send_file

from grader.app.pages import page
from grader.app.workspace import Reply, workspace
from grader.course.names import file_stem
from grader.course.store.folder import HANDOUT
from grader.exercise.bank import Bank
from grader.exercise.model import named
from grader.files import write_atomically
from grader.messages import Language, Message
from grader.services import handouts
from grader.services.authoring import domains_of
from grader.services.course import preparing
from grader.services.course.folder import Course, date_of
from grader.services.course.plans import Pick, Plan, plan_of
from grader.services.course.printing import SUFFIXES, Printout, printout
from grader.services.course.receiving import mark_again
from grader.services.course.statements import exercise_skills, exercises_of, notions_of, wording_of
from grader.services.progress import Progress

routes = Blueprint("paper", __name__, url_prefix="/a/<id>/paper")


@routes.get("")
def show(id: str) -> str:
    course = workspace().course
    current = course.assignment(id)
    assignment = current.book.assignment
    bank = course.bank(assignment)
    plan = plan_of(assignment, current.folder, bank)
    exercises = exercises_of(bank)
    skills = {slug: exercise_skills(exercise) for slug, exercise in exercises.items()}
    return page(
        "paper",
        current,
        plan=plan,
        date=date_of(current),
        exercises=exercises,
        skills=skills,
        notions={slug: notions_of(bank, slug) for slug in exercises},
        vocabulary=sorted({skill for own in skills.values() for skill in own}, key=str.casefold),
        named=named,
        handed_out=_handed_out(current.folder),
        domains_of=domains_of,
        wording=partial(wording_of, say=course.say),
        own_slugs=Bank((course.folder,)).slugs(),
    )


@routes.post("/details")
def describe(id: str) -> Reply:
    space, form = workspace(), request.form
    preparing.describe(space.course, id, form["name"], form["date"], form["weight"])
    return _saved()


@routes.post("/add")
def add(id: str) -> Reply:
    space = workspace()
    preparing.add_exercise(space.course, id, request.form["slug"])
    return {"said": [space.say("app.exercise_added")]}


@routes.post("/exercise")
def change_exercise(id: str) -> Reply:
    """Its questions and points, or with `move` its place: `up`, or `out` of the paper."""
    course, form = workspace().course, request.form
    if form.get("move") == "up":
        preparing.move_exercise(course, id, form["slug"], "up")
    elif form.get("move") == "out":
        preparing.move_exercise(course, id, form["slug"], "out")
    else:
        points = {name: form[f"points-{name}"] for name in form.getlist("question")}
        preparing.change_exercise(course, id, form["slug"], points, form.get("level"))
    return _saved()


@routes.post("/own")
def change_own(id: str) -> Reply:
    course = workspace().course
    if not course.assignment(id).book.assignment.on_paper:
        abort(404)
    columns = [request.form.getlist(name) for name in ("own", "label", "points", "skills")]
    preparing.change_own_questions(course, id, list(zip(*columns, strict=False)))
    return _saved()


@routes.post("/front")
def change_front(id: str) -> Reply:
    form = request.form
    front: dict[str, object] = {key: form[key].strip() for key in ("subject", "class", "duration")}
    front |= {"instructions": form["instructions"].replace("\r\n", "\n"), "cover": "cover" in form}

    def change(plan: Plan, bank: Bank) -> Plan:
        annex = "annex" in form and (plan.front.get("annex") or True)
        return replace(plan, front=plan.front | front | {"annex": annex})

    return _changed(id, change)


@routes.post("/versions")
def change_versions(id: str) -> Reply:
    count = request.form.get("versions", 1, type=int)
    return _changed(id, lambda plan, _: replace(plan, front=plan.front | {"versions": count}))


@routes.post("/variants")
def hand_out(id: str) -> Reply:
    space = workspace()
    current = space.course.assignment(id)
    assignment = current.book.assignment
    asked = handouts.HandoutRequest(
        source=str(assignment.exam_file(current.folder)),
        bank=space.course.bank(assignment),
        out=current.folder,
        as_notebook="notebook" in request.form,
        points=True,
    )
    return space.start("app.printing", partial(_hand_out, asked, space.say))


@routes.get("/variants/<name>")
def handed_out(id: str, name: str) -> Response:
    space = workspace()
    current = space.course.assignment(id)
    if name not in _handed_out(current.folder):
        abort(404)
    word = space.say(f"app.handout_name_{Path(name).stem}")
    called = f"{file_stem(current.book.assignment.title)}-{word}{Path(name).suffix}"
    return send_file(current.folder / HANDOUT / name, as_attachment=True, download_name=called)


@routes.post("/script")
def import_script(id: str) -> Reply:
    space = workspace()
    files = [upload.path for upload in space.uploads(together=True)]
    work = partial(_import, space.course, id, files)
    return space.start("app.importing", work, said=[space.say("app.imported")])


@routes.post("/handout")
def make_handout(id: str) -> Reply:
    """That of the paper, or with `slug` that of one exercise of the bank."""
    space = workspace()
    current = space.course.assignment(id)
    bank = space.course.bank(current.book.assignment)
    if slug := request.form.get("slug"):
        exercise = bank.load(slug)
        plan = Plan(exercise.title, (Pick.of(exercise),))
    else:
        plan = plan_of(current.book.assignment, current.folder, bank)
    return start_printout(plan, bank)


def start_printout(plan: Plan, bank: Bank) -> Reply:
    """Of the `kind` that the request names."""
    space = workspace()
    kind = next((kind for kind in get_args(Printout) if kind == request.form["kind"]), None)
    if kind is None:
        abort(404)
    word = space.say(f"app.file_{kind}")
    path, address = space.new_file(plan.title, word, suffix=f".{SUFFIXES[kind]}")
    reply = {"preview" if kind == "preview" else "download": address}
    return space.start("app.printing", partial(_print, plan, kind, bank, space.say, path), **reply)


def _print(plan: Plan, kind: Printout, bank: Bank, say: Language, path: Path, _: Progress) -> None:
    write_atomically(path, printout(plan, kind, bank, say))


def _hand_out(asked: handouts.HandoutRequest, say: Language, progress: Progress) -> list[Message]:
    done = handouts.hand_out(asked, say, progress)
    made = Message("variants.handed_out", count=done.variants, students=done.students)
    return [made, *done.notices]


def _handed_out(folder: Path) -> list[str]:
    return [name for name in handouts.DESCRIBED if (folder / HANDOUT / name).is_file()]


def _import(course: Course, id: str, files: list[Path], progress: Progress) -> list[Message | str]:
    return [*preparing.import_script(course, id, files), *mark_again(course, id, progress)]


def _changed(id: str, change: Callable[[Plan, Bank], Plan]) -> Reply:
    preparing.change_plan(workspace().course, id, change)
    return _saved()


def _saved() -> Reply:
    return {"said": [workspace().say("app.saved")]}
