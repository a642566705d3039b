"""The text that a student typed into a web form, such as Moodle's online text."""

import re
from html.parser import HTMLParser

_BLOCKS = {"p", "div", "pre", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}


def typed_text(html: str) -> str | None:
    """None for a page that a program made, such as the export of a notebook."""
    if re.search(r"(?i)<(script|style|svg|link)\b", html):
        return None
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return "".join(reader.pieces)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.is_preformatted = False

    @property
    def is_at_line_start(self) -> bool:
        return not self.pieces or self.pieces[-1].endswith("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br" or (tag in _BLOCKS and not self.is_at_line_start):
            self.pieces.append("\n")
        # An editor's button indents a paragraph by 30 or 40 pixels.
        if margin := re.search(
            r"(?:padding|margin)-left: *(\d{1,3})px", dict(attrs).get("style") or ""
        ):
            self.pieces.append(" " * (int(margin[1]) // 10) if tag in _BLOCKS else "")
        self.is_preformatted = self.is_preformatted or tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS and not self.is_at_line_start:
            self.pieces.append("\n")
        self.is_preformatted = self.is_preformatted and tag != "pre"

    def handle_data(self, data: str) -> None:
        if self.is_at_line_start and not self.is_preformatted:
            data = re.sub(r"\A *\n( +\Z)?", "", data)  # the layout of the HTML itself
        if data:
            self.pieces.append(data.replace("\xa0", " "))
