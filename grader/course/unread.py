"""Where a file that holds no code is kept, so that the teacher can open it from the class page."""

import hashlib
from pathlib import PurePosixPath

from grader.intake.folders import Unusable
from grader.intake.model import Skipped

UNREAD = "copies/unread"  # in the assignment's folder
# A click must not run anything: any other kind is kept as text.
_DOCUMENTS = {".pdf", ".png", ".jpg", ".jpeg", ".heic", ".webp", ".gif", ".docx", ".odt", ".txt"}


def kept_path(file: Skipped) -> str:
    """Inside the assignment's folder. Empty if there is nothing to open."""
    if not (isinstance(file, Unusable) and file.data):
        return ""
    suffix = PurePosixPath(file.file).suffix.lower()
    name = hashlib.sha256(file.data).hexdigest()[:16]
    return f"{UNREAD}/{name}{suffix if suffix in _DOCUMENTS else '.txt'}"
