"""The limits that stand behind the step counter, measured from outside the worker."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass

from grader.sandbox.worker.limits import Limits

_TICK = 0.05


class WorkerLostError(Exception):
    """The worker ended without a proper reply. `cause` is a limit's name, or `crash`."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass
class _Request:
    limits: Limits
    start: float | None = None
    cpu: float = 0
    memory: int = 0
    waited: float = 0
    passed: str = ""


class Watchdog:
    """A thread that kills a worker which is past its limits.

    Time spent waiting for a busy processor counts for nothing, so load cannot change a mark.
    """

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.request: _Request | None = None
        self.lock = threading.Lock()
        self.closed = threading.Event()
        threading.Thread(target=self.watch, daemon=True).start()

    @contextlib.contextmanager
    def watching(self, limits: Limits) -> Iterator[None]:
        request = self.request = _Request(limits)
        try:
            yield
        except WorkerLostError:
            if not request.passed:
                raise
        finally:
            with self.lock:
                self.request = None
        if request.passed:
            raise WorkerLostError(request.passed)

    def close(self) -> None:
        self.closed.set()

    def watch(self) -> None:
        seen = None
        while not self.closed.wait(_TICK):
            request, slow = self.request, self.request is seen
            if request and slow:
                self.measure(request)
            seen = request

    def measure(self, request: _Request) -> None:
        import psutil

        with self.lock, contextlib.suppress(psutil.Error):
            if request is not self.request:
                return
            process = psutil.Process(self.pid)
            cpu, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            if request.start is None:
                request.start, request.memory = cpu, memory
            # Only Linux tells a process that waits for the processor from one that sleeps.
            runnable = psutil.LINUX and process.status() != psutil.STATUS_SLEEPING
            if cpu == request.cpu and not (runnable and process.status() != psutil.STATUS_STOPPED):
                request.waited += _TICK
            request.cpu = cpu
            used = {
                "cpu": cpu - request.start,
                "wall": request.waited,
                "memory": (memory - request.memory) / 2**20,
            }
            for limit, amount in used.items():
                if amount > getattr(request.limits, limit):
                    request.passed = limit
                    process.kill()
