"""Code cut into lines of highlighted runs, with its blanks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

from pygments.lexers import get_lexer_by_name
from pygments.token import Token
from pygments.util import ClassNotFound

from grader.code.trees import BLANK
from grader.exercise.model import ListingPiece
from grader.publish.nodes import Node

DOTS = "." * 10
SHORT = 28  # lines: a listing up to this length is never split across pages

_STYLES: tuple[tuple[Any, str], ...] = (
    (Token.Comment, "comment"),
    (Token.Keyword, "keyword"),
    (Token.Operator.Word, "keyword"),
    (Token.String, "string"),
    (Token.Number, "number"),
    (Token.Name.Builtin, "builtin"),
    (Token.Name.Function, "function"),
)
_QUERY = re.compile(
    r"""(?s)("{3}|'{3}|["'])(\s*(?:SELECT|INSERT|UPDATE|DELETE|CREATE|WITH)\s.*?)\1"""
)


@dataclass(frozen=True)
class StyledRun:
    text: str
    style: str = ""  # one of _STYLES, `blank`, or empty
    filled: bool = False  # what a blank hid, in a correction


def listing(
    code: str | Iterable[ListingPiece],
    language: str = "python",
    reveal: bool = False,
    first: int = 0,
) -> Node:
    """A listing whose lines are numbered from `first`, or not at all if it is 0.

    Without `reveal`, hidden pieces are dropped before anything looks at them.
    """
    pieces = [ListingPiece(code)] if isinstance(code, str) else list(code)
    shown = [BLANK if piece.hidden and not reveal else piece.text for piece in pieces]
    styles = iter(_styles("".join(shown), language))
    marked: list[tuple[str, str, bool]] = []
    for piece, text in zip(pieces, shown, strict=True):
        own = [(character, next(styles), piece.hidden) for character in text]
        marked += [(".", "blank", False)] * len(DOTS) if piece.hidden and not reveal else own
    rows: list[list[tuple[str, str, bool]]] = [[]]
    for mark in marked:
        if mark[0] == "\n":
            rows.append([])
        else:
            rows[-1].append(mark)
    while len(rows) > 1 and not rows[-1]:
        rows.pop()
    lines = [_runs(row) for row in rows]
    attrs = {"lines": lines, "first": first if len(lines) > 1 else 0, "short": len(lines) <= SHORT}
    text = "\n".join("".join(run.text for run in line) for line in lines)
    return Node("listing", text=text, attrs={**attrs, "longest": max(map(len, rows))})


def _runs(row: list[tuple[str, str, bool]]) -> list[StyledRun]:
    indent = next((index for index, mark in enumerate(row) if mark[0] not in " \t"), len(row))
    row = [(mark[0], "", False) for mark in row[:indent]] + row[indent:]
    return [
        StyledRun("".join(mark[0] for mark in marks).replace("\t", "    "), style, filled)
        for (style, filled), marks in groupby(row, lambda mark: mark[1:])
    ]


@lru_cache(maxsize=256)
def _styles(code: str, language: str) -> tuple[str, ...]:
    """The style of each character. A Python string that holds a query is read as SQL."""
    styles = [""] * len(code)
    try:
        lexer = get_lexer_by_name(language or "text")
    except ClassNotFound:
        return tuple(styles)
    for start, token, text in lexer.get_tokens_unprocessed(code + "\n"):
        style = next((name for family, name in _STYLES if token in family), "")
        styles[start : start + len(text)] = [style] * len(text)
    if language == "python":
        for query in _QUERY.finditer(code):
            styles[query.start(2) : query.end(2)] = _styles(query[2], "sql")
    return tuple(styles[: len(code)])
