"""What each blank of a question is worth, and whether it can be filled with anything."""

import ast
import contextlib
from collections.abc import Iterator

from grader.exercise.model import Question
from grader.messages import Language

_JUNK = ("0", "1", "[]")
_LONGEST_QUOTE = 30


def blank_points(question: Question, solution: str, say: Language) -> str:
    """Empty unless several blanks share its points."""
    if len(question.weights) < 2:
        return ""
    total = sum(question.weights) or 1
    parts = []
    for (start, end), weight in zip(question.blanks, question.weights, strict=True):
        code = " ".join(solution[start:end].split())
        code = code if len(code) <= _LONGEST_QUOTE else code[: _LONGEST_QUOTE - 3] + "..."
        parts.append(
            say("verify.blank", code=code, points=say.number(question.points * weight / total))
        )
    return say(
        "verify.blanks", id=question.id, points=say.points(question.points), blanks=", ".join(parts)
    )


def junk_fills(question: Question, solution: str) -> Iterator[tuple[int, str, str]]:
    """The solution with junk in one blank: where the blank starts, the junk, and the whole text."""
    if not question.weights:  # the solution marks no blank
        return
    for start, end in question.blanks:
        for junk in _JUNK:
            if junk == "1" and solution[:start].upper().endswith(" BY "):
                continue  # in SQL, it names the first column
            with contextlib.suppress(ValueError, SyntaxError, TypeError):
                if ast.literal_eval(solution[start:end]) == ast.literal_eval(junk):
                    continue
            yield start, junk, solution[:start] + junk + solution[end:]
