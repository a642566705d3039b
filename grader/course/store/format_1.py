"""Reading a register.json of format 1, which held no decision and its reasons as sentences."""

import codecs
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from grader.course import overrides
from grader.course.deciding import with_rows
from grader.course.marks.gradebook import gradebook
from grader.course.records.assignment import Assignment, digest
from grader.course.store.codec import plain
from grader.course.students import Members
from grader.files import write_atomically
from grader.messages import Language, verbatim


def upgraded(data: dict[str, Any]) -> dict[str, Any]:
    """The same content, laid out as in the present format."""

    def skipped(files: list[dict[str, str]]) -> list[dict[str, Any]]:
        return [file | {"reason": plain(verbatim(file["reason"]))} for file in files]

    return {
        "paper": {"sections": data["exercises"], "exam": data["exam"]},
        "submissions": {
            s["name"]: s | {"skipped": skipped(s["skipped"])} for s in data["students"]
        },
        "attachments": skipped(data["attachments"]),
        **{key: data[key] for key in ("language", "roster", "paths")},
    }


def with_decisions(
    assignment: Assignment, data: dict[str, Any], folder: Path, set_aside: Path
) -> Assignment:
    """Those of the overrides. `seen` gave, for each, the fingerprint of the copy that was read."""
    _to_one_encoding(folder / overrides.FILE, set_aside)
    assignment = with_rows(assignment, overrides.read_rows(folder)).assignment
    rulings = {
        student.name: student.rulings for student in gradebook(assignment, Language()).students
    }
    members, decisions = Members(assignment), []
    for decision in assignment.decisions:
        member = members.with_id(decision.student)
        if member and (ruling := rulings[member.name].get(decision.target)):
            fields = (
                f"{k}={getattr(ruling, k)!r}" for k in ("points", "comment", "absent", "reread")
            )
            key = digest(
                member.name, decision.target, _Repr(f"Ruling({', '.join(fields)}, stale=False)")
            )
            decision = replace(decision, made_on=data.get("seen", {}).get(key, decision.made_on))
        decisions.append(decision)
    return replace(assignment, decisions=tuple(decisions))


def is_its_gitignore(content: bytes) -> bool:
    return content.startswith(b"/copies\n") and content.endswith(b"/.outputs.json\n/previous-*\n")


class _Repr(str):
    def __repr__(self) -> str:
        return str(self)


def _to_one_encoding(path: Path, set_aside: Path) -> None:
    """To a cp1252 file, format 1 added in UTF-8 the letters that cp1252 lacks."""
    data = path.read_bytes() if path.is_file() else b""
    text, stray = data.decode("utf-8", "surrogateescape"), re.compile("[\udc80-\udcff]")
    if b"\0" not in data and stray.search(text) and not stray.sub("", text).isascii():
        write_atomically(set_aside / "overrides-format-1.csv", data)
        text = stray.sub(
            lambda byte: bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace"), text
        )
        write_atomically(path, codecs.BOM_UTF8 + text.removeprefix("\ufeff").encode())
