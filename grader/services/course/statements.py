"""What the bank adds to an assignment, when it still has the exercise. Marks need none of it."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from grader.course.records.assignment import MarkedCopy
from grader.course.records.decisions import Target
from grader.course.records.paper import OWN, Paper
from grader.errors import GraderError
from grader.exercise.bank import Bank
from grader.exercise.model import Exercise, Prose, Question, named
from grader.exercise.notions import Notions
from grader.exercise.skills import skills_of
from grader.locating.written import Prompt, written_answer
from grader.markup.macros import Macros
from grader.markup.plain import without_figures
from grader.messages import Language
from grader.publish.nodes import Node
from grader.publish.text import MarkdownReader


def exercise_of(bank: Bank, slug: str) -> Exercise | None:
    try:
        root = bank.root(slug)
    except GraderError:
        return None
    return _loaded(Bank((root,), bank.variants), slug, _dates(root, slug))


def exercises_of(bank: Bank) -> dict[str, Exercise]:
    """All those that can be read, by slug."""
    return {slug: found for slug in bank.slugs() if (found := exercise_of(bank, slug))}


def exercise_skills(exercise: Exercise) -> list[str]:
    return list(dict.fromkeys(s for q in exercise.questions for s in skills_of(exercise, q)))


def notions_of(bank: Bank, slug: str) -> Notions:
    root = bank.root(slug)
    return _notions(root, slug, _dates(root, slug))


def question_of(bank: Bank, target: Target) -> tuple[Exercise, Question] | None:
    exercise = exercise_of(bank, target[0])
    if exercise is None:
        return None
    return next(((exercise, q) for q in named(exercise) if q.id == target[1]), None)


def wording_of(exercise: Exercise, question: Question, say: Language) -> list[Node]:
    """A question's text, less its figures and computed output, which are slow to make."""
    return _wording(question.wording["complete"], exercise.bank, say)


def skills_by_question(paper: Paper, bank: Bank) -> dict[Target, tuple[str, ...]]:
    """The bank speaks for a paper that was stored without skills."""
    skills = {}
    for slug, item in paper.questions:
        found = None if item.skills or slug == OWN else question_of(bank, (slug, item.id))
        skills[slug, item.id] = skills_of(*found) if found else item.skills
    return skills


def written_reader(paper: Paper, target: Target, bank: Bank) -> Callable[[MarkedCopy], str]:
    item, exercise = paper.item(target), exercise_of(bank, target[0])
    assert item
    rank = paper.slugs.index(target[0]) + 1 if paper.sections[1:] else 0
    dates = _dates(exercise.bank, exercise.slug) if exercise and item.kind == "written" else None

    def read(marked: MarkedCopy) -> str:
        variant = marked.result.variant
        own = bank.with_variants({target[0]: variant} if variant else {})
        prompt = _prompt(own, target, item.label, rank, dates) if dates else None
        return written_answer(marked.copy, prompt or Prompt(item.label, rank))

    return read


def _dates(root: Path, slug: str) -> tuple[int, ...]:
    """What is kept of an exercise is kept for as long as these stay the same."""
    files = root / "exercises" / slug / "statement.md", root / "solutions" / slug / "solution.py"
    return tuple(path.stat().st_mtime_ns for path in files if path.is_file())


@lru_cache(maxsize=256)
def _prompt(bank: Bank, target: Target, label: str, rank: int, dates: tuple[int, ...]) -> Prompt:
    found = question_of(bank, target)
    if found is None:
        return Prompt(label, rank)
    return Prompt.of(*found, label, rank)


@lru_cache(maxsize=1024)
def _wording(prose: Prose, root: Path, say: Language) -> list[Node]:
    try:
        macros = Macros.of(root)
        text = Prose(without_figures(prose.markdown, macros), prose.line)
        return MarkdownReader(root, say, macros).blocks(text)
    except GraderError:
        return []


@lru_cache(maxsize=256)
def _notions(root: Path, slug: str, dates: tuple[int, ...]) -> Notions:
    return Notions.of(Bank((root,)), slug)


@lru_cache(maxsize=256)
def _loaded(bank: Bank, slug: str, dates: tuple[int, ...]) -> Exercise | None:
    try:
        return bank.load(slug)
    except GraderError:
        return None
