"""The year: every mark, the skills, who is slipping, and what to revise."""

from flask import Blueprint, request

from grader.analysis.year import RECENT, SLIP
from grader.app.pages import page
from grader.app.routes.paper import start_printout
from grader.app.workspace import Reply, workspace
from grader.files import write_atomically
from grader.services.course.printing import revision_plan
from grader.services.course.year import year_of, year_workbook

routes = Blueprint("year", __name__, url_prefix="/year")


@routes.get("")
def show() -> str:
    course = workspace().course
    return page(
        "year", year=year_of(course), faults=course.assignments()[1], recent=RECENT, slip=SLIP
    )


@routes.get("/student")
def student() -> str:
    year = year_of(workspace().course)
    return page("record", year=year, record=year.record(request.args["name"]))


@routes.post("/revision")
def revision() -> Reply:
    """For the class, or for one `student`."""
    space, name = workspace(), request.form.get("student")
    year, bank = year_of(space.course), space.course.bank()
    title = space.say("app.revision_for", name=name) if name else space.say("app.revision")
    plan = revision_plan(title, year.skills_to_revise(name), year.slugs, bank)
    return start_printout(plan, bank)


@routes.post("/workbook")
def workbook() -> Reply:
    space = workspace()
    path, address = space.new_file(space.course.folder.name, space.say("app.year"), suffix=".xlsx")
    write_atomically(path, year_workbook(year_of(space.course), space.say))
    return {"download": address}
