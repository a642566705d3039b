"""What is made of a plan: its sheets, its skeletons and its site. And a plan to revise from."""

import re
import tempfile
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal

from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Exercise, Question, named
from grader.exercise.skeleton import files_to_fill
from grader.exercise.skills import skills_of
from grader.files import zipped
from grader.messages import Language
from grader.publish.document import SheetOptions
from grader.publish.sheet import Sheet, sheet_bytes
from grader.publish.site.pages import Site
from grader.publish.site.runtime import Runtime
from grader.services.course.plans import EXAM_FILE, Pick, Plan, write_exam
from grader.services.course.statements import exercises_of

Printout = Literal["statement", "correction", "skeletons", "preview", "site", "self_study"]
SUFFIXES = {
    "statement": "pdf",
    "correction": "pdf",
    "skeletons": "zip",
    "preview": "html",
    "site": "zip",
    "self_study": "zip",
}
MOST_SKILLS = 3  # on a revision sheet
MOST_QUESTIONS = 3  # for each of them, before those that they rest on


def printout(plan: Plan, kind: Printout, bank: Bank, say: Language) -> bytes:
    if not plan.picks:
        raise UsageError("course.no_exercise")
    if kind in ("site", "self_study"):
        site = Site(bank, say, Runtime.open(None), hidden=kind == "self_study")
        exercises = [bank.load(pick.slug) for pick in plan.picks]
        return zipped(site.build(plan.title, exercises, exams=[], on_exercise=lambda done: None))
    with tempfile.TemporaryDirectory() as folder:
        exam = write_exam(plan, bank, Path(folder, EXAM_FILE))
        if kind == "skeletons":
            return _skeletons(exam, say)
        options = SheetOptions(correction=kind == "correction", points=True)
        sheet = Sheet.of_exam(exam, bank, say, options)
        return sheet_bytes(sheet, "html" if kind == "preview" else "pdf", bank, say)


def _skeletons(exam: Exam, say: Language) -> bytes:
    files: dict[str, bytes] = {}
    for entry in exam.entries:
        files |= files_to_fill(entry.exercise, say, entry.level)
    return zipped(files)


def revision_plan(title: str, skills: Sequence[str], done: Collection[str], bank: Bank) -> Plan:
    """An exercise for each of the first skills that the bank trains. One not `done` comes first."""
    exercises, picks, served = exercises_of(bank).values(), list[Pick](), list[str]()
    for skill in skills:
        free = (e for e in exercises if e.slug not in {pick.slug for pick in picks})
        offers = [(e, found) for e in free if (found := _training(e, skill))]
        if offers and len(picks) < MOST_SKILLS:
            exercise, questions = min(
                offers, key=lambda o: (o[0].slug in done, -len(o[1]), o[0].difficulty or 0)
            )
            needed = _with_their_grounds(exercise, questions)
            picks.append(Pick(exercise.slug, {question.id: question.points for question in needed}))
            served.append(skill)
    if not picks:
        raise UsageError("course.no_revision")
    return Plan(title, tuple(picks), front={"subject": ", ".join(served)})


def _training(exercise: Exercise, skill: str) -> list[Question]:
    trains = (q for q in exercise.questions if skill.casefold() in _skills(exercise, q))
    return list(trains)[:MOST_QUESTIONS]


def _skills(exercise: Exercise, question: Question) -> set[str]:
    return {skill.casefold() for skill in skills_of(exercise, question)}


def _with_their_grounds(exercise: Exercise, chosen: list[Question]) -> list[Question]:
    """With the questions that they name, and the rest of a function that they are a part of."""
    questions, ids = named(exercise), {question.id for question in chosen}
    ids |= {question.id for question in questions if question.outer in ids}
    for index, question in reversed(list(enumerate(questions))):
        if question.id not in ids:
            continue
        text = question.listing().filled() + question.wording["complete"].markdown
        ids |= set(re.findall(r"\w+", text)) & {earlier.id for earlier in questions[:index]}
        coded = [earlier.id for earlier in questions[:index] if earlier.listing().pieces]
        if question.listing().continues:
            ids.add(coded[-1])
    return [question for question in questions if question.id in ids]
