"""Where the page finds Pyodide and its modules: on their CDN, or in a folder of the site."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.errors import UsageError
from grader.publish.site import LIBRARIES

PINS = Path(__file__).with_name("pins.json")  # written by `make runtime`, from package-lock.json
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_LOCK = "pyodide/pyodide-lock.json"
_CDN = "https://cdn.jsdelivr.net"


@dataclass(frozen=True)
class Runtime:
    """Addresses are absolute, or relative to the site's root."""

    pyodide: str
    modules: dict[str, tuple[str, str]]  # the address and the hash of each ES module
    libraries: tuple[str, ...]
    files: dict[str, bytes]

    @classmethod
    def open(cls, folder: Path | None) -> "Runtime":
        pins = json.loads(PINS.read_bytes())
        if folder is None:
            pyodide = f"{_CDN}/pyodide/v{pins['pyodide']}/full/"
            return cls(pyodide, _modules(pins, f"{_CDN}/npm/"), LIBRARIES, {})
        if not folder.exists():
            raise UsageError("error.missing_path", path=folder)
        try:
            packages = json.loads(_read(folder, _LOCK))["packages"]
            wheels = [package["file_name"] for package in packages.values()]
        except (ValueError, LookupError, TypeError):
            raise UsageError("site.bad_runtime", path=folder, name=_LOCK) from None
        names = [_LOCK, *(f"pyodide/{name}" for name in (*PYODIDE_FILES, *wheels))]
        names += [f"modules/{module['path']}" for module in pins["modules"].values()]
        names += [path.relative_to(folder).as_posix() for path in folder.rglob("LICENSE*")]
        return cls(
            "runtime/pyodide/",
            _modules(pins, "runtime/modules/"),
            tuple(name for name in LIBRARIES if name in packages),
            {f"runtime/{name}": _read(folder, name) for name in names},
        )

    def import_map(self, root: str) -> dict[str, dict[str, str]]:
        """The modules are loaded as they are published, so nothing has to be bundled."""
        found = {
            name: (from_page(root, url), digest) for name, (url, digest) in self.modules.items()
        }
        return {
            "imports": {name: url for name, (url, _) in found.items()},
            "integrity": dict(found.values()),
        }

    @property
    def addresses(self) -> list[str]:
        """Of all that a page needs, but the libraries."""
        core = [self.pyodide + name for name in (*PYODIDE_FILES, "pyodide-lock.json")]
        return [*core, *(url for url, _ in self.modules.values())]


def from_page(root: str, address: str) -> str:
    """For a page from which the site's root is `root`."""
    return address if address.startswith(_CDN) else (root or "./") + address


def _read(folder: Path, name: str) -> bytes:
    if not (folder / name).is_file():
        raise UsageError("site.bad_runtime", path=folder, name=name)
    return (folder / name).read_bytes()


def _modules(pins: dict[str, Any], base: str) -> dict[str, tuple[str, str]]:
    return {name: (base + pin["path"], pin["integrity"]) for name, pin in pins["modules"].items()}
