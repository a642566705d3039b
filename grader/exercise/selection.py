"""An exercise cut down to some of its questions, or with its points rescaled."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from grader.code.names import Effects, uses
from grader.code.trees import BLANK
from grader.errors import UsageError
from grader.exercise.model import Exercise, Part, Prose, Question

_PART = re.compile(r"(?i:partie|part)\s+(\w+)\b")
_SERIES = ("I II III IV V VI VII VIII IX X", "A B C D E F G H I J", "1 2 3 4 5 6 7 8 9 10")


def with_points(exercise: Exercise, points_of: Callable[[Question], Fraction]) -> Exercise:
    items = (
        replace(item, points=points_of(item)) if isinstance(item, Question) else item
        for item in exercise.items
    )
    return replace(exercise, items=tuple(items))


def rescaled(exercise: Exercise, factor: Fraction) -> Exercise:
    return with_points(exercise, lambda question: question.points * factor)


def narrowed(exercise: Exercise, chosen: list[Question]) -> Exercise:
    """The chosen questions, renumbered, under the parts and the text that lead to them."""
    questions = exercise.all_questions
    numbers = {question.number for question in chosen}
    kept = [q for q in questions if q in chosen or (q.number in numbers and not (q.id or q.letter))]
    _check_nested(questions, kept)
    items: list[Prose | Part | Question] = []
    leading: list[Prose | Part] = []
    opening = True
    for item in exercise.items:
        opening = opening and isinstance(item, Prose)
        if opening:
            items.append(item)
        elif isinstance(item, Part):
            leading = [item]
        elif isinstance(item, Prose):
            leading.append(item)
        elif item in kept:
            items += [*leading, _renumbered(item, kept)]
            leading = []
    given = _given_code([question for question in questions if question not in kept], kept)
    imports = "\n\n".join([exercise.imports, *given]).strip()
    return replace(exercise, items=tuple(_parts_renumbered(items)), imports=imports)


def _renumbered(question: Question, kept: list[Question]) -> Question:
    number = sorted({q.number for q in kept}).index(question.number) + 1
    siblings = [q for q in kept if q.number == question.number and q.letter]
    letter = chr(ord("a") + siblings.index(question)) if question.letter else ""
    return replace(question, number=number, letter=letter)


def _parts_renumbered(items: list[Prose | Part | Question]) -> Iterator[Prose | Part | Question]:
    """`Partie I` and `Partie IV` become `Partie I` and `Partie II`."""
    found = {i: _PART.match(item.title) for i, item in enumerate(items) if isinstance(item, Part)}
    marks = {index: match for index, match in found.items() if match}
    used = {match[1] for match in marks.values()}
    series = next((s.split() for s in _SERIES if used <= set(s.split())), [])
    fresh = dict(zip(marks, series, strict=False))
    for index, item in enumerate(items):
        if isinstance(item, Part) and index in fresh:
            start, end = marks[index].span(1)
            item = Part(item.title[:start] + fresh[index] + item.title[end:], item.line)
        yield item


def _check_nested(questions: list[Question], kept: list[Question]) -> None:
    """The second half of a function cannot be printed without the first."""
    coded = [question for question in questions if question.listing().pieces]
    for index, question in enumerate(coded):
        if question in kept and question.listing().continues and coded[index - 1] not in kept:
            raise UsageError("exam.nested", id=question.id, other=coded[index - 1].id)


def _given_code(dropped: list[Question], kept: list[Question]) -> list[str]:
    """The data and helpers that were given under a dropped question, and are still needed."""
    code = "\n".join(q.listing("write").blanked() for q in dropped if not q.listing().continues)
    wanted = "\n".join(question.listing().filled() for question in kept)
    needed = {node.id for node in ast.walk(ast.parse(wanted)) if isinstance(node, ast.Name)}
    given: list[str] = []
    for node in reversed(ast.parse(code).body):
        text = ast.get_source_segment(code, node) or ""
        effects = Effects.of(uses(node))
        if BLANK not in text and effects.writes & needed:
            given.insert(0, text)
            needed |= effects.reads
    return given
