"""The scale: from what the checks and the mends found, to points. docs/mending.md gives the rules.

It is applied when a result is shown, so that changing it needs no new marking.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from grader.diagnosis.mend import Mend, Mistake
from grader.exercise.model import Scale
from grader.marking import facts
from grader.marking.result import QuestionResult, Result, Status

ONE_EDIT = Fraction(7, 10)  # what stands of an answer after each small edit
NEARLY = Fraction(1, 2)  # for a lone blank that is nearly right
MOST_IF_WRONG = Fraction(19, 20)  # a mistake of reasoning never leaves everything
MOST_FOR_SLIPS = Fraction(1, 2)  # of a question, however many kinds of slip it holds
# Kinds of slip that come from one habit.
_SAME_SLIP = {"comparison": "single_equal", "call_brackets": "index", "module_name": "prefix"}


@dataclass
class Marksheet:
    """Applies a scale to one student's results, in the order of the paper."""

    scale: Scale
    # Where each slip and each wrong formula was charged: the exercise and the question.
    charged: dict[str, tuple[str, str]] = field(default_factory=dict)

    def scaled(self, result: Result) -> Result:
        if self.scale.name == "checks":
            return result
        questions = tuple(self.question(result.exercise, q) for q in result.questions)
        return replace(result, questions=questions)

    def question(self, exercise: str, question: QuestionResult) -> QuestionResult:
        mend = question.mend
        if not mend or question.pending:
            return question
        if mend.is_reading:
            return _read_as_on_paper(question, mend)
        if not mend.is_proved or mend.is_forbidden or not question.max:
            return question
        repeated = [mistake for mistake in mend.mistakes if self.place_of(mistake)]
        new = [mistake for mistake in mend.mistakes if mistake not in repeated]
        share, counted = _earned(mend, [mistake for mistake in new if not mistake.is_slip])
        slips = {_habits(mistake) for mistake in new if mistake.is_slip}
        most_for_slips = max(MOST_FOR_SLIPS, self.scale.slip_cost)
        cost = min(share, len(slips) * self.scale.slip_cost, most_for_slips)
        if cost:
            counted.append(facts.SlipsCharged(len(slips), cost.as_integer_ratio()))
        counted += self.already_charged(exercise, repeated)
        if share == 1 and not all(mistake.is_slip for mistake in repeated):
            share = MOST_IF_WRONG
            counted.append(facts.NotEverything((1 - share).as_integer_ratio()))
        score = question.max * (share - cost)
        if score < question.score:
            score, counted = question.score, [facts.ChecksEarned()]
        paid = (mistake for mistake in new if cost or not mistake.is_slip)
        for habit in (habit for mistake in paid for habit in _habits(mistake)):
            self.charged.setdefault(habit, (exercise, question.id))
        status: Status = "limit" if question.status == "limit" else "failed"
        if score == question.max:
            status = "assisted" if repeated else "passed"
        return replace(question, score=score, status=status, facts=(*question.facts, *counted))

    def place_of(self, mistake: Mistake) -> tuple[str, str] | None:
        return next(
            (self.charged[habit] for habit in _habits(mistake) if habit in self.charged), None
        )

    def already_charged(self, exercise: str, repeated: Iterable[Mistake]) -> list[facts.Fact]:
        places = ((mistake.is_slip, self.place_of(mistake) or ("", "")) for mistake in repeated)
        return [
            facts.AlreadyCharged(is_slip, id if slug == exercise else "")
            for is_slip, (slug, id) in dict.fromkeys(places)
        ]


def _habits(mistake: Mistake) -> tuple[str, ...]:
    """What is charged once. Empty for a mistake that is charged each time."""
    return (_SAME_SLIP.get(mistake.kind, mistake.kind),) if mistake.is_slip else mistake.habits


def _earned(mend: Mend, reasoning: list[Mistake]) -> tuple[Fraction, list[facts.Fact]]:
    """The share of the points before any slip is charged, and how it is made up."""
    share, counted = Fraction(1), list[facts.Fact]()
    wrong = {index for mistake in reasoning for index in mistake.blanks}
    written = Fraction(sum(mistake.written for mistake in reasoning), mend.size or 1)
    if wrong and len(mend.blanks) == 1:
        # A lone blank is the whole answer: a long formula with one small mistake is not nothing.
        share = NEARLY if len(reasoning) == 1 and written <= Fraction(1, 5) else Fraction()
        counted += [facts.EditsEarned(1, share.as_integer_ratio())] if share else []
    elif wrong:
        weights = [blank.weight for blank in mend.blanks]
        lost = sum((weights[index] for index in wrong), Fraction()) / (sum(weights) or 1)
        share = 1 - lost if lost else MOST_IF_WRONG
        total = len(mend.blanks)
        counted.append(facts.BlanksEarned(total - len(wrong), total, share.as_integer_ratio()))
    if edits := [mistake for mistake in reasoning if not mistake.blanks]:
        share *= ONE_EDIT ** sum(mistake.effort for mistake in edits)
        if mend.kind == "edits":
            # The more of it the mend wrote, the less is the student's: nothing, from one half up.
            share = max(Fraction(), min(share, 1 - 2 * written))
        share = Fraction(round(share * 20), 20)
        counted.append(facts.EditsEarned(len(edits), share.as_integer_ratio()))
    return share, counted


def _read_as_on_paper(question: QuestionResult, mend: Mend) -> QuestionResult:
    written, meant = mend.mistakes[0].code, mend.edits[0].now.partition("=")[2].partition("#")[0]
    read = replace(question, facts=(facts.ReadAsOnPaper(written, meant.strip()),), mend=None)
    if not mend.is_proved:  # a public check sees the form of a short answer, and not its value
        return replace(read, status="to_review", facts=(*read.facts, facts.NoPublicCheck()))
    return replace(read, status="passed", score=question.max, behaviour="")
