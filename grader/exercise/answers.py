"""answers.toml: other right answers and known mistakes, as small edits to the solution."""

import re
import textwrap
import tomllib
from typing import Any

from grader.errors import ExerciseError, suggestion
from grader.exercise.model import Exercise, KnownAnswer, Question
from grader.files import read_text

_KEYS = ("question", "replace", "by", "edits", "code", "say")


def read_known_answers(exercise: Exercise) -> list[KnownAnswer]:
    path = exercise.private / "answers.toml"
    if not path.is_file():
        return []
    text = read_text(path)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else text.count("\n")
        raise ExerciseError("answers.bad_toml", cause=error).at(path, line) from None
    variants = []
    for kind, entries in data.items():
        headers = re.finditer(rf"(?m)^[ \t]*\[+\s*{re.escape(kind)}\s*\]", text)
        lines = [text.count("\n", 0, header.start()) + 1 for header in headers]
        if kind not in ("right", "mistake") or not isinstance(entries, list):
            raise ExerciseError("answers.bad_table", name=kind).at(path, (lines or [1])[0])
        for entry, line in zip(entries, lines + [1] * len(entries), strict=False):
            try:
                variants.append(_variant(exercise, kind, entry, line))
            except ExerciseError as error:
                raise error.at(path, line) from None
    return variants


def _variant(exercise: Exercise, kind: str, entry: Any, line: int) -> KnownAnswer:
    if not isinstance(entry, dict):
        raise ExerciseError("answers.bad_table", name=kind)
    for key in entry.keys() - _KEYS:
        raise ExerciseError("exercise.unknown_key", key=key, hint=suggestion(key, _KEYS))
    questions = {question.id: question for question in exercise.questions}
    name = str(entry.get("question", ""))
    if name not in questions:
        raise ExerciseError("answers.no_question", id=name, hint=suggestion(name, questions))
    say = " ".join(str(entry.get("say", "")).split())
    if bool(say) != (kind == "mistake"):
        raise ExerciseError("answers.say")
    return KnownAnswer(name, _edited(exercise.solution or "", questions[name], entry), say, line)


def _edited(source: str, question: Question, entry: dict[str, Any]) -> str:
    start, end = question.span
    match entry:
        case {"code": str(code)} if not entry.keys() & {"replace", "edits"}:
            return _spliced(source, start, end, textwrap.dedent(code).strip())
        case {"replace": str(old), "by": str(new)} if "edits" not in entry:
            edits = [[old, new]]
        case {"edits": list(edits)} if edits and "replace" not in entry:
            pass
        case _:
            raise ExerciseError("answers.no_edit")
    for edit in edits:
        if not isinstance(edit, list) or [type(part) for part in edit] != [str, str]:
            raise ExerciseError("answers.no_edit")
        old, new = edit[0].strip(), textwrap.dedent(edit[1]).strip()
        pattern = re.compile(r"\s+".join(map(re.escape, old.split())))
        found = list(pattern.finditer(source, start, end)) or list(pattern.finditer(source))
        if len(found) != 1:
            raise ExerciseError("answers.not_once", text=old, times=len(found))
        before, source = len(source), _spliced(source, *found[0].span(), new)
        start += (len(source) - before) * (found[0].start() < start)
        end += (len(source) - before) * (found[0].start() < end)
    return source


def _spliced(source: str, start: int, end: int, text: str) -> str:
    """Later lines of `text` are indented like the line on which it starts."""
    line = source[source.rfind("\n", 0, start) + 1 : start]
    indent = line.removesuffix(line.lstrip())
    return source[:start] + text.replace("\n", "\n" + indent) + source[end:]
