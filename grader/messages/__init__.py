"""Every sentence that a user reads, from one catalogue per language.

A catalogue is a folder with one TOML file per area: the key `bank.unknown` is the entry
`unknown` of `fr/bank.toml`. An entry is a `str.format` template, or a table of the two
templates `one` and `other`, chosen by the parameter `count`.
"""

import tomllib
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("fr", "en")


class Message:
    """A sentence whose language is not chosen yet. Its parameters may be messages too."""

    def __init__(self, key: str, /, **params: object) -> None:
        self.key = key
        self.params = params

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.params!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.params) == (other.key, other.params)

    def __hash__(self) -> int:
        return hash(self.key)


def verbatim(text: str) -> Message:
    """Someone's own words, which are the same in every language."""
    return Message("feedback.verbatim", text=text)


@dataclass(frozen=True)
class Language:
    """Puts messages into words: `say = Language("fr")`, then `say("area.key", name=...)`."""

    code: str = "fr"

    def __call__(self, key: str, /, **params: object) -> str:
        area, name = key.split(".", 1)
        entry = catalogue(self.code, area)[name]
        if isinstance(entry, dict):
            count = params["count"]
            singular = count == 1 or (count == 0 and self.code == "fr")
            entry = entry["one" if singular else "other"]
        words = {k: self.text(v) if isinstance(v, Message) else v for k, v in params.items()}
        return str(entry).format(**words)

    def text(self, message: Message | str) -> str:
        """A message in words. A string is an author's own text and stays as it is."""
        return message if isinstance(message, str) else self(message.key, **message.params)

    def number(self, value: Fraction | float) -> str:
        """Points for display: two decimals at most, with the language's decimal mark."""
        text = f"{rounded(value):.2f}".rstrip("0").rstrip(".")
        return text.replace(".", ",") if self.code == "fr" else text

    def points(self, value: Fraction) -> str:
        """`1,5 point`, `2 points`: in French the plural starts at two."""
        count = 1 if value < 2 and self.code == "fr" else value
        return self("exercise.points", points=self.number(value), count=count)


def printable(text: str, size: int = 600) -> str:
    """Text from a copy, with nothing that could drive a terminal."""
    cut = text if len(text) <= size else text[:size] + "..."
    return "".join(c if c.isprintable() or c in "\n\xa0\u202f" else repr(c)[1:-1] for c in cut)


def rounded(value: Fraction | float) -> int | float:
    """Points to two decimals, halves going up, as a teacher rounds them."""
    hundredths = (Fraction(value) * 200 + 1) // 2
    return hundredths // 100 if hundredths % 100 == 0 else hundredths / 100


@cache
def catalogue(language: str, area: str) -> dict[str, Any]:
    path = Path(__file__).parent / language / f"{area}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
