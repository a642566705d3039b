"""The compiled libraries, which the page fetches only when they are needed."""

import contextlib
import importlib
import sys
from collections.abc import Iterator

from grader.code.program import Program
from grader.publish.site import LIBRARIES
from grader.sandbox.worker.surroundings import libraries


class MissingLibraries(list[str]):
    """The last finder of `sys.meta_path`: it notes the libraries that no other one found."""

    def __init__(self) -> None:
        self.for_question: list[str] = []  # the same, since the caller last replaced this list

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        library = "matplotlib" if name == "pylab" else name
        if library in LIBRARIES:
            self.append(library)
            self.for_question.append(library)


@contextlib.contextmanager
def watching_imports() -> Iterator[MissingLibraries]:
    missing = MissingLibraries()
    importlib.invalidate_caches()
    sys.meta_path.append(missing)
    try:
        yield missing
    finally:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not missing]


@contextlib.contextmanager
def restoring(program: Program) -> Iterator[list[str]]:
    """Load a program's libraries; afterwards, undo what it assigned in them, and give the names.

    The interpreter outlives a run: `plt.title = "Suite"` must be forgotten once it is mended.
    """
    modules = {name for statement in program.statements for name in statement.modules}
    for name in libraries.among(modules):
        with contextlib.suppress(ImportError):  # `MissingLibraries` has noted it
            libraries.load((name,))
    libraries.seed(0)  # what the kit itself assigns comes first, since it must stay
    saved = {name: dict(vars(sys.modules[name])) for name in modules if name in sys.modules}
    changed: list[str] = []
    try:
        yield changed
    finally:
        for name, before in saved.items():
            now = vars(sys.modules[name])
            changed += [key for key, value in before.items() if now.get(key) is not value]
            now.update(before)
