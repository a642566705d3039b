"""The temporary files that a test names to a copy, kept in step with their twins in the worker."""

import tempfile
from pathlib import Path, PurePosixPath
from typing import Any

from grader.sandbox.worker.borrowed import FOLDER, Files, read_files, write_files


class SharedPaths:
    def __init__(self) -> None:
        self.twins: dict[Path, PurePosixPath] = {}
        self.sent: Files = {}

    def in_worker(self, value: Any) -> Any:
        """The twin of a temporary path. Anything else is left as it is."""
        is_path = type(value) is str or issubclass(type(value), Path)
        if not is_path or not str(value).startswith(tempfile.gettempdir()):
            return value
        path = Path(value)
        if Path(tempfile.gettempdir()) not in path.parents:
            return value
        top = next((top for top in self.twins if path.is_relative_to(top)), path)
        twin = self.twins.setdefault(top, PurePosixPath(FOLDER, str(len(self.twins)), top.name))
        return type(value)(Path(twin, path.relative_to(top)))

    def files(self) -> Files:
        self.sent = {}
        for top, twin in self.twins.items():
            self.sent |= {str(twin.parent): None} | read_files(top, str(twin))
        return self.sent

    def update(self, left: Files) -> None:
        """Do here what the copy did there. It wrote these names, which must stay in their place."""
        for top, twin in self.twins.items():
            for name in self.sent.keys() | left.keys():
                path = PurePosixPath(name)
                if not path.is_relative_to(twin) or self.sent.get(name, 0) == left.get(name, 0):
                    continue
                own = (top / path.relative_to(twin)).resolve()
                if not own.is_relative_to(top.resolve()):
                    continue
                if name in left:
                    own.parent.mkdir(parents=True, exist_ok=True)
                    write_files(own.parent, {own.name: left[name]})
                elif own.is_file():
                    own.unlink()
