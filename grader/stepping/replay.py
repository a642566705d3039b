"""Running again, under a recorder, the call on which a check failed, or one of the student's."""

import ast
import contextlib
import re
from copy import copy as shallow_copy
from dataclasses import replace

from grader.attempts.calls import Call, Caller, Stop
from grader.attempts.display import show_call
from grader.attempts.driver.surroundings import apart
from grader.attempts.fixtures import Answer
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.recovery import parse
from grader.errors import UsageError
from grader.exercise.model import Level
from grader.intake.model import Copy
from grader.marking.marker import Marker
from grader.messages import printable
from grader.sandbox.handle import WorkerHandle
from grader.sandbox.worker.protocol import Watch
from grader.stepping.trace import Trace
from grader.stepping.watching import watch_of

_TIME_TO_RECORD = 20  # seconds, on top of the exercise's limit
_RESULT = "__result__"


def failing_calls(marker: Marker, copy: Copy, level: Level = "complete") -> dict[str, Call]:
    """By question, the call that its feedback shows."""
    calls: dict[str, Call] = {}
    without_mends = shallow_copy(marker)
    without_mends.mends = False
    without_mends.mark(copy, level=level, showing=calls.__setitem__)
    return calls


def trace_of_call(marker: Marker, copy: Copy, call: Call, drawing: str = "") -> Trace | None:
    """With the draws that the check had. None if it runs no line of the copy."""
    watch = watch_of(parse(copy.source).body, drawing)._replace(call=call.index)
    shown = replace(call, args=call.args[0]) if call.mode == "map" and call.args else call
    is_plain_call = call.mode != "read" and not call.answer.adapter
    return _replayed(marker, call, watch, show_call(shown) if is_plain_call else "")


def trace_of_expression(
    marker: Marker, copy: Copy, text: str, drawing: str = "", seed: int = 0
) -> Trace:
    """Only the statements of the copy that the expression needs are run before it."""
    text = " ".join(text.split())
    try:
        expression = ast.unparse(ast.parse(text, mode="eval"))
    except (SyntaxError, ValueError, RecursionError):
        raise UsageError("stepping.bad_call", call=printable(text)) from None
    parsed = ParsedCopy.of_text(f"{copy.source}\n{_RESULT} = {expression}\n", marker.exercise)
    model = replace(marker.runner.public, program=parsed.loader.program)
    with apart(), contextlib.closing(WorkerHandle(marker.transport)) as worker:
        caller = Caller(parsed.loader, worker, model, marker.exercise.limits, seed)
        with contextlib.suppress(Exception, Stop):  # the recording will show it
            caller.ask(Answer(caller, _RESULT), "read", (), {})
    watch = watch_of(parse(copy.source).body, drawing)
    call = caller.calls[-1] if caller.calls else None
    if trace := _replayed(marker, call, watch, text) if call else None:
        return trace
    if call and call.fault and call.fault.is_exception:
        error = printable(f"{call.fault.type}: {call.fault.text}")
        raise UsageError("stepping.call_fails", call=printable(text), error=error)
    raise UsageError("stepping.no_line", call=printable(text))


def _replayed(marker: Marker, call: Call, watch: Watch, shown: str) -> Trace | None:
    """If it is too long, the answers to other questions are run in one step each."""
    trace = _recorded(marker, call, watch, shown)
    others = {question.id for question in marker.coded if not question.outer}
    others -= {call.answer.name, *re.findall(r"\w+", shown)}
    if trace and trace.cut and others:
        shorter = _recorded(marker, call, watch._replace(opaque=frozenset(others)), shown)
        return shorter if shorter and not shorter.cut else trace
    return trace


@apart()
def _recorded(marker: Marker, call: Call, watch: Watch, shown: str) -> Trace | None:
    """A new worker lives through the check's earlier requests, on which this one may depend."""
    *earlier, (request, plan) = call.history[: call.rank + 1]
    limits = request.limits._replace(cpu=request.limits.cpu + _TIME_TO_RECORD)
    with contextlib.closing(WorkerHandle(marker.transport)) as worker:
        for past, past_plan in earlier:
            worker.ask(past, past_plan.libraries)
        reply = worker.ask(request._replace(watch=watch, limits=limits), plan.libraries)
    trace = Trace.read(reply.trace, shown) if reply.trace else None
    return trace if trace and trace.steps else None
