"""Reading a copy function by function, so that its drafts share all that they leave unchanged."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grader.code.program import Program, Statement
from grader.code.recovery import Parsed, parse

_LONGEST_KEPT = 30_000  # characters
# With these, pieces that are each valid may make a file that is not, or has other line numbers.
_ACROSS_PIECES = re.compile(r"global|__future__|\r")


class Piece(NamedTuple):
    """Some lines of a copy. It is shared, so nothing in it may be changed."""

    parsed: Parsed
    statements: list[Statement]


def read_whole(text: str) -> Piece:
    """What `parse` gives, and its statements."""
    if len(text) > _LONGEST_KEPT or _ACROSS_PIECES.search(text):
        return read_piece(0, text)
    lines = text.split("\n")
    cuts = [index for index, line in enumerate(lines) if index and line.startswith("def ")]
    bounds = pairwise([0, *cuts, len(lines)])
    pieces = [read_piece(start, "\n".join(lines[start:end])) for start, end in bounds]
    if any(piece.parsed.problems or piece.parsed.retabbed for piece in pieces):
        return read_piece(0, text)  # a cut may have fallen in a string, or after a decorator
    body = [node for piece in pieces for node in piece.parsed.body]
    return Piece(Parsed(body), [statement for piece in pieces for statement in piece.statements])


def read_piece(lines_above: int, text: str) -> Piece:
    return (_kept if len(text) <= _LONGEST_KEPT else _read)(lines_above, text)


def _read(lines_above: int, text: str) -> Piece:
    parsed = parse("\n" * lines_above + text)
    return Piece(parsed, Program.of(parsed.body, frozenset()).statements)


_kept = lru_cache(maxsize=128)(_read)
