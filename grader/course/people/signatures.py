"""The students that a copy's name speaks of: `TP3-Roux-Paul-ECG1`, `Benali-Roux`, `tp moreau`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.course.names import folded, spellings
from grader.course.people.roster import RosterLine

_MOST_WORDS, _LONGEST_NAME = 30, 8
_COMMON = 3  # a word that is in so many file names, and is nobody's, is about the work
_FILLERS = re.compile(
    r"\d+|[a-z]|tp|td|dm|ds|devoirs?|info|informatique|python|py|maths?|ec[egst]|[mp][pc]si|classe"
    r"|finale?|def|version|copie|copy|rendu|corrige|ok|bis|brouillon|exo?|exercices?|questions?"
    r"|untitled|sans|titre|script|notebook|capytale|main|fichier|et|and|avec|binome|de|du|no"
)


def words_of(name: str) -> list[str]:
    """`tp 3 hugo ferrand` for `TP3HugoFerrand`."""
    spaced = re.sub(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-ZÀ-Þ])(?=[A-ZÀ-Þ][a-zà-ÿ])", " ", name)
    return re.findall(r"\d+|[^\d\s]+", folded(spaced))[:_MOST_WORDS]


@dataclass(frozen=True)
class Signature:
    lines: tuple[int, ...]  # of the roster, by index
    is_clear: bool  # it can mean these students and no others
    rest: str  # the words that may be someone else's name
    is_full: bool  # with first names


class Signatures:
    """`names` are those of all the copies."""

    def __init__(self, roster: Sequence[RosterLine], names: Iterable[str]) -> None:
        self.words = [set(words_of(line.name)) | set(folded(line.name).split()) for line in roster]
        self.full: dict[str, set[int]] = defaultdict(set)
        self.last: dict[str, set[int]] = defaultdict(set)
        self.parts: dict[str, set[int]] = defaultdict(set)
        for index, line in enumerate(roster):
            for spelling in spellings(line.name):
                self.full[spelling].add(index)
            self.last["".join(line.surname.split())].add(index)
            for word in self.words[index]:
                self.parts[word].add(index)
        uses = Counter(word for name in names for word in set(words_of(name)))
        self.common = {word for word, count in uses.items() if count >= _COMMON} - self.parts.keys()

    def is_filler(self, word: str) -> bool:
        return word in self.common or bool(_FILLERS.fullmatch(word))

    def read(self, name: str) -> Signature:
        words = words_of(name)
        taken, lines, is_clear = set[int](), list[int](), True
        for span, found in self.runs(words, self.full):
            if taken.issuperset(span):
                continue  # « Léa Martin » inside « Léa-Rose Martin »
            is_clear = is_clear and len(found) == 1 and taken.isdisjoint(span)
            taken.update(span)
            lines += sorted(found)
        by_surname = []
        for span, found in self.runs(words, self.last):
            if taken.isdisjoint(span) and not all(self.is_filler(words[i]) for i in span):
                # It may be someone's first name, or be made of two other surnames.
                bearers = found.union(*(self.parts.get(words[i], ()) for i in span if words[i][2:]))
                is_clear = is_clear and len(bearers) == 1
                taken.update(span)
                by_surname += sorted(bearers)
        theirs = {word for line in by_surname for word in self.words[line]}
        left = [word for i, word in enumerate(words) if i not in taken and word not in theirs]
        rest = [word for word in left if not self.is_filler(word)]
        if by_surname:
            initials = {word[0] for word in theirs} | set("nqv")
            is_clear = is_clear and not rest
            is_clear = is_clear and all(word in initials for word in left if _is_initial(word))
        return Signature(
            tuple(dict.fromkeys(lines + by_surname)), is_clear, " ".join(rest), not by_surname
        )

    @staticmethod
    def runs(words: list[str], index: dict[str, set[int]]) -> Iterator[tuple[range, set[int]]]:
        """The runs of words that spell an entry of the index, the longest first."""
        for size in range(min(len(words), _LONGEST_NAME), 0, -1):
            for start in range(len(words) - size + 1):
                if found := index.get("".join(words[start : start + size])):
                    yield range(start, start + size), found


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.isalpha()
