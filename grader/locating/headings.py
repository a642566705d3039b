"""The student's own headings, such as `# 2)`, and the question that each one announces."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from grader.code.lexing import scan
from grader.exercise.model import Exercise
from grader.intake.model import Copy

DISTINCTIVE = 4  # a name of so many letters is not used by chance

_NUMBER = r"\W{0,3}(?:n ?[°oº] ?)?"
_EXERCISE = rf"(?:exercice|exercise|exo|ex){_NUMBER}(?P<exercise>\d{{1,2}}(?!\d)|[ivx]+\b)"
_LETTER = r"(?:[ .)-]{0,2}\(?(?P<letter>[a-h])(?=[).:]|\W*$))?"
_QUESTION = (
    rf"(?:question|quest|qu|qst|q|n ?[°º]){_NUMBER}(?P<number>\d{{1,2}})(?!\d)(?:\.(?P<sub>\d))?"
)
_NUMBERED = rf"\(?(?P<number>\d{{1,2}})(?:\.(?P<sub>\d))?{_LETTER} ?(?P<sign>°?\)|[./:°-](?!\d)|$)"
_DECORATION = re.compile(r"""^(?:print\(|[\s#%*=~_>"'+<|/\[-])+|[\s#*=~_"'+>|\]-]+$""")
# A function or a variable that is called `question2`, or `ex1_q2`.
_NUMBERED_NAME = re.compile(r"(?i)(?:def +)?((?:ex[a-z]*_?\d+_?)?q(?:uestion)?_?\d+[a-h]?) *[(=]")
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4, "v": 5, "vi": 6}
_LETTERS = " abcdefghi"  # by rank, from 1
_WRAPPED = re.compile(r"#.{60,}[\w,]$")  # the next line of such a comment goes on with its sentence

Style = Literal["word", "sign", "bare"]  # « Question 2 », « 2) » and « 2 »


@dataclass(frozen=True)
class Numbering:
    """How the paper numbers an exercise, and what else it sets."""

    labels: Mapping[str, str]  # the id of the question that has each number
    rank: int = 0  # among several exercises, from 1
    foreign: frozenset[str] = frozenset()  # the functions and variables of the other exercises

    @classmethod
    def of(cls, exercise: Exercise) -> "Numbering":
        return cls({question.label: question.id for question in exercise.questions})


@dataclass(frozen=True)
class Section:
    """The lines from a heading, or from the start of a file, to the next."""

    first: int
    last: int
    question: str = ""  # its id, if it is known
    is_foreign: bool = False  # it is about another exercise
    parts: tuple[str, ...] = ()  # the ids of (a), (b), ... under a number that has no letter

    def __contains__(self, line: int) -> bool:
        return self.first <= line <= self.last


@dataclass(frozen=True)
class Outline:
    """A copy's sections, which cover it whole."""

    sections: tuple[Section, ...]
    foreign: tuple[str, ...] = ()  # the names of the paper's other exercises

    def unnumbered(self) -> "Outline":
        """The same cuts, with no trust in the questions that they announce."""
        return replace(
            self, sections=tuple(replace(s, question="", parts=()) for s in self.sections)
        )


@dataclass(frozen=True)
class Heading:
    line: int
    exercise: int = 0
    number: int = 0
    letter: str = ""
    sub: int = 0  # as in `2.1`
    style: Style = "word"


def outline(copy: Copy, exercise: Exercise, numbering: Numbering | None = None) -> Outline:
    """A student may have the exercise's own numbers in place of the paper's, or none that fit."""
    own = Numbering.of(exercise)
    numbering = numbering or own
    readings = [numbering, replace(numbering, labels=own.labels), replace(numbering, labels={})]
    headings = [(before, part, _headings(part)) for before, part in copy.files]
    outlines = [tuple(_sections(copy, headings, reading)) for reading in readings]
    best = max(outlines, key=lambda sections: _agreement(copy, sections, set(own.labels.values())))
    return Outline(best, tuple(sorted(numbering.foreign)))


def heading_of_file(name: str) -> Heading:
    """That of `ex2_q3.py`, or of `3.py`."""
    stem = name.partition(".")[0].casefold().replace("_", " ")
    exercise = re.search(rf"(?<![a-z]){_EXERCISE}", stem)
    question = re.search(rf"(?<![a-z]){_QUESTION}{_LETTER}(?!\W*(q|et|a|à)?\W*\d)", stem)
    several = re.search(r"(?<![a-z])q[a-z]*\W?\d+\W*(q|et|a|à)?\W+q?\d|q\d+q\d", stem)
    number = int(stem) if re.fullmatch(r"\d\d?", stem) else 0
    if question and not several:
        number = int(question["number"])
    letter = question["letter"] or "" if question else ""
    return Heading(1, _rank(exercise["exercise"]) if exercise else 0, number, letter)


def read_heading(text: str, line: int = 0) -> Heading | None:
    bare = _DECORATION.sub("", text[:200].casefold())
    exercise = 0
    if found := re.match(rf"(?:tp ?\d*\W+)?{_EXERCISE}", bare):
        exercise, bare = _rank(found["exercise"]), bare[found.end() :].lstrip(" ,.:-–—/_")
    style: Style
    if found := re.match(_QUESTION + _LETTER, bare):
        style = "word"
    elif found := re.match(_NUMBERED, bare):
        style = "word" if exercise else "sign" if found["sign"] else "bare"
    elif found := re.match(r"\(?([a-i])\)", bare):
        return Heading(line, letter=found[1], style="sign")
    else:
        return Heading(line, exercise) if exercise else None
    number, sub = int(found["number"]), int(found["sub"] or 0)
    return Heading(line, exercise, number, found["letter"] or "", sub, style)


def line_below_cell(file: Copy, number: int) -> int | None:
    """The first line of the code that follows a notebook's text cell, if any does."""
    return next((first for first, cell in file.cells if cell > number), None)


def _rank(text: str) -> int:
    return int(text) if text.isdecimal() else _ROMAN.get(text, 0)


def _headings(file: Copy) -> list[Heading]:
    found = []
    for block in _blocks(file):
        headings = [heading for line, text in block if (heading := read_heading(text, line))]
        # Under « Question 2 », a numbered list is part of the statement.
        worded = [heading for heading in headings if heading.style == "word"]
        found += worded if any(heading.number for heading in worded) else headings
    # A number alone may as well be a result.
    is_firm = sum(heading.style != "bare" for heading in found) > 1
    if is_firm or sum(heading.style == "bare" for heading in found) < 2:
        found = [heading for heading in found if heading.style != "bare"]
    return sorted(found, key=lambda heading: heading.line)


def _blocks(file: Copy) -> Iterator[list[tuple[int, str]]]:
    """Each run of lines that are not code, and each text cell, at the line of the next code."""
    for number, text in file.prose:
        if start := line_below_cell(file, number):
            yield [(start, row) for row in text[:5000].split("\n")]
    block, above, is_in_function = list[tuple[int, str]](), "", False
    for line in scan(file.source):
        if line.starts and not line.indent:
            is_in_function = line.code.startswith(("def ", "class "))
            if named := _NUMBERED_NAME.match(line.code):
                block.append((line.number, named[1].replace("_", " ")))
        is_text = not re.sub(r'print\(""\)|""', "", line.code).strip()
        is_unmarked = line.starts and re.match(r"(?i)(q\w*|ex\w*)? ?\d+\W*([).:]|$)", line.text)
        if (is_text or is_unmarked) and line.text.strip():
            if not (is_in_function and line.indent > 1) and not _WRAPPED.match(above):
                block.append((line.number, line.text))
        elif block:
            yield block
            block = []
        above = line.text.rstrip()
    yield block


def _sections(
    copy: Copy, files: list[tuple[int, Copy, list[Heading]]], numbering: Numbering
) -> Iterator[Section]:
    for before, file, headings in files:
        opening = heading_of_file(file.name) if copy.parts else Heading(1)
        starts = {s.first: s for s in _starts([opening, *headings], numbering)}
        end = Section(file.source.count("\n") + 2, 0)
        for section, following in pairwise([*starts.values(), end]):
            yield replace(section, first=before + section.first, last=before + following.first - 1)


def _as_question_numbers(headings: list[Heading], numbering: Numbering) -> list[Heading]:
    """On a sheet of one exercise, « Exercice 2 » means question 2. So does `b)`, with no number.

    The first heading is that of the file's name.
    """
    has_exercises = sum(heading.exercise > 0 for heading in headings) > 1 or headings[0].exercise
    if has_exercises and not numbering.rank and not any(heading.number for heading in headings):
        headings = [Heading(heading.line, number=heading.exercise) for heading in headings]
    opening, *others = headings
    letters = {heading.letter for heading in others if heading.letter and not heading.number}
    if len(letters) == len(others) and "1" in numbering.labels:
        others = [
            Heading(heading.line, number=_LETTERS.index(heading.letter)) for heading in others
        ]
    return [opening, *others]


def _starts(headings: list[Heading], numbering: Numbering) -> Iterator[Section]:
    """The section that each heading opens. Its last line is not known yet."""
    exercise = number = 0
    for heading in _as_question_numbers(headings, numbering):
        if heading.sub and numbering.rank:
            heading = Heading(heading.line, exercise=heading.number, number=heading.sub)
        exercise = heading.exercise or exercise
        number = heading.number or (0 if heading.exercise else number)
        letter = heading.letter or _LETTERS[heading.sub].strip()
        labels = f"{number}.{letter or 'a'}", str(number)
        question = next((numbering.labels[x] for x in labels if x in numbering.labels), "")
        if numbering.rank and exercise != numbering.rank:
            yield Section(heading.line, 0, is_foreign=exercise > 0)
        else:
            lettered = (f"{number}.{each}" for each in _LETTERS if not letter)
            parts = tuple(numbering.labels[x] for x in lettered if x in numbering.labels)
            yield Section(heading.line, 0, question, parts=parts)


def _agreement(copy: Copy, sections: tuple[Section, ...], asked: set[str]) -> int:
    """How many answers that bear their name are under their heading, less those under another."""
    lines = enumerate(copy.source.split("\n"), 1)
    named = [(n, m[1]) for n, text in lines if (m := re.match(r"(?:def |(?=\w+ *=))(\w+)", text))]
    uses = Counter(name for _, name in named)
    score = 0
    for line, name in named:
        if name in asked and uses[name] == 1:
            question = next(section.question for section in sections if line in section)
            if question == name:
                score += 1
            elif question and len(name) >= DISTINCTIVE:
                score -= 1
    return score
