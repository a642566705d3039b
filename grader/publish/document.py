"""An exercise as nodes: its statement, or its correction."""

import math
import re
from dataclasses import dataclass, field, replace
from fractions import Fraction

from grader.errors import ExerciseError, suggestion
from grader.exercise.bank import Bank, filler_of
from grader.exercise.model import Exercise, Level, Part, Prose, Question
from grader.exercise.statement import heading_id, sections
from grader.files import read_text
from grader.markup.macros import Macros
from grader.messages import Language
from grader.publish.highlight import listing
from grader.publish.nodes import Node
from grader.publish.text import MarkdownReader, spaced


@dataclass(frozen=True)
class SheetOptions:
    correction: bool = False
    points: bool = False  # a correction always has them
    space: bool = False  # ruled lines to answer on


@dataclass
class _Explanations:
    """correction.md: an opening, the text of each question by its id, and closing sections."""

    opening: list[Node] = field(default_factory=list)
    by_id: dict[str, list[Node]] = field(default_factory=dict)
    closing: list[Node] = field(default_factory=list)


def reader(exercise: Exercise, say: Language, private: bool = False) -> MarkdownReader:
    """The reader of statement.md, or of correction.md."""
    path = exercise.private / "correction.md" if private else exercise.public / "statement.md"
    folders = [path.parent, exercise.public, exercise.private]
    existing = tuple(folder for folder in dict.fromkeys(folders) if folder.is_dir())
    # Figures and computed output may read the parameters by name.
    values = exercise.variant.values if exercise.variant else ()
    solution = "".join([exercise.solution or "", *(f"\n{name} = {text}" for name, text in values)])
    return MarkdownReader(path, say, Macros.of(exercise.bank), existing, solution)


def exercise_nodes(
    exercise: Exercise, say: Language, level: Level, options: SheetOptions
) -> list[Node]:
    if options.correction and exercise.solution is None:
        raise ExerciseError("exercise.no_solution", path=exercise.private / "solution.py")
    read = reader(exercise, say)
    explained = _explanations(exercise, say) if options.correction else _Explanations()
    start = next(i for i, item in enumerate(exercise.items) if not isinstance(item, Prose))
    nodes: list[Node] = []
    line = 1  # of the next listing
    for index, item in enumerate(exercise.items):
        if index == start:
            nodes += _imports(exercise, say) + _solution(explained.opening)
        if isinstance(item, Prose):
            nodes += read.blocks(item)
        elif isinstance(item, Part):
            nodes.append(Node("part", tuple(read.title(item.title, item.line))))
        else:
            body, answer = read.blocks(item.wording[level]), []
            if (code := item.listing(level)).pieces:
                line = line if code.continues else 1
                shown = listing(code.pieces, reveal=options.correction, first=line)
                line += len(shown.attrs["lines"])
                body.append(replace(shown, origin=(read.path, item.line)))
            if options.correction:
                answer = _output(item, exercise, read) + explained.by_id.get(item.id, [])
            elif options.space and not _only_introduces(item, exercise):
                body.append(Node("space", attrs={"lines": _room(item, level)}))
            nodes.append(_question(item, read, body + _solution(answer), options))
    return _folded(nodes) + explained.closing


def worth(points: Fraction, say: Language) -> str:
    return say.points(points).replace(" ", "\xa0")


def _question(
    question: Question, read: MarkdownReader, body: list[Node], options: SheetOptions
) -> Node:
    """The number, the title and the points open the first paragraph."""
    number, letter = ("", question.letter) if question.letter else (str(question.number), "")
    opening = [Node("label", attrs={"number": number, "letter": letter})]
    if question.title:
        stop = "" if question.title[-1] in ".?!" else "."
        title = read.title(question.title + stop, question.line)
        opening += [Node("strong", tuple(title)), Node("text", text=" ")]
    if question.points and (options.points or options.correction):
        opening.append(Node("points", text=worth(question.points, read.say)))
    if body and body[0].kind == "paragraph":
        opening += body.pop(0).children
    attrs = {"id": question.id, "depth": 2 if question.letter else 1}
    return Node("question", (Node("paragraph", tuple(opening)), *body), attrs=attrs)


def _folded(nodes: list[Node]) -> list[Node]:
    """A question with no text of its own shares a line with its first sub-question: `5. (a)`."""
    folded: list[Node] = []
    for node in nodes:
        last = folded[-1] if folded else Node("")
        gathers = last.kind == node.kind == "question" and last.attrs["depth"] < node.attrs["depth"]
        if gathers and len(last.children) == len(last.children[0].children) == 1:
            number = folded.pop().children[0].children[0].attrs["number"]
            label, *text = node.children[0].children
            label = replace(label, attrs={**label.attrs, "number": number})
            node = replace(node, children=(Node("paragraph", (label, *text)), *node.children[1:]))
        elif gathers:
            folded[-1] = replace(last, attrs={**last.attrs, "gathers": True})
        folded.append(node)
    return folded


def _only_introduces(question: Question, exercise: Exercise) -> bool:
    siblings = (item for item in exercise.items if isinstance(item, Question) and item.letter)
    return not (question.id or question.letter) and any(
        sibling.number == question.number for sibling in siblings
    )


def _room(question: Question, level: Level) -> int:
    """Lines to answer on. For a whole function, a round number that tells little of its length."""
    hidden = [piece.text for piece in question.listing(level).pieces if piece.hidden]
    lines = sum(text.count("\n") + 1 for text in hidden)
    if question.kind == "written":
        return 6
    return lines if lines == len(hidden) else 4 * math.ceil((lines + 2) / 4)


def _imports(exercise: Exercise, say: Language) -> list[Node]:
    if not exercise.imports:
        return []
    lead = spaced(say("sheet.imports", count=exercise.imports.count("\n") + 1), say)
    return [Node("paragraph", (Node("text", text=lead),)), listing(exercise.imports)]


def _output(question: Question, exercise: Exercise, read: MarkdownReader) -> list[Node]:
    """What a script prints and draws, unless it waits for the keyboard."""
    if question.kind != "script" or re.search(r"\binput\(", question.listing().filled()):
        return []
    order = (each.id for each in exercise.questions)
    shown = read.computed("script", " ".join([question.id, *order]), question.line)
    words = Node("text", text=spaced(read.say("sheet.output"), read.say))
    lead = Node("paragraph", (words,), attrs={"leads": True})
    return [lead, *shown] if shown else []


def _solution(nodes: list[Node]) -> list[Node]:
    return [Node("solution", tuple(nodes))] if nodes else []


def _explanations(exercise: Exercise, say: Language) -> _Explanations:
    """The opening and the closing sections are for the whole exercise, not for a choice of it."""
    read, found = reader(exercise, say, private=True), _Explanations()
    if not read.path.is_file():
        return found
    asked, known = _ids(exercise), _ids(Bank((exercise.bank,)).load(exercise.slug))
    target: list[Node] | None = found.opening if asked == known else None
    text, filler = read_text(read.path), filler_of(exercise)
    for section in sections(filler.markdown(text, read.path) if filler else text, read.path):
        if section.boxes:
            raise ExerciseError("sheet.box").at(read.path, section.boxes[0].first)
        if section.is_question:
            name = heading_id(section.heading)
            if name not in known:
                error = ExerciseError("sheet.no_question", id=name, hint=suggestion(name, known))
                raise error.at(read.path, section.line)
            target = found.by_id.setdefault(name, []) if name in asked else None
        elif section.heading:
            target = found.closing if asked == known else None
            if target is not None:
                target.append(Node("part", tuple(read.title(section.heading, section.line))))
        if target is not None:
            target += read.blocks(section.body)
    return found


def _ids(exercise: Exercise) -> set[str]:
    return {item.id for item in exercise.items if isinstance(item, Question) and item.id}
