"""Three ways to reach a worker: fork, subprocess, and inline for the browser."""

import contextlib
import os
import pickle
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, Protocol

from grader.errors import UsageError
from grader.sandbox.watchdog import Watchdog, WorkerLostError
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.main import Setup
from grader.sandbox.worker.protocol import receive, send
from grader.sandbox.worker.surroundings import libraries
from grader.sandbox.worker.wire import WireError

TransportName = Literal["fork", "subprocess", "inline"]

# A worker inherits these and no other variable, since the rest may hold secrets.
_INHERITED = ("PATH", "SYSTEMROOT", "WINDIR", "HOME", "USERPROFILE", "LOCALAPPDATA", "PYTHONHOME")
_INHERITED_FAMILIES = ("LD_", "DYLD_", "OPENBLAS_", "XDG_CACHE", "WINE")
_ENVIRONMENT = {
    **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "GRADER_WORKER": "1",
}


class Worker(Protocol):
    confinement: str
    fallback: str  # why it is only `guard`

    def exchange(self, payload: bytes, limits: Limits) -> bytes:
        """Send a request and wait for its reply. Raises `WorkerLostError`."""

    def close(self) -> None: ...


class Transport(Protocol):
    # Workers in which nothing left a trace, to be used again. None if each must be new.
    idle: list[Worker] | None

    def start(self) -> Worker: ...

    def close(self) -> None: ...


def open_transport(setup: Setup, name: TransportName | None = None) -> Transport:
    """By default, the best one that the platform has. It gets ready in the background."""
    best = {"linux": "fork", "emscripten": "inline"}.get(sys.platform, "subprocess")
    chosen = name or os.environ.get("GRADER_TRANSPORT") or best
    if chosen == "inline" and "inline" in (name, best):
        return _Inline()
    if chosen not in (best, "subprocess"):
        raise UsageError("marking.no_transport", name=chosen)
    return _Fork(setup) if chosen == "fork" else _Subprocess(setup)


class _Process:
    """A worker at the other end of two pipes, in a scratch folder of its own."""

    def __init__(self, requests: int, replies: int, scratch: str, end: Callable[[int], None]):
        self.requests, self.replies, self.scratch, self.end = requests, replies, scratch, end
        self.pid, self.confinement, self.fallback = 0, "", ""
        self.watchdog: Watchdog | None = None

    def greet(self) -> Watchdog:
        """Wait until the worker is ready, which is put off until it is needed."""
        if self.watchdog is None:
            try:
                pid, _, self.fallback = receive(self.replies).decode().partition(" ")
            except (EOFError, OSError, WireError):
                raise WorkerLostError("unborn") from None
            self.pid, self.confinement = int(pid), "guard" if self.fallback else "landlock"
            self.watchdog = Watchdog(self.pid)
        return self.watchdog

    def exchange(self, payload: bytes, limits: Limits) -> bytes:
        with self.greet().watching(limits):
            try:
                send(self.requests, payload)
                return receive(self.replies)
            except (EOFError, OSError, WireError):
                raise WorkerLostError("killed" if _was_killed(self.pid) else "crash") from None

    def close(self) -> None:
        if self.watchdog:
            self.watchdog.close()
        self.end(self.pid)
        os.close(self.requests)
        os.close(self.replies)
        try:
            Path(self.scratch).rmdir()
        except OSError:
            shutil.rmtree(self.scratch, ignore_errors=True)


class _Fork:
    """Marking processes forked from this one share its warm process.

    A worker is never used again: a fork is cheap, and a copy that cheats must not reach another.
    """

    idle: list[Worker] | None = None

    def __init__(self, setup: Setup) -> None:
        import socket

        self.orders, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        with theirs:
            self.warm = _python("warm", theirs.fileno(), None)
        self.orders.send(pickle.dumps(setup))
        self.ended: list[int] = []
        self.spare: _Process | None = None
        self.owner = os.getpid()

    def start(self) -> Worker:
        """Hand over the spare worker, and have the next one get ready meanwhile."""
        worker, self.spare = self.spare or self.fork(), self.fork()
        return worker

    def fork(self) -> _Process:
        import socket

        scratch = _scratch_folder()
        (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
        order, self.ended = pickle.dumps((scratch, self.ended)), []
        with contextlib.suppress(OSError):  # the greeting will find that there is no worker
            socket.send_fds(self.orders, [order], [their_requests, their_replies])
        os.close(their_requests)
        os.close(their_replies)
        return _Process(requests, replies, scratch, self.end)

    def end(self, pid: int) -> None:
        if pid:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, 9)
            self.ended.append(pid)

    def close(self) -> None:
        if self.spare:
            self.spare.close()
        self.orders.close()
        if os.getpid() == self.owner:
            self.warm.kill()
            self.warm.wait()


class _Subprocess:
    """Starting Python, and numpy in it, takes longer than marking a copy: workers are kept."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.idle: list[Worker] | None = []

    def start(self) -> Worker:
        scratch = _scratch_folder()
        (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
        process = _python("alone", their_requests, their_replies)
        os.close(their_requests)
        os.close(their_replies)
        held = contextlib.ExitStack()
        if sys.platform == "win32":
            from grader.sandbox.windows import job

            held.enter_context(job(process.pid, self.setup.limits.memory))

        def end(pid: int) -> None:
            with held:
                process.kill()
                process.wait()

        send(requests, pickle.dumps((self.setup, scratch)))
        return _Process(requests, replies, scratch, end)

    def close(self) -> None:
        while self.idle:
            self.idle.pop().close()


class _Inline:
    """No process and no confinement: for Pyodide, where the Web Worker is the process."""

    confinement, fallback = "none", ""
    idle: list[Worker] | None = None

    def __init__(self) -> None:
        from grader.sandbox.worker.handler import Handler

        self.handler = Handler()
        self.draws = libraries.GeneratorState()

    def start(self) -> Worker:
        return _Inline()

    def exchange(self, payload: bytes, limits: Limits) -> bytes:
        """Like a process, each worker has its own random generators, and so has the check."""
        with libraries.own_draws():
            self.draws.restore()
            try:
                return self.handler.handle(payload)
            finally:
                self.draws = libraries.GeneratorState()

    def close(self) -> None:
        pass


def _was_killed(pid: int) -> bool:
    """By a signal from outside, as when memory runs short. Only Linux tells."""
    try:
        status = Path(f"/proc/{pid}/stat").read_text(encoding="latin-1").split()[-1]
    except OSError:
        return False
    return status in ("9", "15")  # SIGKILL and SIGTERM


def _scratch_folder() -> str:
    """Not `mkdtemp`: called during a check, it would seed for good its generator of names."""
    folder = Path(tempfile.gettempdir(), f"grader-{os.urandom(8).hex()}")
    folder.mkdir(mode=0o700)
    return str(folder)


def _python(entry: str, stdin: int, stdout: int | None) -> Any:
    """Start the interpreter itself: on Windows, that of a virtual environment is a launcher."""
    import subprocess

    kit = Path(__file__).resolve().parents[2]
    # Not the current folder nor the running script's, where copies may lie.
    beside = {Path.cwd(), Path(sys.argv[0]).resolve().parent} - {Path(sys.base_prefix)}
    path = [entry for entry in sys.path if entry and Path(entry) not in beside]
    code = (
        f"import sys; sys.path[:] = {[*path, str(kit)]!a};"
        f"from grader.sandbox.worker.main import {entry}; sys.path.pop(); {entry}()"
    )
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name in _INHERITED or name.startswith(_INHERITED_FAMILIES)
    }
    return subprocess.Popen(
        [getattr(sys, "_base_executable", sys.executable), "-S", "-P", "-c", code],
        stdin=stdin,
        stdout=subprocess.DEVNULL if stdout is None else stdout,
        stderr=None if os.environ.get("GRADER_DEBUG") else subprocess.DEVNULL,
        env=inherited | _ENVIRONMENT,
        # Ctrl-C is the grader's business: in a worker it would look like the copy's error.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
