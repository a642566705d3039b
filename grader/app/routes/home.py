"""The course's first page, and what every page needs: jobs, downloads, the way out."""

import threading
from functools import cache, partial

from flask import Blueprint, Response, abort, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from grader.analysis.statistics import spread
from grader.app.pages import TRIAL, page, sentence, templates
from grader.app.workspace import Reply, workspace
from grader.errors import GraderError
from grader.messages import Language
from grader.services.course.folder import date_of
from grader.services.course.trial import invent_course

routes = Blueprint("home", __name__)

# A sheet is the teacher's own text, but needs no script either.
_INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


@routes.get("/")
def index() -> str:
    space = workspace()
    assignments, faults = space.course.assignments()
    try:
        roster = space.course.roster()
    except GraderError as error:
        roster, faults = (), faults | {space.say("app.roster"): error.message}
    rows = [(each, date_of(each), spread(each.book)) for each in reversed(assignments)]
    return page("home", rows=rows, faults=faults, roster=roster)


@routes.post("/roster")
def load_roster() -> Reply:
    space = workspace()
    notices = space.course.load_roster(space.uploads()[0].path)
    loaded = space.say("app.roster_loaded", count=len(space.course.roster()))
    return {"said": [loaded, *map(space.worded, notices)]}


@routes.post("/assignments")
def create() -> Reply:
    on_paper = request.form.get("kind") == "paper"
    folder = workspace().course.create(request.form["name"], on_paper=on_paper)
    return {"go": url_for("paper.show", id=folder.name)}


@routes.get("/a/<id>/")
def assignment(id: str) -> ResponseReturnValue:
    """To the step that it has reached."""
    current = workspace().course.assignment(id)
    stored = current.book.assignment
    if not stored.submissions:
        step = "grid.show" if stored.on_paper else "copies.drops"
        step = step if stored.paper.sections else "paper.show"
    elif current.unsettled.to_settle:
        step = "copies.settle"
    else:
        step = "review.first" if current.unsettled.to_read else "marks.show"
    return redirect(url_for(step, id=id))


@routes.post("/a/<id>/remove")
def remove(id: str) -> Reply:
    space = workspace()
    place = space.course.remove(id)
    return {"said": [space.say("app.removed", path=place)], "go": url_for("home.index")}


@routes.post("/invent")
def invent() -> Reply:
    space, address = workspace(), f"{request.script_root}{TRIAL}/"
    assignments = space.trial.assignments()[0]
    if any(each.book.assignment.submissions for each in assignments):
        return {"go": address}
    return space.start("app.inventing", partial(invent_course, space.trial), go=address)


@routes.get("/jobs/<int:number>")
def job(number: int) -> Reply:
    space = workspace()
    if not 0 < number <= len(space.session.running):
        abort(404)
    running = space.session.running[number - 1]
    outcome, step = running.job.outcome, running.job.step
    if outcome is None:
        stage = (
            space.say(f"app.stage_{step.stage}", done=step.done, total=step.total) if step else ""
        )
        counts = {"done": step.done, "total": step.total} if step else {}
        return {"job": number, "title": running.title, "stage": stage, **counts}
    if outcome.is_cancelled:
        return {"said": [sentence(space.say("app.cancelled"))]}
    if outcome.error is None:
        said = [sentence(space.worded(message)) for message in outcome.said]
        return {**running.reply, "said": [*running.reply.get("said", []), *said]}
    key = "question" if outcome.error.key == "classroom.unclear" else "error"
    return {key: sentence(space.worded(outcome.error))}


@routes.post("/jobs/cancel")
def cancel() -> Reply:
    jobs = workspace().session.jobs
    if jobs.current and jobs.is_busy:
        jobs.current.cancel()
    return {}


@routes.get("/made/<token>")
def made(token: str) -> Response:
    path = workspace().session.made.get(token)
    if path is None or not path.is_file():
        abort(404)
    response = send_file(path, as_attachment=path.suffix != ".html")
    response.headers["Content-Security-Policy"] = _INERT
    return response


@routes.get("/shared.css")
def shared_style() -> Response:
    headers = {"Cache-Control": "private, max-age=86400"}
    return Response(_shared_style(workspace().say), mimetype="text/css", headers=headers)


@cache
def _shared_style(say: Language) -> str:
    names = "shared/base.css", "shared/math.css"
    return "\n".join(templates(say).get_template(name).render() for name in names)


@routes.post("/quit")
def leave() -> Reply:
    space = workspace()
    threading.Timer(0.3, space.session.is_over.set).start()  # once this reply has left
    return {"farewell": space.say("app.farewell")}
