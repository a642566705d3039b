"""A teacher's corrected script or notebook, cut into the sections that its headings make."""

import ast
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.code.lexing import scan
from grader.code.names import Scope, is_docstring, is_main_guard
from grader.code.recovery import parse
from grader.errors import UsageError
from grader.exercise.variants.markers import MARKER
from grader.intake.model import Copy, Skipped
from grader.intake.reading import read_copy
from grader.locating.headings import Heading, line_below_cell, read_heading
from grader.locating.rewriting import with_echoes
from grader.messages import Message

DOMAIN = re.compile(r"(?im)^\W*(?:domaine de|domain of) +([\w.]+)\s*:(.*)$")
_RULE = re.compile(r"[\s#=*~_%+-]*")
_NOT_STATEMENT = re.compile(
    r"(?i)!|-\*-|coding|in ?\[|@author|created on|(begin|end) |blank\b|domaine de |domain of "
)
_PICTOGRAM = re.compile(r"[\u2190-\U0001faff]")
_ANSWER = re.compile(r"(?i)\W*(corrig[ée]|correction|solution|réponse)s?\W*($|:)")
_REMARK = re.compile(r"(?i)\W*(tests?|essais?|remarque|vérif\w*|on (trouve|observe|constate|voit))")
_OPENING = re.compile(
    r"(?i)^[\W_]*(?:ex\w* \d+\W+(?=q))?"
    r"(?:(?:exercice|exo?|question|q)\W{0,3}(?:n ?°\s*)?(?:\d+|[ivx]+\b)|\d{1,2})"
    r"(?:\.\d)?(?:[ .]?[a-h](?=[).]))?[\s*_)°.:/–—-]*(?:\(\d[^()]*(?:pts?|points?)\)[\s*.:–—-]*)?"
)


@dataclass(frozen=True)
class ProseRow:
    """A line of the teacher's prose."""

    line: int  # of the code that it is above
    text: str
    is_markdown: bool
    block: int  # the same for the rows of one comment, string or cell


@dataclass(eq=False)
class TeacherSection:
    line: int
    heading: Heading | None = None
    part: str = ""  # the title of the part that it opens
    lead: list[ProseRow] = field(default_factory=list)  # what comes before its heading
    rows: list[ProseRow] = field(default_factory=list)
    nodes: list[ast.stmt] = field(default_factory=list)

    @property
    def text(self) -> str:
        """To look for words in: a space that does not break is a space."""
        return re.sub(r"[^\S\n]", " ", "\n".join(row.text for row in self.rows))


@dataclass(frozen=True)
class StatedDomain:
    text: str
    place: Message


@dataclass(frozen=True)
class TeacherFile:
    path: Path
    copy: Copy
    nodes: list[ast.stmt]
    opening: TeacherSection  # what comes before the first question
    sections: list[TeacherSection]
    varied: list[ast.stmt]  # the statements that are marked `# vary`

    def place(self, line: int) -> Message:
        return self.copy.place(line)

    def text_of(self, node: ast.stmt) -> str:
        """As it is written, with its comments, unless it shares a line with another statement."""
        lines, last = self.copy.source.split("\n"), node.end_lineno or node.lineno
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        others = (other for other in self.nodes if other is not node)
        if any(other.lineno == last or other.end_lineno == first for other in others):
            return ast.unparse(node)
        text = textwrap.dedent("\n".join(lines[first - 1 : last]))
        return ast.unparse(node) if text[:1].isspace() else text

    def domains(self) -> dict[str, StatedDomain]:
        """What the teacher wrote after « domaine de f : », by function."""
        lines = enumerate(self.copy.source.split("\n"), 1)
        texts = [(self.place(number), line) for number, line in lines]
        texts += [(Message("importing.cell", cell=cell), text) for cell, text in self.copy.prose]
        return {
            name: StatedDomain(said, place)
            for place, text in texts
            for name, said in DOMAIN.findall(text)
        }


def read_teacher_file(path: Path) -> TeacherFile:
    if not path.is_file():
        raise UsageError("error.missing_path", path=path)
    copy = read_copy("", path.name, path.read_bytes())
    if isinstance(copy, Skipped):
        raise UsageError("practice.unusable", path=path, reason=copy.reason)
    copy = with_echoes(copy, "print")
    parsed = parse(copy.source)
    if parsed.problems:
        line = min(parsed.problems)
        place, code, cause = copy.place(line), copy.text(line), parsed.problems[line].cause
        raise UsageError("importing.syntax", path=path, place=place, cause=cause, code=code)
    guarded = (node.body if is_main_guard(node) else [node] for node in parsed.body)  # type: ignore[attr-defined]
    body = [node for nodes in guarded for node in nodes]
    nodes = [node for node in body if not (is_docstring(node) or _printed_title(node))]
    opening, *sections = _sections(list(_rows(copy, body)), nodes)
    lines = copy.source.split("\n")
    varied = [node for node in nodes if MARKER.search(lines[(node.end_lineno or 1) - 1])]
    for section in sections:  # wherever they are, they answer no question
        section.nodes = [node for node in section.nodes if node not in varied]
    return TeacherFile(path, copy, nodes, opening, sections, varied)


def _rows(copy: Copy, body: list[ast.stmt]) -> Iterator[ProseRow]:
    """In the order of the file. Comments inside a function or a loop belong to the code."""
    found = []
    end = copy.source.count("\n") + 2
    for number, text in copy.prose:
        start = line_below_cell(copy, number) or end
        found += [
            ProseRow(start, row, is_markdown=True, block=-number) for row in ["", *text.split("\n")]
        ]
    inside = set[int]()
    for node in body:
        for part in node.body if isinstance(node, ast.ClassDef) else [node]:
            inside.update(range(part.lineno, (part.end_lineno or 0) + 1))
        if title := _printed_title(node):
            found.append(ProseRow(node.lineno, title, is_markdown=False, block=node.lineno))
        if is_docstring(node):
            rows = textwrap.dedent(node.value.value).split("\n")  # type: ignore[attr-defined]
            found += [
                ProseRow(node.lineno, row, is_markdown=False, block=node.lineno)
                for row in ["", *rows]
            ]
    block, previous = 0, -1
    for line in scan(copy.source):
        if line.text.lstrip().startswith("#") and line.number not in inside:
            if line.number != previous + 1:
                block = line.number
                found.append(ProseRow(block, "", is_markdown=False, block=block))
            previous = line.number
            text = re.sub(r"^\s*#+ ?(%% ?)?|[ #=*~_-]{3,}$", "", line.text)
            found.append(ProseRow(line.number, text, is_markdown=False, block=block))
    for row in sorted(found, key=lambda row: (row.line, not row.is_markdown)):
        if _RULE.fullmatch(row.text):
            yield replace(row, text="")
        elif row.is_markdown or not _NOT_STATEMENT.match(row.text.strip("# ")):
            yield row


def _printed_title(node: ast.stmt) -> str:
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), [ast.Constant(str(text))])) if read_heading(text):
            return text.strip("\n =*#-")
    return ""


def _as_heading(text: str) -> str:
    """Teachers have more words for a question than students do, and letters for the parts."""
    text = re.sub(r"^\W+", lambda start: _PICTOGRAM.sub("", start[0]), text)
    text = re.sub(r"(?i)^(\W*)(à faire|travail|activité|problème)(?=\W+\d)", r"\1Exercice", text)
    lettered = re.match(r"\W*([A-H]|[IV]+)\.(\d.*)", text)
    if not lettered:
        return text
    # The number only has to tell one part from another, and to have two digits at most.
    part = sum(map(ord, lettered[1])) % 97 + 1
    return f"Exercice {part} Question {lettered[2]}"


def _headings(rows: list[ProseRow]) -> dict[int, Heading]:
    """By index among the rows. Under « Question 2 », a numbered list is part of the text."""
    found = {}
    for index, row in enumerate(rows):
        heading = read_heading(_as_heading(row.text), row.line)
        is_wrapped = index and re.search(r"[a-zé,] *$", rows[index - 1].text[50:])
        is_titled = (
            row.text.lstrip().startswith(("#", "**")) or not heading or heading.style != "bare"
        )
        if heading and is_titled and not (is_wrapped and row.text.lstrip()[0].islower()):
            found[index] = heading
    has_words = any(h.style == "word" and h.number for h in found.values())
    kept = {i: h for i, h in found.items() if h.style == "word" or (h.number and not has_words)}
    if not any(heading.number for heading in kept.values()):
        return {index: Heading(h.line, number=h.exercise) for index, h in kept.items()}
    return kept


def _sections(rows: list[ProseRow], nodes: list[ast.stmt]) -> list[TeacherSection]:
    headings = _headings(rows)
    if not headings:
        return _one_for_each_definition(rows, nodes)
    opening, *questions = sections = _cut_at_headings(rows, headings, nodes)
    last_heading = sections[-1].line
    taken = {node for section in questions for node in section.nodes}
    opening.nodes = [node for node in nodes if node.lineno < last_heading and node not in taken]
    for section in sections:
        _keep_the_statement(section, nodes)
    return sections


def _cut_at_headings(
    rows: list[ProseRow], headings: dict[int, Heading], nodes: list[ast.stmt]
) -> list[TeacherSection]:
    """Each row goes to the section that it is in, or to the `lead` of the next one."""
    sections, exercise = [TeacherSection(0)], 0
    current = sections[0]
    known: dict[tuple[int, int, str, int], TeacherSection] = {}
    part, lead = "", list[ProseRow]()
    going_on = 0  # the block of a later part of the question, such as « b) »
    for index, row in enumerate(rows):
        heading = headings.get(index)
        exercise = (heading and heading.exercise) or exercise
        is_part = re.match(r"(?i)\W*partie\b", row.text) or (heading and not heading.number)
        if is_part:
            part, lead = row.text.strip(" #*=-"), []
        elif heading:
            key = exercise, heading.number, heading.letter, heading.sub
            # The statement may come first, and the same numbers again above the code.
            if key not in known or any(node.lineno < row.line for node in known[key].nodes):
                known[key] = TeacherSection(row.line, heading, part, lead)
                sections.append(known[key])
                known[key].rows.append(replace(row, text=without_heading(row.text)))
            current = known[key]
            following = [h.line for i, h in headings.items() if i > index and h.number]
            known[key].nodes += (
                n for n in nodes if row.line <= n.lineno < min(following, default=sys.maxsize)
            )
            part, lead, going_on = "", [], 0
        elif row.block == going_on or (not part and re.match(r"[\s*]*\(?[b-h]\)", row.text)):
            current.rows += [replace(row, text=""), row] if row.block != going_on else [row]
            going_on = row.block
        elif part or (current is not sections[0] and _is_past(row, current)):
            lead = lead if lead and lead[-1].line >= _last_line(nodes, row.line) else []
            lead.append(row)
        else:
            current.rows.append(row)
    return sections


def _keep_the_statement(section: TeacherSection, nodes: list[ast.stmt]) -> None:
    """Drop the prose that gives the answer, or that comments on an earlier one."""
    section.rows = _before_the_answer(section.rows)
    if any(row.is_markdown and row.text.strip() for row in section.rows):
        # Beside a text cell, the comments of the code are part of the answer.
        section.rows = [row for row in section.rows if row.is_markdown]
    is_above_code = section.lead and section.lead[-1].line < _last_line(nodes, section.line)
    section.lead = [] if is_above_code and not section.part else _without_remarks(section.lead)


def without_heading(text: str) -> str:
    heading = _as_heading(text.strip())
    rest = _OPENING.sub("", heading).strip(" =#") if read_heading(heading) else text
    return re.sub(r"^[\s*_]+$", "", rest)


def _is_past(row: ProseRow, section: TeacherSection) -> bool:
    """Past the first answer, prose is a remark on it, or leads to the next question."""
    return bool(section.nodes) and section.nodes[0].lineno < row.line


def _last_line(nodes: list[ast.stmt], line: int) -> int:
    """That of the last statement above a line."""
    return max((node.lineno + 1 for node in nodes if node.lineno < line), default=0)


def _before_the_answer(rows: list[ProseRow]) -> list[ProseRow]:
    end = next((index for index, row in enumerate(rows) if _ANSWER.match(row.text)), len(rows))
    return rows[: end or len(rows)]


def _without_remarks(rows: list[ProseRow]) -> list[ProseRow]:
    """What leads to a question does not comment on the last answer."""
    remarks = {row.block for row in rows if _REMARK.match(row.text) or _ANSWER.match(row.text)}
    return [row for row in rows if row.block not in remarks]


def _one_for_each_definition(rows: list[ProseRow], nodes: list[ast.stmt]) -> list[TeacherSection]:
    """With no heading, the text that is just above a function is its statement."""
    sections, above = [TeacherSection(0)], 0
    for node in nodes:
        own = [row for row in rows if above < row.line <= node.lineno]
        is_import = isinstance(node, ast.Import | ast.ImportFrom)
        if isinstance(node, Scope) or (len(sections) > 1 and len(own) > 2 and not is_import):
            sections.append(TeacherSection(node.lineno))
        if not above and own and isinstance(node, Scope) and own[-1].line < node.lineno - 1:
            sections[0].rows += own
        elif not sections[-1].nodes or len(sections) == 1:
            sections[-1].rows += own
        sections[-1].nodes.append(node)
        above = node.end_lineno or node.lineno
    return sections
