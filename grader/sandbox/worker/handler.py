"""`Handler.handle(request)`: the one piece of code behind every transport."""

import builtins
import contextlib
import io
import json
import marshal
import pickle
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from grader.sandbox.worker import borrowed, objects, wire
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.meter import Meter, NullOutput
from grader.sandbox.worker.observing.recording import Recorder
from grader.sandbox.worker.protocol import (
    BOUNDED,
    COPY,
    INSIDE,
    LOOP,
    OPERATE,
    POWER,
    STEP,
    STEPS,
    TOKEN_SIZE,
    ReplyData,
    WorkerRequest,
)
from grader.sandbox.worker.surroundings import data_files, figures, libraries
from grader.sandbox.worker.surroundings.clock import Clock

_IMMUTABLE = (int, float, str, bool, type(None))
_DEEPEST_STACK = 50
_SECONDS_PER_STEP = 1e-7
_TRACED_OUTPUT = 20_000  # characters


def _input(prompt: object = "", /) -> str:
    """As in a console, where the Enter key ends the prompt's line."""
    print(prompt, end="\n" if prompt else "")
    return input()


def _display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(value)


def _lent_files() -> dict[str, str | None]:
    """Those of a suite as the call left them, in hexadecimal. None for a folder."""
    files = borrowed.read_files(Path(borrowed.FOLDER), borrowed.FOLDER)
    return {name: None if data is None else data.hex() for name, data in files.items()}


# What students' consoles add to the built-in names.
_CONSOLE = {"input": _input, "exit": sys.exit, "quit": sys.exit, "display": _display}


class Handler:
    """Holds the namespace of the code under test from one request to the next."""

    def __init__(self, importing: Callable[[], AbstractContextManager[None]] = nullcontext) -> None:
        self.importing = importing  # lifts the memory limit
        self.builtins = dict(vars(builtins))
        self.namespace: dict[str, Any] = {}
        self.meter = Meter(Limits())
        self.values: list[Any] = []  # of the calls made so far, in a batch
        self.clock = Clock(0, self.elapsed)
        self.objects = objects.Objects(self.find)
        self.data_files: list[str] = []
        self.arguments: list[Any] = []  # of the call under way
        self.talk: Callable[[bytes], bytes] | None = None  # sends a frame, and waits for the next

    def handle(self, payload: bytes) -> bytes:
        """Answer a pickled request, which starts with a token for the reply to repeat."""
        token, request = payload[:TOKEN_SIZE], pickle.loads(payload[TOKEN_SIZE:])
        reply: ReplyData = {}
        if request.libraries:
            try:
                with self.importing():
                    libraries.load(request.libraries)
            except Exception as error:
                reply["unavailable"] = repr(error)
        else:
            borrowed.asking.append(partial(self.ask_back, token))
            self.serve(request, reply)
            borrowed.asking.pop()
        try:
            text = json.dumps(reply, check_circular=False, separators=(",", ":")).encode()
        except MemoryError:
            text = b""
        if not 0 < len(text) <= wire.MAX_BYTES - len(token):
            text = b'{"error": {"limit": "size"}}'
        return token + text

    def ask_back(self, token: bytes, *question: Any) -> Any:
        """Have the grader use what it lent. Meanwhile, it may send requests of its own."""
        if self.talk is None:
            raise NotImplementedError
        graph = wire.encode(question, self.objects.number)
        frame = token + json.dumps({"asks": graph}).encode()
        own = self.namespace["__builtins__"]
        under_way = self.meter, self.values, self.arguments, dict(own)
        while (payload := self.talk(frame))[:TOKEN_SIZE] != token:
            frame = self.handle(payload)
        self.meter, self.values, self.arguments, names = under_way
        own.update(names)
        error, value = pickle.loads(payload[TOKEN_SIZE:])
        if error is not None:
            raise error
        return value

    def serve(self, request: WorkerRequest, reply: ReplyData) -> None:
        meter = self.meter = Meter(request.limits)
        if request.seed is not None:
            self.objects = objects.Objects(self.find)
            self.data_files = [name for name, _ in request.files]
        objects.serving[:] = [self.objects]
        keeper = self.objects.number if request.keeps_objects else None
        errors = Meter(request.limits) if request.scene else NullOutput()
        recorder = None
        if request.watch:
            recorder = Recorder(request.watch, lambda: meter.printed, partial(meter.stop, "steps"))
        try:
            data_files.write(request.files)
            with self.surroundings(request, errors), data_files.redirected(self.data_files):
                with recorder if recorder and request.mode == "read" else nullcontext():
                    self.load(request, reply)
                if "error" in reply:
                    return
                self.allow_steps(request.limits.steps)
                with borrowed.staged(request.scene, self.namespace):
                    value, args, kwargs = self.perform(request, reply, recorder)
                self.meter.raise_if_exceeded()
            reply["steps"] = meter.steps
            drawn = figures.take()
            record = [args, kwargs, figures.describe(drawn)] if request.record else [(), {}, []]
            reply["graph"] = wire.encode([value, *record], keeper)
        except BaseException as error:
            reply["error"] = self.describe(error)
            if keeper and "type" in reply["error"]:
                with contextlib.suppress(BaseException):
                    left = self.arguments if request.record else []
                    details = [objects.attributes_of(error), error.args, {}, left]
                    reply["graph"] = wire.encode(details, keeper)
            figures.take()
        finally:
            reply["output"] = "".join(meter.kept)
            if recorder:
                reply["trace"] = recorder.trace(reply["output"][:_TRACED_OUTPUT])
            if isinstance(errors, Meter):
                reply["errors"] = "".join(errors.kept)
            if request.scene and request.scene.files:
                reply["files"] = _lent_files()
            self.clock.start += self.elapsed() + 1
            self.objects.last_arguments = self.arguments if request.scene else []
            self.values, self.arguments = [], []

    @contextlib.contextmanager
    def surroundings(self, request: WorkerRequest, errors: io.TextIOBase) -> Iterator[None]:
        """Whatever the copy does to the interpreter is undone before its answer is read."""
        saved = sys.stdin, sys.stdout, sys.stderr, time.sleep
        depth, real_builtins = sys.getrecursionlimit(), vars(builtins)
        sys.stdin = io.StringIO("".join(f"{line}\n" for line in request.typed))
        sys.stdout, sys.stderr, time.sleep = self.meter, errors, self.sleep  # type: ignore[assignment]
        sys.setrecursionlimit(request.limits.depth)
        try:
            yield
        finally:
            real_builtins.update(self.builtins)
            sys.setprofile(None)
            sys.setrecursionlimit(depth)
            sys.stdin, sys.stdout, sys.stderr, time.sleep = saved

    def elapsed(self) -> float:
        """Since the request began. Calls are a second apart, as if they were typed by hand."""
        return len(self.values) + self.meter.slept + self.meter.steps * _SECONDS_PER_STEP

    def sleep(self, seconds: float) -> None:
        """Uses the current meter: `from time import sleep` keeps this for later requests."""
        self.meter.sleep(seconds)

    def allow_steps(self, steps: int) -> None:
        meter = self.meter
        self.namespace["__builtins__"] |= {
            STEPS: meter.start(steps),
            LOOP: meter.enter_loop,
            BOUNDED: meter.bounded,
            POWER: meter.power,
        }

    def load(self, request: WorkerRequest, reply: ReplyData) -> None:
        if request.seed is not None:
            self.namespace.clear()
            self.clock = Clock(request.seed, self.elapsed)
            own = self.builtins | _CONSOLE | {STEP: next, "__import__": self.clock.importer}
            own["open"] = data_files.open_file
            self.namespace = {"__name__": "__main__", "__file__": "copy.py", "__builtins__": own}
            libraries.seed(request.seed)
        if request.stand_ins:
            self.namespace.update(pickle.loads(request.stand_ins))
        for index, code in enumerate(request.load):
            self.allow_steps(code.steps)
            printed = len(self.meter.kept)
            try:
                exec(marshal.loads(code.marshalled), self.namespace)
                self.meter.raise_if_exceeded()
            except BaseException as error:
                described = self.describe(error)
                if code.vital:
                    reply["error"] = described
                    return
                reply.setdefault("skipped", []).append([index, described])
            if code.is_quiet:
                del self.meter.kept[printed:]
            reply["load_steps"] = reply.get("load_steps", 0) + self.meter.steps

    def perform(
        self, request: WorkerRequest, reply: ReplyData, recorder: Recorder | None
    ) -> tuple[Any, Any, Any]:
        """The value, and the arguments as the call left them."""
        if request.inside:
            answer = self.find(INSIDE)(*pickle.loads(request.inside))
        else:
            answer = self.find(request.name)
        if request.mode == "read":
            return answer, (), {}
        if request.through:
            answer = partial(pickle.loads(request.through), answer)
        if recorder:
            answer = recorder.around(answer)
        values = self.values
        if request.mode == "map":
            try:
                for args in pickle.loads(request.arguments):
                    values.append(answer(*args))
            finally:
                reply["index"] = len(values)
            return values, (), {}
        args, kwargs = pickle.loads(request.arguments)
        if request.mode == "sample":
            shared = all(type(value) in _IMMUTABLE for value in (*args, *kwargs.values()))
            try:
                for _ in range(request.times):
                    values.append(answer(*args, **kwargs))
                    if not shared:
                        args, kwargs = pickle.loads(request.arguments)
            finally:
                reply["index"] = len(values)
            return values, (), {}
        self.arguments = [*args, *kwargs.values()]
        return answer(*args, **kwargs), args, kwargs

    def find(self, name: str) -> Any:
        if name == OPERATE:
            return objects.operate
        if name not in self.namespace:
            raise NameError(f"name {name!r} is not defined", name=name)
        return self.namespace[name]

    def describe(self, error: BaseException) -> dict[str, Any]:
        steps = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in steps if frame.f_code.co_filename == COPY]
        stack = list(dict.fromkeys(lines))[:_DEEPEST_STACK]
        described: dict[str, Any] = {"line": lines[-1] if lines else 0, "stack": stack}
        limits = {MemoryError: "memory", RecursionError: "depth", wire.TooLargeError: "size"}
        raised = (limit for kind, limit in limits.items() if isinstance(error, kind))
        limit = self.meter.exceeded or next(raised, "")
        if limit == "depth" and lines:
            described["line"] = max(set(lines), key=lines.count)  # the call that recurses
        if limit in ("steps", "output", "memory"):
            described["loop"] = self.meter.endless_loop(stack)
        if limit:
            error.__traceback__ = None  # frees what the copy's frames hold
            return {**described, "limit": limit}
        base = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
        described |= {"type": type(error).__name__, "base": base.__name__}
        described["kinds"] = " ".join(kind.__name__ for kind in type(error).__mro__)
        with contextlib.suppress(BaseException):
            described["text"] = str(error)[:300]
            described["name"] = str(getattr(error, "name", None) or "")[:100]
        return described
