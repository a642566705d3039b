"""Reading text however it was saved, writing a file whole or not at all, and zipping."""

import io
import os
import re
from collections.abc import Mapping
from pathlib import Path

from grader.errors import UsageError

# Left to its defaults, the library misreads French in cp1252.
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


class NotTextError(ValueError):
    """The bytes are text in none of the encodings that the kit reads."""


def decode(data: bytes) -> tuple[str, str]:
    """The text, with `\\n` line ends, and the name of the encoding that it was in.

    The bytes decide, not a coding line: editors change the first and keep the second.
    """
    import charset_normalizer

    readings = charset_normalizer.from_bytes(
        data, threshold=1.0, preemptive_behaviour=False, cp_isolation=_ENCODINGS
    )
    found = readings.best()
    if found is None:
        raise NotTextError
    if found.encoding == "cp1252":  # the library may prefer `â–¾` to a lone `▾`
        found = next((reading for reading in readings if reading.encoding == "utf_8"), found)
    text = re.sub(r"\r\r\n|\r\n?", "\n", str(found).lstrip("\ufeff"))
    return text, found.encoding.replace("_", "-")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())[0]
    except NotTextError:
        raise UsageError("error.not_text", path=path) from None


def write_atomically(path: Path, content: str | bytes, *, durable: bool = False) -> None:
    """A reader or a kill never meets half a file. If `durable`, nor does a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content.encode("utf-8") if isinstance(content, str) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip of these contents, by their paths."""
    import zipfile

    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()
