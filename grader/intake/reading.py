"""From the bytes of a file to a `Copy`. The content decides, never the name."""

import json
import re
from dataclasses import replace

from grader.files import NotTextError, decode
from grader.intake.model import Copy, Skipped
from grader.intake.notebooks import Notebook, is_notebook, read_notebook
from grader.intake.repairs import repair
from grader.messages import Message

MAX_FILE = 100_000_000  # bytes, plots and all
MAX_CODE = 300_000  # characters of code

_SIGNATURES = {
    "pdf": (b"%PDF",),
    "image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*"),
    "document": (b"\xd0\xcf\x11\xe0", b"{\\rtf"),
    "archive": (b"PK\x03\x04", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b"),
}
_HTML = r"(?i)<(!doctype|\?xml|(html|svg|body|p|div|pre|span|code)\b)"


def read_copy(student: str, file: str, data: bytes, modified: float = 0) -> Copy | Skipped:
    def refused(reason: str, **params: object) -> Skipped:
        return Skipped(student, file, Message(f"intake.{reason}", **params))

    if len(data) > MAX_FILE:
        return refused("file_too_large", megabytes=MAX_FILE // 10**6)
    if kind := _binary_kind(data):
        return refused(kind)
    try:
        text, encoding = decode(data)
    except NotTextError:
        return refused("binary")
    head = text[:4000].lstrip()
    if len(re.findall(r"[\0-\x08\x0e-\x19]", head.rstrip("\0"))) > 5 + len(head) // 20:
        return refused("binary")
    if re.match(_HTML, head):
        from grader.intake.web_forms import typed_text  # few copies need an HTML parser

        typed = typed_text(text) if len(text) < 10 * MAX_CODE else None
        if typed is None or (typed.strip() and not re.search(r"[=(]|(?i:select)", typed)):
            return refused("web_page")
        text = typed
    notebook = Notebook(text.split("\n"))
    if re.match(r'\{\s*("|$)', head):
        try:
            content = json.loads(text, strict=False)
            if not is_notebook(content):
                return refused("not_a_notebook")
            notebook = read_notebook(content)
        except (ValueError, RecursionError, TypeError):
            has_notebook_keys = re.search(r'"(cells|nbformat|metadata|worksheets)"', head)
            if has_notebook_keys or not _looks_like_python(text):
                return refused("damaged_notebook")
    code = "\n".join(notebook.lines)
    if len(code) > MAX_CODE:
        return refused("code_too_large", characters=MAX_CODE)
    if not code.strip() and not any(prose.strip() for _, prose in notebook.prose):
        return refused("empty")
    source, repairs = repair(code)
    if notebook.foreign:
        repairs.setdefault("magic", []).extend(notebook.foreign)
    copy = Copy(student, file, source, (), tuple(notebook.cells), tuple(notebook.prose), modified)
    accented = next((n for n, line in enumerate(notebook.lines, 1) if not line.isascii()), 1)
    saved_as = Message("intake.encoding", encoding=encoding, place=copy.place(accented))
    notes = [] if encoding == "utf-8" else [saved_as]
    notes += [repair_note(copy, kind, lines) for kind, lines in repairs.items()]
    return replace(copy, notes=tuple(notes))


def _looks_like_python(text: str) -> bool:
    return bool(re.search(r"(?m)^(def|import|from) \w", text))


def repair_note(copy: Copy, kind: str, lines: list[int]) -> Message:
    first, *others = sorted(set(lines))
    more = Message("intake.more_lines", count=len(others)) if others else ""
    return Message(f"intake.repaired_{kind}", place=copy.place(first), more=more)


def _binary_kind(data: bytes) -> str:
    if data[4:8] == b"ftyp":
        return "image"
    kind = next((kind for kind, marks in _SIGNATURES.items() if data.startswith(marks)), "")
    office = re.search(rb"\[Content_Types\]|word/|docProps/|_rels/|opendocument", data[:2000])
    return "document" if kind == "archive" and office else kind
