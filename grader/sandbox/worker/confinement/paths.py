"""What a worker may read: Python, its libraries and the system's, and nothing of the kit."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

_SYSTEM = (
    *("/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/localtime"),
    *("/usr/share/zoneinfo", "/usr/share/fonts", "/dev/urandom", "/System/Library"),
)


def library_roots(protected: list[Path]) -> list[Path]:
    """The folders of libraries. A checkout on `sys.path` is not one: its history has solutions."""
    folders = [Path(entry) for entry in sys.path if entry]
    folders = [f for f in folders if not (f / "solutions").is_dir() and not (f / ".git").exists()]
    folders += [Path(sys.base_prefix, "lib"), Path(sys.base_prefix, "Library")]
    folders += [Path(name) for name in (*_SYSTEM, os.environ.get("SYSTEMROOT")) if name]
    found = dict.fromkeys(folder.resolve() for folder in folders if folder.exists())
    return [root for root in found if not any(root.is_relative_to(p) for p in protected)]


def without(root: Path, protected: list[Path]) -> Iterator[Path]:
    """The largest pieces of `root` that hold nothing protected."""
    if not any(path.is_relative_to(root) for path in protected):
        yield root
    elif root not in protected:
        for child in root.iterdir():
            if not child.is_symlink() and child.suffix != ".dist-info":
                yield from without(child, protected)
