"""Tasks shared among the grader's own processes. One that brings its process down costs itself."""

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from typing import Any, NoReturn, Protocol, TypeVar

T_co = TypeVar("T_co", covariant=True)

CAN_FORK = sys.platform == "linux"
_MOST_PROCESSES = 60  # Windows waits on 63 things at most
_GRACE = 5  # seconds for a process to end its workers and remove their folders


class Job(Protocol[T_co]):
    """Each process gets its own copy, by fork or by pickle, and closes it when it ends."""

    def run(self, index: int) -> T_co: ...

    def close(self) -> None: ...


_job: Job[Any]  # in a process of the pool


def process_count(asked: int | None, tasks: int) -> int:
    """By default, one for each core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(asked or cores or 1, tasks, _MOST_PROCESSES)


def in_parallel(
    job: Job[T_co], indices: Sequence[int], processes: int, *, fork: bool
) -> Generator[tuple[int, T_co | None]]:
    """Each task's index and outcome when it is ready, or None if it crashed. Close it to stop.

    A job that uses Typst must not `fork`: the child would wait on threads that it does not have.
    """
    from concurrent.futures import BrokenExecutor

    left, width = dict.fromkeys(indices), processes
    while left:
        try:
            with contextlib.closing(_pooled(job, list(left), width, fork)) as outcomes:
                for index, outcome in outcomes:
                    del left[index]
                    yield index, outcome
        except BrokenExecutor:
            # Only in a pool of one is it known which task was running: the first that is left.
            if width == 1:
                crashed = next(iter(left))
                del left[crashed]
                yield crashed, None
            width = processes if width == 1 else 1


def _pooled(
    job: Job[T_co], indices: list[int], processes: int, fork: bool
) -> Generator[tuple[int, T_co]]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor, as_completed

    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork" if fork else "spawn")
    with ProcessPoolExecutor(processes, context, _start, (job,)) as pool:
        try:
            with safe_path():
                futures = {pool.submit(_run, index): index for index in indices}
            for future in as_completed(futures):
                yield futures[future], future.result()
        except BaseException:
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
            raise


@contextlib.contextmanager
def safe_path() -> Iterator[None]:
    """A spawned Python would import from the current folder, where copies may lie."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before


def _start(job: Job[Any]) -> None:
    from multiprocessing.util import Finalize

    global _job
    _job = job
    Finalize(None, job.close, exitpriority=0)  # `atexit` is not run in a child
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _end)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _run(index: int) -> Any:
    """Asked to end in the midst of a task, it first unwinds, so that its workers are closed."""
    try:
        signal.signal(signal.SIGTERM, _interrupt)
        try:
            return _job.run(index)
        finally:
            if signal.getsignal(signal.SIGTERM) is _interrupt:
                signal.signal(signal.SIGTERM, _end)
    except KeyboardInterrupt:
        _end()


def _interrupt(*_: object) -> NoReturn:
    _end_soon()
    raise KeyboardInterrupt


def _end(*_: object) -> NoReturn:
    _end_soon()
    try:
        _job.close()
    finally:
        os._exit(1)


def _end_soon() -> None:
    """Tidying up is not interrupted again, and does not last."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Timer(_GRACE, os._exit, [1]).start()


def _follow_parent() -> None:
    """End with the grader, even when that is killed outright."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_GRACE)  # a signal can miss the blocking read that it should interrupt
        os._exit(1)
