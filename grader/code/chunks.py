"""Reading a copy function by function, so that its drafts share all that they leave unchanged."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from grader.code.program import Program, Statement
from grader.code.recovery import Parsed, parse

_LONGEST_KEPT = 30_000  # characters
# With these, chunks that are each valid may make a file that is not, or has other line numbers.
_ACROSS_CHUNKS = re.compile(r"global|__future__|\r")


class Chunk(NamedTuple):
    """Some lines of a copy. It is shared, so nothing in it may be changed."""

    parsed: Parsed
    statements: list[Statement]


def read_whole(text: str) -> Chunk:
    """What `parse` gives, and its statements."""
    if len(text) > _LONGEST_KEPT or _ACROSS_CHUNKS.search(text):
        return read_chunk(0, text)
    lines = text.split("\n")
    cuts = [index for index, line in enumerate(lines) if index and line.startswith("def ")]
    bounds = pairwise([0, *cuts, len(lines)])
    chunks = [read_chunk(start, "\n".join(lines[start:end])) for start, end in bounds]
    if any(chunk.parsed.problems or chunk.parsed.retabbed for chunk in chunks):
        return read_chunk(0, text)  # a cut may have fallen in a string, or after a decorator
    body = [node for chunk in chunks for node in chunk.parsed.body]
    return Chunk(Parsed(body), [statement for chunk in chunks for statement in chunk.statements])


def read_chunk(lines_above: int, text: str) -> Chunk:
    return (_kept if len(text) <= _LONGEST_KEPT else _read)(lines_above, text)


def _read(lines_above: int, text: str) -> Chunk:
    parsed = parse("\n" * lines_above + text)
    return Chunk(parsed, Program.of(parsed.body, frozenset()).statements)


_kept = lru_cache(maxsize=128)(_read)
