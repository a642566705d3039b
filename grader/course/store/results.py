"""One file for each marked copy, written as soon as its result is known."""

import contextlib
import json
import re
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Any

from grader.attempts.failure import Picture
from grader.course.names import file_stem
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.store.codec import DAMAGE, json_text, plain, tagged, typed
from grader.exercise.model import Scale
from grader.feedback.sentences import Wording
from grader.feedback.worded import JSON_FORMAT, worded
from grader.files import write_atomically
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult, Result, weakest
from grader.marking.scale import Marksheet
from grader.messages import verbatim

_NAME = re.compile(r".*\.(?P<key>[0-9a-f]{20})\.json")


class ResultFiles:
    """Those of the assignment are in `current`, and those that they replaced in `aside`."""

    def __init__(self, current: Path, aside: Path) -> None:
        self.current, self.aside = current, aside

    def keep(self, marked: MarkedCopy, wording: Wording, scale: Scale) -> None:
        """The file holds the result twice: as `--json` words it, and as facts."""
        copy, result = marked.copy, marked.result
        questions = [replace(q, facts=tuple(map(tagged, q.facts))) for q in result.questions]  # type: ignore[arg-type]
        data = {
            "format": JSON_FORMAT,
            "confinement": weakest([result.confinement]),
            "copies": [worded(Marksheet(scale).scaled(result), copy, wording).to_json()],
            "skipped": [],
            "text": _text(copy),
            "facts": plain(replace(result, questions=tuple(questions))),
        }
        write_atomically(self.current / _name(copy.student, marked.key), json_text(data))

    def fetch(self, student: str, key: str) -> MarkedCopy | None:
        """None if it is missing or damaged: marking the copy again mends both."""
        name = _name(student, key)
        return _read(self.current / name) or _read(self.aside / name)

    def all_current(self) -> list[MarkedCopy]:
        """The oldest first."""
        paths = sorted(self.current.glob("*.json"), key=lambda path: path.stat().st_mtime)
        return list(filter(None, map(_read, paths)))

    def tidy(self, assignment: Assignment) -> None:
        """Leave in `current` the results of the assignment, and no other."""
        submissions = assignment.submissions.values()
        used = {_name(own.name, marked.key) for own in submissions for marked in own.copies}
        present = {path.name for path in self.current.glob("*") if _NAME.fullmatch(path.name)}
        with contextlib.suppress(OSError):  # a file is found on either side
            for name in used - present:
                (self.aside / name).replace(self.current / name)
            for name in present - used:
                self.aside.mkdir(parents=True, exist_ok=True)
                (self.current / name).replace(self.aside / name)


def _text(copy: Copy) -> dict[str, Any]:
    parts = [{"student": part.student, "file": part.file, **_text(part)} for part in copy.parts]
    return {"source": copy.source, "cells": copy.cells, "prose": copy.prose, "parts": parts}


def _name(student: str, key: str) -> str:
    return f"{file_stem(student)}.{key}.json"


def _read(path: Path) -> MarkedCopy | None:
    try:
        return _parsed(path.name, path.read_bytes())
    except OSError:
        return None


@lru_cache(maxsize=256)  # the app reads an assignment again after each decision
def _parsed(file: str, content: bytes) -> MarkedCopy | None:
    try:
        data, name = json.loads(content), _NAME.fullmatch(file)
        try:
            result = typed(data["facts"], Result)
        except DAMAGE:  # from a version that stored no facts, or other ones
            result = _from_words(data["copies"][0])
        copy = typed({"student": result.student, "file": result.file, **data["text"]}, Copy)
        return MarkedCopy(copy, result, name["key"]) if name else None
    except DAMAGE:
        return None


def _from_words(data: dict[str, Any]) -> Result:
    labels = {question["id"]: question["label"] for question in data["questions"]}
    return Result(
        student=data["student"],
        exercise=data["exercise"],
        file=data["file"],
        questions=tuple(_question_from_words(question, labels) for question in data["questions"]),
        notes=tuple(map(verbatim, data["notes"])),
        confinement=data["confinement"],
        errors=tuple(map(verbatim, data["errors"])),
    )


def _question_from_words(data: dict[str, Any], labels: dict[str, str]) -> QuestionResult:
    picture = Picture(**data["picture"]) if data["picture"] else None
    text = data["feedback"].removesuffix(f"\n{picture.text()}" if picture else "")
    earlier = {id: labels[id] for id in data["rests_on"]}
    words = facts.StoredWords(text, data["diagnosis"], tuple(data["lines"]), earlier)
    found = (words, facts.Drawing(picture)) if picture else (words,)
    score, worth = map(Fraction, data["exact"])
    span, rests_on = tuple(data["span"]), tuple(data["rests_on"])
    return QuestionResult(data["id"], data["status"], score, worth, found, span, rests_on)
