"""The search by blanks: put the solution's fills in place of the student's, the fewest first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from grader.code.tokens import tokens
from grader.diagnosis.alignment import Alignment
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Draft
from grader.diagnosis.edits.catalogue import USUAL, edits
from grader.diagnosis.edits.donors import ROLES
from grader.diagnosis.fills import Fill, added, fills
from grader.diagnosis.mend import PAPER_VALUE, Mistake
from grader.diagnosis.slips.paper import is_on_paper
from grader.diagnosis.slips.search import mend_slips
from grader.diagnosis.trials import Trials

_MOST_SUBSETS = 150
_BUDGET_TO_SEARCH, _BUDGET_TO_EXPLAIN = 5000, 80  # in the units of `trials.py`


@dataclass(frozen=True)
class MendedBlanks:
    draft: Draft
    mistakes: list[Mistake]
    fills: list[Fill]
    is_faithful: bool  # no statement is added, and there is one mistake, or all are in blanks

    @property
    def reasoning(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if not mistake.is_slip]

    @property
    def wrong_blanks(self) -> set[int]:
        return {index for mistake in self.mistakes for index in mistake.blanks}

    @property
    def has_empty_blank(self) -> bool:
        return any(fill.is_empty and not fill.is_left_out for fill in self.fills)

    def with_one_edit(self, draft: Draft) -> "MendedBlanks | None":
        """The same blanks mended by another draft, if its one edit falls in a single one."""
        *slips, edit = draft.mistakes()
        touched = [fill for fill in self.fills if set(fill.lines) & set(edit.lines)]
        is_inside_a_line = not any("\n" in splice.text for splice in draft.changes[-1].splices)
        is_one_edit = is_inside_a_line and all(slip.is_slip for slip in slips)
        if not is_one_edit or len(touched) != 1 or not touched[0].blanks:
            return None
        return replace(
            self, draft=draft, mistakes=[*slips, replace(edit, blanks=touched[0].blanks)]
        )


def mend_blanks(alignment: Alignment, trials: Trials) -> MendedBlanks | None:
    """None if the answer fails even with all the solution's fills."""
    answer, found = alignment.answer, list(fills(alignment))
    trials.allow(_BUDGET_TO_SEARCH)
    wrong = _fewest(answer.draft, [fill for fill in found if not fill.is_like_solution], trials)
    if not wrong:
        return None
    texts = {fill: fill.right for fill in wrong}
    mistakes = answer.draft.mistakes()
    for fill in wrong:
        texts[fill], its_mistakes = _explained(fill, texts, answer, trials)
        mistakes += its_mistakes
    reasoning = [mistake for mistake in mistakes if not mistake.is_slip]
    is_in_blanks = all(mistake.blanks for mistake in reasoning)
    is_faithful = not added(alignment) and (is_in_blanks or len(reasoning) == 1)
    return MendedBlanks(_filled(answer.draft, texts), mistakes, found, is_faithful)


def _fewest(draft: Draft, suspects: Sequence[Fill], trials: Trials) -> list[Fill] | None:
    """An empty blank is wrong. A fill that stays in a passing program is right."""
    written = [fill for fill in suspects if not fill.is_empty]

    def replacing(chosen: Iterable[Fill]) -> list[Fill]:
        return [fill for fill in suspects if fill.is_empty or fill in chosen]

    def passes(chosen: Iterable[Fill]) -> bool:
        wrong = replacing(chosen)
        return bool(wrong) and trials.passes(draft.spliced(fill.splice() for fill in wrong))

    # Given code that was only reworded is the last to be suspected.
    written.sort(key=lambda fill: not fill.blanks)
    subsets = (some for size in range(len(written)) for some in combinations(written, size))
    for chosen in islice(subsets, _MOST_SUBSETS):
        if passes(chosen):
            return replacing(chosen)
    trials.allow(_BUDGET_TO_SEARCH)
    if not passes(written):
        return None
    for fill in reversed(written[:]):
        if passes([other for other in written if other is not fill]):
            written.remove(fill)
    return replacing(written)


def _explained(
    fill: Fill, texts: dict[Fill, str], original: AnswerText, trials: Trials
) -> tuple[str, list[Mistake]]:
    """With the other blanks right, look for a mend of this one that stays nearer to the student."""
    whole = original.draft.mistake(Change(_kind(fill, original), (fill.splice(),)))
    if fill.is_empty:
        return fill.right, [replace(whole, blanks=fill.blanks)]

    others = {other: text for other, text in texts.items() if other is not fill}
    base = replace(_filled(original.draft, others), history=())
    earlier = (other for other in others if other.end <= fill.start)
    start = fill.start + sum(len(others[other]) - (other.end - other.start) for other in earlier)
    before, after = base.text[:start], base.text[start + fill.end - fill.start :]

    def own_text(draft: Draft) -> str | None:
        """What a draft has in this blank, if it changes nothing else."""
        if draft.text.startswith(before) and draft.text.endswith(after):
            return draft.text[len(before) : len(draft.text) - len(after)]
        return None

    trials.allow(_BUDGET_TO_EXPLAIN)
    answer, is_mended = mend_slips(original.of(base), trials)
    if own_text(answer.draft) is None:
        answer, is_mended = original.of(base), False
    mended = answer.draft if is_mended else None
    if not mended and not answer.is_short:
        drafts = ((answer.draft.changed(change), odds) for change, odds in edits(answer))
        inside = [(draft, odds, text) for draft, odds in drafts if (text := own_text(draft))]
        right = _words(fill.right)
        mended = next((draft for draft, _, text in inside if _words(text) == right), None)
        # An unusual edit that passes may be right by chance, and would explain nothing.
        usual = (draft for draft, odds, _ in inside if odds >= USUAL)
        trials.allow(_BUDGET_TO_EXPLAIN)
        mended = mended or next(filter(trials.passes, usual), None)
    text = own_text(mended) if mended else None
    if not mended or text is None:
        return fill.right, [replace(whole, blanks=fill.blanks)]
    # In a wrong blank, a slip costs nothing more.
    reasoning = [replace(m, blanks=fill.blanks) for m in mended.mistakes() if not m.is_slip]
    return text, reasoning or mended.mistakes()


def _kind(fill: Fill, answer: AnswerText) -> str:
    """What is said of a fill that nothing smaller mends."""
    if fill.is_left_out:
        return "sql_left_out" if answer.is_sql else "left_out"
    if fill.is_empty:
        return "empty"
    if answer.is_short:
        return PAPER_VALUE if is_on_paper(answer) else "value"
    return ROLES.get(fill.head, "blank")


def _filled(draft: Draft, texts: dict[Fill, str]) -> Draft:
    return draft.spliced(fill.splice(text) for fill, text in texts.items())


def _words(code: str) -> list[str]:
    return [token.text for token in tokens(code)]
