"""A worker that is started when needed and replaced when lost, and the reading of its replies."""

import json
import os
import pickle
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from grader.errors import GraderError, system_error
from grader.sandbox.transports import Transport, Worker
from grader.sandbox.watchdog import WorkerLostError
from grader.sandbox.worker import wire
from grader.sandbox.worker.borrowed import Files
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.meter import KEPT_OUTPUT
from grader.sandbox.worker.protocol import TOKEN_SIZE, WorkerRequest

# Loading a library is not the student's work, and an antivirus can make it very slow.
_IMPORT_LIMITS = Limits(cpu=120, wall=120, memory=4000)
LIMIT_NAMES = (*Limits._fields, "size")
_SURVIVED_LIMITS = ("steps", "depth", "output")  # a worker that passed one is still sound
# Answers a worker that uses something lent. An empty answer ends the request, as a limit would.
AnswerBack = Callable[[Any], bytes]


@dataclass(frozen=True)
class Fault:
    """Why code gave no value: an exception, a limit that it passed, or a crash."""

    limit: str = ""
    type: str = ""
    base: str = ""  # the nearest built-in exception
    kinds: str = ""  # its class and all those above it
    text: str = ""
    name: str = ""  # the name that a NameError or an ImportError is about
    line: int = 0
    stack: tuple[int, ...] = ()  # the lines that were running, the outermost first
    loop: int = 0  # the line of the `while` that would not end

    @property
    def is_exception(self) -> bool:
        return bool(self.type)


@dataclass(frozen=True)
class Reply:
    """Nothing in it is trusted: a copy can write it. It can only make its own calls fail."""

    graph: Any = None
    fault: Fault | None = None
    output: str = ""
    errors: str = ""  # what it wrote to `stderr`, for a suite
    files: Files = field(default_factory=dict)  # those of a suite, as it left them
    steps: int = 0
    load_steps: int = 0
    index: int = 0  # in a batch, the call that failed
    skipped: tuple[tuple[int, Fault], ...] = ()  # top-level statements that failed
    loss: str = ""  # how the worker was lost, if no limit ended it
    trace: str = ""  # JSON, if a recording was asked for
    decoded: bytes = b""  # made by `kept`, never by a worker


class WorkerHandle:
    """One that `shares` may use the workers and the passes of other copies, while it is clean.

    It is clean until it is asked to run code that may leave a trace (`code/harmless.py`).
    """

    def __init__(self, transport: Transport, *, shares: bool = False) -> None:
        self.transport, self.shares = transport, shares
        self.worker: Worker | None = None
        self.is_clean = shares
        self.is_second_hand = False  # its worker has served another handle
        self.libraries: set[str] = set()
        self.confinement = self.fallback = ""

    def ask(
        self,
        request: WorkerRequest,
        libraries: tuple[str, ...],
        answer_back: AnswerBack | None = None,
        *,
        leaves_no_trace: bool = False,
    ) -> Reply:
        self.is_clean = self.is_clean and leaves_no_trace
        if self.is_second_hand and not self.is_clean:
            return self.start_again()
        try:
            self.load_libraries(libraries)
            reply = _reply(self.exchange(request, answer_back))
        except WorkerLostError as lost:
            reply = Reply(fault=Fault(), loss=lost.cause)
            if lost.cause in LIMIT_NAMES:
                reply = Reply(fault=Fault(limit=lost.cause))
        except (ValueError, TypeError, AttributeError, RecursionError):
            reply = Reply(fault=Fault())
        fault = reply.fault
        if fault and fault.limit == "memory" and self.is_second_hand:
            return self.start_again()  # some of that memory may be another copy's
        if fault and not fault.is_exception and fault.limit not in _SURVIVED_LIMITS:
            self.end_worker()
        return reply

    def load_libraries(self, libraries: tuple[str, ...]) -> None:
        if missing := tuple(name for name in libraries if name not in self.libraries):
            answer = self.exchange(WorkerRequest(_IMPORT_LIMITS, libraries=missing))
            if answer.get("unavailable"):
                raise GraderError("marking.no_library", name=missing[-1].partition(".")[0])
            self.libraries.update(missing)

    def start_again(self) -> Reply:
        """Have the caller send all its requests again, to a new worker."""
        self.end_worker()
        self.is_clean = False
        return Reply(fault=Fault(), loss="second-hand")

    def exchange(self, request: WorkerRequest, answer_back: AnswerBack | None = None) -> Any:
        try:
            worker = self.worker or self.start_worker()
        except OSError as error:  # left as it is, it would pass for a failure of the check
            raise system_error(error, status=GraderError.status) from None
        token, payload = os.urandom(TOKEN_SIZE), pickle.dumps(request)
        while True:
            try:
                answer = worker.exchange(token + payload, request.limits)
            finally:
                if worker.confinement:
                    self.confinement, self.fallback = worker.confinement, worker.fallback
            if answer[:TOKEN_SIZE] != token:
                raise WorkerLostError("crash")
            data = json.loads(answer[TOKEN_SIZE:])
            if not answer_back or "asks" not in data:
                return data
            payload = answer_back(data["asks"])
            if not payload or self.worker is not worker:
                self.end_worker()
                raise WorkerLostError("steps")

    def start_worker(self) -> Worker:
        idle = self.transport.idle
        self.is_second_hand = self.is_clean and bool(idle)
        self.worker = idle.pop() if idle and self.is_second_hand else self.transport.start()
        return self.worker

    def end_worker(self) -> None:
        if self.worker:
            self.worker.close()
        self.worker, self.libraries, self.is_second_hand = None, set(), False

    def close(self) -> None:
        """The next request, if there is one, finds nothing of the earlier ones."""
        if self.worker and self.is_clean and self.transport.idle is not None:
            self.transport.idle.append(self.worker)
            self.worker = None
        self.end_worker()
        self.is_clean = self.shares


def values(reply: Reply, proxies: wire.Proxies | None = None) -> list[Any] | Fault:
    """The value, the arguments, the keyword arguments and the figures, freshly decoded."""
    if reply.decoded:
        return list(pickle.loads(reply.decoded))
    try:
        parts = wire.decode(reply.graph, proxies)
    except wire.WireError as error:
        return Fault(limit="size") if isinstance(error, wire.TooLargeError) else Fault()
    sound = type(parts) is list and list(map(type, parts[1:])) == [tuple, dict, list]
    return parts if sound else Fault()


def kept(reply: Reply) -> Reply:
    """A reply that will be read for every copy, in a form that is quicker to read again."""
    parts = reply.fault or values(reply)
    if isinstance(parts, Fault):
        return reply
    return replace(reply, graph=None, decoded=pickle.dumps(parts))


def _reply(data: dict[str, Any]) -> Reply:
    return Reply(
        graph=data.get("graph"),
        fault=_fault(data["error"]) if "error" in data else None,
        output=_text(data.get("output", ""), KEPT_OUTPUT),
        skipped=tuple((_number(i), _fault(error)) for i, error in data.get("skipped", ())),
        errors=_text(data.get("errors", ""), KEPT_OUTPUT),
        files={
            _text(name, 500): None if content is None else bytes.fromhex(content)
            for name, content in data.get("files", {}).items()
        },
        steps=_number(data.get("steps", 0)),
        load_steps=_number(data.get("load_steps", 0)),
        index=_number(data.get("index", 0)),
        trace=_text(data.get("trace", ""), wire.MAX_BYTES),
    )


def _fault(data: dict[str, Any]) -> Fault:
    texts = {
        key: _text(data.get(key, ""), 300)
        for key in ("limit", "type", "base", "kinds", "text", "name")
    }
    if texts["limit"] not in ("", *LIMIT_NAMES):
        raise ValueError(texts["limit"])
    line, loop = (_number(data.get(key) or 0) for key in ("line", "loop"))
    return Fault(**texts, line=line, stack=tuple(map(_number, data.get("stack", ()))), loop=loop)


def _text(value: str, size: int) -> str:
    return str.encode(value[:size], "utf-8", "replace").decode("utf-8")


def _number(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**62:
        raise ValueError(value)
    return value
