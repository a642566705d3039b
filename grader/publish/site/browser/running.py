"""The Run button: the student's file from top to bottom, as in a console."""

import ast
import base64
import builtins
import contextlib
import io
import sys
import traceback
import warnings
from collections.abc import Callable, Sequence

from grader.code.program import Program
from grader.code.recovery import BROKEN, SyntaxProblem, parse
from grader.code.trees import BLANK
from grader.feedback import sentences
from grader.feedback.python_errors import explain_exception
from grader.intake.model import Copy
from grader.messages import Language, printable
from grader.sandbox.worker import figures, libraries
from grader.sandbox.worker.protocol import COPY

MAX_OUTPUT = 100_000  # characters
_ONLY_WHEN_MARKING = ("python.input", "python.forbidden")

# Its arguments are a kind (`text`, `note`, `error`, `figure`, `input`) and a text.
Emit = Callable[[str, str], object]


class _Halt(BaseException):
    """The run ends here, through no fault of the code."""


class _Output(io.TextIOBase):
    def __init__(self, emit: Emit, say: Language) -> None:
        self.emit, self.say, self.room = emit, say, MAX_OUTPUT

    def write(self, text: str) -> int:
        self.emit("text", text[: max(self.room, 0)])
        self.room -= len(text)
        if self.room < 0:
            raise _Halt("error", self.say("site.too_much_output"))
        return len(text)


class ConsoleRun:
    """A worker cannot wait for the keyboard: at `input()` the run halts, and the page starts it
    again with one more `typed` line and the same `seed`."""

    def __init__(self, copy: Copy, say: Language, emit: Emit, typed: Sequence[str]) -> None:
        self.copy, self.say, self.emit, self.typed = copy, say, emit, list(typed)
        self.parsed = parse(copy.source)
        self.program = Program.of(self.parsed.body, frozenset())
        self.unfinished: list[int] = []

    def start(self, seed: int) -> None:
        libraries.seed(seed)
        for problem in list(self.parsed.problems.values())[:3]:
            self.emit("error", self.syntax(problem))
        output = _Output(self.emit, self.say)
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            try:
                self.statements()
            except _Halt as halt:
                self.emit(*halt.args)
            except SystemExit:
                pass
            except BaseException as error:
                self.emit("error", self.exception(error))
        for figure in figures.take():
            image = io.BytesIO()
            figure.savefig(image, format="png", bbox_inches="tight")
            self.emit("figure", base64.b64encode(image.getvalue()).decode())
        if lines := sorted(set(self.unfinished)):
            listed = ", ".join(map(str, lines))
            self.emit("note", self.say("site.unfinished", count=len(lines), lines=listed))

    def statements(self) -> None:
        """One that meets a blank is passed over, so that a finished question can be tried."""
        own = {"input": self.input, "exit": sys.exit, "quit": sys.exit, "display": print}
        namespace = {"__name__": "__main__", "__builtins__": vars(builtins) | own}
        unset = {BLANK, BROKEN}
        for node in self.parsed.body:
            try:
                with warnings.catch_warnings(action="ignore"):
                    code = compile(ast.Module([node], []), COPY, "exec", dont_inherit=True)
                    exec(code, namespace)
            except NameError as error:
                if error.name not in unset:
                    raise
                self.unfinished.append(node.lineno)
                names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
                unset |= {name.id for name in names if isinstance(name.ctx, ast.Store)}

    def input(self, prompt: object = "", /) -> str:
        print(prompt, end="")
        if not self.typed:
            raise _Halt("input", "")
        print(self.typed[0])
        return self.typed.pop(0)

    def syntax(self, problem: SyntaxProblem) -> str:
        cause = sentences.syntax_error(problem.cause, self.copy.text(problem.line), self.say)
        return f"{cause}\n{self.quoted(problem.line)}"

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
