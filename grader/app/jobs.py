"""Long work, each in a process of its own: pages stay quick, and to cancel is to kill.

Marking needs it too, since it forks and uses signals, which a server's threads cannot.
"""

import contextlib
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from grader.course.store.folder import Store
from grader.errors import UsageError, explained
from grader.messages import Message
from grader.sandbox.pool import safe_path
from grader.services.progress import Progress, Step
from grader.services.stored.updating import confirm_shown, refresh

Work = Callable[[Progress], Sequence[Message | str] | None]  # it returns what is to be said
QUIET = 4  # seconds without a decision before the outputs are made again
_RETRY = 60  # seconds, for one that could not be written


@dataclass(frozen=True)
class JobOutcome:
    said: Sequence[Message | str] = ()
    error: Message | None = None
    is_cancelled: bool = False


class Job:
    def __init__(self, work: Work) -> None:
        self.step: Step | None = None
        self.outcome: JobOutcome | None = None
        self._if_killed = JobOutcome(error=Message("app.job_lost"))
        context = multiprocessing.get_context("spawn")
        pipe, their_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(work, their_end))
        with safe_path():
            self._process.start()
        their_end.close()
        self._listener = threading.Thread(target=self._listen, args=(pipe,), daemon=True)
        self._listener.start()

    def cancel(self) -> None:
        """An assignment changes in one step, so a kill leaves it whole."""
        self._if_killed = JobOutcome(is_cancelled=True)
        self._process.kill()
        self.wait()

    def wait(self) -> None:
        self._listener.join()

    def _listen(self, pipe: Connection) -> None:
        outcome = None
        with pipe, contextlib.suppress(EOFError, OSError):
            while outcome is None:
                news = pipe.recv()
                if isinstance(news, Step):
                    self.step = news
                else:
                    outcome = news
        self.outcome = outcome or self._if_killed
        self._process.join()


def _run(work: Work, pipe: Connection) -> None:
    """If the app is gone, the next report of progress fails, and that ends the work."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        outcome = JobOutcome(work(pipe.send) or ())
    except Exception as error:
        outcome = JobOutcome(error=explained(error).message)
    with contextlib.suppress(OSError):
        pipe.send(outcome)


class Jobs:
    """The teacher's one job at a time, and in quiet moments the outputs that are due."""

    def __init__(self) -> None:
        self.current: Job | None = None
        self._upkeep: Job | None = None
        self._lock = threading.Lock()
        self._writers, self._quiet_since = 0, time.monotonic()
        self._tried: dict[Path, tuple[object, float]] = {}

    @property
    def is_busy(self) -> bool:
        return self.current is not None and self.current.outcome is None

    def start(self, work: Work) -> Job:
        with self._lock:
            if self.is_busy:
                raise UsageError("app.busy")
            self.current = Job(work)
            return self.current

    @contextlib.contextmanager
    def right_of_way(self) -> Iterator[None]:
        """For a request that may write: it never waits behind the upkeep."""
        with self._lock:
            self._writers += 1
            if self._upkeep and self._upkeep.outcome is None:
                self._upkeep.cancel()
                self._tried.clear()
        try:
            yield
        finally:
            with self._lock:
                self._writers, self._quiet_since = self._writers - 1, time.monotonic()

    def keep_up(self, folders: Sequence[Path]) -> None:
        """Start on the first of these assignments whose outputs are due, if all is quiet."""
        with self._lock:
            now = time.monotonic()
            is_at_work = self._upkeep and self._upkeep.outcome is None
            if self._writers or self.is_busy or is_at_work or now < self._quiet_since + QUIET:
                return
            for store in map(Store, folders):
                stamp, when = self._tried.get(store.folder, (None, 0))
                if store.outputs_due and (stamp != store.stamp() or now > when + _RETRY):
                    self._tried[store.folder] = store.stamp(), now
                    self._upkeep = Job(partial(_refresh, store.folder))
                    return

    def finish(self, folders: Sequence[Path]) -> None:
        """Leave no file with an old mark."""
        with self._lock:
            for job in filter(None, [self.current, self._upkeep]):
                job.cancel()
            for folder in folders:
                if Store(folder).outputs_due:
                    Job(partial(_refresh, folder)).wait()


def _refresh(folder: Path, progress: Progress) -> None:
    confirm_shown(folder, refresh(folder, progress).book)
