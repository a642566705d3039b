"""A copy's text while it is being mended. Each line remembers the line that it comes from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from grader.code.passages import Extents
from grader.code.tokens import tokens
from grader.diagnosis.mend import LineEdit, Mistake

PUNCTUATION = frozenset("()[]{},:.")  # it comes with the words that it holds, and is not counted
_LONGEST_QUOTE = 70


class Splice(NamedTuple):
    """Put `text` in place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str
    origins: tuple[int, ...] = ()  # of the resulting lines, unless they stay where they were


class Change(NamedTuple):
    """One candidate mend of one mistake."""

    kind: str
    splices: tuple[Splice, ...]
    code: str = ""  # what to quote of the student's; by default, what is replaced
    is_slip: bool = False
    is_borrowed: bool = False  # its text comes from a right answer
    moved: tuple[int, ...] = ()  # the origins of the lines that it moves


@dataclass(frozen=True)
class Draft:
    text: str
    origins: tuple[int, ...]  # for each line; 0 for one that answers to none of the copy's
    history: tuple[tuple["Draft", Change], ...] = ()  # each change, and the draft that it changed

    @classmethod
    def of(cls, source: str) -> Self:
        return cls(source, tuple(range(1, source.count("\n") + 2)))

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def origin_at(self, offset: int) -> int:
        return self.origins[self.line_at(offset) - 1]

    def origins_of(self, start: int, end: int) -> tuple[int, ...]:
        return self.origins[self.line_at(start) - 1 : self.line_at(end)]

    def moved(self, extents: Extents) -> Extents:
        """Where the scripts of the copy are in this draft."""
        lines = list(enumerate(self.origins, 1))
        return {
            name: replace(extent, lines={line for line, was in lines if was in extent.lines})
            for name, extent in extents.items()
        }

    def changed(self, change: Change) -> "Draft":
        draft = self.spliced(change.splices)
        return Draft(draft.text, draft.origins, (*self.history, (self, change)))

    def spliced(self, splices: Iterable[Splice]) -> "Draft":
        """With no record of a mistake. Splices at one place come out in the order given."""
        text, origins = self.text, list(self.origins)
        for start, end, new, given in reversed(sorted(splices, key=lambda splice: splice[:2])):
            first = text.count("\n", 0, start)
            last = first + text.count("\n", start, end)
            count, were = new.count("\n") + 1, origins[first : last + 1]
            origins[first : last + 1] = given or (were + were[-1:] * count)[:count]
            text = text[:start] + new + text[end:]
        return Draft(text, tuple(origins), self.history)

    def relocated(self, splice: Splice, other: "Draft") -> Splice | None:
        """A splice that was made for another draft, if its lines are here too, unchanged."""
        first, last = other.line_at(splice.start), other.line_at(splice.end)
        theirs = list(zip(other.origins, other.text.split("\n"), strict=True))
        mine = list(zip(self.origins, self.text.split("\n"), strict=True))
        for index in range(len(mine)):
            if mine[index : index + last - first + 1] == theirs[first - 1 : last]:
                shift = _length(mine[:index]) - _length(theirs[: first - 1])
                return splice._replace(start=splice.start + shift, end=splice.end + shift)
        return None

    @property
    def changes(self) -> list[Change]:
        return [change for _, change in self.history]

    def mistakes(self) -> list[Mistake]:
        return [before.mistake(change) for before, change in self.history]

    def mistake(self, change: Change) -> Mistake:
        """What a change to this draft says of the student's answer."""
        old = [self.text[splice.start : splice.end] for splice in change.splices]
        lines = change.moved or self.touched(change)
        return Mistake(
            kind=change.kind,
            lines=tuple(sorted(set(lines) - {0})),
            code=quoted(change.code or old[0]),
            is_slip=change.is_slip,
            written=self.written(change),
        )

    def touched(self, change: Change) -> list[int]:
        """The origins of the lines that a change rewrites, drops or adds to."""
        found: list[int] = []
        for start, end, _, origins in change.splices:
            were = self.origins_of(start, end)
            found += list(Counter(origins) - Counter(were)) or were
        return found

    def written(self, change: Change) -> int:
        """How many tokens a change adds, or 1 if it only moves or drops some."""
        old = _words(self.text[splice.start : splice.end] for splice in change.splices)
        return max(1, (_words(splice.text for splice in change.splices) - old).total())

    def line_edits(self, source: str) -> list[LineEdit]:
        """How it differs from `source`, the text that it started from."""
        now: dict[int, list[str]] = {}
        for origin, line in zip(self.origins, self.text.split("\n"), strict=True):
            if line.strip():
                now.setdefault(origin, []).append(line)
        moved = {origin for change in self.changes for origin in change.moved}
        order = list(now)
        edits = []
        for number, was in enumerate(source.split("\n"), 1):
            mended = "\n".join(now.get(number, ()))
            after = order[order.index(number) - 1] if number in moved and mended else 0
            if after or mended.rstrip() != was.rstrip():
                edits.append(LineEdit(number, was, mended, after))
        return edits

    def tidy_text(self, source: str) -> str:
        """Without the empty lines that dropped statements leave."""
        were = ["", *source.split("\n")]
        lines = zip(self.origins, self.text.split("\n"), strict=True)
        return "\n".join(line for origin, line in lines if line.strip() or line == were[origin])


def quoted(code: str) -> str:
    """The start of some code, on one line."""
    text = code.strip().partition("\n")[0]
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def _length(rows: list[tuple[int, str]]) -> int:
    """In characters, with the ends of the lines."""
    return sum(len(line) + 1 for _, line in rows)


def _words(texts: Iterable[str]) -> Counter[str]:
    found = (token.text for text in texts for token in tokens(text))
    return Counter(text for text in found if text not in PUNCTUATION)
