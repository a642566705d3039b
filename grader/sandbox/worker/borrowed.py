"""What a suite lends to a copy: callbacks and mocks, patches, draws and temporary files."""

import contextlib
import pickle
import random
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = "lent"
Files = dict[str, bytes | None]  # by path; None for a folder
AskBack = Callable[[int, str, tuple[Any, ...], dict[str, Any]], Any]

# That of the request being served.
asking: list[AskBack] = []


class Scene(NamedTuple):
    """What a test has set up around a call."""

    draws: tuple[Any, Any] | None  # the states of `random` and of `numpy.random`, if it set them
    patches: bytes  # pickled: (module, name, value), where no module stands for the copy's
    files: Files


class Borrowed:
    """It stays in the grader, which is asked at each use."""

    def __init__(self, number: int, name: str, doc: str | None) -> None:
        vars(self).update(_number=number, __name__=name, __qualname__=name, __doc__=doc)

    def _ask(self, operation: str, /, *args: Any, **kwargs: Any) -> Any:
        return asking[-1](self._number, operation, args, kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._ask("getattr", name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._ask("setattr", name, value)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._ask("call", *args, **kwargs)

    def __iter__(self) -> Iterator[Any]:
        yield from self._ask("list")

    def __next__(self) -> Any:
        return self._ask("next")

    def __enter__(self) -> Any:
        return self._ask("enter")

    def __exit__(self, *error: object) -> None:
        self._ask("exit")


@contextlib.contextmanager
def staged(scene: Scene | None, namespace: dict[str, Any]) -> Iterator[None]:
    """The patches hold meanwhile. The draws go on from there, and the files stay."""
    if scene is None:
        yield
        return
    if scene.draws:
        random.setstate(scene.draws[0])
        if scene.draws[1] and (numpy_random := sys.modules.get("numpy.random")):
            numpy_random.set_state(scene.draws[1])
    if scene.files:
        shutil.rmtree(FOLDER, ignore_errors=True)
        write_files(Path(), scene.files)
    scopes = {"": namespace, "builtins": namespace["__builtins__"]}
    with contextlib.ExitStack() as undo:
        for module, name, value in pickle.loads(scene.patches):
            scope = scopes.get(module) or getattr(sys.modules.get(module), "__dict__", {})
            if name in scope:
                undo.callback(scope.update, {name: scope[name]})
            scope[name] = value
        yield


def read_files(top: Path, name: str) -> Files:
    """A file, or a folder and all that it holds, as if it were at `name`."""
    paths = (path for path in (top, *sorted(top.rglob("*"))) if path.exists())
    return {
        Path(name, path.relative_to(top)).as_posix(): None if path.is_dir() else path.read_bytes()
        for path in paths
    }


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        if content is None:
            (folder / name).mkdir(parents=True, exist_ok=True)
        else:
            (folder / name).write_bytes(content)
