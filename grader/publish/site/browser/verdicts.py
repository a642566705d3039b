"""A question's result as the page shows it, in the words of `grader check`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from grader.attempts.parsed_copy import ParsedCopy
from grader.exercise.model import Question
from grader.feedback.progress import question_state
from grader.feedback.worded import WordedQuestion, WordedResult
from grader.messages import Language

_OWN_WORDS = {"error": "site.no_verdict", "on_paper": "site.written_answer"}


@dataclass(frozen=True)
class Verdicts:
    say: Language
    hidden: bool
    parsed: ParsedCopy
    result: WordedResult
    with_a_call: frozenset[str]  # the questions whose feedback shows a failing call

    def row(self, question: Question, obstacle: str = "") -> dict[str, Any]:
        """With an `obstacle`, the question could not be judged here, and gets no verdict."""
        results = {result.id: result for result in self.result.questions}
        if obstacle:
            own = WordedQuestion(
                question.id,
                "grader_error",
                Fraction(),
                question.points,
                label=question.label,
                explanation=obstacle,
            )
        else:
            own = results[question.id]
        state = question_state(question, own, self.parsed, self.hidden)
        blanks = self.parsed.blanks(question)
        has_call = question.id in self.with_a_call and question.kind != "answer"
        word = self.say(
            _OWN_WORDS.get(state, f"practice.{state}"),
            label=results[own.rests_on[0]].label if own.rests_on else "",
            count=len(blanks),
            place=self.parsed.copy.place(blanks[0]) if blanks else "",
        )
        return own.to_json() | {
            "mend": None,  # the page has no use for it, and keeps its verdicts in the browser
            "state": state,
            "word": word,
            "explanation": own.explanation if state != "to_do" else "",
            "pending": own.pending,
            "can_step": has_call and not obstacle,
        }
