"""The files of a source: one file, or a class as a folder or a zip."""

import hashlib
import io
import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.errors import UsageError
from grader.intake import archives
from grader.intake.archives import FileEntry, Refused, is_litter, refusal, zip_entries
from grader.intake.model import Copy, Skipped
from grader.intake.platforms import is_export, owners, stem
from grader.intake.reading import MAX_FILE, read_copy
from grader.messages import Message

_INLINE_IMAGE = re.compile(r"(?<=;base64,)[\w+/=]{200,}")


@dataclass(frozen=True)
class Unusable(Skipped):
    """A file that was read and holds no code. `digest` tells when it is replaced."""

    digest: str = ""
    data: bytes = field(default=b"", repr=False, compare=False)


@dataclass(frozen=True)
class HandedIn:
    """A file that is not read yet."""

    student: str  # empty for the teacher's own attachments
    file: str
    content: Callable[[], bytes]
    modified: float = 0
    moodle: str = ""  # how the names of this student's files start, in a Moodle zip
    notes: tuple[Message, ...] = ()

    def read(self) -> Copy | Skipped:
        if not self.student:
            return Skipped("", self.file, Message("sources.attachment"))
        try:
            data = self.content()
        except (Refused, OSError) as error:
            return Skipped(self.student, self.file, _reason(error))
        copy = read_copy(self.student, self.file, data, self.modified)
        if isinstance(copy, Skipped):
            digest = hashlib.sha256(data).hexdigest()
            return Unusable(self.student, self.file, copy.reason, digest, data)
        prose = tuple((number, _INLINE_IMAGE.sub("", text)) for number, text in copy.prose)
        return replace(copy, notes=self.notes + copy.notes, prose=prose)

    def member(self, entry: FileEntry) -> "HandedIn":
        """A file inside this zip."""
        path = f"{self.file}/{entry.path}"
        return replace(self, file=path, content=entry.content, modified=entry.modified)

    def unpacked(self) -> list[Copy | Skipped]:
        """The file, or else the files inside it, if it is the student's own zip."""
        room = archives.MAX_OWN

        def contents(file: HandedIn, depth: int) -> Iterator[Copy | Skipped]:
            nonlocal room
            read = file.read()
            if not (isinstance(read, Unusable) and _is_zip(read, file.content)):
                yield read
                return
            try:
                if depth == archives.MAX_DEPTH:
                    raise Refused("sources.too_deep")
                entries = zip_entries(io.BytesIO(file.content()), archives.MAX_OWN)
                if (size := sum(entry.size for entry in entries)) > room:
                    raise Refused("sources.too_large", megabytes=archives.MAX_OWN // 10**6)
                room -= size
                inside = [file.member(entry) for entry in entries if not entry.path.endswith("/")]
                if not inside:
                    raise Refused("sources.empty_zip")
            except (Refused, OSError) as error:
                yield replace(read, reason=_reason(error))
                return
            for inner in without_exports(inside):
                yield from contents(inner, depth + 1)

        return list(contents(self, 0))


def handed_in(source: Path, ignored: Collection[Path] = ()) -> list[HandedIn]:
    """In a class, a sub-folder is a student, and so is a loose file, named by its stem.

    `ignored` holds the teacher's own files and folders, should they lie among the copies.
    """
    if not source.exists():
        raise UsageError("error.missing_path", path=source)
    if is_archive(source):
        try:
            return _class_files(zip_entries(source, archives.MAX_CLASS), zipped=True)
        except Refused as error:
            raise UsageError("sources.refused", path=source, reason=error.reason) from None
    if not source.is_dir():
        entry = _entry(source, source.name)
        return [HandedIn(stem(entry.path), entry.path, entry.content, entry.modified)]
    root = source.resolve()
    entries, downloaded = [], []
    for path, entry in _walk(root, "", {path.resolve() for path in ignored}):
        if path.parent == root and (inside := platform_export(path)):
            downloaded += [replace(file, file=f"{entry.path}/{file.file}") for file in inside]
        else:
            entries.append(entry)
    return _class_files(entries, zipped=False) + downloaded


def is_archive(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(2000)
    read = read_copy("", path.name, head)
    return path.suffix.casefold() == ".zip" or (
        isinstance(read, Skipped) and _is_zip(read, lambda: head)
    )


def without_exports(files: list[HandedIn]) -> list[HandedIn]:
    """Leave out the HTML exports that lie beside a student's notebook."""
    with_notebook = {file.student for file in files if file.file.casefold().endswith(".ipynb")}
    return [
        file
        for file in files
        if not (file.student in with_notebook and file.file.casefold().endswith((".html", ".htm")))
    ]


def _class_files(entries: list[FileEntry], zipped: bool) -> list[HandedIn]:
    files = [
        HandedIn(owner.name, entry.path, entry.content, entry.modified, owner.moodle, owner.notes)
        for owner, entry in owners(entries, zipped)
    ]
    return without_exports(files)


def platform_export(path: Path) -> list[HandedIn]:
    """The class in a platform's zip that was dropped into the folder as it is."""
    if path.suffix.casefold() != ".zip" or path.is_symlink():
        return []
    try:
        entries = zip_entries(path, archives.MAX_CLASS)
    except (Refused, OSError):
        return []
    return _class_files(entries, zipped=True) if is_export(entries) else []


def _is_zip(file: Skipped, content: Callable[[], bytes]) -> bool:
    """Office documents are zips too, and are known by their content."""
    is_candidate = file.reason.key == "intake.archive" or file.file.casefold().endswith(".zip")
    return is_candidate and content().startswith(b"PK")


def _reason(error: Refused | OSError) -> Message:
    if isinstance(error, Refused):
        return error.reason
    return Message("intake.unreadable", cause=error.strerror)


def _walk(folder: Path, prefix: str, ignored: set[Path]) -> Iterator[tuple[Path, FileEntry]]:
    for path in sorted(folder.iterdir()):
        name = prefix + path.name
        if is_litter(path.name) or path in ignored:
            continue
        # A link in a student's folder could point to the solution, or to a neighbour's copy.
        if path.is_symlink():
            yield path, FileEntry(_shown(name), refusal("sources.link"))
        elif path.is_file():
            yield path, _entry(path, name)
        elif path.is_dir():
            try:
                inside = list(_walk(path, f"{name}/", ignored))
            except OSError as error:
                closed = refusal("intake.unreadable", cause=error.strerror)
                inside = [(path, FileEntry(_shown(f"{name}/*"), closed))]
            yield from inside or [(path, FileEntry(_shown(f"{name}/"), bytes))]


def _entry(path: Path, name: str) -> FileEntry:
    def content() -> bytes:
        if path.stat().st_size > MAX_FILE:
            raise Refused("intake.file_too_large", megabytes=MAX_FILE // 10**6)
        return path.read_bytes()

    return FileEntry(_shown(name), content, path.stat().st_mtime)


def _shown(name: str) -> str:
    if re.search("[\udc80-\udcff]", name):  # it was unzipped with its Windows bytes
        name = os.fsencode(name).decode("cp1252", "replace")
    return unicodedata.normalize("NFC", name)
