"""A written answer, pulled out of the comments and the text cells of a copy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.exercise.model import LEVELS, Exercise, Question
from grader.exercise.skeleton import given_lines
from grader.intake.model import Copy
from grader.locating.headings import Heading, read_heading
from grader.markup.macros import Macros
from grader.markup.plain import plain_text

_DISTINCTIVE = 20  # characters: so long a line of the statement is not typed by chance
_LONGEST = 4000  # characters of an answer
_NUMBER_ALONE = re.compile(r"(?i)(q|question)\W*\d+\W*[a-h]?\W*|\d+\W*[a-h]?[).]")


@dataclass(frozen=True)
class Prompt:
    """How a question is known in a copy."""

    label: str  # as the paper numbers it
    rank: int = 0  # of its exercise among several, from 1
    wording: frozenset[str] = frozenset()
    given: frozenset[str] = frozenset()  # every line of the skeletons

    @classmethod
    def of(cls, exercise: Exercise, question: Question, label: str, rank: int) -> "Prompt":
        texts = [question.wording[level].markdown for level in LEVELS]
        texts += [plain_text(text, macros=Macros.of(exercise.bank)) for text in texts]
        lines = (_bare(line) for text in texts for line in text.split("\n"))
        wording = frozenset(line for line in lines if len(line) >= _DISTINCTIVE)
        return cls(label, rank, wording, frozenset(map(_bare, given_lines(exercise))))


def written_answer(copy: Copy, prompt: Prompt) -> str:
    """What the student wrote under the question's statement, or else under its number."""
    for _, file in copy.files:
        rows = list(_rows(file))
        found = _under_statement(rows, prompt) or _under_number(rows, prompt)
        if text := _own_text(rows, *found, prompt) if found else "":
            return text[:_LONGEST]
    return ""


def _rows(file: Copy) -> Iterator[str]:
    """Its lines, with those of its text cells in their place."""
    lines = file.source.split("\n")
    cells = file.cells or ((1, 0),)
    ends = [*(first - 1 for first, _ in cells[1:]), len(lines)]
    parts = [(n, lines[first - 1 : end]) for (first, n), end in zip(cells, ends, strict=True)]
    parts += [(number, text.split("\n")) for number, text in file.prose]
    for _, rows in sorted(parts):
        yield from rows


def _bare(line: str) -> str:
    return " ".join(line.strip().strip("#*").split())


def _under_statement(rows: list[str], prompt: Prompt) -> tuple[int, Heading] | None:
    starts = (index for index, row in enumerate(rows) if _bare(row) in prompt.wording)
    return next(((index, Heading(0)) for index in starts), None)


def _under_number(rows: list[str], prompt: Prompt) -> tuple[int, Heading] | None:
    exercise = number = 0
    for index, row in enumerate(rows):
        heading = read_heading(row)
        if heading is None or heading.style == "bare":
            continue
        exercise, number = heading.exercise or exercise, heading.number or number
        label = f"{number}.{heading.letter}" if heading.letter else str(heading.number)
        if label == prompt.label and (not prompt.rank or exercise in (0, prompt.rank)):
            return index, heading
    return None


def _own_text(rows: list[str], start: int, opening: Heading, prompt: Prompt) -> str:
    """Down to the next heading. Under « Question 2 », a line that starts with `1)` is not one."""
    kept = []
    for index, row in enumerate(rows[start:]):
        heading = read_heading(row) if index else None
        if heading and heading.style in ("word", opening.style):
            is_its_own = (heading.number, heading.letter) == (opening.number, opening.letter)
            if not (is_its_own and heading.number):
                break
        is_heading_alone = not index and _NUMBER_ALONE.fullmatch(_bare(row))
        if not is_heading_alone and _bare(row) not in prompt.given and _bare(row).strip("%\"' "):
            kept.append(row.strip().lstrip("#").strip() if row.lstrip()[0] == "#" else row)
    return "\n".join(kept)
