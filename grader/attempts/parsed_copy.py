"""A copy read for one exercise: where each answer is, and what can be said without running it."""

import ast
import re
from collections.abc import Iterable
from copy import copy as shallow_copy

from grader.attempts.loader import Loader
from grader.code.chunks import read_whole
from grader.code.names import Scope, is_docstring
from grader.code.passages import Extents, is_plain, shared_names
from grader.code.program import Program
from grader.code.recovery import SyntaxProblem, is_broken, parse
from grader.code.trees import BLANK, blank_lines, is_blank
from grader.code.versions import passage, without_blank_twins
from grader.exercise.model import Exercise, Question
from grader.intake.model import Copy
from grader.intake.reading import repair_note
from grader.intake.repairs import repair
from grader.messages import Message
from grader.sandbox.worker.protocol import COPY


class ParsedCopy:
    """Without `extents`, scripts are in the order of the questions, as in a solution."""

    def __init__(
        self, copy: Copy, exercise: Exercise, file: str = COPY, extents: Extents | None = None
    ) -> None:
        self.copy, self.exercise, self.lines = copy, exercise, copy.source.split("\n")
        outers = {question.id: question.outer for question in exercise.questions if question.outer}
        asked = frozenset({*(question.id for question in exercise.questions), *outers.values()})
        if file == COPY:
            self.tree, statements = read_whole(copy.source)
        else:  # the reference is put in one program with a copy, and must share no node with it
            self.tree = parse(copy.source)
            statements = Program.of(self.tree.body, asked, file).statements
        program, self.dropped = without_blank_twins(Program(statements, asked))
        if extents is None:
            extents = shared_names(program, [question.id for question in exercise.questions])
        self.loader = Loader(program, outers, extents)

    @classmethod
    def of_text(
        cls, source: str, exercise: Exercise, file: str = COPY, extents: Extents | None = None
    ) -> "ParsedCopy":
        return cls(Copy("", "", source), exercise, file, extents)

    def with_extents(self, extents: Extents) -> "ParsedCopy":
        parsed = shallow_copy(self)
        parsed.loader = Loader(self.loader.program, self.loader.outers, extents)
        return parsed

    def notes(self) -> list[Message]:
        """What was repaired or left out."""
        place = self.copy.place
        notes = list(self.copy.notes)
        if self.tree.retabbed:
            notes.append(repair_note(self.copy, "tabs", list(self.tree.retabbed)))
        notes += [Message("marking.twin", name=n, place=place(line)) for n, line in self.dropped]
        notes += [Message("marking.syntax", place=place(n)) for n in sorted(self.tree.problems)[:9]]
        if found := re.search(r"(?m)^[^#\n]*\b(al|linalg)\.rank\b", self.copy.source):
            line = self.copy.source.count("\n", 0, found.start()) + 1
            notes.append(Message("marking.rank", place=place(line)))
        return notes

    def answer(self, question: Question) -> list[ast.stmt]:
        """The statements that answer a question; none if its name is nowhere."""
        if question.kind == "function" and (path := self.loader.path(question.id)):
            return [path[-1]]
        program, extent = self.loader.program, self.loader.extents.get(question.id)
        if extent:
            program = Program(filter(extent.holds, program.statements), program.asked)
        if extent and extent.is_nameless:
            return [statement.node for statement in program.statements if is_plain(statement)]
        found = program.writers(question.id)
        for start, statement in enumerate(program.statements if question.kind == "script" else ()):
            if question.id in statement.always:
                found += passage(program.statements, start, program.asked)
        return [statement.node for statement in program.statements if statement in found]

    def span(self, question: Question) -> tuple[int, ...]:
        nodes = self.answer(question)
        return (nodes[0].lineno, nodes[-1].end_lineno or nodes[-1].lineno) if nodes else ()

    def blanks(self, question: Question) -> list[int]:
        span = self.span(question)
        if not span or not re.search(r"___|\.\.\.", "\n".join(self.lines[span[0] - 1 : span[1]])):
            return []
        lines = {line for node in self.answer(question) for line in blank_lines(node)}
        unparsed = (n for n in self.tree.problems if BLANK in self.lines[n - 1])
        return sorted(lines.union(n for n in unparsed if span[0] <= n <= span[1]))

    def problem(self, question: Question) -> SyntaxProblem | None:
        """The syntax error in a function's own lines."""
        for node in self.answer(question):
            methods = node.body if isinstance(node, ast.ClassDef) else []
            for scope in (node, *methods):
                if isinstance(scope, Scope) and is_broken(scope.body[0]):
                    return self.tree.problems[scope.body[0].lineno]
        return None

    def is_empty(self, question: Question) -> bool:
        """It is missing, or holds nothing but blanks."""
        return all(map(_is_empty, self.answer(question)))

    def is_untouched(self, question: Question, skeletons: Iterable["ParsedCopy"]) -> bool:
        """It is there, and holds nothing but blanks or is as one of the skeletons gave it."""
        if self.is_empty(question):
            return bool(self.answer(question))
        return bool(self.blanks(question)) and any(
            self.bare_lines(question) == skeleton.bare_lines(question) for skeleton in skeletons
        )

    def lacks_outer(self, question: Question) -> bool:
        """It is nested in a function whose name is not the one that the checks call."""
        is_nested = self.loader.path(question.id)[1:]
        return bool(is_nested and question.outer and not self.loader.path(question.outer))

    def bare_lines(self, question: Question) -> list[str]:
        """An answer's lines, less what does not count when comparing it with the skeleton."""
        spans = [(node.lineno, node.end_lineno) for node in self.answer(question)]
        texts = (text for first, last in spans for text in self.lines[first - 1 : last])
        bare = (re.sub(r"_{3,}|\.{3,}", BLANK, re.sub(r"\s+|#.*", "", text)) for text in texts)
        return [text for text in bare if text]

    def prose(self, question: Question) -> list[tuple[int, str]]:
        """The Markdown and raw cells that hold what looks like an answer, with its code."""
        name = re.escape(question.id)
        start = re.compile(rf"(?m)^[ \t]*((def|class)\s+{name}\s*[(:]|{name}\s*=(?!=))")
        return [
            (number, repair(re.sub(r"(?m)^\s*```.*", "", text))[0])
            for number, text in self.copy.prose
            if start.search(text)
        ]


def _is_empty(node: ast.stmt) -> bool:
    if isinstance(node, Scope):
        return all(is_docstring(inner) or _is_empty(inner) for inner in node.body)
    value = node.value if isinstance(node, ast.Expr | ast.Assign | ast.Return) else None
    return isinstance(node, ast.Pass) or (value is not None and is_blank(value))
