"""Under the Run button, what each SQL query gives on the example of its first public check."""

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from grader.attempts.attempt import Subject
from grader.attempts.driver.surroundings import apart
from grader.attempts.parsed_copy import ParsedCopy
from grader.checks.database import execute
from grader.checks.sql import cell_text, explained
from grader.exercise.model import Question
from grader.feedback.sentences import quoted_line
from grader.marking.marker import Marker
from grader.marking.queries import query_line
from grader.messages import Language
from grader.sandbox.handle import WorkerHandle

_MOST_ROWS = 50


def query_results(marker: Marker, parsed: ParsedCopy, say: Language) -> Iterator[tuple[str, str]]:
    """Each as a kind of message for the page, and its text."""
    for question in marker.exercise.questions:
        if question.kind != "answer" or parsed.is_empty(question) or parsed.blanks(question):
            continue
        found, name = _on_example(marker, parsed, question), question.id
        if found.get("error") == "sql":
            reason = explained(found["text"])
            line = query_line(parsed, question, reason)
            where = [quoted_line(line, parsed.copy, say)] if line else []
            yield "error", "\n".join([name, say.text(reason), *where])
        elif "rows" in found:
            yield (
                "table",
                _table(say("site.query_rows", name=name, count=len(found["rows"])), found),
            )
        elif "after" in found:
            changed = {k: t for k, t in found["after"].items() if t != found["before"].get(k)}
            for table, content in changed.items():
                yield "table", _table(say("site.query_table", name=name, table=table), content)
            if not changed:
                yield "note", say("site.query_idle", name=name)


@apart()
def _on_example(marker: Marker, parsed: ParsedCopy, question: Question) -> dict[str, Any]:
    """Empty if the question is not a query."""
    runner = marker.runner
    cases = [case for check in runner.checks[question.id] if check.public for case in check.cases]
    with contextlib.closing(WorkerHandle(marker.transport)) as worker:
        first = dict.fromkeys(cases[:1], runner.limits)
        for _, run in runner.run_each(first, Subject(parsed.loader, worker), keep=True):
            for call in run.calls:
                if call.answer.adapter is execute and call.run:
                    return dict(call.run.value)
    return {}


def _table(caption: str, table: dict[str, Any]) -> str:
    rows = [list(map(cell_text, row)) for row in table["rows"][:_MOST_ROWS]]
    more = [["..."]] if table["rows"][_MOST_ROWS:] else []
    return json.dumps({"caption": caption, "columns": table["columns"], "rows": rows + more})
