"""A copy less the answers that one mend has no use for. Alike answers give the same excerpt."""

import ast
import builtins
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from grader.attempts.loader import Goal
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.names import first_line
from grader.code.trees import BLANK
from grader.diagnosis.answer import lines_of
from grader.diagnosis.mend import Mend
from grader.exercise.model import Question

_GAP = "# \u2042"  # a line that stands for those that are left out, if any, between two statements


@dataclass(frozen=True)
class Excerpt:
    parsed: ParsedCopy
    lines: dict[int, int]  # for each of its lines but the gaps, that of the copy
    gaps: list[list[str]]  # what each gap stands for

    def restored(self, mend: Mend) -> Mend | None:
        """The same mend, made to the whole copy. None if it touches a gap, as a new import does."""
        rows = mend.text.split("\n")
        if rows.count(_GAP) != len(self.gaps) or any(e.line not in self.lines for e in mend.edits):
            return None
        gaps = iter(self.gaps)
        whole = [line for row in rows for line in (next(gaps) if row == _GAP else [row])]
        return replace(
            mend,
            text="\n".join(whole),
            edits=tuple(
                replace(edit, line=self.line(edit.line), after=self.line(edit.after))
                for edit in mend.edits
            ),
            mistakes=tuple(replace(m, lines=tuple(map(self.line, m.lines))) for m in mend.mistakes),
            lines=tuple(map(self.line, mend.lines)),
            blanks=tuple(replace(blank, line=self.line(blank.line)) for blank in mend.blanks),
        )

    def line(self, line: int) -> int:
        """0 stands for no line, in both."""
        return self.lines.get(line, 0)


def excerpt_for(parsed: ParsedCopy, question: Question, names: Collection[str]) -> Excerpt | None:
    """It keeps what the answer needs, and what these `names` do. None if that is not certain."""
    span = parsed.span(question)
    if not span or not _is_plainly_laid_out(parsed) or _has_unknown_name(parsed, question):
        return None
    unused = _unused(parsed, question, names)
    used = (node for node in parsed.tree.body if node not in unused)
    kept = [range(first_line(node), lines_of(node).stop) for node in used]
    rows: list[str] = []
    lines, gaps, done = {}, [], 0
    for stretch in _merged([range(span[0], span[1] + 1), *kept]):
        gaps.append(parsed.lines[done : stretch.start - 1])
        rows.append(_GAP)
        for line in stretch:
            rows.append(parsed.lines[line - 1])
            lines[len(rows)] = line
        done = stretch.stop - 1
    short = ParsedCopy.of_text("\n".join([*rows, _GAP]), parsed.exercise, extents={})
    expected = [s.shape for s in parsed.loader.program.statements if s.node not in unused]
    if [statement.shape for statement in short.loader.program.statements] != expected:
        return None
    return Excerpt(short, lines, [*gaps, parsed.lines[done:]])


def _is_plainly_laid_out(parsed: ParsedCopy) -> bool:
    """Each answer is there once, and the lines of each statement are known."""
    if parsed.loader.extents or parsed.dropped or parsed.tree.retabbed or _GAP in parsed.lines:
        return False
    definitions = [lines_of(s.node) for s in parsed.loader.program.statements if s.is_definition]
    return all(any(line in lines for lines in definitions) for line in parsed.tree.problems)


def _has_unknown_name(parsed: ParsedCopy, question: Question) -> bool:
    """It may be a slip for any name of the copy. Code that does not parse has one too."""
    statements = parsed.loader.plan(_goal(parsed, question)).statements
    read = {
        name for statement in statements for name in statement.now.reads | statement.later.reads
    }
    return any(not hasattr(builtins, n) for n in read - parsed.loader.program.bound - {BLANK})


def _goal(parsed: ParsedCopy, question: Question) -> Goal:
    """The whole answer, with the function or the class around it."""
    path = parsed.loader.path(question.id)
    name = path[0].name if path else question.id
    return Goal(name, called=question.kind == "function", output=question.kind == "script")


def _unused(parsed: ParsedCopy, question: Question, names: Collection[str]) -> set[ast.stmt]:
    """The statements that answer other questions, and that neither it nor the `names` need."""
    loader, program = parsed.loader, parsed.loader.program
    answers: set[ast.stmt] = set()
    for other in parsed.exercise.questions:
        answers.update(loader.path(other.id)[:1] or parsed.answer(other))
    goals = [Goal(name, called=not program.is_variable(name)) for name in program.bound & {*names}]
    plans = map(loader.plan, [_goal(parsed, question), *goals])
    needed = {statement.node for plan in plans for statement in plan.statements}
    return (answers - needed - {*parsed.answer(question)}) & {*parsed.tree.body}


def _merged(spans: Iterable[range]) -> list[range]:
    """In order, with those that overlap made one."""
    merged: list[range] = []
    for span in sorted(spans, key=lambda span: span.start):
        if merged and span.start < merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, span.stop))
        else:
            merged.append(span)
    return merged
