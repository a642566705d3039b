"""statement.md: its front matter, and its text cut into prose, parts and questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from mdit_py_plugins.container import container_plugin

from grader.errors import ExerciseError, suggestion
from grader.exercise.model import LEVELS, POINTS_PATTERN, Level, Part, Prose, Question
from grader.exercise.skills import SKILLS_KEY, skills_named

_ATTRIBUTES = re.compile(r"(.*?)\s*\{\s*(#[^{}]*|points\b[^{}]*|written\b[^{}]*)\}\s*")
_BOXES = ("hint", *LEVELS)
# Where the whole answer is to be written, nothing is left to complete.
_COMPLETE = re.compile(r"\b(?:(R|r)ecopier et compléter|(C|c)ompléter)\b")


class Box(NamedTuple):
    """A `:::` box, with the lines that open and close it."""

    name: str
    first: int
    last: int


@dataclass(frozen=True)
class TextSection:
    """A heading, or a rule when `depth` is 0, and the lines down to the next one."""

    depth: int
    heading: str
    line: int
    body: Prose
    boxes: tuple[Box, ...]

    @property
    def is_question(self) -> bool:
        return _is_question(self.heading)


def parse_items(markdown: str, path: Path) -> tuple[Prose | Part | Question, ...]:
    """The items of a statement whose front matter has been replaced by empty lines."""
    items: list[Prose | Part | Question] = []
    number, letter, depth = 0, "", 0
    seen: set[str] = set()
    for section in sections(markdown, path):
        if not section.is_question:
            if section.boxes:
                raise ExerciseError("exercise.stray_box").at(path, section.boxes[0].first)
            if section.heading:
                items.append(Part(section.heading, section.line))
                depth = 0
            if section.body.markdown.strip():
                items.append(_trimmed(section.body))
            continue
        if 0 < depth < section.depth:
            letter = chr(ord(letter) + 1) if letter else "a"
        else:
            number, letter, depth = number + 1, "", section.depth
        question = _question(section, number, letter, path)
        if question.id and question.id in seen:
            raise ExerciseError("exercise.duplicate_id", id=question.id).at(path, section.line)
        seen.add(question.id)
        items.append(question)
    if not any(seen):
        raise ExerciseError("exercise.no_question").at(path, 1)
    return tuple(items)


def sections(markdown: str, path: Path) -> Iterator[TextSection]:
    """Cut at each question, each heading of level 1 or 2, and each `---` rule."""
    lines = markdown.split("\n")
    cuts = [(0, "", 0, 0)]  # the depth, the heading, and the lines that it takes
    boxes = []
    tokens = _parser().parse(markdown)
    for index, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = token.map
        if token.type == "hr":
            cuts.append((0, "", start, end))
        elif token.type == "heading_open":
            depth, heading = int(token.tag[1]), tokens[index + 1].content
            if depth <= 2 or _is_question(heading):
                cuts.append((depth, heading, start, end))
        elif token.type == "container_box_open":
            boxes.append(_box(token.info.strip(), lines, start, end, path))
    stops = [cut[2] for cut in cuts[1:]] + [len(lines)]
    for (depth, heading, start, end), stop in zip(cuts, stops, strict=True):
        inside = tuple(box for box in boxes if end < box.first <= stop)
        body = Prose("\n".join(lines[end:stop]), end + 1)
        yield TextSection(depth, heading, start + 1, body, inside)


def _box(name: str, lines: list[str], start: int, end: int, path: Path) -> Box:
    """`start` and `end` are the indexes of its two `:::` lines."""
    if name not in _BOXES:
        hint = suggestion(name, _BOXES)
        raise ExerciseError("exercise.unknown_box", name=name, hint=hint).at(path, start + 1)
    is_closed = end < len(lines) and lines[end].strip().startswith(":::")
    if not is_closed or any(line.startswith(":::") for line in lines[start + 1 : end]):
        raise ExerciseError("exercise.open_box").at(path, start + 1)
    return Box(name, start + 1, end + 1)


def heading_id(heading: str) -> str:
    """The id in `Question {#id points=2}`, or an empty string."""
    found = re.search(r"\{[^{}]*#([^\s{}]+)[^{}]*\}\s*$", heading)
    return found[1] if found else ""


@cache
def _parser() -> MarkdownIt:
    # Blocks only. `lheading` is off so that a `---` under a line of text is still a rule.
    parser = MarkdownIt("commonmark", {"html": False}).disable(["inline", "lheading"])
    return parser.use(container_plugin, "box", validate=lambda *_: True)


def _is_question(heading: str) -> bool:
    return heading.strip().casefold() == "question" or bool(_ATTRIBUTES.fullmatch(heading))


def _question(section: TextSection, number: int, letter: str, path: Path) -> Question:
    found = _ATTRIBUTES.fullmatch(section.heading)
    title, attributes = found.groups() if found else ("", "")
    name = heading_id(section.heading)
    written, is_reviewed = not name, False
    points = None
    for word in re.sub(r"\s*=\s*", "=", SKILLS_KEY.sub("", attributes)).split():
        if word == "written":
            written = True
        elif word == "review":
            is_reviewed = True
        elif word.startswith("points="):
            points = _points(word.removeprefix("points="), path, section.line)
        elif word != f"#{name}":
            raise ExerciseError("exercise.unknown_attribute", word=word).at(path, section.line)
    if (name or points) and not all(part.isidentifier() for part in name.split(".", 1)):
        raise ExerciseError("exercise.bad_id", id=name).at(path, section.line)
    lines = [""] * section.body.line + section.body.markdown.split("\n")  # indexed by line number
    return Question(
        id=name,
        number=number,
        letter=letter,
        points=Fraction(1 if name else 0) if points is None else points,
        line=section.line,
        title=re.sub(r"(?i)^question\b[\s\d.:–—-]*", "", title),
        wording={level: _wording(section, lines, level, written) for level in LEVELS},
        hints=tuple(
            _trimmed(Prose("\n".join(lines[first + 1 : last]), first + 1))
            for box, first, last in section.boxes
            if box == "hint"
        ),
        kind="written" if written else "function",
        is_reviewed=is_reviewed,
        skills=skills_named(attributes),
    )


def _points(text: str, path: Path, line: int) -> Fraction:
    number = text.strip("\"'").replace(",", ".")
    if not re.fullmatch(POINTS_PATTERN, number):
        raise ExerciseError("exercise.bad_points", points=text).at(path, line)
    return Fraction(number)


def _wording(section: TextSection, lines: list[str], level: Level, written: bool) -> Prose:
    """The text at one level. What is left out becomes empty lines, to keep line numbers true."""
    kept = list(lines)
    for box, first, last in section.boxes:
        for line in (first, last) if box == level else range(first, last + 1):
            kept[line] = ""
    text = "\n".join(kept[section.body.line :])
    if level == "write" and not written:
        text = _COMPLETE.sub(lambda verb: "Écrire" if verb[0][0].isupper() else "écrire", text)
    return _trimmed(Prose(text, section.body.line))


def _trimmed(prose: Prose) -> Prose:
    text = re.sub(r"\A\s*\n", "", prose.markdown)
    skipped = prose.markdown.count("\n") - text.count("\n")
    return Prose(text.rstrip(), prose.line + skipped)
