"""Changing an assignment's paper, from the bank or from the teacher's own corrected script."""

import datetime
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import Literal

from grader.course.marks.gradebook import Gradebook
from grader.course.names import file_stem, folded
from grader.course.records.assignment import Assignment
from grader.course.records.paper import OWN, Paper, PaperExercise, PaperQuestion
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.model import LEVELS, Exercise
from grader.exercise.skills import skills_in
from grader.intake.platforms import stem
from grader.messages import Message
from grader.services.authoring import check_slug
from grader.services.course.folder import Course, checked_name
from grader.services.course.plans import EXAM_FILE, Pick, Plan, dated, plan_of, write_exam
from grader.services.course.statements import exercise_of, exercise_skills, exercises_of
from grader.services.stored.adjusting import MOST_POINTS, amount
from grader.services.stored.deciding import record

MOST_OWN = 200  # questions of a paper test
_CORRECTION = re.compile(r"corrigee?|correction|solution")


def change_plan(course: Course, id: str, change: Callable[[Plan, Bank], Plan]) -> None:
    folder = course.assignment(id).folder

    def edit(book: Gradebook) -> Assignment:
        bank = course.bank(book.assignment)
        before = plan_of(book.assignment, folder, bank)
        plan = change(before, bank)
        _check_copies_still_fit(book.assignment, before, plan)
        _check_no_points_are_lost(book, before, plan)
        return _with_plan(book.assignment, plan, folder, course)

    record(folder, edit, course.say)


def add_exercise(course: Course, id: str, slug: str) -> None:
    def change(plan: Plan, bank: Bank) -> Plan:
        picks = {pick.slug: pick for pick in plan.picks}
        picks.setdefault(slug, Pick.of(bank.load(slug)))
        return replace(plan, picks=tuple(picks.values()))

    change_plan(course, id, change)


def change_exercise(
    course: Course, id: str, slug: str, points: Mapping[str, str], level: str | None
) -> None:
    """`points` has what was typed for each question that is set. An unknown level changes none."""

    def change(plan: Plan, bank: Bank) -> Plan:
        picks, rank = list(plan.picks), _rank(plan, slug)
        picks[rank] = replace(
            picks[rank],
            points={question: _typed_points(text) for question, text in points.items()},
            level=next((known for known in LEVELS if known == level), picks[rank].level),
        )
        return replace(plan, picks=tuple(picks))

    change_plan(course, id, change)


def move_exercise(course: Course, id: str, slug: str, where: Literal["up", "out"]) -> None:
    def change(plan: Plan, bank: Bank) -> Plan:
        picks, rank = list(plan.picks), _rank(plan, slug)
        pick = picks.pop(rank)
        if where == "up":
            picks.insert(max(rank - 1, 0), pick)
        return replace(plan, picks=tuple(picks))

    change_plan(course, id, change)


def change_own_questions(course: Course, id: str, rows: Sequence[Sequence[str]]) -> None:
    """Those of a paper test. `own_questions` says what a row holds."""
    decisions = course.assignment(id).book.assignment.decisions
    used = {decision.target[1] for decision in decisions if decision.target[0] == OWN}
    papers = (each.book.paper for each in course.assignments()[0] if each.id != id)
    skills = [skill for paper in papers for _, item in paper.questions for skill in item.skills]
    for exercise in exercises_of(course.bank()).values():
        skills += exercise_skills(exercise)
    own = own_questions(rows, used | {row[0] for row in rows}, skills)
    change_plan(course, id, lambda plan, _: replace(plan, own=own))


def describe(course: Course, id: str, name: str, date: str, weight: str) -> None:
    """Its name, its date and its weight in the year."""
    folder, name = course.assignment(id).folder, checked_name(name)
    try:
        day = datetime.date.fromisoformat(date).isoformat()
    except ValueError:
        raise UsageError("course.bad_date", text=date) from None

    def edit(book: Gradebook) -> Assignment:
        before = book.assignment
        assignment = replace(before, name=name, date=day, weight=amount(weight, Fraction(100)))
        if not before.paper.exam or (name, day) == (before.title, before.date):
            return assignment
        plan = plan_of(assignment, folder, course.bank(before))
        return _with_plan(assignment, plan, folder, course)

    record(folder, edit, course.say)


def own_questions(
    rows: Sequence[Sequence[str]], used: set[str], skills: Iterable[str] = ()
) -> tuple[PaperQuestion, ...]:
    """From the id, the number, the points and the skills of each. A new one has no id yet.

    No id of `used` is given again, or old points would land on a new question.
    A skill is spelt as among the known `skills`, so that the year counts it once.
    """
    filled = [row for row in rows if any(cell.strip() for cell in row[1:])]
    if len(filled) > MOST_OWN:
        raise UsageError("course.too_many_questions", limit=MOST_OWN)
    fresh = (id for number in count(1) if (id := f"own{number}") not in used)
    questions: dict[str, PaperQuestion] = {}
    spelt = {folded(skill): skill for skill in skills}
    for id, label, points, typed in filled:
        label = " ".join(label.split())[:20]
        if not folded(label) or folded(label) in questions:
            raise UsageError("course.bad_label", label=label)
        if not points.strip() or not (worth := amount(points, MOST_POINTS)):
            raise UsageError("course.no_points", label=label)
        own = tuple(spelt.setdefault(folded(skill), skill) for skill in skills_in(typed))
        question = PaperQuestion(id or next(fresh), label, worth, OWN, 0, own)
        questions[folded(label)] = question
    return tuple(questions.values())


def import_script(course: Course, id: str, files: Sequence[Path]) -> list[Message]:
    """`files` lie in one folder: the corrected script, maybe its tests, and its data."""
    from grader.services.importing import import_exercise

    code = [path for path in files if re.search(r"(?i)\.(py|ipynb)(\.txt)?$", path.name)]
    tests = [path for path in code if code[1:] and path.name.casefold().startswith("test")]
    sources = [path for path in code if path not in tests]
    if len(sources) != 1 or tests[1:]:
        raise UsageError("course.one_script")
    current = course.assignment(id)
    assignment, slug = current.book.assignment, _free_slug(course, id, sources[0])
    if assignment.submissions and slug not in assignment.paper.slugs:
        raise UsageError("course.other_script", name=sources[0].name)
    # Both are read first: the exam file may name questions that the new script no longer has.
    before = plan_of(assignment, current.folder, course.bank(assignment))
    old = exercise_of(course.bank(assignment), slug)
    done = import_exercise(course.folder, slug, sources[0], next(iter(tests), None), course.say)
    picks = {pick.slug: pick for pick in before.picks}
    picks[slug] = _picked_again(course.bank().load(slug), old, picks.get(slug))
    plan = replace(before, picks=tuple(picks.values()))
    folder = current.folder
    record(folder, lambda book: _with_plan(book.assignment, plan, folder, course), course.say)
    return done.notices


def _rank(plan: Plan, slug: str) -> int:
    slugs = [pick.slug for pick in plan.picks]
    if slug not in slugs:
        raise UsageError("course.question_changed")
    return slugs.index(slug)


def _typed_points(text: str) -> Fraction:
    """An exam file that sets a total may have left thirds, which the form shows as such."""
    top, slash, bottom = text.partition("/")
    if slash and top.isdecimal() and bottom.isdecimal() and len(text) < 20 and int(bottom):
        return Fraction(int(top), int(bottom))
    return amount(text, MOST_POINTS)


def _picked_again(exercise: Exercise, old: Exercise | None, pick: Pick | None) -> Pick:
    """What the teacher chose for the questions of the `old` script still holds."""
    if pick is None or old is None:
        return Pick.of(exercise)
    left_out = Pick.of(old).points.keys() - pick.points.keys()
    usual = Pick.of(exercise).points
    points = {id: pick.points.get(id, usual[id]) for id in usual if id not in left_out}
    return Pick(exercise.slug, points or usual, pick.level)


def _free_slug(course: Course, id: str, source: Path) -> str:
    """A script of the same name replaces its exercise, unless another assignment sets that one."""
    # Students get a file of this name, which must not pass for the correction.
    name = _CORRECTION.sub("sujet", file_stem(stem(source.name)))
    name = name.replace("-", "_").strip("_") or "tp"
    others = [current for current in course.assignments()[0] if current.id != id]
    taken = set(course.bank().slugs()) - set(course.assignment(id).book.paper.slugs)
    taken |= set(course.bank().slugs()) - set(Bank((course.folder,)).slugs())
    taken |= {slug for current in others for slug in current.book.paper.slugs}
    try:
        check_slug(name)
    except UsageError:
        name = f"tp_{name}"
    slugs = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(slug for slug in slugs if slug not in taken)


def _check_copies_still_fit(assignment: Assignment, before: Plan, plan: Plan) -> None:
    """Copies were read for these exercises: with another, they would get a silent 0."""
    set_before, set_now = ([(pick.slug, pick.level) for pick in p.picks] for p in (before, plan))
    if assignment.submissions and (set_before != set_now or not assignment.paper.exam):
        raise UsageError("course.has_copies")


def _check_no_points_are_lost(book: Gradebook, before: Plan, plan: Plan) -> None:
    """One of the teacher's own questions could not be put back, with its id."""
    kept = {question.id for question in plan.own}
    for question in (question for question in before.own if question.id not in kept):
        if any((OWN, question.id) in student.rulings for student in book.students):
            raise UsageError("course.has_points", label=question.label)


def _with_plan(assignment: Assignment, plan: Plan, folder: Path, course: Course) -> Assignment:
    bank, sections = course.bank(assignment), list[PaperExercise]()
    paths = {key: path for key, path in assignment.paths.items() if key != "exam"}
    if plan.picks:
        if not (plan.own or any(any(pick.points.values()) for pick in plan.picks)):
            raise UsageError("course.last_question")
        plan = dated(plan, assignment.date) if assignment.date else plan
        exam = write_exam(plan, bank, folder / EXAM_FILE)
        sections += (PaperExercise.of(entry.exercise) for entry in exam.entries)
        paths |= {"exam": str(exam.path), "bank": str(bank.roots[0])}
    if plan.own:
        sections.append(PaperExercise(OWN, course.say("course.own_questions"), plan.own, ()))
    title = plan.title if sections or assignment.on_paper else ""
    return replace(assignment, paper=Paper(tuple(sections), title), paths=paths)
