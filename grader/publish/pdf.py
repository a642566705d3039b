"""Typst source as PDF, with Typst's own fonts alone: the same pages on every machine."""

import io
import re
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import ExerciseError

if TYPE_CHECKING:
    import typst


def pdf_bytes(source: str, files: Mapping[str, bytes] | None = None, strict: bool = False) -> bytes:
    """`files` are those that the source reads, by name.

    With `strict` the PDF is PDF/A-3: a character that no font has is an error, not an empty box.
    Other threads run meanwhile, so several may call it at once.
    """
    import typst

    with tempfile.TemporaryDirectory() as folder:
        for name, content in {**(files or {}), "main.typ": source.encode()}.items():
            Path(folder, name).write_bytes(content)
        try:
            return typst.compile(
                Path(folder, "main.typ"),
                font_paths=_fonts(),
                ignore_system_fonts=True,
                pdf_standards=["a-3b"] if strict else [],
            )
        except typst.TypstError as error:
            if found := re.search(r'the text `?"(.+?)"`? could not be displayed', error.message):
                text = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), found[1])
                code = f"{ord(text[0]):04X}"
                raise ExerciseError("sheet.no_glyph", character=text[0], code=code) from None
            raise ExerciseError("sheet.typst", cause=error.diagnostic.strip()) from None


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(include_system_fonts=False)


def two_sided(documents: Sequence[bytes]) -> bytes:
    """One PDF, in which each document starts on a sheet of its own."""
    from pypdf import PdfWriter

    writer = PdfWriter()
    for document in documents:
        writer.append(io.BytesIO(document), import_outline=False)
        if len(writer.pages) % 2:
            writer.add_blank_page()
    writer.write(content := io.BytesIO())
    return content.getvalue()
