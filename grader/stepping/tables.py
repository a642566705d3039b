"""The table of values that a concours paper asks for: one row for each turn of a loop."""

import ast
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.stepping.trace import Trace
from grader.stepping.watching import Loop, assigned_in, loops_in

_LONG_DECIMAL = re.compile(r"-?\d+\.\d{7,}(e[-+]\d+)?")


@dataclass(frozen=True)
class LoopRow:
    step: int  # at which the variables have these values
    values: list[str]  # empty for a variable that has none yet
    is_partial: bool = False  # the turn was left by `break`, `return` or an error


@dataclass(frozen=True)
class LoopTable:
    """One run of one loop. Its first row is before the loop, and each other ends a turn."""

    line: int
    frame: int
    columns: list[str]
    rows: list[LoopRow]
    last: int  # the step at which it is over, or at which the recording stops
    is_cut: bool


class _TurnEnd(NamedTuple):
    step: int
    is_partial: bool = False


@dataclass
class _LoopRun:
    loop: Loop
    frame: int
    turns: list[_TurnEnd] = field(default_factory=list)
    is_in_turn: bool = False

    def holds(self, line: int) -> bool:
        return self.loop.lineno <= line <= (self.loop.body[-1].end_lineno or 0)

    def leave(self, trace: Trace, step: int) -> None:
        """Note the turn that ends with the loop, if there is one."""
        if self.is_in_turn:
            self.turns.append(_TurnEnd(step, is_partial=True))
            return
        before, now = trace.steps[self.turns[-1].step], trace.steps[step]
        if trace.variables(now) != trace.variables(before):
            self.turns.append(_TurnEnd(step))  # a loop on one line: no step told its end


def tables_of(trace: Trace, body: list[ast.stmt]) -> list[LoopTable]:
    """In the order in which the loops start."""
    loops = {loop.lineno: loop for loop in reversed(loops_in(body))}
    running: list[_LoopRun] = []
    tables: list[LoopTable] = []
    for index, step in enumerate(trace.steps):
        frame, event = trace.frame(step), step["event"]
        under_way = {trace.parts[part]["id"] for part in step["frames"]}
        while running and running[-1].frame not in under_way:  # an error has ended its function
            tables.append(_table(running.pop(), trace, index))
        is_last = event in ("return", "end") or (event == "error" and index == len(trace.steps) - 1)
        while running and running[-1].frame == frame["id"]:
            current = running[-1]
            if current.holds(frame["line"]) and not is_last:
                break
            current.leave(trace, index)
            tables.append(_table(running.pop(), trace, index))
        if event != "line":
            continue
        own = [each for each in running if each.frame == frame["id"]]
        for each in own:
            each.is_in_turn = each.loop.lineno != frame["line"]
        if loop := loops.get(frame["line"]):
            if not own or own[-1].loop is not loop:
                running.append(_LoopRun(loop, frame["id"]))
            running[-1].turns.append(_TurnEnd(index))
    last = len(trace.steps) - 1
    tables += [_table(each, trace, last, is_cut=trace.cut) for each in running]
    return sorted(tables, key=lambda table: table.rows[0].step)


def _table(run: _LoopRun, trace: Trace, last: int, *, is_cut: bool = False) -> LoopTable:
    """Its columns are the variables that the loop assigns, then the others that it changes."""
    states = [trace.variables(trace.steps[step]) for step, _ in run.turns]
    targets = assigned_in([run.loop.target]) if isinstance(run.loop, ast.For) else []
    for name in targets:  # what it held before the loop is beside the point
        states[0].pop(name, None)
    known = dict.fromkeys(name for state in states for name in state)
    changed = (name for name in known if len({state.get(name) for state in states}) > 1)
    named = dict.fromkeys([*assigned_in([run.loop]), *changed])
    columns = [name for name in named if name in known]
    cells = [_shortened([state.get(name, "") for state in states]) for name in columns]
    rows = [
        LoopRow(step, [column[turn] for column in cells], is_partial)
        for turn, (step, is_partial) in enumerate(run.turns)
    ]
    return LoopTable(run.loop.lineno, run.frame, columns, rows, last, is_cut)


def _shortened(column: list[str]) -> list[str]:
    """With ten digits, unless that would make two values look the same."""
    short = [repr(float(f"{float(t):.10g}")) if _LONG_DECIMAL.fullmatch(t) else t for t in column]
    return short if len(set(short)) == len(set(column)) else column
