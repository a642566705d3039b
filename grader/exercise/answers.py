"""answers.toml: other right answers and known mistakes, as small edits to the solution."""

import re
import textwrap
from dataclasses import replace
from typing import Any

from grader.errors import ExerciseError, suggestion
from grader.exercise.bank import Bank, filler_of
from grader.exercise.model import Exercise, KnownAnswer, Question
from grader.exercise.schema import KeyTable, Schema, parse_toml
from grader.files import read_text


class _FileKeys(Schema):
    right: tuple[dict[str, Any], ...] = ()
    mistake: tuple[dict[str, Any], ...] = ()


class _AnswerKeys(Schema):
    question: Any = ""
    say: Any = ""
    replace: str | None = None
    edits: list[tuple[str, str]] | None = None
    # Of any type, since an entry may hold them beside another kind of edit, which wins.
    by: Any = None
    code: Any = None


def read_known_answers(exercise: Exercise) -> list[KnownAnswer]:
    path = exercise.private / "answers.toml"
    if not path.is_file():
        return []
    table = parse_toml(read_text(path), path, ExerciseError)
    table.convert(_FileKeys)
    filler = filler_of(exercise)
    written = Bank((exercise.bank,)).load(exercise.slug, as_written=True) if filler else exercise
    found = [
        _known_answer(written, kind, block)
        for kind, entries in table.data.items()
        for block in table.blocks(kind, entries)
    ]
    if filler is None:
        return found
    asked = [question.id for question in exercise.questions]
    return [
        replace(
            known,
            source=filler.code(known.source, asked=asked)[0],
            say=filler.markdown(known.say, path, known.line),
        )
        for known in found
    ]


def _known_answer(exercise: Exercise, kind: str, table: KeyTable) -> KnownAnswer:
    entry = table.convert(_AnswerKeys)
    questions = {question.id: question for question in exercise.questions}
    name, say = str(entry.question), " ".join(str(entry.say).split())
    if name not in questions:
        raise table.error("answers.no_question", id=name, hint=suggestion(name, questions))
    if bool(say) != (kind == "mistake"):
        raise table.error("answers.say")
    source = _edited(table, entry, exercise.solution or "", questions[name])
    return KnownAnswer(name, source, say, table.first_line)


def _edited(table: KeyTable, entry: _AnswerKeys, source: str, question: Question) -> str:
    start, end = question.span
    match entry:
        case _AnswerKeys(code=str(code), replace=None, edits=None):
            return _spliced(source, start, end, code)
        case _AnswerKeys(replace=str(old), by=str(new), edits=None):
            edits = [(old, new)]
        case _AnswerKeys(edits=list(edits), replace=None) if edits:
            pass
        case _:
            raise table.error("answers.no_edit")
    for old, new in edits:
        pattern = re.compile(r"\s+".join(map(re.escape, old.split())))
        found = list(pattern.finditer(source, start, end)) or list(pattern.finditer(source))
        if len(found) != 1:
            raise table.error("answers.not_once", text=old.strip(), times=len(found))
        before, source = len(source), _spliced(source, *found[0].span(), new)
        if found[0].start() < start:
            start += len(source) - before
        if found[0].start() < end:
            end += len(source) - before
    return source


def _spliced(source: str, start: int, end: int, text: str) -> str:
    """Later lines of `text` are indented like the line on which it starts."""
    line = source[source.rfind("\n", 0, start) + 1 : start]
    indent = line.removesuffix(line.lstrip())
    return (
        source[:start] + textwrap.dedent(text).strip().replace("\n", "\n" + indent) + source[end:]
    )
