"""The output folder. Each result is a file of its own, written as soon as it is known."""

import hashlib
import json
import re
import sys
from collections.abc import Collection
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import Any

from grader.course.names import file_stem
from grader.course.paper import Paper, Section
from grader.course.register import Aside, Marked, Record, Register, digest
from grader.course.roster import Listed
from grader.errors import UsageError
from grader.exercise.model import Exercise
from grader.files import write_atomically
from grader.intake.archives import is_litter
from grader.intake.model import Copy
from grader.marking.result import FORMAT, Result, document
from grader.messages import Language

# All that the grader writes there.
OURS = (
    *("copies", "reports", "reports*.pdf", "class.html", "results.json", "register.json"),
    *("overrides.*", "marks*", "moodle-*", ".outputs.json"),
)
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ZeroDivisionError)


def files_digest(*folders: Path, pattern: str = "**/*") -> str:
    """A fingerprint of the names and the contents of the files in these folders."""
    named = ((path.relative_to(top), path) for top in folders for path in sorted(top.glob(pattern)))
    return digest(
        [
            (name.as_posix(), hashlib.sha256(path.read_bytes()).digest())
            for name, path in named
            if path.is_file() and not any(map(is_litter, name.parts))
        ]
    )


def grader_digest() -> str:
    package = Path(__file__).parents[1]
    parts = [path for path in sorted(package.glob("[!_]*/")) if path.name != "bank"]
    return digest(files_digest(*parts), files_digest(package, pattern="*.py"), sys.version_info[:2])


def exercise_digest(exercise: Exercise) -> str:
    """Its two folders, and the helpers that it may share with the rest of its bank."""
    shared = files_digest(exercise.public.parent, exercise.private.parent, pattern="*")
    around = files_digest(exercise.bank, pattern="conftest.py")
    return digest(files_digest(exercise.public, exercise.private), shared, around)


@dataclass(frozen=True)
class Store:
    folder: Path

    def prepare(self) -> None:
        if self.folder.is_file():
            raise UsageError("classroom.not_a_folder", path=self.folder)
        if not (self.folder / ".gitignore").exists():
            is_shared = self.folder.exists() and any(self.folder.iterdir())
            names = [f"/{name}" for name in (*OURS, "previous-*")] if is_shared else ["*"]
            write_atomically(self.folder / ".gitignore", "\n".join(names) + "\n")

    def fetch(self, student: str, key: str) -> Marked | None:
        """None if it is missing or damaged: marking the copy again mends both."""
        try:
            data = json.loads(self._path(student, key).read_bytes())
            result, text = Result.from_json(data["copies"][0]), data["text"]
            cells, prose = (tuple(map(tuple, text[part])) for part in ("cells", "prose"))
            return Marked(Copy(student, result.file, text["source"], (), cells, prose), result, key)
        except (OSError, *_DAMAGE):
            return None

    def keep(self, marked: Marked) -> None:
        copy = marked.copy
        text = {"source": copy.source, "cells": copy.cells, "prose": copy.prose}
        data = document([marked.result], [], Language()) | {"text": text}
        write_atomically(self._path(copy.student, marked.key), json_text(data))

    def sweep(self, register: Register, only: Collection[str] | None = None) -> None:
        """Remove the results that later ones have replaced, or `only` those of some students."""
        records = register.records.values()
        used = {self._path(r.name, marked.key) for r in records for marked in r.copies}
        patterns = ["*"] if only is None else [f"{file_stem(name)}.*" for name in only]
        for path in (path for name in patterns for path in self.folder.glob(f"copies/{name}")):
            if path not in used and re.search(r"\.[0-9a-f]{20}\.json(\.\d+\.tmp)?$", path.name):
                path.unlink(missing_ok=True)

    def load(self) -> tuple[Register | None, set[str]]:
        """The class as it was last saved, if ever, and the students whose results are damaged."""
        path = self.folder / "register.json"
        if not path.is_file():
            return None, set()
        try:
            data = json.loads(path.read_bytes())
            if data["format"] != FORMAT:
                raise UsageError("classroom.other_format", path=path, format=data["format"])
            records = {item["name"]: self._record(item) for item in data["students"]}
            damaged = {
                item["name"]
                for item in data["students"]
                if len(item["copies"]) != len(records[item["name"]].copies)
            }
            paper = Paper(tuple(map(Section.from_json, data["exercises"])), data["exam"])
            attachments = tuple(Aside(**file) for file in data["attachments"])
            roster = tuple(Listed(**row) for row in data["roster"])
            rest = (dict(data[key]) for key in ("paths", "marks", "seen"))
            return Register(paper, records, data["language"], attachments, roster, *rest), damaged
        except _DAMAGE:
            raise UsageError("classroom.damaged_register", path=path) from None

    def save(self, register: Register) -> None:
        students = [
            {
                "name": record.name,
                "source": record.source,
                "moodle": record.moodle,
                "copies": [marked.key for marked in record.copies],
                "skipped": [asdict(file) for file in record.skipped],
            }
            for record in register.records.values()
        ]
        data = {
            "format": FORMAT,
            "language": register.language,
            "exam": register.paper.exam,
            "paths": register.paths,
            "marks": register.marks,
            "seen": register.seen,
            "students": students,
            "attachments": [asdict(file) for file in register.attachments],
            "roster": [asdict(row) for row in register.roster],
            "exercises": [section.to_json() for section in register.paper.sections],
        }
        path, content = self.folder / "register.json", json_text(data).encode()
        if not path.is_file() or path.read_bytes() != content:
            write_atomically(path, content)

    def set_aside(self) -> Path:
        """Move an earlier piece of work, with its overrides, into a sub-folder."""
        target = next(p for n in count(1) if not (p := self.folder / f"previous-{n}").exists())
        target.mkdir()
        moved = []
        try:
            for path in [path for pattern in OURS for path in self.folder.glob(pattern)]:
                moved.append(path.rename(target / path.name))
        except OSError:
            for done in moved:
                done.rename(self.folder / done.name)
            target.rmdir()
            raise UsageError("classroom.locked", path=path) from None
        return target

    def _record(self, item: dict[str, Any]) -> Record:
        copies = tuple(filter(None, (self.fetch(item["name"], key) for key in item["copies"])))
        skipped = tuple(Aside(**file) for file in item["skipped"])
        return Record(item["name"], item["source"], item["moodle"], copies, skipped)

    def _path(self, student: str, key: str) -> Path:
        return self.folder / "copies" / f"{file_stem(student)}.{key}.json"


def json_text(data: object) -> str:
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    # Half of a surrogate pair, which a copy can print, has only an escaped spelling.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")
