"""A worker's life as a process: started on its own, or forked from a warm one."""

import contextlib
import gc
import importlib
import os
import pickle
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from grader.sandbox.worker.confinement import guard
from grader.sandbox.worker.handler import Handler
from grader.sandbox.worker.limits import Limits

# Requests name these two, and a worker cannot import them once it is confined.
from grader.sandbox.worker.observing import probing, tracing  # noqa: F401
from grader.sandbox.worker.protocol import Fallback, receive, send
from grader.sandbox.worker.surroundings import libraries

_KIT = Path(__file__).resolve().parents[2]


class Setup(NamedTuple):
    """The first thing that a new process is told."""

    limits: Limits
    libraries: tuple[str, ...]
    protected: tuple[str, ...]


def alone() -> None:
    """A worker that talks over its standard input and output."""
    requests, replies = os.dup(0), os.dup(1)
    if sys.platform == "win32":
        import msvcrt

        for fd in (requests, replies):
            msvcrt.setmode(fd, os.O_BINARY)
    setup, scratch = pickle.loads(receive(requests))
    protected = _prepare(setup)
    fallback: Fallback = "transport" if sys.platform == "linux" else "system"
    _serve(requests, replies, Path(scratch), setup.limits, protected, confine=lambda _: fallback)


def warm() -> None:
    """Fork a worker for each order. This process never holds a check, a solution or a copy."""
    if sys.platform != "linux":
        raise NotImplementedError
    import socket

    from grader.sandbox.worker.confinement.linux import Confinement

    orders = socket.socket(fileno=os.dup(0))
    setup = pickle.loads(orders.recv(1 << 16))
    protected = _prepare(setup)
    confinement = Confinement(protected)
    importlib.import_module("cloudpickle")  # else each worker would, for a check's first function
    gc.freeze()
    while True:
        order, fds, _, _ = socket.recv_fds(orders, 1 << 16, 2)
        if not order:
            return
        scratch, ended = pickle.loads(order)
        if os.fork() == 0:
            try:
                orders.close()
                _serve(fds[0], fds[1], Path(scratch), setup.limits, protected, confinement.apply)
            finally:
                os._exit(0)
        for fd in fds:
            os.close(fd)
        # A worker is reaped only once the grader is done with it, so its pid is never reused.
        for pid in ended:
            os.waitpid(pid, 0)


def _prepare(setup: Setup) -> list[Path]:
    """Mute the standard streams and load the libraries. Returns the paths to keep out of reach."""
    null = os.open(os.devnull, os.O_RDWR)
    for fd in (0, 1, 2):
        os.dup2(null, fd)
    warnings.simplefilter("ignore")
    sys.set_int_max_str_digits(0)
    with contextlib.suppress(Exception):  # the request that needs one will report it
        libraries.load(setup.libraries)
    sys.dont_write_bytecode = True
    return [_KIT, *(Path(path).resolve() for path in setup.protected)]


def _serve(
    requests: int,
    replies: int,
    scratch: Path,
    limits: Limits,
    protected: list[Path],
    confine: Callable[[Path], Fallback | None],
) -> None:
    os.chdir(scratch)
    os.environ.update(dict.fromkeys(("TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR"), str(scratch)))
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = None
    handler = Handler()
    if sys.platform == "linux":
        from grader.sandbox.worker.confinement import linux

        linux.die_with_parent()
        handler = Handler(importing=linux.MemoryCap(limits).lifted)

    def talk(frame: bytes) -> bytes:
        send(replies, frame)
        return receive(requests, cap=sys.maxsize)

    handler.talk = talk
    fallback = confine(scratch)
    if fallback:
        guard.install(scratch, protected)
    frame = f"{os.getpid()} {fallback or ''}".encode()
    with contextlib.suppress(EOFError):
        while True:
            frame = handler.handle(talk(frame))
    os._exit(0)  # threads or exit handlers left by a copy must not keep the process alive
