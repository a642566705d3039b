"""People's names, compared across accents, case and order, and turned into file names."""

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")

_SPELT_OUT = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@lru_cache(maxsize=8192)  # a page of the app folds the same names many times
def folded(text: str) -> str:
    """`le gall jean noel` for `LE GALL, Jean-Noël`."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_SPELT_OUT)
    bare = "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(re.findall(r"[^\W_]+", bare))


def in_any_order(name: str) -> str:
    """`jean martin` for `MARTIN Jean`, and for `Jean Martin`."""
    return " ".join(sorted(folded(name).split()))


def without_number(name: str) -> str:
    """A name without the number that tells it from a namesake's."""
    return re.sub(r"\s*\(\d+\)$", "", name)


def spellings(name: str) -> set[str]:
    """Two names are the same if they share one of these. `Le Gall` may be typed `Legall`."""
    found = set()
    for version in (name, re.sub("[œŒ]", "", name)):  # Capytale drops the œ
        words = folded(version).split()[:12]
        found |= {"".join(words[i:] + words[:i]) for i in range(len(words))}
        found.add(" ".join(sorted(words)))
    return found - {""}


class Directory(Generic[T]):
    """Finds everything that bears a name, in a time that does not grow with the class."""

    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        self.exact: dict[str, dict[T, None]] = defaultdict(dict)
        self.loose: dict[str, dict[T, None]] = defaultdict(dict)
        for name, value in named:
            self.add(name, value)

    def add(self, name: str, value: T) -> None:
        self.exact[name][value] = None
        for key in spellings(name) | spellings(without_number(name)):
            self.loose[key][value] = None

    def alike(self, name: str) -> list[T]:
        keys = sorted(spellings(name))
        return list(dict.fromkeys(value for key in keys for value in self.loose.get(key, ())))

    def find(self, name: str) -> list[T]:
        """What bears exactly this name, or else any spelling of it."""
        return list(self.exact.get(name, ())) or self.alike(name)


def directory_of(names: Iterable[str]) -> Directory[str]:
    """It finds the names themselves."""
    return Directory((name, name) for name in names)


def masked(text: str, names: Iterable[str]) -> str:
    """Without the words of these names."""
    words = {word for name in names for word in folded(name).split() if len(word) > 2}
    return re.sub(r"[^\W\d_]+", lambda word: "•••" if folded(word[0]) in words else word[0], text)


def file_stem(name: str) -> str:
    """Short, plain and allowed on Windows; two names may give the same."""
    stem = "-".join(re.findall(r"[a-z0-9]+", folded(name)))[:50].strip("-")
    return f"{stem}_" if not stem or _RESERVED.fullmatch(stem) else stem


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """A distinct file name for each name."""
    stems = {name: file_stem(name) for name in names}
    uses = Counter(stems.values())
    return {
        name: stem if uses[stem] == 1 else f"{stem}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
        for name, stem in stems.items()
    }
