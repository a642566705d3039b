"""Which exercise a file answers, and so what each student handed in for each."""

import re
from collections.abc import Iterable, Sequence

from grader.errors import ExerciseError, near_match
from grader.exercise.bank import Bank
from grader.exercise.model import tags_in
from grader.intake.folders import Unusable
from grader.intake.model import Copy, Skipped
from grader.locating.versions import has_work, imports, one_copy, plain_name
from grader.messages import Message

_DEFINED = re.compile(
    r"(?m)^[ \t]*(?:(?:[dD]ef|class)[ \t]+([^\W\d]\w*)|([^\W\d][\w, ]*)(?::[^=\n]*)?=(?!=))"
)
MOST_VERSIONS = 3  # that are marked beside a copy


class Recogniser:
    """Chooses among `slugs`, or by default among the whole bank, the user's exercises first."""

    def __init__(self, bank: Bank, slugs: Sequence[str] = ()) -> None:
        self.bank = bank
        self.forced = len(slugs) == 1  # the teacher named the one exercise
        self.ids = {slug: bank.question_ids(slug) for slug in slugs or bank.slugs()}
        self.own = set(slugs or bank.slugs(own=True))
        self.together = bool(slugs)  # they were set together, so one file may answer several
        self.skeletons: dict[str, set[str]] = {}

    def exercises(self, copy: Copy) -> list[str]:
        """The exercises that a file answers. There are several if it holds a whole exam."""
        found = self.candidates(copy)
        return [] if any(slugs[1:] for slugs in found) else [slugs[0] for slugs in found]

    def candidates(self, copy: Copy) -> list[list[str]]:
        """For each exercise that a file answers, the slugs that fit it equally: one, as a rule."""
        names = _defined(copy.all_text)
        plain = set(map(plain_name, names))
        found = {slug: {n for n in ids if plain_name(n) in plain} for slug, ids in self.ids.items()}
        if not any(found.values()):
            found = {
                slug: {name for name in ids if near_match(name, names, cutoff=0.8)}
                for slug, ids in self.ids.items()
            }

        def rank(slug: str) -> tuple[bool, int, bool, float]:
            share = len(found[slug]) / len(self.ids[slug])
            is_own = slug in self.own and 2 * len(found[slug]) >= max(map(len, found.values()))
            return is_own, len(found[slug]), slug in copy.file, share

        chosen, taken = list[list[str]](), set[str]()
        for slug in sorted((slug for slug in found if found[slug]), key=rank, reverse=True):
            fresh = found[slug] - taken
            # A helper that happens to bear a question's name does not make a second exercise.
            is_there = len(fresh) > 1 and 2 * len(fresh) > len(self.ids[slug])
            if not chosen or is_there or (self.together and fresh):
                alike = (s for s in found if (found[s], rank(s)[0]) == (found[slug], rank(slug)[0]))
                chosen.append(self.told_apart(copy, list(dict.fromkeys([slug, *alike]))))
                taken |= found[slug]
        return chosen

    def told_apart(self, copy: Copy, slugs: list[str]) -> list[str]:
        """Those whose own lines of skeleton the copy holds most of, or else whose name it bears."""
        defined = re.findall(r"(?m)^def +(\w+)", copy.source)
        is_twice = any(defined.count(name) > 1 for name in self.ids[slugs[0]])
        if not slugs[1:] or (self.together and is_twice):  # it may answer both
            return slugs
        lines = set(map(_without_spaces, copy.all_text.split("\n")))

        def clues(slug: str) -> tuple[bool, int, bool]:
            shared = set.intersection(*map(self.skeleton, slugs))
            spelt = r"[\W_]?".join(map(re.escape, slug.split("_")))
            named = re.search(rf"(?<![^\W_]){spelt}(?![^\W_])", copy.file, re.I)
            is_tagged = bool(tags_in(copy.all_text, slug))
            return is_tagged, len(lines & self.skeleton(slug) - shared), bool(named)

        best = max(map(clues, slugs))
        return [slug for slug in slugs if clues(slug) == best]

    def skeleton(self, slug: str) -> set[str]:
        """The lines of its statement and its given code. A right answer is no clue."""
        from grader.exercise.skeleton import given_lines

        if slug not in self.skeletons:
            try:
                self.skeletons[slug] = set(map(_without_spaces, given_lines(self.bank.load(slug))))
            except ExerciseError:  # it is told when a copy is for this exercise
                self.skeletons[slug] = set()
        return self.skeletons[slug]

    def assign(
        self, files: Iterable[Copy | Skipped], alone: bool = False
    ) -> tuple[list[tuple[str, Copy]], list[Skipped]]:
        """One copy for each student and exercise, as (slug, copy), and the files left aside.

        A file given `alone` with its exercise is marked even if it answers nothing.
        """
        by_student: dict[str, list[Copy]] = {}
        skipped = []
        for file in files:
            if isinstance(file, Skipped):
                skipped.append(file)
            else:
                by_student.setdefault(file.student, []).append(file)
        copies = []
        for own in by_student.values():
            found, unused = self.copies(own, alone)
            copies += found
            skipped += [
                Unusable(f.student, f.file, self.why_unused(f), data=_readable(f)) for f in unused
            ]
        return copies, sorted(skipped, key=lambda file: file.file.split("/"))

    def copies(self, files: list[Copy], alone: bool) -> tuple[list[tuple[str, Copy]], list[Copy]]:
        """Those of one student, and the files that are in none and are no version of one."""
        named = {file.file: self.exercises(file) for file in files}
        answering: dict[str, list[Copy]] = {}
        for file in files:
            for slug in named[file.file]:
                answering.setdefault(slug, []).append(file)
        if self.together or not answering:
            for file in files:
                for slug in self.possible(file, named[file.file], alone):
                    if not any(slug in slugs for slugs in named.values()):
                        answering.setdefault(slug, []).append(file)
        copies = []
        for slug, own in answering.items():
            others = [f for f in files if f not in own and self.may_add(f, named[f.file], own)]
            copies.append((slug, one_copy(self.ids[slug], own, others)))
        used = {file.file for _, copy in copies for _, file in copy.files}
        used |= {file.file for own in answering.values() for file in own}
        return copies, [file for file in files if file.file not in used]

    def versions(self, slug: str, copy: Copy, files: Iterable[Copy]) -> list[Copy]:
        """The student's other files that answer this exercise, the latest first."""
        used = {file.file for _, file in copy.files}
        others = (f for f in files if f.file not in used and slug in self.exercises(f))
        return sorted(others, key=lambda file: -file.modified)[:MOST_VERSIONS]

    def possible(self, file: Copy, named: list[str], alone: bool) -> list[str]:
        """The exercises that a file may answer under names of the student's own."""
        if named:
            functions = set(re.findall(r"(?m)^def +(\w+)", file.source))
            known = (name for slug in self.ids for name in self.bank.function_names(slug))
            return list(self.ids) if self.ids.keys() - named and functions - set(known) else []
        if self.candidates(file) or not (has_work(file) or (alone and self.forced)):
            return []
        if self.together or len(self.own) == 1:
            return [slug for slug in self.ids if slug in self.own]
        return [slug for slug in self.ids if slug in file.name][:1]

    def may_add(self, file: Copy, named: list[str], answering: list[Copy]) -> bool:
        is_imported = any(imports(other, file) for other in answering)
        if self.candidates(file) and not named:
            return False
        return (
            not named
            or is_imported
            or bool(self.together and self.possible(file, named, alone=False))
        )

    def why_unused(self, file: Copy) -> Message:
        if twins := next((slugs for slugs in self.candidates(file) if slugs[1:]), None):
            return Message("variants.which_exercise", names=", ".join(sorted(twins)))
        is_unknown = has_work(file) and not self.together and len(self.own) != 1
        return Message("intake.no_exercise" if is_unknown else "intake.no_answer")


def _without_spaces(line: str) -> str:
    return "".join(line.split())


def _readable(file: Copy) -> bytes:
    return "\n\n".join([file.source, *(text for _, text in file.prose)]).encode("utf-8", "replace")


def _defined(text: str) -> set[str]:
    found = _DEFINED.findall(text)
    return {
        name.strip() for function, targets in found for name in (function or targets).split(",")
    }
