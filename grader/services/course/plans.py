"""The paper of an assignment as the teacher composes it. It is kept as an exam file."""

import datetime
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

import tomli_w

from grader.course.records.assignment import Assignment
from grader.course.records.paper import OWN, PaperQuestion
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Exercise, Level, named
from grader.files import write_atomically

EXAM_FILE = "paper.toml"


@dataclass(frozen=True)
class Pick:
    """An exercise of the bank, and the points of the questions that are set."""

    slug: str
    points: dict[str, Fraction]
    level: Level = "complete"
    title: str | None = None

    @classmethod
    def of(cls, exercise: Exercise, level: Level = "complete") -> "Pick":
        return cls(exercise.slug, {q.id: q.points for q in named(exercise)}, level)


@dataclass(frozen=True)
class Plan:
    title: str
    picks: tuple[Pick, ...] = ()
    own: tuple[PaperQuestion, ...] = ()  # those of a paper test that come from no exercise
    front: dict[str, Any] = field(default_factory=dict)  # the other keys of the exam file


def plan_of(assignment: Assignment, folder: Path, bank: Bank) -> Plan:
    paper, path = assignment.paper, assignment.exam_file(folder)
    own = paper.section(OWN).items if OWN in paper.slugs else ()
    if path is None or not path.is_file():
        picks = (
            Pick(section.slug, {item.id: item.points for item in section.items})
            for section in paper.sections
            if section.slug != OWN
        )
        # In the app, all have the same numbers until the teacher says otherwise.
        return Plan(assignment.title, tuple(picks), own, {"versions": 1, "seed": assignment.id[:8]})
    exam = Exam.read(path, bank)
    front = {
        "subject": exam.subject,
        "class": exam.class_name,
        "date": exam.date,
        "duration": exam.duration,
        "instructions": exam.instructions.markdown if exam.instructions else "",
        "cover": exam.cover,
        "versions": exam.versions,
        "seed": exam.seed,
        "annex": str(exam.annex.resolve()) if isinstance(exam.annex, Path) else exam.annex,
        "scale": exam.scale.name,
        "slip_cost": None if exam.scale.slip_cost is None else str(exam.scale.slip_cost),
    }
    titled = (replace(Pick.of(e.exercise, e.level), title=e.exercise.title) for e in exam.entries)
    return Plan(assignment.title, tuple(titled), own, front)


def write_exam(plan: Plan, bank: Bank, path: Path) -> Exam:
    """Nothing is written at `path` unless it reads back as an exam."""
    data = {"title": plan.title, **{key: value for key, value in plan.front.items() if value}}
    data["exercises"] = [_entry(pick, bank.load(pick.slug)) for pick in plan.picks]
    text, draft = tomli_w.dumps(data), path.with_name(f".{path.name}")
    try:
        write_atomically(draft, text)
        exam = Exam.read(draft, bank)
    except UsageError as error:
        # The teacher has typed no file, and has no use for a line of it.
        if error.message.key == "error.at":
            error.message = error.message.params["cause"]  # type: ignore[assignment]
        raise
    finally:
        draft.unlink(missing_ok=True)
    write_atomically(path, text, durable=True)
    return replace(exam, path=path)


def dated(plan: Plan, date: str) -> Plan:
    return replace(plan, front=plan.front | {"date": datetime.date.fromisoformat(date)})


def _entry(pick: Pick, exercise: Exercise) -> dict[str, Any]:
    usual = Pick.of(exercise).points
    if not pick.points:
        raise UsageError("course.no_question_picked", title=exercise.title)
    entry: dict[str, Any] = {"slug": pick.slug, "level": pick.level}
    if pick.title not in (None, exercise.title):
        entry["title"] = pick.title
    if pick.points.keys() != usual.keys():
        entry["questions"] = list(pick.points)
    changed = {id: points for id, points in pick.points.items() if points != usual.get(id)}
    if changed:
        entry["points"] = {id: str(points) if points else 0 for id, points in changed.items()}
    return entry
