"""The search by edits: every single one, then a few in a row, guided by the probes."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, count, islice

from grader.code.tokens import tokens
from grader.diagnosis.alignment import Alignment
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Draft
from grader.diagnosis.edits.catalogue import USUAL, edits
from grader.diagnosis.edits.donors import differences
from grader.diagnosis.probes import Probes, Reading
from grader.diagnosis.trials import Trials

MOST_EDITS = 4
# Budgets: of a side search, then of `single`, `from_differences` and `in_a_row`.
_QUICK, _SINGLE, _DIFFERENCES, _IN_A_ROW = 200, 700, 80, 1000
_MOST_DONORS, _MOST_SUBSETS, _MOST_BLIND = 3, 300, 24
_ROUND = 25  # candidates, after which another draft may take its turn
_LISTING = 0.03  # what it costs to list a candidate
# A draft is worked on in the order of its fitness, less these for each edit and each round.
_PER_EDIT, _PER_ROUND = 0.03, 0.03
# How much likelier an edit is, if on another draft it helped, changed nothing, or did harm.
_HELPED, _IDLE, _HARMED = 4, 0.8, 0.25


@dataclass
class _OpenDraft:
    """A draft that more edits may mend."""

    draft: Draft
    reading: Reading | None
    edits: int = 0
    rounds: int = 0
    waiting: list[Change] | None = None  # the candidates not tried yet, once they are listed

    @property
    def promise(self) -> float:
        fitness = self.reading.fitness if self.reading else 0
        return fitness - _PER_EDIT * self.edits - _PER_ROUND * self.rounds


class EditSearch:
    """`given` holds the lines of the copy that no edit may touch."""

    def __init__(
        self, answer: AnswerText, trials: Trials, donors: Sequence[AnswerText], given: set[int]
    ) -> None:
        self.answer, self.trials, self.given = answer, trials, given
        self.donors = [donor for donor in donors[:_MOST_DONORS] if donor.clauses]
        self.readings: dict[str, Reading] = {}  # by the text of each draft
        self.behaviours = set[object]()
        self.open_drafts: list[tuple[float, int, _OpenDraft]] = []
        self.serials, self.size = count(), answer.size(given)
        self.effects: dict[object, float] = {}  # of each edit that was tried: `_HELPED` and so on

    @cached_property
    def probes(self) -> Probes | None:
        return Probes.chosen(self.trials, self.answer.draft, self.answer.question.id)

    @cached_property
    def sound_lines(self) -> set[int]:
        """The lines of the copy that a right answer has too."""
        alignments = (Alignment(donor, self.answer) for donor in self.donors)
        return {
            self.answer.draft.origin_at(mine.start)
            for alignment in alignments
            for theirs, mine in alignment.partner.items()
            if alignment.is_same(theirs, mine) and alignment.is_in_place(theirs)
        }

    @cached_property
    def start(self) -> _OpenDraft:
        reading = self.probes.read(self.answer.draft) if self.probes else None
        if reading and not (reading.agrees and all(reading.agrees)):
            self.behaviours.add(reading.behaviour)
        return _OpenDraft(self.answer.draft, reading)

    def modest(self) -> Draft | None:
        """A mend of one edit that keeps what the student wrote: it borrows a condition at most."""
        found = self.candidates(self.start)
        self.start.waiting = [
            c for c in found if not c.is_borrowed or c.kind == "missing_condition"
        ]
        self.start.waiting.sort(key=lambda change: not change.is_borrowed)
        return self.single(_QUICK)

    def single(self, budget: int) -> Draft | None:
        self.trials.allow(budget)
        while self.start.waiting != [] and not self.trials.is_spent:
            if mended := self.work_on(self.start):
                return mended
        return None

    def smallest(self) -> Draft | None:
        """One edit. Or else a few, borrowed or found in a row, whichever takes less effort."""
        if mended := self.single(_SINGLE):
            return self.dropped_instead(mended) or mended
        self.trials.allow(_DIFFERENCES if self.probes else _IN_A_ROW)
        borrowed = self.from_differences()
        if borrowed and self.effort(borrowed) <= 2:
            return borrowed
        self.trials.allow(_IN_A_ROW // 3 if borrowed else _IN_A_ROW)
        found = [draft for draft in (self.in_a_row(), borrowed) if draft]
        return min(found, key=self.effort, default=None)

    def dropped_instead(self, mended: Draft) -> Draft | None:
        """An edit may only keep a statement from running: then the statement is the mistake."""
        draft = self.answer.draft
        line = draft.line_at(mended.changes[-1].splices[0].start)
        self.trials.allow(_QUICK)
        for change in self.start.waiting or ():
            is_there = draft.line_at(change.splices[0].start) == line
            if is_there and change.kind == "extra_statement":
                dropped = draft.changed(change)
                return dropped if self.trials.passes(dropped) else None
        return None

    def effort(self, draft: Draft) -> int:
        return sum(mistake.effort for mistake in draft.mistakes() if not mistake.is_slip)

    def from_differences(self) -> Draft | None:
        """A few of the differences between the answer and a right one, the fewest first."""
        draft, usual = self.answer.draft, [c for c, odds in edits(self.answer) if odds >= USUAL]
        options = [differences(Alignment(donor, self.answer)) for donor in self.donors]
        options = [[_plainer(draft, c, usual) for c in changes] for changes in options]
        # With no probes to guide the search, pairs of usual edits are tried blindly.
        blind = [usual[:_MOST_BLIND]] if self.donors and not self.probes else []
        for size in range(2, MOST_EDITS + 1):
            for changes in blind + options if size == 2 else options:
                allowed = [change for change in changes if self.is_allowed(draft, change)]
                for chosen in islice(combinations(allowed, size), _MOST_SUBSETS):
                    if self.trials.is_spent:
                        return None
                    if (mended := _all_of(draft, chosen)) and self.is_mended(mended, size):
                        return mended
        return None

    def in_a_row(self) -> Draft | None:
        while self.open_drafts and not self.trials.is_spent:
            base = heapq.heappop(self.open_drafts)[-1]
            if mended := self.work_on(base):
                return self.pruned(mended)
            if base.waiting:
                self.keep(base)
        return None

    def keep(self, base: _OpenDraft) -> None:
        heapq.heappush(self.open_drafts, (-base.promise, next(self.serials), base))

    def work_on(self, base: _OpenDraft) -> Draft | None:
        """Try its next round of candidates."""
        changes = self.candidates(base) if base.waiting is None else base.waiting
        base.waiting, base.rounds = changes[_ROUND:], base.rounds + 1
        for change in changes[:_ROUND]:
            if self.trials.is_spent:
                return None
            if base.draft.written(change) > self.size + 2:  # the answer would be the mend's own
                continue
            if self.is_mended(draft := base.draft.changed(change), base.edits + 1):
                return draft
            if base.reading and (reading := self.readings.get(draft.text)):
                gain = reading.fitness - base.reading.fitness
                effect = _HELPED if gain > 0 else _HARMED if gain < 0 else _IDLE
                self.effects.setdefault(_identity(base.draft, change), effect)
        return None

    def candidates(self, base: _OpenDraft) -> list[Change]:
        """The likeliest first, by their kind, their line, and what they did to other drafts."""
        draft = base.draft
        reached = self.probes.suspicion(draft, base.reading) if self.probes and base.reading else {}
        scored = []
        for change, likelihood in edits(self.answer.of(draft), self.donors):
            start, end, text, _ = change.splices[0]
            suspicion = reached.get(draft.line_at(start), 0) if reached else 1
            if change.splices[1:] or "\n" in text + draft.text[start:end]:
                suspicion = max(suspicion, 0.5)  # it may change which lines are reached
            elif draft.origin_at(start) in self.sound_lines:
                suspicion /= 2
            if suspicion and self.is_allowed(draft, change):
                effect = self.effects.get(_identity(draft, change), 1)
                scored.append((round(likelihood * effect * suspicion, 2), change))
        self.trials.spent += _LISTING * len(scored)
        return [change for _, change in sorted(scored, key=lambda pair: -pair[0])]

    def is_allowed(self, draft: Draft, change: Change) -> bool:
        """Lines may be added beside given code, which itself stays as it is."""
        rewritten = (s for s in change.splices if s.start < s.end or "\n" not in s.text)
        return all(draft.origin_at(splice.start) not in self.given for splice in rewritten)

    def is_mended(self, draft: Draft, edits: int) -> bool:
        """If it is not, it is kept open when it does something new."""
        if not self.probes:
            return self.trials.passes(draft)
        if draft.text in self.readings:
            return False
        reading = self.readings[draft.text] = self.probes.read(draft)
        if reading.behaviour in self.behaviours:
            return False
        agrees = bool(reading.agrees) and all(reading.agrees)
        # The checks may accept another value than the solution's, such as another order.
        if (agrees or (edits == 1 and not reading.has_raised)) and self.trials.passes(draft):
            return True
        if not agrees:
            self.behaviours.add(reading.behaviour)
        if edits < MOST_EDITS and reading.agrees:
            self.keep(_OpenDraft(draft, reading, edits))
        return False

    def pruned(self, draft: Draft) -> Draft:
        """Without the edits that turn out not to be needed."""
        self.trials.allow(_QUICK)
        steps = list(draft.history[len(self.answer.draft.history) :])
        for size in (1, 2):  # two edits may undo each other
            for dropped in combinations(steps, size):
                kept = [step for step in steps if step not in dropped]
                shorter = _replayed(self.answer.draft, kept) if kept else None
                if len(kept) < len(steps) and shorter and self.trials.passes(shorter):
                    draft, steps = shorter, kept
        return draft


def _all_of(draft: Draft, changes: Sequence[Change]) -> Draft | None:
    """None if two of them overlap."""
    limit = len(draft.text)
    # From the last up, so that the places above stay valid.
    for change in reversed(sorted(changes, key=lambda change: min(change.splices)[:2])):
        if max(splice.end for splice in change.splices) > limit:
            return None
        draft, limit = draft.changed(change), min(change.splices).start
    return draft


def _plainer(draft: Draft, borrowed: Change, usual: list[Change]) -> Change:
    """A usual edit that comes to the same, since it names the mistake."""

    def words(change: Change) -> list[str]:
        text = draft.spliced(change.splices).text
        return [token.text.lower() for token in tokens(text[start : len(text) - after])]

    start, end, *_ = borrowed.splices[0]
    after = len(draft.text) - end
    inside = (c for c in usual if all(start <= s.start and s.end <= end for s in c.splices))
    return next((change for change in inside if words(change) == words(borrowed)), borrowed)


def _identity(draft: Draft, change: Change) -> object:
    """The same for an edit, whichever draft it is made to."""
    return tuple(
        (draft.origin_at(start), draft.text[start:end], text)
        for start, end, text, _ in change.splices
    )


def _replayed(draft: Draft, steps: Iterable[tuple[Draft, Change]]) -> Draft | None:
    """The same changes on another draft. None if one of them has lost its place."""
    for before, change in steps:
        splices = [draft.relocated(splice, before) for splice in change.splices]
        if None in splices:
            return None
        draft = draft.changed(change._replace(splices=tuple(filter(None, splices))))
    return draft
