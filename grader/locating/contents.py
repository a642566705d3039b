"""What a copy holds that may be an answer: its functions and its scripts."""

import ast
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from grader.attempts.parsed_copy import ParsedCopy
from grader.code.names import Function, uses
from grader.code.passages import Extent, Passage, passages
from grader.code.program import Statement
from grader.code.recovery import is_broken
from grader.code.trees import blank_lines
from grader.exercise.model import LEVELS, Question
from grader.locating.headings import Outline, Section

_ANY = range(100)


@dataclass(frozen=True, eq=False)
class Definition:
    """A function, whether it is made by `def` or given to a variable."""

    name: str
    node: ast.stmt
    statement: Statement  # the top-level one that it is, or is in
    arguments: range = _ANY  # how many it accepts

    @property
    def first(self) -> int:
        return self.node.lineno

    @property
    def last(self) -> int:
        return self.node.end_lineno or self.first

    @property
    def is_nested(self) -> bool:
        return self.statement.is_definition and self.node is not self.statement.node


@dataclass(frozen=True)
class Script:
    """Some passages, read as the answer to a question about a variable."""

    passages: tuple[Passage, ...]
    extent: Extent | None  # None if its name is enough to find it
    variable: str = ""  # the student's own name for it

    @property
    def first(self) -> int:
        return self.passages[0].first

    @property
    def last(self) -> int:
        return self.passages[-1].last

    @cached_property
    def whole(self) -> Passage:
        return as_one(self.passages)


Piece = Definition | Script


def as_one(found: Iterable[Passage]) -> Passage:
    return Passage([statement for passage in found for statement in passage.statements])


def overlap(one: Piece, other: Piece) -> bool:
    if isinstance(one, Definition) or isinstance(other, Definition):
        return one is other
    return not set(one.whole.statements).isdisjoint(other.whole.statements)


class ExerciseCode:
    """What copies are compared with. `model` is the solution, or without it the skeleton."""

    def __init__(self, model: ParsedCopy) -> None:
        self.model, self.exercise = model, model.exercise

    @cached_property
    def skeletons(self) -> list[ParsedCopy]:
        return [ParsedCopy.of_text(self.exercise.code(level), self.exercise) for level in LEVELS]

    @cached_property
    def passages(self) -> list[Passage]:
        return passages(self.model.loader.program)

    def script(self, question: Question) -> Passage:
        """Its own script for a question, with the lines that show the result."""
        answer = self.model.answer(question)
        own = (p for p in self.passages if any(s.node in answer for s in p.statements))
        statements = as_one(own).statements
        if question.kind == "answer" and not Passage(statements).draws:
            statements = [s for s in statements if question.id in s.now.reads | s.now.writes]
        return Passage(statements)


class Contents:
    def __init__(self, parsed: ParsedCopy, code: ExerciseCode, outline: Outline) -> None:
        self.parsed, self.code, self.outline = parsed, code, outline
        self.model = code.model.loader.program
        self.program = parsed.loader.program
        coded = (question for question in parsed.exercise.questions if question.kind != "written")
        self.questions = [question for question in coded if not question.is_method]
        self.definitions = [found for s in self.program.statements for found in _definitions(s)]
        self.by_name: dict[str, list[Definition]] = {}
        for definition in self.definitions:
            self.by_name.setdefault(definition.name, []).append(definition)

    @cached_property
    def passages(self) -> list[Passage]:
        cuts = [section.first for section in self.outline.sections]
        found = passages(self.program, cuts)
        return passages(self.program, [*cuts, *(n for p in found for n in self._answer_cuts(p))])

    def _answer_cuts(self, passage: Passage) -> Iterator[int]:
        """A short answer, `u2 = 3.5`, is no part of the script that follows it and ignores it."""
        asked = {question.id for question in self.questions if question.kind == "answer"}
        uses = Counter(name for s in passage.statements for name in s.now.reads | s.now.writes)
        for statement, following in pairwise(passage.statements):
            names = statement.now.writes
            if not names or not all(name in asked and uses[name] == 1 for name in names):
                return
            yield following.node.lineno

    def section(self, line: int) -> Section:
        sections = self.outline.sections
        return sections[bisect_right(sections, line, key=lambda section: section.first) - 1]

    def file(self, line: int) -> int:
        """The rank of the file that holds a line."""
        return bisect_right(self._file_starts, line)

    @cached_property
    def _file_starts(self) -> list[int]:
        return [before + 1 for before, _ in self.parsed.copy.files]

    def meant(self, name: str, line: int) -> Definition | None:
        """The function of this name that was last defined above a line, or else the first below."""
        found = [each for each in self.by_name.get(name, ()) if not each.is_nested]
        above = bisect_right(found, line, key=lambda definition: definition.first)
        return found[max(above - 1, 0)] if found else None

    def called_by(self, piece: Piece | Passage) -> list[Definition]:
        """The other functions that it mentions."""
        if isinstance(piece, Definition):
            names = piece.statement.later.reads - {piece.name}
        else:
            whole = piece.whole if isinstance(piece, Script) else piece
            names = {name for statement in whole.statements for name in statement.now.reads}
        found = [
            self.meant(self.imported_as.get(name, name), piece.first) for name in sorted(names)
        ]
        # As `outils.aide` does, from another of the student's files.
        code = "\n".join(self.parsed.lines[piece.first - 1 : piece.last])
        members = re.findall(r"\w\.(\w+)", code) if self.parsed.copy.parts else []
        found += (self.meant(name, piece.first - 1) for name in members)
        return [definition for definition in found if definition]

    @cached_property
    def imported_as(self) -> dict[str, str]:
        imports = (s.node for s in self.program.statements if isinstance(s.node, ast.ImportFrom))
        return {each.asname: each.name for node in imports for each in node.names if each.asname}

    def is_under(self, piece: Piece | Passage, question: Question) -> bool:
        return self.section(piece.first).question == question.id

    def is_under_another(self, piece: Piece | Passage, question: Question) -> bool:
        section = self.section(piece.first)
        is_its_own = section.question in ("", question.id) or question.id in section.parts
        return section.is_foreign or not is_its_own

    @cached_property
    def given(self) -> set[str]:
        """The names that the paper itself uses, and that no question here asks for."""
        return (self.model.functions.keys() | set(self.outline.foreign)) - self.program.asked

    @cached_property
    def own_functions(self) -> list[Definition]:
        """Those that the student wrote, and that the paper does not name for something else."""
        functions = (each for each in self.definitions if each.name not in self.given)
        return [each for each in functions if not is_empty(each)]

    @cached_property
    def own_passages(self) -> list[Passage]:
        """Likewise, the scripts."""
        model = self.model
        given = {s.dump for s in model.statements if s.now.writes.isdisjoint(model.asked)}
        if any(statement.blanks for statement in self.program.statements):
            given |= {s.dump for own in self.code.skeletons for s in own.loader.program.statements}
        taken = {definition.statement for definition in self.definitions}
        taken |= {
            statement
            for statement in self.program.statements
            if any(
                may_give_a_function(statement, n) for n in statement.always & self.by_name.keys()
            )
        }
        return [
            passage
            for passage in self.passages
            if not all(
                s.dump in given or s.blanks or s in taken or self.is_stray_prose(s)
                for s in passage.statements
            )
            and self.given.isdisjoint(passage.writes)
        ]

    def is_stray_prose(self, statement: Statement) -> bool:
        """A line of prose that the student did not make a comment."""
        is_code = re.search(
            r"=|\w\(|(?i:select|insert|update|delete)", self.parsed.copy.text(statement.node.lineno)
        )
        return is_broken(statement.node) and not is_code

    def fits(self, definition: Definition, question: Question) -> bool:
        """It can be called as the question's function is."""
        path = self.code.model.loader.path(question.id)
        if path and isinstance(path[-1], ast.ClassDef) != isinstance(definition.node, ast.ClassDef):
            return False
        wanted = _arguments(path[-1].args) if path and isinstance(path[-1], Function) else _ANY
        is_in_place = not definition.is_nested or bool(question.outer)
        return is_in_place and not set(wanted).isdisjoint(definition.arguments)

    def is_untouched(self, question: Question) -> bool:
        has_blanks = self.parsed.blanks(question)
        return self.parsed.is_untouched(question, self.code.skeletons if has_blanks else ())


def is_empty(definition: Definition) -> bool:
    """It still has a blank, or does nothing."""
    node = definition.node
    is_idle = isinstance(node, Function) and all(isinstance(s, ast.Pass) for s in node.body)
    return is_idle or bool(blank_lines(node))


def _definitions(statement: Statement) -> Iterator[Definition]:
    node = statement.node
    for *_, function in statement.paths:
        yield Definition(function.name, function, statement, _arguments(function.args))
    match node:
        case ast.ClassDef():
            yield Definition(node.name, node, statement)
        case ast.Assign([ast.Name(name)], ast.Lambda(args)):
            yield Definition(name, node, statement, _arguments(args))


def may_give_a_function(statement: Statement, name: str) -> bool:
    """As `f = np.vectorize(f)` does, and `f = 1` or `f = f(3)` do not."""
    node = statement.node
    if statement.is_import:
        return True
    if not isinstance(node, ast.Assign) or name not in statement.always:
        return False
    passes_itself = any(use.name == name and use.role == "lend" for use in uses(node.value))
    return passes_itself and isinstance(node.value, ast.Call)


def _arguments(args: ast.arguments) -> range:
    count = len(args.posonlyargs) + len(args.args)
    return range(count - len(args.defaults), len(_ANY) - 1 if args.vararg else count + 1)
