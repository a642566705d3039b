"""A figure, and the width at which it is printed."""

import base64
import hashlib
import re
import struct
from dataclasses import dataclass
from xml.etree import ElementTree

from grader.errors import ExerciseError

LINE = 16.0  # cm: the widest that a row of figures can be
_CENTIMETRES = {"cm": 1.0, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72, "px": 2.54 / 96, "": 2.54 / 96}
_DOTS_PER_CM = 150 / 2.54
_TALLEST = 20.0  # cm


@dataclass(frozen=True)
class ImageFile:
    data: bytes
    format: str  # svg, png or jpeg
    width: float  # cm
    ratio: float  # height over width

    @classmethod
    def read(cls, data: bytes, name: str) -> "ImageFile":
        """The bytes decide the format, not the name."""
        try:
            if data.startswith((b"\x89PNG", b"\xff\xd8")):
                return cls(data, *_raster(data))
            return cls(data, "svg", *_vector(data))
        except (ElementTree.ParseError, ValueError, ZeroDivisionError, OSError, struct.error):
            raise ExerciseError("sheet.bad_figure", name=name) from None

    def fitted(self, width: float | None, count: int) -> float:
        """The printed width, as asked or else natural, among `count` figures on one row."""
        return width or min(self.width, LINE / count - 0.3, _TALLEST / self.ratio)

    @property
    def stem(self) -> str:
        return "figure-" + hashlib.sha256(self.data).hexdigest()[:8]

    @property
    def name(self) -> str:
        return f"{self.stem}.{self.format}"

    @property
    def uri(self) -> str:
        kind = "svg+xml" if self.format == "svg" else self.format
        return f"data:image/{kind};base64,{base64.b64encode(self.data).decode()}"


def _raster(data: bytes) -> tuple[str, float, float]:
    from io import BytesIO

    from PIL import Image

    with Image.open(BytesIO(data)) as image:
        image.load()
        kind = "png" if image.format == "PNG" else "jpeg"
        return kind, image.width / _DOTS_PER_CM, image.height / image.width


def _vector(data: bytes) -> tuple[float, float]:
    root = ElementTree.fromstring(data)
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise ValueError(root.tag)
    box = root.get("viewBox", "0 0 300 150").replace(",", " ").split()
    across, down = (float(side) * _CENTIMETRES["px"] for side in box[2:])
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    return width or across, height / width if width and height else down / across


def _length(text: str) -> float:
    found = re.fullmatch(r"\s*([\d.]+)\s*(cm|mm|in|pt|px|)\s*", text)
    return float(found[1]) * _CENTIMETRES[found[2]] if found else 0
