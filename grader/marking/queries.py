"""The line of an SQL query that an error of SQLite is about."""

import re

from grader.attempts.parsed_copy import ParsedCopy
from grader.exercise.model import Question
from grader.messages import Message


def query_line(parsed: ParsedCopy, question: Question, reason: Message) -> int:
    """The one line that holds the word which SQLite names. 0 if there is none, or several."""
    if not reason.key.startswith("checks.sql_error_") or not (span := parsed.span(question)):
        return 0
    word = str(reason.params["name"])
    pattern = re.compile(
        rf"(?<!\w){re.escape(word)}(?!\w)" if word[:1].isalnum() else re.escape(word)
    )
    lines = [n for n in range(span[0], span[1] + 1) if word and pattern.search(parsed.copy.text(n))]
    return lines[0] if len(lines) == 1 else 0
