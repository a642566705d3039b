"""The files of a zip, read in memory and within bounds. Nothing is ever extracted to disk."""

import contextlib
import os
import re
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from grader.intake.reading import MAX_FILE
from grader.messages import Message

MAX_CLASS = 2_000_000_000  # bytes in a class's zip, once unpacked
MAX_OWN = 200_000_000  # bytes in a student's zip, with the zips inside it
MAX_ENTRIES = 100_000
MAX_DEPTH = 2  # a student's zip may hold zips, but these may not

_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "node_modules"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


class Refused(Exception):
    """A file or an archive that is not read."""

    def __init__(self, key: str, /, **params: object) -> None:
        super().__init__(key)
        self.reason = Message(key, **params)


@dataclass(frozen=True)
class FileEntry:
    """A file of a folder or of a zip. `content` may raise Refused or OSError."""

    path: str  # with `/`, and ending with it for a folder
    content: Callable[[], bytes]
    modified: float = 0
    size: int = 0


def is_litter(name: str) -> bool:
    """What systems and editors leave behind."""
    is_temporary = name.startswith((".", "~$")) or name.endswith(("~", ".pyc"))
    return is_temporary or name.casefold() in _LITTER


def refusal(key: str, /, **params: object) -> Callable[[], bytes]:
    """The content of a file that is known to be unusable."""

    def refuse() -> bytes:
        raise Refused(key, **params)

    return refuse


def zip_entries(file: Path | IO[bytes], limit: int) -> list[FileEntry]:
    """The whole archive is judged on its table of contents, before any of it is unpacked."""
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE:
        raise Refused("sources.damaged_zip") from None
    infos = archive.infolist()
    if len(infos) > MAX_ENTRIES:
        raise Refused("sources.too_many", limit=MAX_ENTRIES)
    if sum(info.file_size for info in infos) > limit:
        raise Refused("sources.too_large", megabytes=limit // 10**6)
    entries = []
    for info in infos:
        name = _name(info)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if ".." in parts or re.match(r"/.|[A-Za-z]:/", name):
            raise Refused("sources.outside", name=name)
        if not parts or any(map(is_litter, parts)):
            continue
        if stat.S_ISLNK(info.external_attr >> 16):
            raise Refused("sources.holds_link", name=name)
        if info.flag_bits & 1:
            raise Refused("sources.encrypted")
        path = "/".join(parts) + ("/" if name.endswith("/") else "")
        entries.append(FileEntry(path, partial(_read, archive, info), _time(info), info.file_size))
    return sorted(entries, key=lambda entry: entry.path.split("/"))


def _name(info: zipfile.ZipInfo) -> str:
    """A zip seldom says how its names are encoded.

    They may be in UTF-8, with accents composed or not (macOS), in a DOS code page (Windows) or in
    cp1252, and have either slash.
    """
    name = info.filename
    # Python 3.12 reads the UTF-8 name that some tools add in an extra field.
    is_decoded = info.flag_bits & 0x800 or name != info.orig_filename.replace(os.sep, "/")
    if not is_decoded:
        raw = name.encode("cp437")
        try:
            name = raw.decode("utf-8")
        except UnicodeDecodeError:
            readings = (raw.decode(page, "replace") for page in ("cp850", "cp1252"))
            name = max(readings, key=lambda text: len(re.findall("[àâçéèêëîïôöùûüœÉÈÇ]", text)))
    return re.sub(r"[\0-\x1f\x7f]", " ", unicodedata.normalize("NFC", name.replace("\\", "/")))


def _time(info: zipfile.ZipInfo) -> float:
    with contextlib.suppress(OverflowError, ValueError):
        return time.mktime((*info.date_time, 0, 0, -1))
    return 0


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.file_size > MAX_FILE:
        raise Refused("intake.file_too_large", megabytes=MAX_FILE // 10**6)
    # Only these two methods can be unpacked a bounded piece at a time.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused("sources.method")
    try:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)
    except _DAMAGE:
        raise Refused("sources.damaged_member") from None
