"""What the routes share: the open course, and the replies that the pages' script acts on.

A request that changes something is answered in JSON. `said` is shown, `undo` is the number that
undoes it, and `go`, `download` and `preview` are addresses. With `job`, the reply comes later.
"""

import secrets
import tempfile
import threading
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from flask import current_app, request, url_for

from grader.app.jobs import Job, Jobs, Work
from grader.course.names import file_stem
from grader.errors import UsageError
from grader.messages import Language, Message
from grader.services.course.folder import Course
from grader.services.course.receiving import Upload
from grader.services.stored.deciding import Edit, record

Reply = dict[str, Any]


@dataclass
class Running:
    """A job, and what the page does once it has succeeded."""

    job: Job
    title: str
    reply: Reply


@dataclass
class Session:
    """One run of the app. The teacher's course and the invented one share it."""

    scratch: Path
    jobs: Jobs = field(default_factory=Jobs)
    running: list[Running] = field(default_factory=list)  # a job's number is its rank, from 1
    made: dict[str, Path] = field(default_factory=dict)  # the files to download, by their token
    hides_names: bool = False
    is_over: threading.Event = field(default_factory=threading.Event)


@dataclass(frozen=True)
class Workspace:
    course: Course
    session: Session
    trial: Course  # the invented course, which may be this one

    @property
    def say(self) -> Language:
        return self.course.say

    @property
    def is_trial(self) -> bool:
        return self.course is self.trial

    def decide(self, id: str, edit: Edit) -> Reply:
        number = record(self.course.assignment(id).folder, edit, self.say)
        undo = {"url": url_for("marks.order", id=id), "number": number} if number else None
        return {"said": [self.say("app.saved")], "undo": undo}

    def start(self, title: str, work: Work, **reply: object) -> Reply:
        running = self.session.running
        running.append(Running(self.session.jobs.start(work), self.say(title), reply))
        return {"job": len(running)}

    def new_file(self, *words: str, suffix: str) -> tuple[Path, str]:
        """Where a job is to write a file for the teacher, and its address."""
        token = secrets.token_hex(8)
        name = "-".join(file_stem(word) for word in words if word)
        self.session.made[token] = self._new_folder() / f"{name}{suffix}"
        return self.session.made[token], url_for("home.made", token=token)

    def uploads(self, *, together: bool = False) -> list[Upload]:
        """The files of the request. They keep their names, and `together` their folder too."""
        dates, found = request.form.getlist("modified", type=float), []
        folder = self._new_folder()
        for index, file in enumerate(request.files.getlist("file")):
            name = (file.filename or "").replace("\\", "/")
            path = (folder if together else folder / str(index)) / _harmless(name)
            path.parent.mkdir(exist_ok=True)
            file.save(path)
            found.append(Upload(name, path, dates[index] / 1000 if index < len(dates) else 0))
        if not found:
            raise UsageError("course.no_file")
        return found

    def worded(self, message: Message | str) -> str:
        """A file that was dropped is called by its name, and not by where the app keeps it."""
        if isinstance(message, str):
            return message
        params = {key: self._shown(value) for key, value in message.params.items()}
        return self.say(_IN_THE_APP.get(message.key, message.key), **params)

    def _shown(self, value: object) -> object:
        if isinstance(value, Message):
            return self.worded(value)
        if isinstance(value, Path | str) and str(value).startswith(self._own_places):
            return Path(value).name
        return value

    @property
    def _own_places(self) -> tuple[str, ...]:
        return str(self.session.scratch), str(self.course.folder)

    def _new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.session.scratch))


# The messages that speak of options or of commands, and what the app says in their place.
_IN_THE_APP = {
    "classroom.unclear": "app.unclear",
    "classroom.without_exam": "app.without_exam",
    "classroom.locked": "course.locked",
    "classroom.damaged_results": "app.damaged_results",
    "classroom.other_scale": "app.other_scale",
    "error.unexpected": "app.unexpected",
    "exam.minutes": "app.minutes",
    "exam.no_points": "app.no_points",
    "export.faults": "app.faults",
    "export.not_from_moodle": "app.not_from_moodle",
    "intake.no_exercise": "app.no_exercise",
}


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found


def _harmless(name: str) -> str:
    """The end of a name, as any system accepts it."""
    kept = "".join(c if c.isalnum() or c in "._- ()" else "_" for c in PurePosixPath(name).name)
    kept = kept[-100:].strip(". ")
    return f"_{kept}" if file_stem(kept.partition(".")[0]).endswith("_") else kept
