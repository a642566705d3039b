"""The files made from the gradebook. Each is made again only when what it shows has changed."""

import contextlib
import hashlib
import json
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from grader.course.store.codec import DAMAGE, typed
from grader.files import write_atomically
from grader.messages import Message
from grader.sandbox.pool import process_count

Printing = Callable[[], bytes]  # the end of a file's making, which lets other threads run
_MOST_PRINTERS = 4  # threads: Python cannot give work to more
_MOST_PRINTING = 100  # files at a time, so that memory does not grow with the class


@dataclass(frozen=True)
class Output:
    name: str
    stamp: str  # changes with all that it is made from
    make: Callable[[], str | bytes | Printing]
    editable: bool = False  # the teacher may have worked in it


class Outputs:
    """Remembers, for each file, its stamp and the hashes of what the grader wrote in it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / ".outputs.json"
        self.notices: list[Message] = []
        self.locked: list[str] = []
        self.known: dict[str, list[str]] = {}
        with contextlib.suppress(OSError, *DAMAGE):
            self.known = typed(json.loads(self.path.read_bytes()), dict[str, list[str]])
        self.saved = dict(self.known)

    def is_fresh(self, output: Output) -> bool:
        return self.known.get(output.name) == [output.stamp, self._hash_on_disk(output.name)]

    def write_all(self, outputs: Iterable[Output]) -> Generator[Output]:
        """Each one, once it is written. PDFs are printed on the other cores meanwhile."""
        printing: deque[tuple[Output, Future[bytes]]] = deque()
        printers = ThreadPoolExecutor(process_count(None, _MOST_PRINTERS))

        def printed(leaving: int) -> Iterator[Output]:
            while len(printing) > leaving or (printing and printing[0][1].done()):
                output, job = printing.popleft()
                self.write(output.name, job.result(), output.stamp, editable=output.editable)
                yield output

        try:
            for output in outputs:
                content = output.make()
                if callable(content):
                    printing.append((output, printers.submit(content)))
                else:
                    self.write(output.name, content, output.stamp, editable=output.editable)
                    yield output
                yield from printed(leaving=_MOST_PRINTING)
            yield from printed(leaving=0)
        finally:
            printers.shutdown(cancel_futures=True)

    def write(
        self, name: str, content: str | bytes, stamp: str = "", *, editable: bool = False
    ) -> bool:
        """Whether the file changed. One that is open in a viewer is left for the next run."""
        path = self.folder / name
        data = content.encode("utf-8", "replace") if isinstance(content, str) else content
        present, new = self._hash_on_disk(name), hashlib.sha256(data).hexdigest()
        try:
            if editable and present not in ("", new) and not self._is_ours(name):
                kept = path.rename(_free(path, "-edited"))
                self.notices.append(Message("classroom.edited", path=path, kept=kept))
            if editable:  # after a kill, neither version must pass for the teacher's
                self.known[name] = ["", present, new]
                self.close()
            if present != new:
                write_atomically(path, data)
        except (PermissionError, IsADirectoryError):
            self._note_locked(name)
            return False
        self.known[name] = [stamp, new]
        return present != new

    def set_aside(self, name: str, folder: Path) -> None:
        path = self.folder / name
        try:
            folder.mkdir(exist_ok=True)
            kept = path.rename(_free(folder / name))
            self.notices.append(Message("export.outdated", path=path, kept=kept))
        except PermissionError:
            self._note_locked(name)

    def remove(self, unwanted: Callable[[str], bool]) -> None:
        """Among the files that were written here, and no other."""
        for name in [name for name in self.known if unwanted(name)]:
            with contextlib.suppress(OSError):
                if self._is_ours(name) and ".." not in name:
                    (self.folder / name).unlink()
                del self.known[name]

    def close(self) -> None:
        if self.known != self.saved:
            write_atomically(self.path, json.dumps(self.known))
            self.saved = dict(self.known)

    def _note_locked(self, name: str) -> None:
        self.locked.append(name)
        self.notices.append(Message("classroom.locked", path=self.folder / name))

    def _is_ours(self, name: str) -> bool:
        return self._hash_on_disk(name) in self.known.get(name, [])[1:]

    def _hash_on_disk(self, name: str) -> str:
        try:
            return hashlib.sha256((self.folder / name).read_bytes()).hexdigest()
        except OSError:
            return ""


def _free(path: Path, word: str = "") -> Path:
    """`marks-edited-1.csv`, or the first such name that is not taken."""
    numbered = (path.with_stem(f"{path.stem}{word}-{number}") for number in count(1))
    return next(other for other in numbered if not other.exists())
