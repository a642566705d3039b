"""The limits that stand behind the step counter, measured from outside the worker."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass

from grader.sandbox.worker.limits import Limits

_TICK = 0.05


class WorkerLostError(Exception):
    """The worker ended without a proper reply.

    `cause` is a limit's name, `unborn` if it never started, `killed` from outside, or `crash`.
    """

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass
class _WatchedRequest:
    limits: Limits
    first_cpu: float | None = None  # None until the first measurement
    last_cpu: float = 0
    first_memory: int = 0
    waited: float = 0
    exceeded: str = ""


class Watchdog:
    """A thread that kills a worker which is past its limits.

    Time spent waiting for a busy processor counts for nothing, so load cannot change a mark.
    """

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.request: _WatchedRequest | None = None
        self.lock = threading.Lock()
        self.closed = threading.Event()
        threading.Thread(target=self.watch, daemon=True).start()

    @contextlib.contextmanager
    def watching(self, limits: Limits) -> Iterator[None]:
        request = self.request = _WatchedRequest(limits)
        try:
            yield
        except WorkerLostError:
            if not request.exceeded:
                raise
        finally:
            with self.lock:
                self.request = None
        if request.exceeded:
            raise WorkerLostError(request.exceeded)

    def close(self) -> None:
        self.closed.set()

    def watch(self) -> None:
        seen = None
        while not self.closed.wait(_TICK):
            request = self.request
            if request and request is seen:  # one that ends within a tick is never measured
                self.measure(request)
            seen = request

    def measure(self, request: _WatchedRequest) -> None:
        import psutil

        with self.lock, contextlib.suppress(psutil.Error):
            if request is not self.request:
                return
            process = psutil.Process(self.pid)
            cpu, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
            if request.first_cpu is None:
                request.first_cpu, request.first_memory = cpu, memory
            # Only Linux tells a process that waits for the processor from one that sleeps.
            idle = psutil.STATUS_SLEEPING, psutil.STATUS_STOPPED
            is_runnable = psutil.LINUX and process.status() not in idle
            if cpu == request.last_cpu and not is_runnable:
                request.waited += _TICK
            request.last_cpu = cpu
            used = {
                "cpu": cpu - request.first_cpu,
                "wall": request.waited,
                "memory": (memory - request.first_memory) / 2**20,
            }
            for limit, amount in used.items():
                if amount > getattr(request.limits, limit):
                    request.exceeded = limit
                    process.kill()
