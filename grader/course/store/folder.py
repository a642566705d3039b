"""The folder of an assignment. It changes in one step, when register.json is replaced."""

import contextlib
import json
import uuid
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.sources import RECEIVED
from grader.course.store import format_1
from grader.course.store.codec import DAMAGE, json_text, plain, typed
from grader.course.store.rebuilding import rebuilt
from grader.course.store.results import ResultFiles
from grader.course.unread import kept_path
from grader.errors import UsageError
from grader.files import write_atomically
from grader.intake.folders import Unusable
from grader.intake.model import Skipped
from grader.messages import Message

FORMAT = 2  # of register.json

_SET_ASIDE, _MOVING, _LOCK = "set-aside", ".moving", ".lock"
_REGISTER, _BACKUP, _SHOWN = "register.json", ".register-backup.json", ".marks-shown.json"
_DUE = ".outputs-due"  # the register is ahead of the files that are made from it
HANDOUT = "handout"  # the statements of the students, and the table of who has which
_RESULTS = ("copies", "versions", "rivals")  # the fields of a submission that hold some
# All that belongs to an assignment, in a folder that may hold other things.
_OURS = (
    *("copies", "reports", "reports*.pdf", "class.html", "results.json", "overrides.*", "marks*"),
    *("moodle-*", ".moodle-*", ".outputs.json", _SET_ASIDE, _SHOWN, _BACKUP, _REGISTER),
    *(RECEIVED, HANDOUT, _DUE),
)


@dataclass
class Stored:
    """What a folder was found to hold."""

    assignment: Assignment | None = None
    damaged: set[str] = field(default_factory=set)  # the students whose results are
    notices: list[Message] = field(default_factory=list)
    is_complete: bool = True  # else it was rebuilt from its results, without its exam or roster


class Store:
    """Use it only while it is `locked`, but for the marks that were shown."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.set_aside = folder, folder / _SET_ASIDE
        self.results = ResultFiles(folder / "copies", self.set_aside / "copies")

    @contextlib.contextmanager
    def locked(self, on_wait: Callable[[], object] = lambda: None) -> Iterator[None]:
        """One writer at a time. The system frees the lock of a process that is killed."""
        from filelock import FileLock, Timeout

        if self.folder.is_file():
            raise UsageError("classroom.not_a_folder", path=self.folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder / _LOCK)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            if (self.folder / _MOVING).is_dir():
                self.retire()  # a kill fell in the midst of it
            yield
        finally:
            lock.release()

    @property
    def exists(self) -> bool:
        return any((self.folder / name).is_file() for name in (_REGISTER, _BACKUP))

    @property
    def outputs_due(self) -> bool:
        return (self.folder / _DUE).exists()

    def note_outputs(self, *, due: bool) -> None:
        if due:
            (self.folder / _DUE).touch()
        else:
            (self.folder / _DUE).unlink(missing_ok=True)

    def stamp(self) -> tuple[object, ...]:
        """It changes with all that the marks are made from."""
        paths = [self.folder / _REGISTER, *sorted(self.folder.glob("overrides.*"))]
        states = (path.stat() for path in paths if path.is_file())
        return tuple((state.st_ino, state.st_mtime_ns, state.st_size) for state in states)

    def peek(self) -> Stored:
        """`load`, without waiting for a writer: the register is whole at every moment."""
        with contextlib.suppress(BlockingIOError), self.locked(on_wait=_give_up):
            return self.load()
        return self.load()

    def load(self) -> Stored:
        register, backup = self.folder / _REGISTER, self.folder / _BACKUP
        if register.is_file():
            return self._read(register)
        if backup.is_file():
            with contextlib.suppress(UsageError):
                stored = self._read(backup)
                return replace(stored, notices=[Message("classroom.restored", path=register)])
        if assignment := rebuilt(self.folder, self.results):
            notices = [Message("classroom.rebuilt", path=register)]
            return Stored(assignment, notices=notices, is_complete=False)
        return Stored()

    def commit(self, assignment: Assignment) -> Assignment:
        """Its results must be on disk already. Returns it, with its id."""
        assignment = replace(assignment, id=assignment.id or uuid.uuid4().hex)
        submissions = {
            name: replace(own, **{kind: _keys(getattr(own, kind)) for kind in _RESULTS})
            for name, own in assignment.submissions.items()
        }
        self._save({"format": FORMAT, **plain(replace(assignment, submissions=submissions))})
        self.results.tidy(assignment)
        return assignment

    def keep_unread(self, files: Iterable[Skipped]) -> None:
        for file in files:
            path = self.folder / kept_path(file)
            if isinstance(file, Unusable) and file.data and not path.exists():
                write_atomically(path, file.data)

    def ignore_in_git(self) -> None:
        path = self.folder / ".gitignore"
        listed = "".join(f"/{name}\n" for name in (*_OURS, _LOCK, "previous-*"))
        if not path.exists():
            is_shared = any(other.name != _LOCK for other in self.folder.iterdir())
            write_atomically(path, listed if is_shared else "*\n")
        elif format_1.is_its_gitignore(path.read_bytes()):
            write_atomically(path, listed)

    def retire(self) -> Path:
        """Move the whole assignment into a sub-folder, to make room for another."""
        moving = self.folder / _MOVING
        moving.mkdir(exist_ok=True)
        try:
            for path in [path for pattern in _OURS for path in self.folder.glob(pattern)]:
                path.rename(moving / path.name)
        except OSError:
            for moved in list(moving.iterdir()):
                moved.rename(self.folder / moved.name)
            moving.rmdir()
            raise UsageError("classroom.locked", path=path) from None
        numbered = (self.folder / f"previous-{number}" for number in count(1))
        return moving.rename(next(path for path in numbered if not path.exists()))

    def retired(self) -> list["Store"]:
        """The assignments that were moved out of the way, the oldest first."""
        folders = sorted(self.folder.glob("previous-*/"), key=lambda path: (len(path.name), path))
        return [Store(folder) for folder in folders]

    def shown_marks(self, id: str) -> dict[str, str] | None:
        """The marks of this assignment as the teacher was last told them."""
        try:
            return typed(json.loads((self.folder / _SHOWN).read_bytes())[id], dict[str, str])
        except (OSError, *DAMAGE):
            return None

    def note_shown(self, id: str, marks: dict[str, str]) -> None:
        if self.shown_marks(id) != marks:
            write_atomically(self.folder / _SHOWN, json_text({id: marks}))

    def _read(self, path: Path) -> Stored:
        try:
            data = json.loads(path.read_bytes())
            if data["format"] not in (1, FORMAT):
                raise UsageError("classroom.other_format", path=path, format=data["format"])
            if data["format"] == FORMAT:
                return self._with_results(data)
            upgraded = format_1.upgraded(data)
            stored, marks = self._with_results(upgraded), typed(data["marks"], dict[str, str])
        except DAMAGE:
            raise UsageError("classroom.damaged_register", path=path) from None
        # Each step can be done again, and only the last one makes the folder one of this format.
        assert stored.assignment
        write_atomically(self.set_aside / "register-format-1.json", path.read_bytes())
        decided = format_1.with_decisions(stored.assignment, data, self.folder, self.set_aside)
        assignment = replace(decided, id=uuid.uuid4().hex)
        self.note_shown(assignment.id, marks)
        added = {name: plain(getattr(assignment, name)) for name in ("id", "decisions", "rows")}
        self._save({"format": FORMAT, **upgraded, **added})
        return replace(stored, assignment=assignment)

    def _with_results(self, data: dict[str, Any]) -> Stored:
        """The register names each result by its key."""
        bare = {
            name: own | dict.fromkeys(_RESULTS, ()) for name, own in data["submissions"].items()
        }
        assignment, damaged = typed(data | {"submissions": bare}, Assignment), set()
        for name, submission in assignment.submissions.items():
            keys = data["submissions"][name]
            copies, versions, rivals = (
                [self.results.fetch(name, key) for key in keys.get(kind, ())] for kind in _RESULTS
            )
            if None in (*copies, *rivals):
                damaged.add(name)
            assignment.submissions[name] = replace(
                submission,
                copies=tuple(filter(None, copies)),
                versions=tuple(filter(None, versions)),
                rivals=tuple(filter(None, rivals)),
            )
        return Stored(assignment, damaged)

    def _save(self, data: dict[str, Any]) -> None:
        content = json_text(data).encode()
        for path in (self.folder / _REGISTER, self.folder / _BACKUP):
            if not path.is_file() or path.read_bytes() != content:
                write_atomically(path, content, durable=True)


def _give_up() -> None:
    raise BlockingIOError


def _keys(copies: Iterable[MarkedCopy]) -> Any:
    return tuple(marked.key for marked in copies)
