"""What a student asks for before checking their work: the list, a file to fill in, a hint."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError, UsageError, suggestion, system_error
from grader.exercise.bank import Bank
from grader.exercise.data import data_paths
from grader.exercise.front_matter import FrontMatter
from grader.exercise.model import Exercise, Level, Question
from grader.files import write_atomically
from grader.messages import Language, Message
from grader.practice.hints import SeenHints, find_question


@dataclass(frozen=True)
class Catalogue:
    exercises: dict[str, FrontMatter]  # the user's own first, then the easiest
    faults: list[Message]  # of those that cannot be read


def list_exercises(bank: Bank, word: str = "") -> Catalogue:
    """Those whose name, title or themes hold `word`. Only their front matter is read."""
    fronts, faults = dict[str, FrontMatter](), list[Message]()
    for slug in bank.slugs():
        try:
            fronts[slug] = bank.front_matter(slug)
        except GraderError as error:
            faults.append(error.message)
        except OSError as error:
            faults.append(system_error(error).message)
    slugs = [
        slug
        for slug, front in fronts.items()
        if any(_bare(word) in _bare(text) for text in (slug, front.title, *front.themes))
    ]
    if not slugs and not faults:
        hint = suggestion(word, {theme for front in fronts.values() for theme in front.themes})
        raise UsageError("practice.no_match", word=word, hint=hint)
    own = bank.slugs(own=True)
    slugs.sort(key=lambda slug: (slug not in own, fronts[slug].difficulty or 0, slug))
    return Catalogue({slug: fronts[slug] for slug in slugs}, faults)


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def exercise_for(bank: Bank, slug: str, student: str | None) -> Exercise:
    """With the student's own values, if one is named."""
    if student is None:
        return bank.load(slug)
    from grader.services.allotting import Allotter, by_slug

    own = Allotter(bank, [slug], None).of_student(student)
    exercise = bank.with_variants(by_slug(own)).load(slug)
    if exercise.variant and not own:
        raise UsageError("variants.no_solution", slug=slug)
    return exercise


def start_exercise(
    exercise: Exercise, folder: Path, say: Language, *, level: Level, as_notebook: bool
) -> Path:
    """Write the file to fill in, with its data files, never over existing work."""
    from grader.exercise.skeleton import notebook, script

    write, suffix = (notebook, "ipynb") if as_notebook else (script, "py")
    path, text = folder / f"{exercise.slug}.{suffix}", write(exercise, say, level)
    try:
        file = path.open("xb")
    except FileExistsError:
        raise UsageError("practice.exists", path=path.name) from None
    try:
        with file:
            file.write(text.encode("utf-8"))
    except BaseException:
        path.unlink()  # half a skeleton would stand in the way of the next try
        raise
    for data in data_paths(exercise.public):
        if not (folder / data.name).exists():
            write_atomically(folder / data.name, data.read_bytes())
    return path


@dataclass(frozen=True)
class Hints:
    question: Question
    numbers: list[int]  # of those to show: the next one, or all once the last was seen
    following: int | None = None  # the next one, if there is one
    is_remembered: bool = False  # asking again, with no number, gives the following one


def next_hint(exercise: Exercise, word: str, folder: Path, number: int | None = None) -> Hints:
    """`folder` is the student's, where the hints that they have seen are counted."""
    question, memory = find_question(exercise, word), SeenHints(folder)
    total = len(question.hints)
    if not total:
        return Hints(question, [])
    if (number or 0) > total:
        raise UsageError("practice.few_hints", label=question.label, count=total)
    number = number or memory.count(exercise, question) + 1
    is_saved = memory.remember(exercise, question, min(number, total))
    numbers = [number] if number <= total else list(range(1, total + 1))
    is_remembered = is_saved and memory.count(exercise, question) == number
    return Hints(question, numbers, number + 1 if number < total else None, is_remembered)
