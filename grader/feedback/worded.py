"""A result in words, as the terminal, the reports and the JSON show it."""

from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any

from grader.attempts.failure import Picture
from grader.diagnosis.mend import PAPER_VALUE, Mend
from grader.exercise.model import Exercise, Variant
from grader.feedback.mends import count_sentence, mend_sentences
from grader.feedback.sentences import ABOUT_THE_INPUT, Wording, diagnosis, quoted_line, sentences
from grader.intake.model import Copy
from grader.marking import facts
from grader.marking.result import QuestionResult, Result
from grader.messages import Language, Message, rounded

JSON_FORMAT = 1  # of `--json`, of results.json and of each stored copy
_COMPUTED = Message("checks.not_literal")


@dataclass(frozen=True)
class WordedQuestion(QuestionResult):
    label: str = ""
    explanation: str = ""  # the feedback, without its picture
    diagnosis: str = ""
    example: str = ""  # the lines of the explanation that show the code at fault
    picture: Picture | None = None
    lines: tuple[int, ...] = ()  # the faulty lines, in `Copy.source`

    @property
    def verdict(self) -> str:
        """The entry of the catalogue `grade` that sums it up."""
        return "charged" if self.status == "assisted" and self.mend else self.status

    @property
    def gaps(self) -> set[int]:
        """The sound lines after which a statement is missing."""
        edits = self.mend.edits if self.mend else ()
        return {edit.line for edit in edits if edit.now.startswith(f"{edit.was}\n")}

    @property
    def right_blanks(self) -> set[int]:
        """The lines whose blanks are all right, in an answer that is not."""
        blanks = self.mend.blanks if self.mend else ()
        return {blank.line for blank in blanks} - (set(self.lines) - self.gaps)

    @property
    def feedback(self) -> str:
        """All the text that the student may read."""
        return f"{self.explanation}\n{self.picture.text()}" if self.picture else self.explanation

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "label": self.label,
            "status": self.status,
            "score": rounded(self.score),
            "max": rounded(self.max),
            "exact": [str(self.score), str(self.max)],
            "feedback": self.feedback,
            "diagnosis": self.diagnosis,
            "picture": asdict(self.picture) if self.picture else None,
            "lines": list(self.lines),
            "mend": _mend_json(self.mend) if self.mend else None,
            "span": list(self.span),
            "rests_on": list(self.rests_on),
        }


@dataclass(frozen=True)
class WordedResult:
    student: str
    exercise: str
    file: str
    questions: tuple[WordedQuestion, ...]
    notes: tuple[str, ...]
    confinement: str
    errors: tuple[str, ...]
    variant: Variant | None = None

    @property
    def score(self) -> Fraction:
        return sum((question.score for question in self.questions), Fraction())

    @property
    def max(self) -> Fraction:
        return sum((question.max for question in self.questions), Fraction())

    @property
    def mark(self) -> Fraction:
        return out_of_twenty(self.score, self.max)

    def mark_line(self, say: Language) -> str:
        pending = sum(q.max - q.score for q in self.questions if q.pending)
        key = "grade.provisional" if pending else "grade.mark"
        return say(key, mark=say.number(self.mark), pending=say.number(pending))

    def to_json(self) -> dict[str, Any]:
        return {
            "student": self.student,
            "exercise": self.exercise,
            "file": self.file,
            "variant": self.variant and {"id": self.variant.code, "values": self.variant.as_dict()},
            "score": rounded(self.score),
            "max": rounded(self.max),
            "notes": list(self.notes),
            "confinement": self.confinement,
            "errors": list(self.errors),
            "questions": [question.to_json() for question in self.questions],
        }


def out_of_twenty(score: Fraction, total: Fraction) -> Fraction:
    return 20 * score / total if total else Fraction()


def as_numbered(exercise: Exercise, say: Language, *, inputs: bool = True) -> Wording:
    """The wording that gives the questions the exercise's own numbers."""
    return Wording(say, {question.id: question.label for question in exercise.questions}, inputs)


def worded(result: Result, copy: Copy, wording: Wording) -> WordedResult:
    return WordedResult(
        student=result.student,
        exercise=result.exercise,
        file=result.file,
        questions=tuple(worded_question(question, copy, wording) for question in result.questions),
        notes=tuple(map(wording.say.text, result.notes)),
        confinement=result.confinement,
        errors=tuple(map(wording.say.text, result.errors)),
        variant=result.variant,
    )


def worded_question(question: QuestionResult, copy: Copy, wording: Wording) -> WordedQuestion:
    """The author's explanation comes first, then the mend, what the checks saw, and the count."""
    say, mend = wording.say, question.mend
    told = [fact for fact in question.facts if _is_told(fact, mend, wording)]
    known = [fact.text for fact in told if isinstance(fact, facts.KnownMistake)]
    explanation, example, picture = list(known), list[str](), None
    lines = list(mend.lines) if mend else []
    if mend:
        is_explained = _is_explained(mend, question, told)
        explanation += mend_sentences(mend, copy, wording, is_explained=is_explained)
    for fact in (fact for fact in told if not isinstance(fact, facts.KnownMistake)):
        if isinstance(fact, facts.Count):
            explanation.append(count_sentence(fact, question, wording))
            continue
        said = list(sentences(fact, question, copy, wording))
        explanation += said
        if isinstance(fact, facts.FailingInput | facts.Values | facts.Raised | facts.OverLimit):
            example += said
        if isinstance(fact, facts.Drawing):
            picture = fact.picture
        if isinstance(fact, facts.StoredWords):
            lines += fact.lines
        line = getattr(fact, "line", 0)
        if line and not mend and line not in lines and copy.text(line):
            lines.append(line)
            explanation.append(quoted_line(line, copy, say))
    # With a mend, the first sentence names the mistake.
    diagnoses = explanation if mend else [diagnosis(fact, copy, say) for fact in told]
    return WordedQuestion(
        **vars(question),
        label=wording.labels[question.id],
        explanation="\n".join(explanation),
        diagnosis=next(filter(None, diagnoses), ""),
        example="\n".join(example),
        picture=picture,
        lines=tuple(lines),
    )


def _is_explained(mend: Mend, question: QuestionResult, told: list[facts.Fact]) -> bool:
    """Whether the mend's own words on the mistake of reasoning are to be left out."""
    # A value that a program computes is refused unread: its mend must not call it wrong.
    if any(getattr(fact, "message", None) == _COMPUTED for fact in told):
        return True
    is_known = any(isinstance(fact, facts.KnownMistake) for fact in told)
    is_alone = sum(not mistake.is_slip for mistake in mend.mistakes) == 1
    # The author's words on an endless loop are the same for all of them.
    return is_known and is_alone and question.status != "limit"


def _is_told(fact: facts.Fact, mend: Mend | None, wording: Wording) -> bool:
    kinds = {mistake.kind for mistake in mend.mistakes} if mend else set()
    if PAPER_VALUE in kinds:  # how Python misreads it is beside the point
        return isinstance(fact, facts.KnownMistake)
    if isinstance(fact, facts.BlankLeft):
        return "empty" not in kinds
    return wording.inputs or not isinstance(fact, ABOUT_THE_INPUT)


def _mend_json(mend: Mend) -> dict[str, Any]:
    edits = [{"line": edit.line, "was": edit.was, "now": edit.now} for edit in mend.edits]
    return {"kind": mend.kind, "edits": edits, "text": mend.text}
