"""A mend in words: each mistake with its lines, and how the points were counted."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from grader.diagnosis.mend import LineEdit, Mend, Mistake
from grader.feedback.sentences import Wording, quoted_line
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult
from grader.messages import Language, printable


def mistake_sentence(mistake: Mistake, mend: Mend, say: Language) -> str:
    sentence = say(
        f"{'slips' if mistake.is_slip else 'mends'}.{mistake.kind}", code=printable(mistake.code)
    )
    return sentence if mend.is_proved or mistake.is_slip else say("feedback.likely", text=sentence)


def mend_sentences(
    mend: Mend, copy: Copy, wording: Wording, *, is_explained: bool
) -> Iterator[str]:
    """With `is_explained`, the author has already said what the mistake of reasoning is."""
    say, shown = wording.say, set[int]()
    edits = {edit.line: edit for edit in mend.edits}
    # Any other mended line may hold code of the solution's.
    reasoned = {line for mistake in mend.mistakes if not mistake.is_slip for line in mistake.lines}
    slipped = {line for mistake in mend.mistakes if mistake.is_slip for line in mistake.lines}
    for lines, mistakes in groupby(mend.mistakes, key=lambda mistake: mistake.lines):
        # A line that is only added to is sound, and must not be quoted without saying so.
        is_added_to = any(edits[line].only_adds for line in lines)
        told = (m for m in mistakes if m.is_slip or is_added_to or not is_explained)
        yield from dict.fromkeys(mistake_sentence(mistake, mend, say) for mistake in told)
        for line in (line for line in lines if line not in shown):
            shown.add(line)
            yield quoted_line(line, copy, say)
            if wording.mends or line in slipped - reasoned:
                yield from mended_line(edits[line], copy, say)
    for line in (line for line in edits if line not in shown):
        if line in mend.lines:
            yield quoted_line(line, copy, say)
        if wording.mends:
            yield from mended_line(edits[line], copy, say)


def mend_summary(mend: Mend, copy: Copy, say: Language) -> str:
    """For the teacher alone: each line that it changes, and what becomes of it."""
    pairs = (
        (quoted_line(edit.line, copy, say), *mended_line(edit, copy, say)) for edit in mend.edits
    )
    return "\n".join(line for pair in pairs for line in pair)


def mended_line(edit: LineEdit, copy: Copy, say: Language) -> Iterator[str]:
    lines = [line.strip() for line in edit.now.split("\n")]
    if edit.after:
        yield say("feedback.move", place=copy.place(edit.after))
    elif not edit.now:
        yield say("feedback.drop")
    elif lines == [edit.was.strip()]:
        is_deeper = len(edit.now.expandtabs(4)) > len(edit.was.expandtabs(4))
        yield say("feedback.indent" if is_deeper else "feedback.dedent")
    else:
        margin = min(len(line) - len(line.lstrip()) for line in edit.now.split("\n"))
        for line in edit.now.split("\n"):
            if line != edit.was:
                key = "feedback.add" if edit.only_adds else "feedback.mended"
                yield say(key, code=printable(line[margin:], 200))


def count_sentence(fact: facts.Count, question: QuestionResult, wording: Wording) -> str:
    say = wording.say

    def points(share: tuple[int, int]) -> str:
        return say.points(question.max * Fraction(*share))

    match fact:
        case facts.BlanksEarned(right, total, share):
            return say("feedback.blanks_earned", count=right, total=total, points=points(share))
        case facts.EditsEarned(share=(0, _)):
            return say("feedback.nothing_earned")
        case facts.EditsEarned(count, share):
            return say("feedback.edits_earned", count=count, points=points(share))
        case facts.SlipsCharged(count, share):
            return say("feedback.slips_charged", count=count, points=points(share))
        case facts.NotEverything(share):
            return say("feedback.not_everything", points=points(share))
        case facts.AlreadyCharged(is_slip, id):
            where = (
                say("feedback.at_question", label=wording.labels[id])
                if id
                else say("feedback.elsewhere")
            )
            return say(
                "feedback.slip_charged" if is_slip else "feedback.formula_charged", where=where
            )
    return say("feedback.checks_earned", points=say.points(question.score))
