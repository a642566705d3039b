"""An exam: several exercises on one paper, described by a small TOML file."""

import datetime
import re
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Self

from msgspec import Meta

from grader.errors import UsageError, suggestion
from grader.exercise.bank import Bank
from grader.exercise.model import (
    POINTS_PATTERN,
    Exercise,
    Level,
    Prose,
    ScaleChoice,
    ScaleName,
    named,
    share_of,
)
from grader.exercise.schema import KeyTable, Schema, parse_toml
from grader.exercise.selection import narrowed, rescaled, with_points
from grader.files import read_text
from grader.messages import Message


@dataclass(frozen=True)
class ExamEntry:
    """An exercise as the paper sets it: the chosen questions, renumbered, with their final points.

    Copies are marked against the whole exercise, `Bank.load(slug)`, then weighed by these points.
    """

    exercise: Exercise
    level: Level = "complete"


@dataclass(frozen=True)
class Exam:
    path: Path
    title: str
    entries: tuple[ExamEntry, ...]
    subject: str = ""
    class_name: str = ""
    date: datetime.date | str = ""
    duration: int | str = ""  # minutes, or the teacher's own words
    instructions: Prose | None = None
    cover: bool = False
    annex: Path | bool = False  # a Markdown file, or True for the built-in reminders
    scale: ScaleChoice = field(default_factory=ScaleChoice)
    seed: str = ""  # another gives each student other values
    versions: int = 0  # how many lettered ones; with none, each student has their own

    @classmethod
    def of(cls, exercise: Exercise, level: Level = "complete") -> "Exam":
        """One exercise, set by itself."""
        entries = (ExamEntry(exercise, level),)
        return cls(exercise.public, exercise.title, entries, duration=exercise.duration or "")

    @classmethod
    def read(cls, path: Path, bank: Bank) -> "Exam":
        if not path.is_file():
            raise UsageError("error.missing_path", path=path)
        # A word processor puts unbreakable spaces around `=`.
        text = re.sub(r"(?m)^(\w+)[ \xa0\u202f]*=[ \xa0\u202f]*", r"\1 = ", read_text(path))
        table = parse_toml(text, path, UsageError)
        keys = table.convert(_ExamKeys)
        if not isinstance(keys.date, datetime.date | str):
            raise table.error("exam.bad_date", "date")
        duration = int(keys.duration) if str(keys.duration).isdecimal() else keys.duration
        if isinstance(duration, int) and duration < 5:
            raise table.error("exam.minutes", "duration")
        return cls(
            path=path,
            title=keys.title,
            entries=tuple(_entries(table, keys, bank)),
            subject=keys.subject,
            class_name=str(keys.class_name),
            date=keys.date,
            duration=duration,
            instructions=_instructions(table, keys.instructions),
            cover=keys.cover,
            annex=keys.annex if isinstance(keys.annex, bool) else _annex_file(table, keys.annex),
            scale=ScaleChoice(keys.scale, _slip_cost(table, keys.slip_cost)),
            seed=str(keys.seed),
            versions=keys.versions,
        )

    @property
    def total(self) -> Fraction:
        return sum((entry.exercise.points for entry in self.entries), Fraction())


class _Points(Fraction):
    @classmethod
    def parse(cls, value: object) -> Self:
        text = str(value).strip().replace(",", ".")
        if not re.fullmatch(POINTS_PATTERN, text) or not Fraction(text):
            raise ValueError(value)
        return cls(text)


class _ExamKeys(Schema, rename={"class_name": "class"}):
    title: Annotated[str, Meta(min_length=1)]
    subject: str = ""
    class_name: str | int = ""
    date: Any = ""  # msgspec has no union of a date and a text
    duration: int | str = ""
    instructions: str = ""
    total: _Points | None = None
    level: Level = "complete"
    cover: bool = False
    annex: bool | str = False
    scale: ScaleName | None = None
    slip_cost: Any = None
    seed: str | int = ""
    versions: Annotated[int, Meta(ge=1, le=26)] = 0
    exercises: tuple[str | dict[str, Any], ...] = ()


class _EntryKeys(Schema):
    slug: Annotated[str, Meta(min_length=1)]
    title: str | None = None
    questions: Annotated[tuple[Any, ...], Meta(min_length=1)] = ()
    level: Level = "complete"
    points: Any = None  # a number, or a table of them by question


class _Total(Schema):
    points: _Points


def _slip_cost(table: KeyTable, value: object) -> Fraction | None:
    try:
        return None if value is None else share_of(str(value))
    except ValueError:
        expected = Message("exercise.expected_slip_cost")
        raise table.error("exercise.bad_value", "slip_cost", expected=expected, hint="") from None


def _entries(table: KeyTable, keys: _ExamKeys, bank: Bank) -> list[ExamEntry]:
    """`[[exercises]]` blocks, or the short form `exercises = ["seuil", "urnes"]`."""
    if not keys.exercises:
        raise table.error("exam.no_exercise", "exercises")
    items = [{"slug": item} if isinstance(item, str) else item for item in keys.exercises]
    entries: list[ExamEntry] = []
    for block in replace(table, first_line=table.line("exercises")).blocks("exercises", items):
        entry = _entry(block, bank, keys.level)
        if any(other.exercise.slug == entry.exercise.slug for other in entries):
            raise block.error("exam.twice", "slug", slug=entry.exercise.slug)
        entries.append(entry)
    if keys.total:
        factor = _factor(table, "total", keys.total, [entry.exercise for entry in entries])
        entries = [replace(entry, exercise=rescaled(entry.exercise, factor)) for entry in entries]
    return entries


def _entry(table: KeyTable, bank: Bank, default_level: Level) -> ExamEntry:
    for key in table.data:
        if key in _ExamKeys.__struct_encode_fields__ and key not in _EntryKeys.__struct_fields__:
            raise table.error("exam.misplaced_key", key)
    keys = table.convert(_EntryKeys)
    try:
        exercise = bank.load(keys.slug)
    except UsageError as error:
        raise error.at(table.path, table.line("slug")) from None
    if isinstance(keys.points, dict):
        exercise = _reweighed(table, exercise, keys.points)
    if keys.questions:
        exercise = _chosen(table, exercise, keys.questions)
    if keys.points is not None and not isinstance(keys.points, dict):
        wanted = replace(table, data={"points": keys.points}).convert(_Total).points
        exercise = rescaled(exercise, _factor(table, "points", wanted, [exercise]))
    if keys.title is not None:
        exercise = replace(exercise, title=keys.title)
    return ExamEntry(exercise, keys.level if "level" in table.data else default_level)


def _reweighed(table: KeyTable, exercise: Exercise, points: dict[str, Any]) -> Exercise:
    """`points = { preuve = 2, 3 = 1.5 }`: by id, or by the exercise's own number."""
    questions = named(exercise)
    given = {}
    for name, value in points.items():
        question = next((q for q in questions if name in (q.id, q.label)), None)
        if question is None:
            hint = suggestion(name, {each.id for each in questions})
            raise table.error("exam.no_question", "points", id=name, slug=exercise.slug, hint=hint)
        if not question.points and question.kind != "written":
            raise table.error("exam.no_points", "points")
        is_zero = type(value) is int and value == 0
        own = replace(table, data={"points": value})
        given[question.id] = Fraction() if is_zero else Fraction(own.convert(_Total).points)
    return with_points(exercise, lambda question: given.get(question.id, question.points))


def _chosen(table: KeyTable, exercise: Exercise, names: tuple[Any, ...]) -> Exercise:
    """A question is named by its id or by its number; a number takes its sub-questions too."""
    questions = exercise.all_questions
    chosen = []
    for name in map(str, names):
        meant = [q for q in questions if name and name in (q.id, q.label, str(q.number))]
        if not meant:
            hint = suggestion(name, {question.id for question in questions} - {""})
            raise table.error(
                "exam.no_question", "questions", id=name, slug=exercise.slug, hint=hint
            )
        chosen += meant
    try:
        return narrowed(exercise, chosen)
    except UsageError as error:
        raise error.at(table.path, table.line("questions")) from None


def _factor(table: KeyTable, key: str, wanted: Fraction, exercises: list[Exercise]) -> Fraction:
    worth = sum(exercise.points for exercise in exercises)
    if not worth:
        raise table.error("exam.no_points", key)
    return wanted / worth


def _instructions(table: KeyTable, text: str) -> Prose | None:
    # Between double quotes, TOML reads the `\t` of `\times` as a tab: the formula would be wrong.
    if re.search(r"[\b\f\r]|\$[^$]*\t[a-z][^$]*\$", text) or re.search(
        r'(?m)^\s*instructions\s*=\s*"+[^"]*(?<!\\)\\n(?:eq?|u|ot|otin|abla|mid)\b', table.text
    ):
        raise table.error("exercise.backslash", "instructions")
    line = table.line("instructions")
    if table.text.split("\n")[line - 1].rstrip().endswith(('="""', '= """', "= '''")):
        line += 1
    return Prose(text, line) if text.strip() else None


def _annex_file(table: KeyTable, name: str) -> Path:
    path = table.path.parent / name.replace("\\", "/")
    if not path.is_file():
        raise table.error("error.missing_path", "annex", path=path)
    return path
