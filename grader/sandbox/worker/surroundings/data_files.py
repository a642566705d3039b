"""The data files of an exercise, found under whatever folder a student's path names."""

import contextlib
import os
import re
import sys
from collections.abc import Callable, Collection, Iterator
from functools import wraps
from pathlib import Path
from typing import Any

_OPENERS = {
    "builtins": ("open",),
    "io": ("open",),
    "numpy": ("loadtxt", "genfromtxt", "load"),
    "sqlite3": ("connect",),
}


def own_name(path: str, names: Collection[str]) -> str | None:
    """`notes.csv` for `C:\\Users\\moi\\Notes.CSV`."""
    last = re.split(r"[/\\]", path)[-1].casefold()
    return next((name for name in names if Path(name).name.casefold() == last), None)


def write(files: Collection[tuple[str, bytes]]) -> None:
    """Into the current folder, which is the worker's own."""
    for name, content in files:
        Path(name).write_bytes(content)


@contextlib.contextmanager
def redirected(names: Collection[str]) -> Iterator[None]:
    """Meanwhile, a path that ends with the name of one of these files is that file."""
    if not names:
        yield
        return

    def redirect(opener: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(opener)
        def open_here(file: Any, *args: Any, **kwargs: Any) -> Any:
            is_path = isinstance(file, str | os.PathLike)
            own = own_name(str(file), names) if is_path else None
            return opener(own or file, *args, **kwargs)

        return open_here

    modules = [(vars(sys.modules[m]), found) for m, found in _OPENERS.items() if m in sys.modules]
    saved = [(module, name, module[name]) for module, found in modules for name in found]
    for module, name, opener in saved:
        module[name] = redirect(opener)
    try:
        yield
    finally:
        for module, name, opener in saved:
            module[name] = opener


def open_file(*args: Any, **kwargs: Any) -> Any:
    """The built-in `open` of the moment, for a namespace that keeps its own built-in names."""
    return open(*args, **kwargs)  # noqa: PTH123
