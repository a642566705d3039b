"""Text as tokens that know their place, and as the statements or the SQL clauses that they make.

Nothing here needs the text to be valid.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from grader.code.lexing import COMMENT, LONG_STRING, SHORT_STRING
from grader.code.trees import BLANK

_NUMBER = r"(?:\d[\d_]*(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_NAME = r"[^\W\d²³][^\W²³]*"
_PYTHON = re.compile(
    rf"{COMMENT}|(?i:[rbfu]{{0,2}})(?:{LONG_STRING}|{SHORT_STRING})|\.{{3,}}|{_NUMBER}|{_NAME}"
    r"|\*\*=?|//=?|[-+*/%<>=!]=|\n|[^\s\\]",
    re.S,
)
_SQL = re.compile(rf"--.*|\\n|'[^'\n]*'|\"[^\"\n]*\"|\.{{3,}}|{_NUMBER}|{_NAME}|[<>!=]=|<>|\S")
_FIELD = re.compile(r"(?<!\{)\{[^{}#\n]+\}")
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")
HEADERS = ("if", "elif", "else", "for", "while", "def", "try", "except", "with", "class")
_NEVER_IN_BRACKETS = ("def", "return", "while", "elif")
_LONGEST_STATEMENT = 500  # tokens
SQL_VERBS = ("select", "insert", "update", "delete", "create", "with", "drop", "alter")
_JOINS = ("inner", "left", "natural", "cross", "outer", "join")
_CLAUSES = (
    *(*SQL_VERBS, *_JOINS, "from", "where", "group", "having", "order", "limit", "set"),
    *("values", "union", "intersect", "except"),
)


class Token(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def is_name(self) -> bool:
        return self.text.isidentifier() and not self.is_blank

    @property
    def is_number(self) -> bool:
        return self.text.lstrip(".")[:1].isdecimal()

    @property
    def is_string(self) -> bool:
        return len(self.text) > 1 and self.text[-1] in "\"'"

    @property
    def is_blank(self) -> bool:
        return len(self.text) > 2 and not self.text.strip("_.")


@dataclass(frozen=True, eq=False)
class Clause:
    """A simple statement, the header of a block, or a clause of a query."""

    tokens: tuple[Token, ...]
    indent: int = 0
    is_sql: bool = False

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Its tokens, spelt in one way whatever the style."""
        return tuple(word(token, is_sql=self.is_sql) for token in self.tokens)


def word(token: Token, *, is_sql: bool = False) -> str:
    if token.is_blank:
        return BLANK
    text = token.text.replace("'", '"')
    return text.lower() if is_sql and not token.is_string else text


def tokens(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Those of Python code, without its comments and its ends of line."""
    return [token for token in _with_line_ends(text, start, end) if token.text != "\n"]


def _with_line_ends(text: str, start: int, end: int | None) -> list[Token]:
    found = _PYTHON.finditer(text, start, len(text) if end is None else end)
    return [Token(match[0], *match.span()) for match in found if match[0][0] != "#"]


def depths(run: Sequence[Token]) -> list[int]:
    """How many brackets are around each token. A bracket is not inside itself."""
    found, depth = [], 0
    for token in run:
        depth -= token.text in CLOSING
        found.append(depth)
        depth += token.text in OPENING
    return found


def balance(run: Sequence[Token]) -> int:
    """How many brackets are left open."""
    return sum((token.text in OPENING) - (token.text in CLOSING) for token in run)


def closing(run: Sequence[Token], opening: int) -> int | None:
    """The index of the bracket that closes the one at `opening`."""
    levels = depths(run[opening:])
    return next((opening + i for i, depth in enumerate(levels) if i and depth == 0), None)


def statements_of(text: str, start: int, end: int) -> list[Clause]:
    """From the start of a line. A line whose bracket is never closed stands alone."""
    lines: list[list[Token]] = [[]]
    for token in _with_line_ends(text, start, end):
        if token.text != "\n":
            lines[-1].append(token)
        elif lines[-1] and text[token.start - 1] != "\\":
            lines.append([])
    found: list[Clause] = []
    lines = [line for line in lines if line]
    while lines:
        count = _continued(lines)
        run, lines = [token for line in lines[:count] for token in line], lines[count:]
        margin = text[text.rfind("\n", 0, run[0].start) + 1 : run[0].start]
        found += _split(run, len(margin.expandtabs(4)))
    return found


def _continued(lines: list[list[Token]]) -> int:
    """How many lines the first statement takes."""
    depth = size = 0
    for count, line in enumerate(lines, 1):
        if count > 1 and line[0].text in _NEVER_IN_BRACKETS:
            break
        depth, size = depth + balance(line), size + len(line)
        if depth <= 0:
            return count
        if line[-1].text == ":" or size > _LONGEST_STATEMENT:
            break
    return 1


def _split(run: list[Token], indent: int) -> Iterator[Clause]:
    """`if a: b; c` is three statements."""
    for index, depth in enumerate(depths(run)[:-1]):
        ends_header = run[index].text == ":" and run[0].text in HEADERS
        if not depth and index and (run[index].text == ";" or ends_header):
            yield Clause(tuple(run[: index + 1] if ends_header else run[:index]), indent)
            if run[index + 1].text != "=":  # else it is `:=`
                yield from _split(run[index + 1 :], indent + 1 if ends_header else indent)
                return
    yield Clause(tuple(run), indent)


def with_open_f_strings(text: str, clause: Clause) -> Clause:
    """The same statement, where the code between the braces of an f-string is tokens too."""
    run: list[Token] = []
    for token in clause.tokens:
        position = token.start
        is_f_string = token.is_string and token.text[0] in "fF"
        for found in _FIELD.finditer(text, token.start, token.end) if is_f_string else ():
            if position < found.start():
                run.append(Token(text[position : found.start()], position, found.start()))
            run += tokens(text, *found.span())
            position = found.end()
        run.append(Token(text[position : token.end], position, token.end))
    return Clause(tuple(run), clause.indent)


def sql_tokens(text: str, python: Sequence[Token]) -> list[Token]:
    """Those inside the strings among these Python tokens."""
    found = []
    for string in (token for token in python if token.is_string):
        quote = 3 if string.text.endswith(string.text[-1] * 3) else 1
        prefix = string.text.index(string.text[-1])
        matches = _SQL.finditer(text, string.start + prefix + quote, string.end - quote)
        found += [Token(m[0], *m.span()) for m in matches if not m[0].startswith(("--", "\\n"))]
    return found


def clauses_of(text: str, query: list[Token]) -> list[Clause]:
    """A subquery stays inside its clause. A blank that is alone on its line is a clause."""
    runs: list[list[Token]] = []
    query = [token for token in query if token.text != ";"]
    is_sound = balance(query) == 0
    for token, depth in zip(query, depths(query), strict=True):
        before = runs[-1][-1] if runs else token
        is_alone = token.is_blank and "\n" in text[before.end : token.start]
        is_keyword = token.text.lower() in _CLAUSES and not (depth and is_sound)
        is_deletion = runs and runs[-1][0].text.lower() == "delete" and token.text.lower() == "from"
        goes_on = is_deletion or before.text.lower() in _JOINS[:-1]
        if not runs or ((is_keyword or is_alone) and not goes_on):
            runs.append([])
        runs[-1].append(token)
    return [Clause(_with_aliases(run), is_sql=True) for run in runs]


def _with_aliases(run: list[Token]) -> tuple[Token, ...]:
    """`Client AS c` is one token, spelt `Client c`."""
    found: list[Token] = []
    for token in run:
        follows_table = (
            found[1:] and found[-1].is_name and found[-2].text.lower() in ("from", "join")
        )
        is_keyword = token.text.lower() in (*_CLAUSES, "on", "using")
        if is_keyword or not (follows_table and token.is_name):
            found.append(token)
        elif token.text.lower() != "as":
            found[-1] = Token(f"{found[-1].text} {token.text}", found[-1].start, token.end)
    return tuple(found)
