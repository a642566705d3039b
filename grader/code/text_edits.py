"""Changes to a text, by offsets in characters."""

from collections.abc import Iterable
from typing import NamedTuple


class TextEdit(NamedTuple):
    """Put `text` in place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[TextEdit]) -> str:
    """The edits are made from the last up, so that the offsets of the others stay true."""
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
