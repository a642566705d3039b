"""`new --from`: a teacher's own file becomes an exercise. Nothing that they changed is lost."""

import hashlib
import json
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.attempts.attempt import Subject
from grader.attempts.suites.suite import SUITE
from grader.authoring.importing.making import make_exercise
from grader.authoring.importing.new_exercise import NewExercise
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.model import Question
from grader.exercise.skeleton import generated_files
from grader.files import write_atomically
from grader.marking.marker import Marker
from grader.messages import Language, Message
from grader.sandbox.handle import WorkerHandle
from grader.services.authoring import DOMAINS, build_skeletons, check_slug

_RECORD = ".made.json"  # a digest of each file as it was last made
Marking = Literal["checked", "unchecked", "written"]


@dataclass(frozen=True)
class ImportedQuestion:
    label: str
    id: str
    marking: Marking
    domain: str


@dataclass(frozen=True)
class ImportedExercise:
    questions: list[ImportedQuestion]
    notices: list[Message]


def import_exercise(
    root: Path, slug: str, source: Path, tests: Path | None, say: Language
) -> ImportedExercise:
    check_slug(slug)
    record = root / "solutions" / slug / _RECORD
    for folder in (root / "exercises" / slug, record.parent):
        if folder.exists() and not record.is_file():
            raise UsageError("verify.exists", path=folder)
    making = make_exercise(slug, source, tests, say)
    _rehearse(making)
    kept = _write(root, making.files(), record)
    write_atomically(record.with_name(DOMAINS), json.dumps(making.domains))
    bank = Bank.open(root)
    build_skeletons(bank, [slug], say)
    questions = [
        ImportedQuestion(q.label, q.id, _marking(q), making.domains.get(q.id, ""))
        for q in bank.load(slug).questions
    ]
    notices = [*making.notices, *(Message("importing.kept", path=root / name) for name in kept)]
    return ImportedExercise(questions, notices)


def _marking(question: Question) -> Marking:
    if question.kind == "written":
        return "written"
    return "unchecked" if question.is_reviewed else "checked"


def _rehearse(making: NewExercise) -> None:
    """In a bank of its own. A check that the solution does not pass is given up."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in making.files().items():
            write_atomically(Path(folder, name), content)
        exercise = Bank((Path(folder),)).load(making.slug)
        generated_files(exercise, making.say)
        with (
            Marker(exercise, mends=False) as marker,
            closing(WorkerHandle(marker.transport)) as own,
        ):
            solution = Subject(marker.reference, own)
            for asked in (each for each in making.asked if each.checks):
                checks = marker.runner.checks[asked.id]
                failing = [c for c in checks if not marker.runner.passes([c], solution)]
                making.left_out += (check.name for check in failing if check.path.name == SUITE)
                if len(failing) == len(checks):
                    asked.checks = ""
    making.left_out = list(dict.fromkeys(making.left_out))
    making.notices += (Message("importing.left_out", name=name) for name in making.left_out)


def _write(root: Path, files: dict[str, bytes], record: Path) -> list[str]:
    """Returns the files that keep the teacher's own changes."""
    try:
        before = dict(json.loads(record.read_bytes())) if record.is_file() else {}
    except (ValueError, TypeError):
        raise UsageError("verify.exists", path=record.parent) from None
    made = {name: _digest(content) for name, content in files.items()}
    paths = {name: root / name for name in sorted(made.keys() | before.keys())}
    present = {name: _digest(path.read_bytes()) for name, path in paths.items() if path.is_file()}
    edited = [name for name in present if present[name] not in (before.get(name), made.get(name))]
    if clashes := [name for name in edited if made.get(name) != before.get(name)]:
        raise UsageError("importing.clash", files=", ".join(str(paths[name]) for name in clashes))
    for name in paths.keys() - set(edited):
        if name in files:
            write_atomically(paths[name], files[name])
        else:
            paths[name].unlink(missing_ok=True)
    write_atomically(record, json.dumps(made, indent=1) + "\n")
    return edited


def _digest(content: bytes) -> str:
    """An editor or git may change the ends of lines."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()
