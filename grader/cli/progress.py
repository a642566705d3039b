"""The progress of a service, as a bar on standard error."""

import contextlib
import sys
from collections.abc import Iterator
from typing import Any

from grader.messages import Language
from grader.services.progress import Progress, Step

_LABELS = {"marking": "grade.progress", "writing": "grade.writing"}


@contextlib.contextmanager
def progress_bar(say: Language, *, quiet: bool = False) -> Iterator[Progress]:
    """The bar is only for several steps, on a real terminal. A wait is always told."""
    bar: Any = None

    def show(step: Step) -> None:
        nonlocal bar
        if step.stage == "waiting":
            print(say("grade.waiting"), file=sys.stderr, flush=True)
        elif step.total > 1 and not quiet and sys.stderr.isatty():
            if bar is None:
                bar = shown.enter_context(_bar())
            bar.update(
                bar.task_ids[0],
                description=say(_LABELS[step.stage]),
                completed=step.done,
                total=step.total,
                refresh=True,
            )

    with contextlib.ExitStack() as shown:
        yield show


def _bar() -> Any:
    from rich import progress
    from rich.console import Console

    columns = "{task.description}", progress.BarColumn(), progress.MofNCompleteColumn()
    # No refreshing thread: marking processes are forked while the bar is shown.
    bar = progress.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    )
    bar.add_task("")
    return bar
