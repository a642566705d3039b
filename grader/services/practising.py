"""What a student asks for before checking their work: the list, a file to fill in, a hint."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from grader.code.letters import bare
from grader.errors import GraderError, UsageError, suggestion, system_error
from grader.exercise.bank import Bank
from grader.exercise.data import data_paths
from grader.exercise.front_matter import FrontMatter
from grader.exercise.model import Exercise, Level, Question
from grader.exercise.notions import Notions
from grader.files import write_atomically
from grader.messages import Language, Message
from grader.practice.hints import SeenHints, find_question


@dataclass(frozen=True)
class Catalogue:
    exercises: dict[str, FrontMatter]  # the user's own first, then the easiest
    faults: list[Message]  # of those that cannot be read


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """What narrows the list. An empty field narrows nothing."""

    words: str = ""
    programme: str = ""
    skill: str = ""
    year: int | None = None

    def suits(self, found: Notions) -> bool:
        return (
            found.has(self.words)
            and _is_among(self.programme, found.front.programmes)
            and _is_among(self.skill, found.skills)
            and self.year in (None, found.front.year)
        )


def list_exercises(bank: Bank, wanted: Wanted) -> Catalogue:
    """No statement is parsed, so that the list comes at once."""
    read, faults = list[Notions](), list[Message]()
    for slug in bank.slugs():
        try:
            read.append(Notions.of(bank, slug))
        except GraderError as error:
            faults.append(error.message)
        except OSError as error:
            faults.append(system_error(error).message)
    found = list(filter(wanted.suits, read))
    if not found and not faults:
        raise _why_none(wanted, read)
    own = bank.slugs(own=True)
    found.sort(key=lambda each: (each.slug not in own, each.front.difficulty or 0, each.slug))
    return Catalogue({each.slug: each.front for each in found}, faults)


def _is_among(word: str, names: Iterable[str]) -> bool:
    return not word or any(bare(word) in bare(name) for name in names)


def _why_none(wanted: Wanted, read: list[Notions]) -> UsageError:
    programmes = sorted({name for each in read for name in each.front.programmes})
    skills = sorted({name for each in read for name in each.skills}, key=bare)
    if not _is_among(wanted.programme, programmes):
        return UsageError(
            "practice.no_programme", word=wanted.programme, names=", ".join(programmes)
        )
    if not _is_among(wanted.skill, skills):
        return UsageError("practice.no_skill", word=wanted.skill, names=", ".join(skills))
    if any(each.has(wanted.words) for each in read):
        return UsageError("practice.none_of_all")
    known = {*skills, *(theme for each in read for theme in each.front.themes)}
    return UsageError("practice.no_match", word=wanted.words, hint=suggestion(wanted.words, known))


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
