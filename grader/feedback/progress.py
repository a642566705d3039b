"""Where a question stands for a student who is still working, in the terminal or in the browser."""

from typing import Literal

from grader.attempts.parsed_copy import ParsedCopy
from grader.exercise.model import Question
from grader.feedback.worded import WordedQuestion

# `waiting`: it fails, and uses an earlier question that does. `unchecked`: only hidden checks
# can tell. `on_paper`: a proof or an explanation. `error`: a fault of the exercise.
QuestionState = Literal[
    "passed", "failed", "started", "waiting", "to_do", "unchecked", "on_paper", "error"
]


def question_state(
    question: Question, outcome: WordedQuestion, parsed: ParsedCopy, hidden: bool
) -> QuestionState:
    if question.kind == "written":
        return "on_paper"
    match outcome.status:
        case "grader_error":
            return "error"
        case "unanswered":
            is_misspelt = outcome.lines and (not outcome.span or parsed.lacks_outer(question))
            return "failed" if is_misspelt else "to_do"
        case "passed" | "assisted":
            return "failed" if outcome.mend else "passed"
    if parsed.blanks(question) and not parsed.problem(question):
        return "started"
    if outcome.status == "to_review":
        is_in_a_text_cell = parsed.is_empty(question)
        return "failed" if is_in_a_text_cell else "unchecked"
    return "waiting" if outcome.rests_on and not hidden else "failed"
