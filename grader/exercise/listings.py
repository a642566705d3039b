"""Which code belongs to which question, and what each level hides of it."""

import ast
from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from pathlib import Path

from grader.code.names import (
    Effects,
    Function,
    Scope,
    is_docstring,
    is_main_guard,
    statements,
    uses,
)
from grader.code.passages import Extent, Extents, shared_names
from grader.code.program import Program
from grader.code.slices import Slicer
from grader.code.trees import blank_lines
from grader.errors import ExerciseError, suggestion
from grader.exercise.blanks import SolutionSource, Span, merged
from grader.exercise.model import Kind, Level, Listing, ListingPiece, Question


@dataclass(frozen=True)
class _Place:
    """Where the solution answers a question."""

    kind: Kind
    nodes: list[ast.stmt]
    outer: str = ""
    is_method: bool = False


def attach_code(
    questions: list[Question], source: SolutionSource, marked: dict[Span, Fraction], statement: Path
) -> tuple[str, dict[str, Question]]:
    """The opening imports, and the questions by id, each with its kind and its listings."""
    asked = {question.id for question in questions}
    program = Program.of(source.tree.body, frozenset(asked))
    slicer = Slicer(program)
    extents = shared_names(program, [question.id for question in questions])
    answers = {}
    for question in questions:
        place = _function_place(question.id, source) or _variable_place(
            question.id, source, marked=marked, slicer=slicer, extents=extents
        )
        if place is None:
            raise _no_answer(question.id, source, asked).at(statement, question.line)
        answers[question.id] = place
    imports, stretches = _divide(source, answers)
    attached = {}
    for question in questions:
        answer, own = answers[question.id], stretches.get(question.id, [])
        whole = _whole(source, answer, asked)
        blanks = [span for span in marked if any(a <= span[0] < b for a, b in own)]
        opening = source.text[own[0][0] : own[0][1]].lstrip("\n") if own else ""
        continues = bool(answer.outer) and opening[:1] in " \t"
        hidden: dict[Level, list[Span]] = {"complete": blanks or whole, "write": whole + blanks}
        attached[question.id] = replace(
            question,
            kind=answer.kind,
            outer=answer.outer,
            is_method=answer.is_method,
            span=(source.span(answer.nodes[0])[0], source.span(answer.nodes[-1])[1]),
            blanks=tuple(hidden["complete"]),
            weights=tuple(marked[span] for span in blanks),
            listings={
                level: Listing(_pieces(question.id, answer, source, own, spans), continues)
                for level, spans in hidden.items()
            },
        )
    return imports, attached


def _function_place(name: str, source: SolutionSource) -> _Place | None:
    """A function or a class of the top level, or else a nested function, or else a method."""
    top = source.tree.body
    for node in reversed(top):
        if isinstance(node, Scope) and node.name == name:
            return _Place("function", [node])
    for node in top:
        if isinstance(node, Function):
            for inner in statements(node):
                if isinstance(inner, Function) and inner.name == name:
                    return _Place("function", [inner], node.name)
    for node in (node for node in top if isinstance(node, ast.ClassDef)):
        for inner in node.body:
            if isinstance(inner, Function) and name in (inner.name, f"{node.name}.{inner.name}"):
                return _Place("function", [inner], node.name, is_method=True)
    return None


def _no_answer(name: str, source: SolutionSource, asked: set[str]) -> ExerciseError:
    known = {written for node in source.tree.body for written in _effects(node).writes}
    known |= {node.name for node in statements(source.tree) if isinstance(node, Function)}
    hint = suggestion(name, known - asked)
    return ExerciseError("exercise.no_answer", id=name, file=source.path.name, hint=hint)


def _effects(node: ast.stmt) -> Effects:
    """What running it does at once, without what its functions do when they are called."""
    return Effects.of(use for use in uses(node) if not use.deferred)


def _variable_place(
    name: str, source: SolutionSource, *, marked: Collection[Span], slicer: Slicer, extents: Extents
) -> _Place | None:
    """The one assignment of a short answer, or the statements of a script."""
    top, asked = source.tree.body, slicer.program.asked
    own = [(node, _effects(node)) for node in top if _is_in(node, extents.get(name))]
    writers = [node for node, does in own if name in does.writes]
    if not writers:
        return None
    readers = [
        node
        for node, does in own
        if name in does.reads
        and not any(_is_in(node, extents.get(other)) for other in does.writes & asked)
    ]
    taken = _of_later_scripts(writers[-1], slicer)
    readers = [node for node in readers if node not in taken]
    # In a skeleton, blanks may hide every mention of the variable in the lines that fill it.
    after = top[top.index(writers[-1]) + 1 :][:1]
    fillers = (ast.For, ast.While, ast.Expr)
    readers += [node for node in after if isinstance(node, fillers) and blank_lines(node)]
    spans = [source.span(node) for node in readers]
    blank_reader = any(a <= start < b for start, _ in marked for a, b in spans)
    if len(writers) == 1 and isinstance(writers[0], ast.Assign) and not blank_reader:
        return _Place("answer", writers)
    return _Place("script", [node for node in top if node in writers or node in readers])


def _of_later_scripts(last: ast.stmt, slicer: Slicer) -> set[ast.stmt]:
    """Past a variable's last change, what reads it may be the start of another question."""
    program = slicer.program
    later = (
        name
        for name in program.asked - program.functions.keys()
        if (writers := program.writers(name)) and writers[0].node.lineno > last.lineno
    )
    needed = (s.node for name in later for s in slicer.needs(name, called=False, output=True))
    return {node for node in needed if node.lineno > last.lineno}


def _is_in(node: ast.stmt, extent: Extent | None) -> bool:
    """A name that no other script uses has no extent."""
    last = node.end_lineno or node.lineno
    return extent is None or any(line in extent.lines for line in (node.lineno, last))


def _divide(
    source: SolutionSource, answers: dict[str, _Place]
) -> tuple[str, dict[str, list[Span]]]:
    """Cut the file into its opening imports and each question's stretches of text.

    Given code goes with the next question, except a call, which shows the previous one at work.
    """
    owned = {node: name for name, answer in reversed(answers.items()) for node in answer.nodes}
    top = list(source.tree.body)
    start = source.end_of_line(top.pop(0).end_lineno or 1) if is_docstring(top[0]) else 0
    imports_start = start
    while isinstance(top[0], ast.Import | ast.ImportFrom):
        start = source.end_of_line(top.pop(0).end_lineno or 1)
    imports = source.text[imports_start:start].strip()

    cuts: list[tuple[str, Span]] = []
    for node in top:
        end = _end(source, node)
        nested = [inner for inner in statements(node) if inner in owned]
        for inner in nested[:-1]:
            cuts.append((owned[inner], (start, _end(source, inner))))
            start = _end(source, inner)
        owner = owned.get(node) or (owned[nested[-1]] if nested else "")
        if nested and node in owned:
            cuts.append((owned[nested[-1]], (start, _end(source, nested[-1]))))
            start = _end(source, nested[-1])
        if not owner and cuts and isinstance(node, ast.Expr):
            owner = cuts[-1][0]
        if owner or not is_main_guard(node):
            cuts.append((owner, (start, end)))
        start = end
    stretches: dict[str, list[Span]] = {}
    following = next(owner for owner, _ in reversed(cuts) if owner)
    for owner, span in reversed(cuts):
        following = owner or following
        stretches.setdefault(following, []).insert(0, span)
    return imports, stretches


def _end(source: SolutionSource, node: ast.stmt) -> int:
    """The end of a statement, with the comments indented under it."""
    line = node.end_lineno or node.lineno
    for number in range(line + 1, len(source.lines) + 1):
        text = source.lines[number - 1]
        if text.lstrip().startswith("#") and len(text) - len(text.lstrip()) > node.col_offset:
            line = number
        elif text.strip():
            break
    return source.end_of_line(line)


def _whole(source: SolutionSource, answer: _Place, asked: set[str]) -> list[Span]:
    """What is hidden when the whole answer is to be written."""
    first, last = answer.nodes[0], answer.nodes[-1]
    if answer.kind == "answer" and isinstance(first, ast.Assign):
        return [source.span(first.value)]
    if isinstance(first, ast.ClassDef):
        methods = (node for node in first.body if isinstance(node, Function))
        own = (
            node for node in methods if asked.isdisjoint([node.name, f"{first.name}.{node.name}"])
        )
        spans = [s for node in own for s in _whole(source, _Place("function", [node]), asked)]
        return spans or [(source.span(first.body[0])[0], source.span(first.body[-1])[1])]
    if not isinstance(first, Function):
        # What follows the first statement gets a blank of its own, to show that more is expected.
        start, cut, end = source.span(first)[0], _end(source, first), _end(source, last)
        rest = source.text[cut:end].lstrip()
        return [(start, cut), (end - len(rest), end)] if rest else [(start, end)]
    body = first.body[1:] if is_docstring(first.body[0]) and first.body[1:] else first.body
    spans = []
    for given, group in groupby(body, lambda n: isinstance(n, Function) and n.name in asked):
        run = list(group)
        if not given:
            end = _end(source, first if run[-1] is body[-1] else run[-1])
            spans.append((_with_comments(source, run[0]), end))
    return spans


def _with_comments(source: SolutionSource, node: ast.stmt) -> int:
    """The start of a statement, or of the comments just above it, which would give it away."""
    start = source.span(node)[0]
    if source.text[source.starts[node.lineno - 1] : start].strip():
        return start
    first = min([node.lineno, *(d.lineno for d in getattr(node, "decorator_list", ()))])
    for number in range(first, 0, -1):
        text = source.lines[number - 1]
        if number < first and text.strip() and not text.lstrip().startswith("#"):
            break
        if text.strip():
            start = source.starts[number - 1] + len(text) - len(text.lstrip())
    return start


def _pieces(
    name: str, answer: _Place, source: SolutionSource, own: list[Span], hidden: list[Span]
) -> tuple[ListingPiece, ...]:
    """The question's `own` text, cut at what is `hidden`. A script keeps its opening `name = `."""
    pieces: list[ListingPiece] = []
    for start, end in _joined(own):
        if not pieces:
            start = end - len(source.text[start:end].lstrip("\n"))
        for low, high in merged(hidden):
            if low < end and start < high:
                pieces.append(ListingPiece(source.text[start : max(start, low)]))
                text = source.text[max(start, low) : min(high, end)]
                whole_script = answer.kind == "script" and low == source.span(answer.nodes[0])[0]
                given = f"{name} = " if whole_script and text.startswith(f"{name} = ") else ""
                pieces += [ListingPiece(given), ListingPiece(text.removeprefix(given), hidden=True)]
                start = min(high, end)
        pieces.append(ListingPiece(source.text[start:end]))
    return tuple(piece for piece in pieces if piece.text)


def _joined(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in spans:
        if joined and joined[-1][1] == start:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined
