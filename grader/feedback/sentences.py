"""Each fact about one answer, as the sentences that its student reads."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from grader.feedback.python_errors import SLIPS, explain_exception, explain_syntax
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult
from grader.messages import Language, Message, printable

# The facts that always give the same sentence.
_PLAIN: dict[type, str] = {
    facts.SetAside: "feedback.set_aside",
    facts.Written: "feedback.written",
    facts.Unchecked: "feedback.unchecked",
    facts.NoPublicCheck: "feedback.no_public_check",
    facts.NotMarked: "feedback.grader_error",
    facts.NotHandedIn: "classroom.not_handed_in",
    facts.MaybeElsewhere: "classroom.maybe_elsewhere",
    facts.ChangedSince: "classroom.added_since",
    facts.OtherVariant: "variants.to_student",
    facts.Untouched: "feedback.untouched",
    facts.BlankLeft: "feedback.blank",
    facts.Crashed: "feedback.crash",
}
# Those that `--no-inputs` leaves out.
ABOUT_THE_INPUT = (facts.FailingInput, facts.Values, facts.Reason, facts.Drawing)


@dataclass(frozen=True)
class Wording:
    """All that is chosen when a result is shown, and not when it is marked."""

    say: Language
    labels: Mapping[str, str]  # the number of each question of the exercise that the paper sets
    inputs: bool = True  # whether the failing input is told
    mends: bool = False  # whether every mended line is, and not only those of slips


def sentences(
    fact: facts.Fact, question: QuestionResult, copy: Copy, wording: Wording
) -> Iterator[str]:
    say = wording.say
    # A slip that is proved takes the place of a guess from Python's error.
    has_slip = question.mend and any(mistake.is_slip for mistake in question.mend.mistakes)
    match fact:
        case facts.InTextCell(cell):
            yield say("feedback.prose", cell=cell)
        case facts.MayBeMeant(passes=passes):
            yield say("feedback.passes_unsure" if passes else "feedback.may_be_meant")
        case facts.MissingLibrary(name):
            yield say("feedback.missing_library", name=name)
        case facts.Missing(name, is_variable):
            yield say("feedback.no_variable" if is_variable else "feedback.no_function", name=name)
        case facts.Misspelt(written, wanted):
            yield say("feedback.near_match", name=written, wanted=wanted)
        case facts.BadSyntax() if has_slip:
            yield say("feedback.syntax_slip")
        case facts.BadSyntax(cause, line):
            yield syntax_error(cause, copy.text(line), say)
        case facts.FailedCheck(label, rank):
            first = next(other for other in question.facts if isinstance(other, facts.FailedCheck))
            key = "feedback.check" if fact is first else "feedback.other_check"
            yield say(key, label=label or say("feedback.unlabelled", number=rank))
        case facts.FailingInput():
            yield from _failing_input(fact, say)
        case facts.Values():
            for name in ("returned", "expected", "obtained", "condition"):
                if value := getattr(fact, name):
                    yield say(f"feedback.{name}", value=value)
            if fact.remark:
                yield say.text(fact.remark)
        case facts.Reason(message):
            yield printable(say.text(message), 1500)
        case facts.Raised(kind, text):
            yield exception(kind, text if wording.inputs else "", say)
            explanation = explain_exception(kind, text)
            if explanation and not has_slip and (wording.inputs or not explanation.params):
                yield printable(say.text(explanation))
        case facts.OverLimit(limit, amount):
            shown = f"{amount:,.10g}".replace(",", say("feedback.thousands"))
            yield say(f"feedback.limit_{limit}", amount=shown)
        case facts.EndlessLoop(code):
            yield say("feedback.endless", code=code)
        case facts.ReadAsOnPaper(written, meant):
            yield say("feedback.read_as", written=printable(written), meant=printable(meant))
        case facts.KnownMistake(text):
            yield text
        case facts.Assisted():
            key = "feedback.assisted_by" if question.rests_on else "feedback.assisted"
            yield say(key, questions=_earlier(question, wording))
        case facts.RestsOn(was_assisted):
            key = "feedback.rests_on" if was_assisted else "feedback.mend_first"
            yield say(key, questions=_earlier(question, wording))
        case facts.StoredWords(text, labels=labels) if text:
            for id in labels.keys() & wording.labels.keys():
                text = text.replace(f"{labels[id]} ({id})", f"{wording.labels[id]} ({id})")
            yield text
        case _ if type(fact) in _PLAIN:
            yield say(_PLAIN[type(fact)])


def diagnosis(fact: facts.Fact, copy: Copy, say: Language) -> str:
    """The explanation of a recognised mistake. Empty for any other fact."""
    match fact:
        case facts.KnownMistake(text) | facts.StoredWords(diagnosis=text):
            return text
        case facts.BadSyntax(cause, line):
            explanation = explain_syntax(cause, copy.text(line))
            if explanation and explanation.key in SLIPS:
                return say.text(explanation)
    return ""


def syntax_error(cause: str, code: str, say: Language) -> str:
    if explanation := explain_syntax(cause, code):
        return say("feedback.syntax_explained", explanation=explanation)
    return say("feedback.syntax", cause=printable(cause))


def exception(kind: str, text: str, say: Language) -> str:
    return say("feedback.exception", error=printable(f"{kind}: {text}" if text else kind))


def quoted_line(line: int, copy: Copy, say: Language) -> str:
    place = printable(say.text(copy.place(line)), 200)
    opening = place[0].upper() + place[1:]  # the rest may be the name of a file
    return say("feedback.line", place=opening, code=printable(copy.text(line), 200))


def _failing_input(fact: facts.FailingInput, say: Language) -> Iterator[str]:
    if fact.call:
        key = "feedback.call_inside" if fact.outer else "feedback.call"
        yield say(key, call=fact.call, outer=fact.outer)
    if fact.stand_ins:
        yield say("feedback.stand_ins", names=", ".join(fact.stand_ins))
    if fact.typed:
        yield say("feedback.typed", lines=", ".join(map(repr, fact.typed)))


def _earlier(question: QuestionResult, wording: Wording) -> Message:
    """The questions that it rests on. One that the paper leaves out has no number."""
    labels = wording.labels
    names = [f"{labels[id]} ({id})" if id in labels else id for id in question.rests_on]
    return Message("feedback.questions", count=len(names), names=", ".join(names))
