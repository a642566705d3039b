"""The guard of last resort: an audit hook. It stops accidents, not code written to cheat."""

import os
import sys
from pathlib import Path
from typing import Any

from grader.sandbox.worker.confinement.paths import library_roots

_REFUSED = {
    *("os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"),
    *("os.startfile", "subprocess.Popen", "_winapi.CreateProcess", "os.kill", "os.killpg"),
    *("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname", "webbrowser.open"),
}
# The positions of the paths that each event writes to.
_WRITES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.chown"), (0,)),
    **dict.fromkeys(("os.truncate", "os.utime", "shutil.rmtree", "sqlite3.connect"), (0,)),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"), (0, 1)),
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


def install(scratch: Path, protected: list[Path]) -> None:
    own, readable = [scratch.resolve()], library_roots(protected)

    def within(name: Any, roots: list[Path]) -> bool:
        if isinstance(name, int) or name == os.devnull:
            return True
        path = Path(os.path.realpath(os.fsdecode(name or ".")))
        return any(path.is_relative_to(root) for root in roots)

    def may_read(name: Any) -> bool:
        return within(name, own) or (within(name, readable) and not within(name, protected))

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event == "open":
            allowed = within(args[0], own) if args[2] & _WRITING else may_read(args[0])
        elif event in ("os.listdir", "os.scandir"):
            allowed = may_read(args[0])
        elif event in _WRITES:
            allowed = all(within(args[index], own) for index in _WRITES[event])
        else:
            allowed = event not in _REFUSED
        if not allowed:
            raise PermissionError(13, "Permission denied")

    sys.addaudithook(hook)
