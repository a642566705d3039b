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
    bars: list[Any] = []

    def show(step: Step) -> None:
        if step.stage == "waiting":
            print(say("grade.waiting"), file=sys.stderr, flush=True)
        elif step.total > 1 and not quiet and sys.stderr.isatty():
            if not bars:
                bars.append(shown.enter_context(_bar()))
            label, bar = say(_LABELS[step.stage]), bars[0]
            bar.update(
                bar.task_ids[0],
                description=label,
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
