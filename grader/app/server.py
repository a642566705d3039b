"""The web application, and the server that runs it until the teacher quits."""

import contextlib
import logging
import os
import socket
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from flask import Flask, Response, g, request
from flask.typing import ResponseReturnValue
from waitress.server import create_server
from werkzeug.exceptions import HTTPException
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from grader.app.guard import HOST, Guard
from grader.app.pages import TRIAL, page, sentence, templates
from grader.app.routes import copies, grid, handing, home, marks, paper, review, year
from grader.app.workspace import Session, Workspace, workspace
from grader.errors import GraderError, UsageError, explained
from grader.exercise.bank import BUILT_IN
from grader.intake.archives import MAX_CLASS
from grader.services.course.folder import Course
from grader.services.course.statements import exercises_of
from grader.services.course.year import year_of

_MOST_PARTS = 20_000  # files and fields in one request
_HEADERS = {
    # A student's PDF is shown from a blob, so that it never sees an address with the secret.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; "
        "img-src 'self' data:; connect-src 'self'; frame-src 'self' blob:; object-src blob:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Serving:
    link: str
    is_over: threading.Event


@contextlib.contextmanager
def serving(course: Course, port: int = 0) -> Iterator[Serving]:
    """Port 0 is any that is free."""
    with _listening(port) as door, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temp:
        session = Session(Path(temp).resolve())
        guard = Guard(application(course, session), door.getsockname()[1], course.say)
        _read_ahead(course)
        logging.getLogger("waitress").setLevel(logging.ERROR)
        server = create_server(
            guard, sockets=[door], threads=12, max_request_body_size=MAX_CLASS, ident=""
        )
        threading.Thread(target=_serve, args=(server, session), daemon=True).start()
        threading.Thread(target=_keep_up, args=(course, session), daemon=True).start()
        try:
            yield Serving(guard.link, session.is_over)
        finally:
            session.is_over.set()
            session.jobs.finish(course.folders())
            server.close()


def application(course: Course, session: Session) -> DispatcherMiddleware:
    trial = Course(session.scratch / course.say("app.trial_name"), course.say)
    own, invented = (_flask(Workspace(each, session, trial)) for each in (course, trial))
    return DispatcherMiddleware(own, {TRIAL: invented})


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except (OSError, OverflowError):
        raise UsageError("app.port", port=port) from None


def _serve(server: Any, session: Session) -> None:
    try:
        server.run()
    except OSError:
        if not session.is_over.is_set():  # else it is its socket that was closed under it
            raise


def _read_ahead(course: Course) -> None:
    """So that no page has to. What cannot be read is told by the page that needs it."""
    env = templates(course.say)
    with contextlib.suppress(GraderError, OSError):
        for name in env.list_templates(filter_func=lambda name: fnmatch(name, "app/*.html")):
            env.get_template(name)
        for current in course.assignments()[0]:
            _ = current.unsettled
        _ = year_of(course).skills
        exercises_of(course.bank())


def _keep_up(course: Course, session: Session) -> None:
    while not session.is_over.wait(1):
        with contextlib.suppress(OSError):  # a folder was moved meanwhile
            session.jobs.keep_up(course.folders())


def _flask(space: Workspace) -> Flask:
    app = Flask(__name__, static_folder=BUILT_IN / "templates/app/static")
    app.config.update(MAX_FORM_PARTS=_MOST_PARTS, MAX_FORM_MEMORY_SIZE=5_000_000)
    app.extensions["workspace"] = space
    for module in (home, paper, copies, review, marks, grid, handing, year):
        app.register_blueprint(module.routes)
    app.before_request(_take_right_of_way)
    app.teardown_request(_give_way)
    app.after_request(_with_headers)
    app.register_error_handler(Exception, _refusal)
    return app


def _take_right_of_way() -> None:
    g.held = contextlib.ExitStack()
    if request.method == "POST":
        g.held.enter_context(workspace().session.jobs.right_of_way())


def _give_way(error: BaseException | None) -> None:
    g.pop("held", contextlib.ExitStack()).close()


def _with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _refusal(error: Exception) -> ResponseReturnValue:
    space = workspace()
    if isinstance(error, HTTPException):
        status = error.code or 400
        text = space.say("app.too_large" if status == 413 else "app.no_page")
    else:
        is_foreseen = isinstance(error, GraderError | OSError)
        if not is_foreseen and os.environ.get("GRADER_DEBUG"):
            logging.getLogger(__name__).exception(request.endpoint)
        status, text = 400 if is_foreseen else 500, space.worded(explained(error).message)
    if request.method == "POST":
        return {"error": sentence(text)}, status
    return page("error", text=sentence(text)), status
