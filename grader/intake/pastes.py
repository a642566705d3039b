"""Code that was pasted from somewhere: a console, a chat, a numbered listing, an SQL editor.

Each reading keeps the line count. It gives the lines that it changes, by number.
"""

import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import groupby

from grader.code.lexing import Line, scan
from grader.code.recovery import is_valid

Changes = Iterator[tuple[int, str]]

_PROMPT = re.compile(r"\s{0,3}(?:>>>|In ?\[[\d *]*\] ?:) ?")
_CONTINUATION = re.compile(r"\s*\.\.\.: ?|\s{0,3}\.\.\. ?")
_CODE = re.compile(r"#|(?:def|import|from|for|while|if|class) |print\(|[^\W\d][\w, \[\]]*=[^=]")
_SHOWS_ITSELF = re.compile(r"(?:print|display|plt\.\w+)\(")
_NUMBERED = re.compile(r"[ \t]*(\d{1,4})[.:|]?(?=\s|$)")
_QUERY = re.compile(r"(?i:select|insert|update|delete|create table)\b(?! *[=(.])")
_CLAUSE = re.compile(
    r"(?i)(from|where|and|or|(inner |left )?join|on|group|having|order|set|values)\b"
)
_SQL_COMMENTS = ("--", "/*")
_PRINTED_VALUE = re.compile(r"= *-?[\d\[].*[\d\]]$|= *\d$")  # `u = 2.5`, as a console shows it
_SUSPECT = re.compile(rf"(?m)^\s*(?:>>>|In ?\[|```|\d+[a-h]?[.:|)]?\s)|^{_QUERY.pattern}")


def unpasted(text: str) -> tuple[str, dict[str, list[int]]]:
    """The code alone, and the lines of each kind of change."""
    changed: dict[str, list[int]] = {}
    if not _SUSPECT.search(text):
        return text, changed
    for kind, read in _READINGS.items():
        # To Python, `In [1]: x = 1` is an annotation.
        if is_valid(text) and not re.search(r"(?m)^In ?\[", text):
            break
        lines = scan(text)
        if changes := dict(read(lines)):
            changed[kind] = sorted(changes)
            text = "\n".join(changes.get(line.number, line.text) for line in lines)
    return text, changed


def _chat(lines: list[Line]) -> Changes:
    """What is around the fences of Markdown is talk, unless it looks like code."""
    if not any(line.text.lstrip().startswith("```") for line in lines):
        return
    is_fenced = False
    for line in lines:
        is_fence = line.text.lstrip().startswith("```")
        is_talk = line.starts and not (is_fenced or line.indent or _CODE.match(line.text))
        if is_fence or is_talk:
            yield line.number, f"# {line.text}"
        if is_fence:
            is_fenced = not is_fenced


def _console(lines: list[Line]) -> Changes:
    """The prompts go, and what the console answered becomes a comment."""
    state = "file"  # plain code; or `typing` at a prompt; or the console's `answer`
    typed = 0, ""  # the line last typed at a prompt
    for line in lines:
        prompt = _PROMPT.match(line.text) if _PROMPT.match(line.code) else None
        continuation = _CONTINUATION.match(line.text)
        if prompt:
            state, typed = "typing", (line.number, line.text[prompt.end() :])
            yield typed
        elif state == "typing" and continuation:
            yield line.number, line.text[continuation.end() :]
        elif state == "file" or not line.text.strip():
            state = "file" if state == "answer" else state
        elif _CODE.match(line.text) and not _PRINTED_VALUE.search(line.text):
            state = "file"
        elif state == "answer" or not line.indent:
            number, code = typed
            if state == "typing" and is_valid(f"({code})") and not _SHOWS_ITSELF.match(code):
                yield number, f"print({code})"
            state = "answer"
            yield line.number, f"# {line.text}"


def _listing(lines: list[Line]) -> Changes:
    """Lines that come with their numbers, as from a PDF."""

    def offset(line: Line) -> int | None:
        found = _NUMBERED.match(line.text)
        return int(found[1]) - line.number if found else None

    runs = [list(run) for key, run in groupby(lines, offset) if key is not None]
    if not any(run[1:] for run in runs):
        return
    for run in runs:
        if any(map(_CODE.match, code := _unnumbered(run))):
            yield from zip((line.number for line in run), code, strict=True)


def _unnumbered(run: list[Line]) -> list[str]:
    """Either the code starts right after each number, or it is aligned in a column."""
    text = "\n".join(line.text for line in run)
    numbers = re.compile(f"(?m)^{_NUMBERED.pattern}")
    after = textwrap.dedent(numbers.sub("", text))
    aligned = textwrap.dedent(numbers.sub(lambda found: " " * len(found[0]), text))
    return (aligned if is_valid(aligned) and not is_valid(after) else after).split("\n")


def _queries(lines: list[Line]) -> Changes:
    """A query outside any string becomes one, up to its semicolon or to what is not part of it."""
    if not any(line.starts and _QUERY.match(line.code) for line in lines):
        return
    is_open, depth = False, 0
    filled = [line for line in lines if line.text.strip()]
    code = [line.text.strip() for line in filled]
    for index, line in enumerate(filled):
        text = line.text
        if not is_open and line.starts and _QUERY.match(line.code):
            is_open, depth, text = True, 0, f'_ = """{text}'
        elif not is_open and text.lstrip().startswith(_SQL_COMMENTS):
            text = f"# {text}"
        depth += text.count("(") - text.count(")")
        ahead = (row for row in code[index + 1 : index + 9] if not row.startswith(_SQL_COMMENTS))
        is_apart = index + 1 == len(filled) or filled[index + 1].number > line.number + 1
        if is_open and _ends_query(text, next(ahead, ""), is_apart=is_apart, depth=depth):
            is_open, text = False, f'{text} """'
        if text != line.text:
            yield line.number, text


def _ends_query(text: str, following: str, *, is_apart: bool, depth: int) -> bool:
    """`following` is the next code, after an empty line if `is_apart`. `depth` counts brackets."""
    if re.search(r"; *(--.*)?$", text) or not following:
        return True
    if depth > 0 or _CLAUSE.match(following):
        return False
    awaits_query = re.search(r"(?i)(union|except|intersect|as)\s*$", text)
    is_new_query = bool(_QUERY.match(following)) and not awaits_query
    return is_apart or is_new_query or following.startswith("#")


def _numbered_answers(lines: list[Line]) -> Changes:
    """The number of a question, on the line of its code."""
    for line in lines:
        found = re.match(r"(\d{1,2}[a-h]?[).]) +(\S.*)", line.text)
        if found and line.starts and _CODE.match(found[2]):
            yield line.number, found[2]


_READINGS: dict[str, Callable[[list[Line]], Changes]] = {
    "chat": _chat,
    "console": _console,
    "listing": _listing,
    "numbers": _numbered_answers,
    "query": _queries,
}
