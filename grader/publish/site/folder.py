"""Writing the site to its folder, and showing that folder on this machine."""

import contextlib
import json
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from grader.errors import UsageError
from grader.files import write_atomically

_MANIFEST = ".grader-site.json"


def write_site(files: dict[str, bytes], out: Path) -> None:
    """Remove the last build's files, which may be corrections, and touch no other file."""
    if out.is_file():
        raise UsageError("sheet.not_a_folder", path=out)
    before = _built(out)
    for name in files.keys() - before:
        if (out / name).exists():
            raise UsageError("site.foreign_file", path=out / name)
    # Listed before they are written: an interrupted build is still cleaned by the next.
    write_atomically(out / _MANIFEST, json.dumps(sorted(before | files.keys())))
    for name in before - files.keys():
        (out / name).unlink(missing_ok=True)
        for folder in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):
                (out / folder).rmdir()
    for name, content in files.items():
        write_atomically(out / name, content)
    write_atomically(out / _MANIFEST, json.dumps(sorted(files)))


def _built(out: Path) -> set[str]:
    try:
        names = set(json.loads((out / _MANIFEST).read_bytes()))
        return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}
    except (FileNotFoundError, ValueError, TypeError):
        return set()


class _SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where .js is often plain text: no module would load.
    extensions_map = {  # noqa: RUF012
        **dict.fromkeys((".js", ".mjs"), "text/javascript"),
        ".css": "text/css",
        ".html": "text/html",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there, it would share a port that is in use
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        """A page that is closed while it loads is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            raise


def server(out: Path, port: int) -> ThreadingHTTPServer:
    """For this machine alone. Port 0 takes a free one."""
    try:
        return _Server(("127.0.0.1", port), partial(_SiteHandler, directory=str(out)))
    except (OSError, OverflowError):
        raise UsageError("site.busy_port", port=port) from None
