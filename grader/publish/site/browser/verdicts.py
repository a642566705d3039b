"""A question's result as the page shows it, in the words of `grader check`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from grader.attempts.parsed_copy import ParsedCopy
from grader.exercise.model import Question
from grader.marking.marker import Marker
from grader.marking.result import QuestionResult, Result
from grader.marking.standing import standing


@dataclass(frozen=True)
class Verdicts:
    marker: Marker
    work: ParsedCopy
    result: Result

    def row(self, question: Question, obstacle: str = "") -> dict[str, Any]:
        """With an `obstacle`, the question could not be judged here, and gets no verdict."""
        marker = self.marker
        results = {result.id: result for result in self.result.questions}
        if obstacle:
            zero, worth = Fraction(), question.points
            own = QuestionResult(question.id, question.label, "grader_error", zero, worth, obstacle)
        else:
            own = results[question.id]
        state, blanks = (
            standing(question, own, self.work, marker.hidden),
            self.work.blanks(question),
        )
        word = marker.say(
            "site.no_verdict" if state == "error" else f"practice.{state}",
            label=results[own.rests_on[0]].label if own.rests_on else "",
            count=len(blanks),
            place=self.work.copy.place(blanks[0]) if blanks else "",
        )
        return own.to_json() | {
            "state": state,
            "word": word,
            "explanation": own.explanation if state != "to_do" else "",
            "pending": own.pending,
        }
