"""Telling code from strings and comments, in text that Python's own tokenizer refuses."""

import re
from dataclasses import dataclass

COMMENT = r"#[^\n]*"
SHORT_STRING = r""""(?!"")(?:[^"\\\n]|\\.)*+"|'(?!'')(?:[^'\\\n]|\\.)*+'"""


def _long_string(stop: str = "") -> str:
    return "|".join(rf"{q}{q}{q}(?:(?!{q}{q}{q}{stop})(?:[^\\]|\\.))*+{q}{q}{q}" for q in "\"'")


LONG_STRING = _long_string()
_UNCLOSED = r"""(?P<long>\"\"\"|''')[^\n]*|["'][^\n]*"""
_TEXT = re.compile(f"{COMMENT}|{LONG_STRING}|{SHORT_STRING}|{_UNCLOSED}", re.S)
# A docstring left open must not swallow the functions below it.
_TEXT_UP_TO_DEF = re.compile(
    "|".join([COMMENT, _long_string(r"|\n[ \t]*def "), SHORT_STRING, _UNCLOSED]), re.S
)
# No bracket can be open across these, so one that was left open ends there.
_NEW_STATEMENT = re.compile(
    r"\s*(?:def|class|return|while|import|from|elif|try|except)\b"
    r"|\w+ *=(?!=)|(?:for|if)\b.*: *$|print\("
)
_LONGEST_STATEMENT = 500  # lines


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    code: str  # the text with comments removed and the inside of strings blanked
    starts: bool  # a statement starts here

    @property
    def indent(self) -> int:
        text = self.text.expandtabs(4)
        return len(text) - len(text.lstrip(" "))


def scan(text: str) -> list[Line]:
    pattern = _TEXT_UP_TO_DEF if any(m["long"] for m in _TEXT.finditer(text)) else _TEXT
    masked = pattern.sub(_mask, text)
    codes = masked.split("\n")
    lines, last = [], -1  # the last line of the statement under way
    for index, (raw, code) in enumerate(zip(text.split("\n"), codes, strict=True)):
        starts = index > last and bool(code.strip()) and not code.startswith("\0")
        if starts:
            last = _last_line(codes, index)
        lines.append(Line(index + 1, raw, code.replace("\0", "").rstrip(), starts))
    return lines


def _last_line(codes: list[str], first: int) -> int:
    """Where a statement ends. A bracket never closed only takes what is indented under it."""
    depth, fallback = 0, None
    margin = len(codes[first]) - len(codes[first].lstrip())
    for index in range(first, min(len(codes), first + _LONGEST_STATEMENT)):
        code = codes[index]
        if index > first and code.strip() and not code.startswith("\0"):
            if fallback is None and code[: margin + 1].strip():
                fallback = index - 1
            if _NEW_STATEMENT.match(code):
                return index - 1 if fallback is None else fallback
        depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        in_string = index + 1 < len(codes) and codes[index + 1].startswith("\0")
        if depth <= 0 and not code.endswith("\\") and not in_string:
            return index
    return index if fallback is None else fallback


def _mask(found: re.Match[str]) -> str:
    """NUL marks the lines that start inside a string."""
    return "" if found[0].startswith("#") else '""' + "\n\0" * found[0].count("\n")
