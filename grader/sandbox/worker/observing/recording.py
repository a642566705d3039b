"""Recording a copy as it runs, statement by statement, for a student to step through."""

import contextlib
import json
import sys
import traceback
import types
from collections.abc import Callable
from itertools import count
from typing import Any

from grader.sandbox.worker.observing.snapshots import Snapshot
from grader.sandbox.worker.protocol import COPY, Watch

MOST_STEPS, MOST_CALLS = 3000, 40  # calls that are under way at once
MAIN = 0  # the number of the top level, among the frames
_IS_FUNCTION = 1  # `inspect.CO_OPTIMIZED`, from a module that would slow the start of every worker
_SILENT = (StopIteration, GeneratorExit, SystemExit)
_NOT_DATA = (types.ModuleType, type)
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class Recorder:
    """Records what runs under `with`. `printed` counts the characters printed so far.

    `halt` is called when there is no room for more, and should raise.
    """

    def __init__(self, watch: Watch, printed: Callable[[], int], halt: Callable[[], object]):
        self.watch, self.printed, self.halt = watch, printed, halt
        self.starts = dict(watch.starts)
        self.steps: list[dict[str, Any]] = []
        # Most of a step is as it was at the step before: each part is kept once, as JSON.
        self.parts: dict[str, int] = {}
        self.snapshot = Snapshot()
        self.globals: dict[str, Any] = {}
        self.stack: list[tuple[int, types.FrameType]] = []
        self.frame_numbers = count(MAIN + 1)
        self.lines: dict[int, int] = {}  # where each frame is
        self.raised: BaseException | None = None
        self.is_cut = False
        self.draw = _drawing(watch.drawing)

    def __enter__(self) -> None:
        self.before = sys.gettrace()
        sys.settrace(self.entered)

    def __exit__(self, *error: object) -> None:
        sys.settrace(self.before)
        self.stack.clear()
        if MAIN in self.lines and not self.is_cut and error[0] is None:
            self.record("end")

    def around(self, answer: Callable[..., Any]) -> Callable[..., Any]:
        """The same function, of which one call is recorded."""
        ranks = count()

        def call(*args: Any, **kwargs: Any) -> Any:
            with self if next(ranks) == self.watch.call else contextlib.nullcontext():
                return answer(*args, **kwargs)

        return call

    def trace(self, output: str) -> str:
        """As JSON, which `stepping/trace.py` reads."""
        rest = json.dumps({"steps": self.steps, "cut": self.is_cut, "output": output})
        return f'{{"parts": [{",".join(self.parts)}], {rest[1:]}'

    def entered(self, frame: types.FrameType, event: str, arg: Any) -> Any:
        code = frame.f_code
        if code.co_filename != COPY or code.co_name in _COMPREHENSIONS or self.is_cut:
            return None
        if self.watch.opaque and any(
            each.f_code.co_name in self.watch.opaque for each, _ in traceback.walk_stack(frame)
        ):
            return None
        self.globals = frame.f_globals
        if code.co_name == "<module>":
            return self.moved
        if not code.co_flags & _IS_FUNCTION:  # the body of a class
            return None
        number = next(self.frame_numbers)
        self.stack.append((number, frame))
        self.lines[number] = self.starts.get(frame.f_lineno, frame.f_lineno)
        self.record("call")
        return self.moved

    def moved(self, frame: types.FrameType, event: str, arg: Any) -> Any:
        if self.is_cut:
            return None
        if event == "line":
            self.raised = None
            self.reached(self.starts.get(frame.f_lineno, 0))
        elif event == "exception" and not isinstance(arg[1], _SILENT):
            is_new = isinstance(arg[1], Exception) and arg[1] is not self.raised
            if is_new and frame.f_lineno in self.starts:
                self.record("error", error=[arg[0].__name__, _message(arg[1])])
            self.raised = arg[1]
        elif event == "return" and self.stack:
            if self.raised is None:
                self.record("return", arg)
            self.stack.pop()
        return self.moved

    def reached(self, line: int) -> None:
        """Python comes back to a statement for each of its lines, and within a comprehension."""
        number = self.stack[-1][0] if self.stack else MAIN
        is_again = self.lines.get(number) == line
        if not line or (is_again and line not in self.watch.one_line_loops):
            return
        self.lines[number] = line
        self.record("line")
        if is_again and self.steps[-1] == self.steps[-2]:
            self.steps.pop()

    def record(self, event: str, returned: Any = None, **more: Any) -> None:
        if len(self.steps) >= MOST_STEPS or len(self.stack) > MOST_CALLS:
            self.is_cut = True
            self.halt()
            return
        snapshot = self.snapshot = Snapshot(self.snapshot)
        if event == "return":
            more["value"] = snapshot.value(returned)
        scopes, frames = self.scopes(), []
        for number, name, variables in reversed(scopes):  # the innermost has first call on the room
            values = [[key, snapshot.value(value)] for key, value in variables.items()]
            line = self.lines.get(number, 0)
            frames.append(self.part({"id": number, "name": name, "line": line, "values": values}))
        visible = {key: value for *_, variables in scopes for key, value in variables.items()}
        if picture := self.draw(visible):
            more["picture"] = self.part(picture)
        objects = self.part({number: self.part(s) for number, s in snapshot.shapes.items()})
        step = {"event": event, "frames": frames, "objects": objects, "printed": self.printed()}
        self.steps.append(step | more)

    def scopes(self) -> list[tuple[int, str, dict[str, Any]]]:
        """Each frame's number, name and variables, the outermost first."""
        found = [(MAIN, "", {k: v for k, v in self.globals.items() if self.is_global(k, v)})]
        owned: set[str] = set()  # a nested function shares these with a function that is shown
        for number, frame in self.stack:
            code = frame.f_code
            arguments = code.co_varnames[: code.co_argcount]
            variables = {
                name: value
                for name, value in frame.f_locals.items()
                if name in arguments
                or (_is_data(name, value) and not (name in code.co_freevars and name in owned))
            }
            owned.update(code.co_cellvars)
            found.append((number, code.co_name, variables))
        return found

    def is_global(self, name: str, value: Any) -> bool:
        """Not one of the hundreds that `from numpy import *` brings."""
        return name in self.watch.assigned and _is_data(name, value)

    def part(self, data: object) -> int:
        return self.parts.setdefault(json.dumps(data), len(self.parts))


def _is_data(name: str, value: Any) -> bool:
    return not (name.startswith("__") or isinstance(value, _NOT_DATA) or callable(value))


def _message(error: BaseException) -> str:
    with contextlib.suppress(Exception):
        return str(error)[:300]
    return ""


def _drawing(source: str) -> Callable[[dict[str, Any]], dict[str, Any] | None]:
    """The exercise's `draw`. A student's variables may hold anything, and then it draws nothing."""
    namespace: dict[str, Any] = {"draw": lambda variables: None}
    exec(compile(source, "drawing.py", "exec"), namespace)

    def draw(variables: dict[str, Any]) -> dict[str, Any] | None:
        with contextlib.suppress(Exception):
            return dict(vars(namespace["draw"](variables)))
        return None

    return draw
