"""Tables of values for `grader check`, short enough for a terminal."""

from grader.attempts.calls import Call
from grader.attempts.failure import Picture
from grader.code.recovery import parse
from grader.intake.model import Copy
from grader.marking.marker import Marker
from grader.messages import Language, printable
from grader.stepping.replay import trace_of_call, trace_of_expression
from grader.stepping.tables import LoopTable, tables_of
from grader.stepping.trace import Trace

_MOST_TABLES, _FIRST_ROWS, _LAST_ROWS, _WIDEST_CELL = 3, 12, 4, 40


def tables_of_call(marker: Marker, copy: Copy, call: Call, say: Language) -> list[Picture]:
    trace = trace_of_call(marker, copy, call)
    return _pictures(trace, copy, say) if trace else []


def tables_of_expression(marker: Marker, copy: Copy, text: str, say: Language) -> list[Picture]:
    """Then how the call ended, which no check tells here."""
    trace = trace_of_expression(marker, copy, text)
    pictures = _pictures(trace, copy, say)
    last = next(step for step in reversed(trace.steps) if step["event"] != "end")
    if "error" in last:
        ending = say("feedback.exception", error=printable(": ".join(last["error"])))
        pictures.append(Picture((), caption=ending))
    elif trace.cut:
        pictures.append(Picture((), caption=say("stepping.goes_on")))
    elif "value" in last:
        name, value = trace.frame(last)["name"], printable(trace.text(last["value"], last))
        pictures.append(Picture((), caption=say("stepping.returns", name=name, value=value)))
    return pictures


def _pictures(trace: Trace, copy: Copy, say: Language) -> list[Picture]:
    """The first run of each loop that turns at all."""
    runs: dict[int, list[LoopTable]] = {}
    for table in tables_of(trace, parse(copy.source).body):
        if table.rows[1:]:
            runs.setdefault(table.line, []).append(table)
    if not runs:
        return [Picture((), caption=say("stepping.no_loop"))]
    return [_picture(tables, copy, say) for tables in list(runs.values())[:_MOST_TABLES]]


def _picture(runs: list[LoopTable], copy: Copy, say: Language) -> Picture:
    table, rows = runs[0], []
    for turn, row in enumerate(table.rows):
        key = "stepping.partial_turn" if row.is_partial else "stepping.turn"
        label = say(key, turn=turn) if turn else say("stepping.before")
        rows.append([label, *(printable(value, _WIDEST_CELL) for value in row.values)])
    if table.is_cut:
        rows = [*rows[:_FIRST_ROWS], ["..."]]
    elif len(rows) > _FIRST_ROWS + _LAST_ROWS + 1:
        rows[_FIRST_ROWS:-_LAST_ROWS] = [["..."]]
    place, code = copy.place(table.line), printable(copy.text(table.line).rstrip(":"), 200)
    caption = say("stepping.table", place=place, code=code)
    if runs[1:]:
        caption += say("stepping.first_run")
    return Picture([["", *table.columns], *rows], caption=caption)
