"""Before a question is called unanswered: what is left in the copy that may be meant for it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.code.lexing import scan
from grader.code.names import is_docstring
from grader.code.passages import Passage
from grader.code.program import Statement
from grader.exercise.model import LEVELS, Prose, Question
from grader.locating.claims import Claims
from grader.locating.contents import Contents, Definition, Script
from grader.locating.headings import DISTINCTIVE, line_below_cell, read_heading
from grader.locating.scripts import ScriptReader, holds_query

_FUNCTION = re.compile(r"\W*def +(\w+) *\(")
_SCRIPT = re.compile(
    r"(?i)[#\"']* ?((for|while) .*: *$|plt\.\w+\(|(select|insert|update|delete)\b)"
)
_VALUE = re.compile(
    r"(?<![\w.(])-?\d{1,30}(?:\s\d{3}\b)*(?:[.,]\d+|[/^]\d{1,2}\b)?|\b[A-F]\b(?![(_'’])"
)
_CALL = re.compile(r"\b(?!print\b|range\b)(\w+) *\(")
_MOST_IN_STATEMENT = 0.8  # of its words, for a remark to be the student's own


@dataclass(frozen=True)
class Doubt:
    """Lines that may be meant for a question that has no answer. The teacher is to read them."""

    first: int
    last: int
    is_remark: bool = False  # it is in a comment, a string or a text cell
    cell: int = 0  # the number of that text cell


@dataclass(frozen=True)
class _Remark:
    line: int
    text: str
    cell: int = 0


class Leftovers:
    """All that no question has taken for good."""

    def __init__(self, contents: Contents, claims: Claims) -> None:
        self.contents, self.claims = contents, claims
        self.firm = claims.firm

    @cached_property
    def functions(self) -> list[Definition]:
        """Without the helpers of the answers, nor the same text again."""
        texts = {
            piece.statement.dump for piece in self.firm.pieces if isinstance(piece, Definition)
        }
        return [
            definition
            for definition in self.contents.own_functions
            if not (definition.is_nested or definition.statement.dump in texts)
            and definition not in self.helpers
        ]

    @cached_property
    def helpers(self) -> set[Definition]:
        contents = self.contents
        pending = [
            *self.firm.pieces,
            *(d for d in contents.definitions if d.name in contents.given),
        ]
        found = set[Definition]()
        while pending:
            new = set(contents.called_by(pending.pop())) - found
            found |= new
            pending += new
        return found

    def scripts(self, question: Question) -> ScriptReader | None:
        is_function = question.kind == "function"
        return None if is_function else ScriptReader(self.contents, question, self.claims.pieces)

    @cached_property
    def passages(self) -> list[Passage]:
        scripts = [claim.piece for claim in self.firm.values() if isinstance(claim.piece, Script)]
        taken = {statement for script in scripts for statement in script.whole.statements}
        rests = ([s for s in p.statements if s not in taken] for p in self.contents.own_passages)
        return [Passage(rest) for rest in rests if not all(map(self.is_title, rest))]

    def is_title(self, statement: Statement) -> bool:
        match statement.node:
            case ast.Expr(ast.Call(_, [ast.Constant(str(text))])):
                return not values_in(text) and not holds_query(statement)
        return self.contents.is_stray_prose(statement)

    def zone(self, question: Question) -> range:
        """The lines between the answers to the questions around it."""
        ids = [each.id for each in self.contents.questions]
        rank, firm = ids.index(question.id), self.firm
        before = next((firm[id].piece.last for id in reversed(ids[:rank]) if id in firm), 0)
        after = (claim.piece.first for claim in firm.values() if claim.piece.first > before)
        return range(before + 1, min(after, default=len(self.contents.parsed.lines) + 1))

    def doubt(self, question: Question) -> Doubt | None:
        return next(self.doubts(question), None)

    def doubts(self, question: Question) -> Iterator[Doubt]:
        """The likeliest first."""
        contents = self.contents
        name = re.escape(question.id)
        by_name = rf"def +{name} *\(" if question.kind == "function" else rf"{name} *=(?!=)"
        yield from (_doubt(r) for r in self.remarks if re.match(rf"\W*{by_name}", r.text))
        # A skeleton that was left as it is says that the question was not answered here.
        has_skeleton = contents.is_untouched(question)
        sections = [s for s in contents.outline.sections if s.question == question.id]
        for section in sections:
            lines = range(section.first, section.last + 1)
            yield from self.within(question, lines, is_headed=not has_skeleton)
        if not sections and not has_skeleton:
            yield from self.within(question, self.zone(question), is_headed=False)
        if not has_skeleton or question.kind == "function":
            yield from self.anywhere(question)
        if not has_skeleton and question.kind == "script":
            yield from self.unparsed(question)
            yield from self.showing_its_name(question)
        if not self.firm and contents.given.isdisjoint(contents.by_name) and not has_skeleton:
            doubts = [*map(_doubt, self.functions), *map(_doubt, self.passages)]
            yield from (doubt for doubt in doubts if not contents.section(doubt.first).is_foreign)

    def within(self, question: Question, lines: range, *, is_headed: bool) -> Iterator[Doubt]:
        """Under the question's own heading, anything counts. Elsewhere it must look like work."""
        contents = self.contents

        def is_there(line: int) -> bool:
            section = contents.section(line)
            is_under_another = section.question not in ("", question.id, *self.firm)
            return line in lines and not section.is_foreign and not is_under_another

        for piece in contents.own_functions if is_headed else self.functions:
            is_taken = self.firm.holder(piece) or (self.is_draft(piece) and not is_headed)
            if is_there(piece.first) and not is_taken and not piece.is_nested:
                yield _doubt(piece)
        scripts = self.scripts(question)
        for passage in scripts.by_likelihood(self.passages) if scripts else self.passages:
            if is_there(passage.first) and (is_headed or self.is_work(passage, question)):
                yield _doubt(passage)
        if contents.is_untouched(question):
            return
        for remark in self.remarks:
            gives_value = scripts and is_headed and values_in(remark.text)
            is_script = scripts and _SCRIPT.match(remark.text)
            is_function = (is_headed or not scripts) and self.defines_its_own(remark)
            if is_there(remark.line) and (gives_value or is_script or is_function):
                yield _doubt(remark)

    def is_work(self, passage: Passage, question: Question) -> bool:
        scripts = self.scripts(question)
        if not scripts:
            is_free = not self.claims.holder(Script((passage,), None))
            return passage.loops and is_free and not (passage.is_table or passage.draws)
        if scripts.resembles(passage):
            return True
        # A table to read the answer from, or the result of an answer with words around it.
        is_worded = any(call.args[1:] for call in passage.prints) and scripts.is_value
        return (passage.loops or is_worded) and not self.contents.is_untouched(question)

    def anywhere(self, question: Question) -> Iterator[Doubt]:
        """Questions are not always answered in order, nor under a heading."""
        contents, scripts = self.contents, self.scripts(question)
        is_short = self.is_short(question)
        if scripts:
            others = {q.id for q in contents.questions if q.kind != "function"} - {question.id}
            for passage in scripts.by_likelihood(self.passages):
                section = contents.section(passage.first)
                is_elsewhere = section.is_foreign or section.question in others
                is_like = scripts.resembles(passage) and (passage.prints or not is_short)
                if is_like and not is_elsewhere:
                    yield _doubt(passage)
        if not is_short:
            for piece in self.functions:
                is_elsewhere = contents.is_under_another(piece, question) or self.is_draft(piece)
                if not is_elsewhere and not (scripts and self.claims.holder(piece)):
                    yield _doubt(piece)
        if not scripts:
            for remark in self.remarks:
                if self.defines_its_own(remark) and not contents.section(remark.line).question:
                    yield _doubt(remark)

    def unparsed(self, question: Question) -> Iterator[Doubt]:
        """A line that Python refuses shows no behaviour, but may call what the solution calls."""
        contents = self.contents
        model = contents.code.script(question).statements
        wanted = set(_CALL.findall(" ".join(ast.unparse(s.node) for s in model)))
        for passage in self.passages:
            lines = range(passage.first, passage.last + 1)
            broken = (
                contents.parsed.copy.text(n) for n in lines if n in contents.parsed.tree.problems
            )
            is_foreign = contents.section(passage.first).is_foreign
            if wanted.intersection(_CALL.findall(" ".join(broken))) and not is_foreign:
                yield _doubt(passage)

    def showing_its_name(self, question: Question) -> Iterator[Doubt]:
        """A script that sets the variable asked for and prints it, however unlike the model."""
        for passage in self.passages:
            is_named = question.id in passage.writes and question.id in passage.printed
            if is_named and not self.contents.is_under_another(passage, question):
                yield _doubt(passage)

    def defines_its_own(self, remark: _Remark) -> bool:
        defined = _FUNCTION.match(remark.text)
        return bool(defined and defined[1] not in self.contents.program.asked)

    def is_short(self, question: Question) -> bool:
        scripts = self.scripts(question)
        return bool(scripts and scripts.is_value and not scripts.is_query)

    def values(self) -> Iterator[tuple[str, Doubt]]:
        """The numbers and choices that the student has written in remarks, the last one first."""
        for remark in reversed(self.remarks):
            for value in reversed(values_in(remark.text)):
                number = re.sub(r"\s", "", value).replace(",", ".").replace("^", "**")
                yield repr(value) if value.isalpha() else number, _doubt(remark)

    def is_draft(self, definition: Definition) -> bool:
        """An earlier try at an answer that bears its name."""
        claim = self.firm.get(definition.name)
        return bool(claim and (claim.is_sure or len(definition.name) >= DISTINCTIVE))

    @cached_property
    def remarks(self) -> list[_Remark]:
        """The student's own, which the statement is not."""
        exercise = self.contents.parsed.exercise
        texts = [item.wording[level] for item in exercise.questions for level in LEVELS]
        texts += [item for item in exercise.items if isinstance(item, Prose)]
        statement = "\n".join([*(text.markdown for text in texts), exercise.code()])
        squeezed, words = "".join(statement.split()), set(_words(statement))

        def is_quoted(text: str) -> bool:
            if _FUNCTION.match(text) or _SCRIPT.match(text) or "=" in text:
                bare = "".join(text.strip("# ").split())
                return "___" in bare or (bare in squeezed and not bare.startswith("def"))
            own = _words(text)
            shared = sum(word in words for word in own)
            return len(own) > 3 and shared > _MOST_IN_STATEMENT * len(own)

        return [remark for remark in _remarks(self.contents) if not is_quoted(remark.text)]


def _remarks(contents: Contents) -> Iterator[_Remark]:
    parsed = contents.parsed
    strings = (s.node for s in contents.program.statements if is_docstring(s.node))
    in_strings = {n for node in strings for n in range(node.lineno, (node.end_lineno or 0) + 1)}
    in_strings |= {s.node.lineno for s in contents.program.statements if contents.is_stray_prose(s)}
    for line in scan(parsed.copy.source):
        if line.number in in_strings:
            yield _Remark(line.number, line.text)
        elif "#" in line.text and (not line.indent or not line.code.strip()):
            yield _Remark(line.number, line.text[line.text.index("#") :])
    for before, file in parsed.copy.files:
        for number, text in file.prose:
            start = before + (line_below_cell(file, number) or file.source.count("\n") + 1)
            yield from (_Remark(start, row, number) for row in text[:5000].split("\n"))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", text.casefold())


def values_in(text: str) -> list[str]:
    """Its numbers and its choices."""
    return _VALUE.findall(_without_heading(text))


def _without_heading(text: str) -> str:
    heading = read_heading(text)
    if not heading or heading.style == "bare" or not (heading.exercise or heading.number):
        return text
    count = sum(map(bool, (heading.exercise, heading.number, heading.sub)))
    return re.sub(r"\d+", "", re.sub(r"\(.* points?\)", "", text), count=count)


def _doubt(found: Definition | Passage | _Remark) -> Doubt:
    if isinstance(found, _Remark):
        return Doubt(found.line, found.line, is_remark=True, cell=found.cell)
    return Doubt(found.first, found.last)
