"""Results as the terminal shows them."""

import sys

from rich.console import Console
from rich.text import Text

from grader.feedback.worded import WordedQuestion, WordedResult
from grader.messages import Language

STYLES = {
    "passed": "green",
    "assisted": "green",
    "failed": "red",
    "limit": "red",
    "unanswered": "yellow",
    "to_review": "cyan",
    "grader_error": "magenta",
}


def console() -> Console:
    """Text from a copy is never read as markup, nor cut when it goes to a file."""
    width = None if sys.stdout.isatty() else 100
    return Console(markup=False, highlight=False, emoji=False, width=width)


def show_result(out: Console, result: WordedResult, say: Language) -> None:
    out.print(Text.assemble((result.student, "bold"), f"  {result.exercise}  ({result.file})"))
    for note in result.notes:
        indented(out, say("grade.note", note=note), 2, "dim")
    width = max((len(question.id) for question in result.questions), default=0)
    for question in result.questions:
        points = f"{say.number(question.score):>4} / {say.number(question.max):<4}"
        show_question(
            out, question, f"{question.id:<{width}}  {points}", say(f"grade.{question.verdict}")
        )
    out.print(result.mark_line(say), style="bold")


def show_question(out: Console, question: WordedQuestion, heading: str, status: str) -> None:
    out.print(Text.assemble(f"  {question.label:<4} {heading} ", (status, STYLES[question.status])))
    if question.feedback:
        indented(out, question.feedback, 7)


def indented(out: Console, text: str, columns: int, style: str = "") -> None:
    for line in Text(text).wrap(out, out.width - columns):
        line.rstrip()
        out.print(Text(" " * columns) + line, style=style)
