"""Which copy goes with which lines of the roster. docs/classroom.md gives the rules."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from grader.course.names import Directory, directory_of, folded, without_number
from grader.course.people.roster import RosterLine
from grader.course.people.signatures import Signature, Signatures
from grader.intake.platforms import stem

MAX_COMPARISONS = 1_000_000  # of names that matched nothing, in search of a misspelling
_NEAR = 85
_MOST_SUGGESTED = 5

Candidates = dict[int, list[str]]  # the names of copies, by index in the roster


@dataclass
class Matching:
    found: dict[int, str] = field(default_factory=dict)  # the copy's name, by index in the roster
    doubts: Candidates = field(default_factory=dict)  # the names that it might bear


def match(
    roster: Sequence[RosterLine],
    participants: Mapping[str, str],
    files: Mapping[str, Collection[str]] | None = None,
) -> Matching:
    """`participants` maps the name on each copy to its number in Moodle, if it has one.

    `files` has the names of each copy's files and its opening comments, which may name others.
    """
    matcher = _Matcher(roster, participants)
    if roster:
        matcher.by_teacher()
        matcher.by_number()
        matcher.by_name()
        matcher.by_group()
        matcher.by_signature(files or {})
        matcher.suspect()
    return matcher.matching


def is_personal(copy: str, line: RosterLine) -> bool:
    """The number that Moodle gave to this copy is the student's, and not a group's."""
    if line.group and folded(copy) == folded(line.group):
        return False
    if _is_anonymous(copy) or _is_anonymous(line.name):
        return _is_anonymous(copy)
    own, listed = (set(folded(without_number(name)).split()) for name in (copy, line.name))
    is_alike = directory_of([copy]).alike(line.name)
    return bool(is_alike) or len(own & listed) >= min(2, len(own), len(listed) - 1 or 1)


def misfiled(roster: Sequence[RosterLine], files: Collection[tuple[str, str]]) -> set[str]:
    """Of these pairs of a student and a file, the files whose name is another student's alone."""
    signatures = Signatures(roster, {student for student, _ in files})
    found = set()
    for student, file in files:
        folder, own = signatures.read(student), signatures.read(stem(file))
        is_signed = own.is_clear and own.lines and not own.rest
        if (
            is_signed
            and set(own.lines).isdisjoint(folder.lines)
            and (own.is_full or not folder.lines)
        ):
            found.add(file)
    return found


def loose_file_owners(roster: Sequence[RosterLine], names: Collection[str]) -> dict[str, str]:
    """The roster's name for the loose files of a student who handed in several."""
    signatures, linked = Signatures(roster, names), {line.copy for line in roster}
    exact = Directory((line.name, line) for line in roster)
    own = defaultdict(list)
    for name in names:
        signature = signatures.read(name)
        if signature.is_clear and len(signature.lines) == 1 and not signature.rest:
            own[roster[signature.lines[0]].name].append(name)
    return {
        name: listed
        for listed, found in own.items()
        # Two bare names, or one that the teacher has linked, may be those of namesakes.
        if found[1:] and sum(bool(exact.alike(name)) for name in found) < 2
        if linked.isdisjoint(found) and (listed in found or listed not in names)
        for name in found
    }


def _is_anonymous(name: str) -> bool:
    return bool(re.fullmatch(r"Participant \d+", name))


class _Matcher:
    def __init__(self, roster: Sequence[RosterLine], participants: Mapping[str, str]) -> None:
        self.roster, self.participants = roster, participants
        self.matching = Matching()
        self.copies = directory_of(participants)
        self.groups = {folded(line.group) for line in roster if line.group}
        self.signatures = Signatures(roster, participants)
        self.hints: list[tuple[str, Signature]] = []  # the copies that may have another author

    @property
    def waiting(self) -> list[tuple[int, RosterLine]]:
        found = self.matching.found
        return [(i, line) for i, line in enumerate(self.roster) if i not in found and not line.copy]

    @property
    def strays(self) -> list[str]:
        taken = set(self.matching.found.values())
        return [name for name in self.participants if name not in taken]

    def settle(self, candidates: Candidates, *, may_share: bool = False) -> None:
        """A line takes a copy if it fits no other, and unless they may share, no other line."""
        claims = Counter(name for names in candidates.values() for name in names)
        for index, names in candidates.items():
            if len(names) == 1 and (may_share or claims[names[0]] == 1):
                self.matching.found[index] = names[0]
                self.matching.doubts.pop(index, None)
            elif names:
                self.doubt(index, names)

    def doubt(self, index: int, names: Collection[str]) -> None:
        known = self.matching.doubts.get(index, [])
        self.matching.doubts[index] = sorted({*known, *names})

    def by_teacher(self) -> None:
        linked = ((index, line.copy) for index, line in enumerate(self.roster) if line.copy)
        candidates = {
            i: self.copies.find(name) or self.copies.find(stem(name)) for i, name in linked
        }
        self.settle(candidates, may_share=True)

    def by_number(self) -> None:
        numbered = defaultdict(list)
        for name, number in self.participants.items():
            if number and folded(name) not in self.groups:
                numbered[number].append(name)
        self.settle(
            {
                index: [name for name in numbered[line.participant] if is_personal(name, line)]
                for index, line in self.waiting
            }
        )

    def by_name(self) -> None:
        # The teacher may have linked a partner to the copy of the student who handed it in.
        owned = {
            name
            for index, name in self.matching.found.items()
            if not self.roster[index].copy or name in self.copies.alike(self.roster[index].name)
        }
        self.settle(
            {
                index: [name for name in self.copies.alike(line.name) if name not in owned]
                for index, line in self.waiting
            }
        )

    def by_group(self) -> None:
        named = defaultdict(list)
        for name in self.participants:
            named[folded(name)].append(name)
        candidates = {i: named[folded(line.group)] for i, line in self.waiting if line.group}
        self.settle(candidates, may_share=True)

    def by_signature(self, files: Mapping[str, Collection[str]]) -> None:
        """By the names that a copy bears among other words."""
        found = self.matching.found
        already_doubted = set(self.matching.doubts)
        candidates = self.named_by_strays()
        for index, name in list(found.items()):
            for text in files.get(name, ()):
                self.add_partners(index, text, candidates)
        waiting = dict(self.waiting).keys() - already_doubted
        self.settle({i: names for i, names in candidates.items() if i in waiting}, may_share=True)
        # A student with a copy of their own, and a share in another: only the teacher can choose.
        taken = set(found.values())
        for index, names in candidates.items():
            shared = [name for name in names if name in taken]
            if index not in waiting and index in found and not self.roster[index].copy and shared:
                self.doubt(index, [found.pop(index), *shared])

    def named_by_strays(self) -> Candidates:
        disputed = {name for names in self.matching.doubts.values() for name in names}
        candidates: Candidates = defaultdict(list)
        for name in self.strays:
            signature = self.signatures.read(name)
            self.hints.append((name, signature))
            if signature.is_clear and name not in disputed:
                for index in signature.lines:
                    candidates[index].append(name)
        return candidates

    def add_partners(self, author: int, text: str, candidates: Candidates) -> None:
        """A student may name a partner beside themselves, in a file name inside their own folder.

        `text` is that name, or an opening comment. Any other mention only raises a doubt.
        """
        copy, is_comment = self.matching.found[author], text.startswith("#")
        signature = self.signatures.read(text if is_comment else stem(text))
        is_signed = author in signature.lines and not is_comment
        for other in (line for line in signature.lines if line not in self.matching.found):
            if is_signed and signature.is_clear:
                if copy not in candidates[other]:
                    candidates[other].append(copy)
            elif other not in candidates:
                self.doubt(other, [copy])
        if is_signed:
            self.hints.append((copy, signature))

    def suspect(self) -> None:
        """A student is not called absent while a copy bears a part of their name, or no name."""
        matching, strays = self.matching, set(self.strays)
        missing = [i for i in range(len(self.roster)) if i not in matching.found]
        missing = [index for index in missing if index not in matching.doubts]
        if not 0 < len(self.hints) * len(missing) <= MAX_COMPARISONS:
            return
        nameless = [n for n, sign in self.hints if n in strays and not (sign.lines or sign.rest)]
        for index in missing:
            near = [
                name
                for name, signature in self.hints
                if (name in strays and index in signature.lines)
                or self.is_near(self.roster[index], signature.rest)
                or (name in strays and self.is_near(self.roster[index], folded(name)))
            ]
            if names := near or nameless[:_MOST_SUGGESTED]:
                self.doubt(index, names)

    def is_near(self, line: RosterLine, words: str) -> bool:
        from rapidfuzz import fuzz

        if not words or _is_anonymous(line.name):
            return False
        if fuzz.token_set_ratio(folded(line.name), words) >= _NEAR:
            return True
        surnames = ["".join(line.surname.split())] if line.surname else folded(line.name).split()
        letters = words.replace(" ", "")
        return any(
            fuzz.partial_ratio(surname, letters) >= _NEAR
            or any(fuzz.ratio(surname, word) >= _NEAR for word in words.split())
            for surname in surnames
            if 4 < len(surname) <= len(letters) + 1
        )
