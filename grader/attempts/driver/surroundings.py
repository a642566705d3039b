"""What an author's code may change in the process that runs it, and putting it back."""

import contextlib
import logging
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from grader.sandbox.worker.meter import NullOutput
from grader.sandbox.worker.surroundings import libraries


class ProcessSettings:
    """The present environment, import path, current folder and log handlers."""

    def __init__(self) -> None:
        self.environment, self.path, self.folder = dict(os.environ), sys.path[:], Path.cwd()
        self.handlers = {logger: logger.handlers[:] for logger in _loggers() if logger.handlers}

    def have_changed(self) -> bool:
        return vars(ProcessSettings()) != vars(self)

    def restore(self) -> None:
        if not self.have_changed():
            return
        for name in os.environ.keys() - self.environment.keys():
            del os.environ[name]
        os.environ.update(self.environment.items() - os.environ.items())
        sys.path[:] = self.path
        os.chdir(self.folder)
        for logger in _loggers():
            logger.handlers[:] = self.handlers.get(logger, [])


@contextlib.contextmanager
def apart() -> Iterator[None]:
    """Around an attempt: it prints nothing, and leaves the settings and the draws as they were."""
    before = ProcessSettings()
    try:
        with (
            contextlib.redirect_stdout(NullOutput()),
            warnings.catch_warnings(action="ignore"),
            libraries.own_draws(),
        ):
            yield
    finally:
        before.restore()


def _loggers() -> list[logging.Logger]:
    named = logging.root.manager.loggerDict.values()
    return [logging.root, *(logger for logger in named if isinstance(logger, logging.Logger))]
