"""Giving students their variants: from a name alone, or to a whole roster."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from grader.course.records.allotments import Allotment, Allotments, name_key
from grader.course.records.assignment import Assignment, digest
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.exercise.model import Variant
from grader.exercise.variants import drawing
from grader.messages import Message


class Allotter:
    """For the exercises of one paper. What the `stored` assignment has handed out wins."""

    def __init__(
        self, bank: Bank, slugs: Iterable[str], exam: Exam | None, stored: Assignment | None = None
    ) -> None:
        self.parameters = {slug: found for slug in slugs if (found := bank.parameters(slug))}
        self.seed, self.versions = (exam.seed, exam.versions) if exam else ("", 0)
        rows = stored.allotments if stored else ()
        given = [row for row in rows if row.is_handed_out]
        # A class that was marked before an exercise varied has had its common statement.
        for slug in sorted(_marked_with_no_variant(stored) & self.parameters.keys()):
            if not any(row.slug == slug for row in given):
                given.append(Allotment("", slug, self.parameters[slug].default, is_handed_out=True))
        self.handed_out = Allotments(given)
        self.handed_out_from = stored.handed_out_from if stored else {}
        self.lettered = {slug: self._lettered(slug) for slug in self.parameters}
        self._optional = {s for s in self.parameters if bank.front_matter(s).has_optional_variants}

    @property
    def fingerprints(self) -> dict[str, str]:
        """By exercise, of all that its variants are drawn from."""
        terms = self.seed, self.versions
        return {slug: digest(own.fingerprint, *terms) for slug, own in self.parameters.items()}

    def edits(self) -> list[Message]:
        """Of the exercises whose values have changed since they were handed out."""
        then, now = self.handed_out_from, self.fingerprints
        edited = (slug for slug in then if then[slug] != now.get(slug, then[slug]))
        return [Message("variants.edited", slug=slug) for slug in edited]

    def of(self, name: str, slug: str) -> Allotment:
        if handed_out := self.handed_out.of(name, slug):
            return handed_out
        if versions := self.lettered[slug]:
            rank = drawing.rank_among(len(versions), self.seed, name_key(name))
            return replace(versions[rank], name=name, is_handed_out=False)
        first = next(drawing.draws(self.parameters[slug], self._seed(slug), name_key(name)))
        return Allotment(name, slug, first)

    def common_statement(self, slug: str) -> Allotment:
        """The solution's own values."""
        is_handed_out = any(row.slug == slug for row in self.handed_out.rows)
        is_open = slug in self._optional and not (is_handed_out or self.seed or self.versions)
        return Allotment("", slug, self.parameters[slug].default, is_open=is_open)

    def of_student(self, name: str) -> list[Allotment]:
        if not name_key(name):
            raise UsageError("variants.no_name", name=name)
        return [self.of(name, slug) for slug in self.parameters]

    def by_letter(self) -> dict[str, list[Allotment]]:
        found = defaultdict(list)
        for row in (row for rows in self.lettered.values() for row in rows if row.letter):
            found[row.letter].append(row)
        return found

    def dealt(self, names: Sequence[str]) -> list[Allotment]:
        """All that is handed out, once these students have theirs too. Letters take turns."""
        rows = list(self.handed_out.rows)
        for slug, parameters in self.parameters.items():
            new = list({name_key(n): n for n in names if not self.handed_out.of(n, slug)}.values())
            earlier = [row for row in rows if row.slug == slug and row.name]
            if versions := self.lettered[slug]:
                rows += (row for row in versions if row not in rows)
                turns = enumerate(new, len(earlier))
                rows += (replace(versions[rank % len(versions)], name=name) for rank, name in turns)
            else:
                taken = [row.variant for row in earlier]
                found = drawing.dealt(parameters, self._seed(slug), list(map(name_key, new)), taken)
                rows += (Allotment(n, slug, each) for n, each in zip(new, found, strict=True))
        return list(dict.fromkeys(replace(row, is_handed_out=True) for row in rows))

    def _seed(self, slug: str) -> str:
        return f"{self.seed}/{slug}"

    def _lettered(self, slug: str) -> list[Allotment]:
        """A single version is the common statement, and needs no letter."""
        if rows := [row for row in self.handed_out.rows if row.slug == slug]:
            return [row for row in rows if not row.name]
        found = drawing.versions(self.parameters[slug], self._seed(slug), self.versions or 1)
        letters = ascii_uppercase if self.versions > 1 else [""]
        pairs = zip(found[: self.versions], letters, strict=False)
        return [Allotment("", slug, variant, letter) for variant, letter in pairs]


def _marked_with_no_variant(stored: Assignment | None) -> set[str]:
    submissions = stored.submissions.values() if stored else ()
    results = (marked.result for submission in submissions for marked in submission.copies)
    return {result.exercise for result in results if result.variant is None}


def by_slug(rows: Iterable[Allotment]) -> dict[str, Variant]:
    return {row.slug: row.variant for row in rows}
