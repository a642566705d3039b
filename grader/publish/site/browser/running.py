"""The Run button: the student's file from top to bottom, as in a console."""

import ast
import base64
import builtins
import contextlib
import io
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any, NoReturn

from grader.code.program import Program
from grader.code.recovery import parse
from grader.code.trees import BLANK, instrumented, is_blank, rewritten
from grader.feedback import sentences
from grader.feedback.python_errors import explain_exception
from grader.intake.model import Copy
from grader.messages import Language, printable
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.meter import LimitError, Meter
from grader.sandbox.worker.observing.recording import Recorder
from grader.sandbox.worker.protocol import COPY, LOOP, STEP, STEPS, Watch
from grader.sandbox.worker.surroundings import figures, libraries
from grader.stepping.trace import Trace

MAX_OUTPUT = 100_000  # characters
SILENCE = 3  # seconds, after which the student is told where the program is
_ALL_STEPS = 2**31 - 1  # the most that Pyodide can count
_QUERY = re.compile(r"(?i)\b(select|from|into|update|table)\b")
_ONLY_WHEN_MARKING = ("python.input", "python.forbidden")

# Its arguments are a kind (`text`, `note`, `busy`, `error`, `figure`, `table`, `input`) and a text.
Emit = Callable[[str, str], object]


class Console(io.TextIOBase):
    """Stands in for `sys.stdout`, and can halt the program even if it catches every exception."""

    def __init__(self, copy: Copy, say: Language, emit: Emit) -> None:
        self.copy, self.say, self.emit = copy, say, emit
        self.meter = Meter(Limits())
        counting = {STEP: next, STEPS: self.meter.start(_ALL_STEPS), LOOP: self.meter.enter_loop}
        self.builtins: dict[str, Any] = vars(builtins) | counting
        self.kept: list[str] = []
        self.printed, self.silence, self.is_halted = 0, 0.0, False

    def write(self, text: str) -> int:
        if self.is_halted:
            self.halt()
        self.kept.append(text[: MAX_OUTPUT - self.printed])
        self.emit("text", self.kept[-1])
        self.printed += len(text)
        self.silence = 0
        if self.printed > MAX_OUTPUT:
            self.emit("error", self.say("site.too_much_output"))
            self.halt()
        return len(text)

    def halt(self) -> NoReturn:
        """From now on each print, call and turn of a loop raises too."""
        self.is_halted = True
        self.builtins[STEPS] = self.meter.start(0)
        raise LimitError

    def tick(self, period: float, frame: FrameType | None) -> None:
        """A long run may be meant, so it is not stopped: the student is told where it is."""
        self.silence += period
        if self.silence < SILENCE:
            return
        frames = traceback.walk_stack(frame)
        stack = [line for each, line in frames if each.f_code.co_filename == COPY][::-1]
        if stack:
            self.silence = 0
            loop = self.meter.endless_loop(stack)
            where = sentences.quoted_line(loop or stack[0], self.copy, self.say)
            self.emit("busy", f"{self.say('site.long_loop' if loop else 'site.long_run')}\n{where}")


class ConsoleRun:
    """A worker cannot wait for the keyboard: at `input()` the run halts, and the page starts it
    again with one more `typed` line and the same `seed`."""

    def __init__(self, copy: Copy, say: Language, emit: Emit, typed: Sequence[str]) -> None:
        self.copy, self.say, self.emit, self.typed = copy, say, emit, list(typed)
        self.parsed = parse(copy.source)
        self.program = Program.of(self.parsed.body, frozenset())
        self.console = Console(copy, say, emit)
        own = {"input": self.input, "exit": sys.exit, "quit": sys.exit, "display": print}
        self.console.builtins |= own
        self.namespace = {"__name__": "__main__", "__builtins__": self.console.builtins}
        self.unfinished: list[int] = []
        self.has_finished = False

    @property
    def has_query(self) -> bool:
        texts = (value for name, value in self.namespace.items() if not name.startswith("__"))
        return any(type(text) is str and _QUERY.search(text) for text in texts)

    def start(self, seed: int, watch: Watch | None = None) -> Trace | None:
        """With a `watch`, the run is recorded. As in Python, a syntax error lets nothing run."""
        if self.parsed.problems:
            problem = min(self.parsed.problems.values(), key=lambda problem: problem.line)
            cause = sentences.syntax_error(problem.cause, self.copy.text(problem.line), self.say)
            self.emit("error", f"{cause}\n{self.quoted(problem.line)}")
            return None
        libraries.seed(seed)
        console = self.console
        recorder = Recorder(watch, lambda: console.printed, console.halt) if watch else None
        with (
            contextlib.redirect_stdout(console),
            contextlib.redirect_stderr(console),
            warnings.catch_warnings(record=True, action="ignore") as warned,
        ):
            warnings.simplefilter("default", RuntimeWarning)  # an overflow, a division by zero
            try:
                with recorder or contextlib.nullcontext():
                    self.statements()
                self.has_finished = not console.is_halted
            except (LimitError, SystemExit):
                pass
            except BaseException as error:
                if not console.is_halted:
                    self.emit("error", self.exception(error))
        self.finish(warned or [])
        return Trace.read(recorder.trace("".join(console.kept))) if recorder else None

    def statements(self) -> None:
        """One that meets a blank is passed over, so that a finished question can be tried."""
        unset = {BLANK}
        for node in self.parsed.body:
            if self.console.is_halted:
                self.console.halt()
            module = ast.Module([instrumented(rewritten(node, _blank_that_raises))], [])
            try:
                exec(compile(module, COPY, "exec", dont_inherit=True), self.namespace)
            except NameError as error:
                if error.name not in unset:
                    raise
                self.unfinished.append(node.lineno)
                names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
                unset |= {name.id for name in names if isinstance(name.ctx, ast.Store)}

    def finish(self, warned: list[warnings.WarningMessage]) -> None:
        drawn = figures.take()
        if self.console.is_halted:
            return
        for figure in drawn:
            image = io.BytesIO()
            figure.savefig(image, format="png", bbox_inches="tight")
            self.emit("figure", base64.b64encode(image.getvalue()).decode())
        for warning in [each for each in warned if each.filename == COPY][:3]:
            said = self.say("site.warning", text=printable(str(warning.message), 200))
            self.emit("note", f"{said}\n{self.quoted(warning.lineno)}")
        if lines := sorted(set(self.unfinished)):
            listed = ", ".join(map(str, lines))
            self.emit("note", self.say("site.unfinished", count=len(lines), lines=listed))

    def input(self, prompt: object = "", /) -> str:
        print(prompt, end="")
        if not self.typed:
            self.emit("input", "")
            self.console.halt()
        print(self.typed[0])
        return self.typed.pop(0)

    def exception(self, error: BaseException) -> str:
        kind, text = type(error).__name__, printable(str(error), 300)
        said = [sentences.exception(kind, text, self.say)]
        explanation = explain_exception(kind, text)
        if explanation and explanation.key not in _ONLY_WHEN_MARKING:
            said.append(self.say.text(explanation))
        steps = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in steps if frame.f_code.co_filename == COPY]
        return "\n".join([*said, *map(self.quoted, lines[-1:])])

    def quoted(self, line: int) -> str:
        return sentences.quoted_line(line, self.copy, self.say)


def _blank_that_raises(old: ast.AST, node: ast.AST) -> ast.AST:
    """Marking reads a blank that is alone on its line as `pass`. A run must not go past it."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Name) and is_blank(node.value):
        node.value = ast.copy_location(ast.Tuple([node.value], ast.Load()), node)
    return node
