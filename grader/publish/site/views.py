"""A view: one exercise at one level, with its statement and the text that the editor opens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from grader.exercise.model import Exercise, Level, Question, named
from grader.files import read_text
from grader.messages import Language
from grader.publish.document import SheetOptions, exercise_nodes, reader
from grader.publish.nodes import Node
from grader.publish.site import LIBRARIES


@dataclass(frozen=True)
class Block:
    """A stretch of the statement. A question's has its id and its hints."""

    node: Node
    id: str = ""
    coded: bool = False
    hints: tuple[list[Node], ...] = ()


@dataclass(frozen=True)
class View:
    key: str  # the name under which the browser keeps the work
    label: str
    exercise: Exercise
    level: Level
    archive: str
    pdf: str

    def blocks(self, say: Language, points: bool) -> Iterator[Block]:
        read = reader(self.exercise, say)
        questions = {question.id: question for question in named(self.exercise)}
        for node in exercise_nodes(self.exercise, say, self.level, SheetOptions(points=points)):
            if question := questions.get(node.attrs.get("id", "")):
                # A page holds each question once for each level, so none can have an HTML id.
                bare = replace(node, attrs={**node.attrs, "id": ""})
                hints = tuple(map(read.blocks, question.hints))
                yield Block(bare, question.id, question.kind != "written", hints)
            else:
                yield Block(node)

    def settings(self, say: Language, hidden: bool) -> dict[str, object]:
        """What the page's JavaScript is told."""
        return {
            "key": self.key,
            "slug": self.exercise.slug,
            "label": self.label,
            "level": self.level,
            "archive": self.archive,
            "pdf": self.pdf,
            "skeleton": skeleton(self.exercise, self.level, say),
            "questions": [question.id for question in self.exercise.questions],
            "headings": {q.id: _heading(q, say) for q in named(self.exercise)},
            "written": {
                q.id: _to_write(q, say) for q in named(self.exercise) if q.kind == "written"
            },
            "libraries": libraries(self.exercise, hidden),
        }


def skeleton(exercise: Exercise, level: Level, say: Language) -> str:
    """The code alone, since the statement is beside it. A comment opens each question."""
    variant = exercise.variant
    tag = "# " + say("variants.tag", tag=variant.tag(exercise.slug)) if variant else ""
    parts = [f"{tag}\n{exercise.imports}".strip()]
    for question in exercise.questions:
        code = question.listing(level).blanked().strip("\n")
        heading = _heading(question, say)
        if question.kind == "written":
            parts.append(f"\n{_to_write(question, say)}")
        elif question.outer and (own := re.search(rf"(?m)^([ \t]+)def {question.id}\b", code)):
            gap = "" if question.listing(level).continues else "\n"
            parts.append(f"{gap}{code[: own.start()]}{own[1]}{heading}\n{code[own.start() :]}")
        else:
            parts.append(f"\n{heading}\n{code}".rstrip())
    return "\n\n".join(parts).strip("\n") + "\n"


def _heading(question: Question, say: Language) -> str:
    return "# " + say("exercise.question", label=question.label)


def _to_write(question: Question, say: Language) -> str:
    return f"{_heading(question, say)}. {say('site.under_the_statement')}"


def libraries(exercise: Exercise, hidden: bool) -> list[str]:
    """Those that are worth fetching while the student reads. Any other is fetched on demand."""
    checks = [exercise.public / "test_public.py"]
    if hidden:
        checks.append(exercise.private / "test_hidden.py")
    texts = [exercise.code(), *(read_text(path) for path in checks if path.is_file())]
    names = re.findall(r"(?m)^[ \t]*(?:import|from)[ \t]+(\w+)", "\n".join(texts))
    return [name for name in LIBRARIES if name in names]
