"""A worker that notes what the solution costs and what it returns."""

import ast
import contextlib
import hashlib
from typing import Any

import psutil

from grader.sandbox.handle import AnswerBack, Reply, WorkerHandle, values
from grader.sandbox.transports import Transport
from grader.sandbox.worker.protocol import WorkerRequest


class MeteredWorker(WorkerHandle):
    def __init__(self, transport: Transport) -> None:
        super().__init__(transport)
        self.peaks = {"steps": 0.0, "cpu": 0.0, "output": 0.0}  # of the dearest request
        self.returned: dict[str, list[str]] = {}  # by function, as literals
        self.replies = hashlib.sha256()  # of all that was answered

    def ask(
        self,
        request: WorkerRequest,
        libraries: tuple[str, ...],
        answer_back: AnswerBack | None = None,
        *,
        leaves_no_trace: bool = False,
    ) -> Reply:
        reply = super().ask(request, libraries, answer_back, leaves_no_trace=leaves_no_trace)
        self.note("steps", max(reply.steps, reply.load_steps))
        self.replies.update(ascii((request.arguments, reply.graph, reply.output)).encode())
        self.note("output", len(reply.output))
        parts = values(reply) if request.mode == "call" and not request.through else None
        if isinstance(parts, list) and len(text := repr(parts[0])) < 200:
            with contextlib.suppress(ValueError, SyntaxError):
                ast.literal_eval(text)
                self.returned.setdefault(request.name, []).append(text)
        return reply

    def exchange(self, request: WorkerRequest, answer_back: AnswerBack | None = None) -> Any:
        before = self.cpu()
        reply = super().exchange(request, answer_back)
        if before is not None and not request.libraries:
            self.note("cpu", round((self.cpu() or 0) - before, 2))
        return reply

    def cpu(self) -> float | None:
        pid = getattr(self.worker, "pid", 0)
        return sum(psutil.Process(pid).cpu_times()[:2]) if pid else None

    def note(self, limit: str, used: float) -> None:
        self.peaks[limit] = max(self.peaks[limit], used)
