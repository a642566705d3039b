"""The files made from the gradebook. Each is made again only when what it shows has changed."""

import contextlib
import hashlib
import json
from collections.abc import Callable
from itertools import count
from pathlib import Path

from grader.files import write_atomically
from grader.messages import Message


class Outputs:
    """Remembers, for each file, a stamp of what it was made from and of what was written."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / ".outputs.json"
        self.notices: list[Message] = []
        self.locked: list[str] = []
        self.stamps: dict[str, tuple[str, str]] = {}
        with contextlib.suppress(OSError, ValueError, TypeError, AttributeError):
            self.stamps = {k: (a, b) for k, (a, b) in json.loads(self.path.read_bytes()).items()}
        self.saved = dict(self.stamps)

    def is_fresh(self, name: str, stamp: str) -> bool:
        return self.stamps.get(name, ("", ""))[0] == stamp and self._is_intact(name)

    def write(self, name: str, stamp: str, content: str | bytes, editable: bool = False) -> None:
        """A file that is open in a viewer costs a notice, and is tried again next time.

        An `editable` file that is not as it was written holds the teacher's work, and is kept.
        """
        path = self.folder / name
        data = content.encode("utf-8", "replace") if isinstance(content, str) else content
        try:
            is_edited = editable and path.is_file() and not self._is_intact(name)
            if is_edited and path.read_bytes() != data:
                spare = (path.with_stem(f"{path.stem}-edited-{n}") for n in count(1))
                kept = path.rename(next(other for other in spare if not other.exists()))
                self.notices.append(Message("classroom.edited", path=path, kept=kept))
            write_atomically(path, data)
        except (PermissionError, IsADirectoryError):
            self.locked.append(name)
            self.notices.append(Message("classroom.locked", path=path))
        else:
            self.stamps[name] = stamp, hashlib.sha256(data).hexdigest()

    def remove(self, unwanted: Callable[[str], bool]) -> None:
        """Among the files that were written here, and no other."""
        for name in [name for name in self.stamps if unwanted(name)]:
            with contextlib.suppress(OSError):
                if self._is_intact(name) and ".." not in name:
                    (self.folder / name).unlink()
                del self.stamps[name]

    def close(self) -> None:
        if self.stamps != self.saved:
            write_atomically(self.path, json.dumps(self.stamps))
            self.saved = dict(self.stamps)

    def _is_intact(self, name: str) -> bool:
        try:
            found = hashlib.sha256((self.folder / name).read_bytes()).hexdigest()
        except OSError:
            return False
        return self.stamps.get(name, ("", ""))[1] == found
