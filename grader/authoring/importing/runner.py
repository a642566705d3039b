"""Running a teacher's code in a worker: the whole file once, then one expression at a time."""

import ast
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from grader.attempts.values import alike
from grader.authoring.importing.questions import TeacherCode
from grader.authoring.mutants import mutants
from grader.code.names import Scope, imported_modules, statements
from grader.code.program import Statement
from grader.exercise.blanks import SolutionSource
from grader.sandbox.handle import Fault, WorkerHandle, values
from grader.sandbox.transports import open_transport
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.main import Setup
from grader.sandbox.worker.protocol import CompiledStatement, WorkerRequest
from grader.sandbox.worker.surroundings import libraries

MOST_STEPS = 200_000  # steps; a check leaves room for answers that are much slower
_RESULT = "__result__"
Files = tuple[tuple[str, bytes], ...]


@dataclass(frozen=True)
class RunResult:
    value: Any = None
    output: str = ""
    figures: Sequence[Any] = ()
    steps: int = 0
    fault: Fault | None = None
    skipped: Sequence[tuple[int, Fault]] = ()

    def is_like(self, other: "RunResult") -> bool:
        if self.fault or other.fault:
            return bool(self.fault and other.fault and self.fault.type == other.fault.type)
        return alike((self.value, self.output), (other.value, other.output)) and alike(
            _drawn(self.figures), _drawn(other.figures)
        )


def _drawn(figures: Sequence[Any]) -> list[Any]:
    return [[axes[kind] for kind in ("lines", "points", "bars")] for axes in figures]


class TeacherRunner:
    """Runs code among the definitions of a teacher's file, and its data. Close it when done."""

    def __init__(self, code: TeacherCode, files: Files) -> None:
        self.code, self.files, self.limits = code, files, Limits()
        modules = imported_modules(statements(ast.Module(code.file.nodes, [])))
        self.libraries = libraries.among(modules)
        self.transport = open_transport(Setup(self.limits, self.libraries, ()))
        self.worker = WorkerHandle(self.transport)

    def close(self) -> None:
        self.worker.close()
        self.transport.close()

    def run(
        self, prelude: Sequence[Statement], text: str, steps: int = MOST_STEPS, seed: int = 0
    ) -> RunResult:
        """The last line of `text` gives the value. Only what `text` itself prints is kept."""
        *body, last = ast.parse(text).body
        assert isinstance(last, ast.Expr)
        result = ast.parse(f"{_RESULT} = {ast.unparse(last)}").body
        own = [Statement(node) for node in (*body, *result)]
        most = self.limits.steps
        load = [
            CompiledStatement(s.marshalled_bounded, vital=False, steps=most, is_quiet=True)
            for s in prelude
        ]
        load += [CompiledStatement(s.marshalled_bounded, vital=True, steps=steps) for s in own]
        request = WorkerRequest(
            self.limits, seed, load=tuple(load), name=_RESULT, record=True, files=self.files
        )
        reply = self.worker.ask(request, self.libraries)
        parts = reply.fault or values(reply)
        if isinstance(parts, Fault):
            return RunResult(fault=parts)
        value, figures = parts[0], parts[3]
        return RunResult(value, reply.output, figures, reply.load_steps, skipped=reply.skipped)

    def prelude(self, names: Collection[str], before: ast.stmt | None = None) -> list[Statement]:
        return [self.code.statements[node] for node in self.code.needs(names, before)]

    def trace(self) -> tuple[dict[str, list[Any]], list[tuple[ast.stmt, Fault]]]:
        """The calls that the file makes of each function, and its statements that fail."""
        start = "from grader.sandbox.worker.observing.tracing import Tracer as __Tracer\n"
        steps = _statements(start + "__tracer = __Tracer(globals())")
        for node, statement in self.code.statements.items():
            steps.append(statement)
            if isinstance(node, Scope):
                steps += _statements(f"__tracer.watch({node.name!r})")
        result = self.run(steps, "__tracer.calls")
        faults = [(steps[index].node, fault) for index, fault in result.skipped]
        return result.value or {}, [found for found in faults if found[0] in self.code.statements]

    def mutated(self, prelude: list[Statement], node: Scope, inner: Scope) -> list[list[Statement]]:
        """The prelude, with each small mistake in `inner`, which is `node` or a method of it."""
        source = SolutionSource(ast.unparse(node), self.code.file.path)
        scopes = (part for part in ast.walk(source.tree) if isinstance(part, Scope))
        own = next(scope for scope in scopes if scope.name == inner.name)
        found = mutants(source, [source.span(own)])
        return [
            [_statements(mutant.source)[0] if s.node is node else s for s in prelude]
            for mutant in found
        ]


def _statements(text: str) -> list[Statement]:
    return [Statement(node) for node in ast.parse(text).body]
