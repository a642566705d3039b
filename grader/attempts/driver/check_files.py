"""Importing a file of checks afresh, with its conftest.py files and its helper modules."""

import ast
import contextlib
import contextvars
import re
import sys
import types
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.machinery import FileFinder, ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path

from grader.attempts.driver import asserts
from grader.files import read_text
from grader.sandbox.pickling import SENT_AS_CODE
from grader.sandbox.worker.surroundings import libraries


class CheckSources:
    """The files of checks, each read and compiled once. Nothing is ever written beside them."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.compiled: dict[str, types.CodeType] = {}

    def text(self, path: str) -> str:
        if path not in self.texts:
            self.texts[path] = text = read_text(Path(path))
            if "numpy" in text and "random" in text:
                libraries.load(("numpy.random",))  # it can only be seeded once it is loaded
        return self.texts[path]

    def mention(self, words: re.Pattern[str]) -> bool:
        return any(_holds(text, words) for text in self.texts.values())

    def code(self, path: str) -> types.CodeType:
        if path not in self.compiled:
            tree = asserts.rewrite(ast.parse(self.text(path), path))
            self.compiled[path] = compile(tree, path, "exec", optimize=0)
        return self.compiled[path]

    def loader(self, name: str, path: str) -> "_Loader":
        return _Loader(name, path, self)


@cache  # it is asked at each attempt
def _holds(text: str, words: re.Pattern[str]) -> bool:
    return bool(words.search(text))


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, sources: CheckSources) -> None:
        super().__init__(name, path)
        self.sources = sources

    def exec_module(self, module: types.ModuleType) -> None:
        vars(module).update(asserts.HELPERS | {SENT_AS_CODE: True})
        exec(self.sources.code(self.path), vars(module))


class CheckFile:
    """One run of a file of checks. It shares no module, and so no state, with any other run."""

    def __init__(self, path: Path, sources: CheckSources) -> None:
        self.path, self.sources = path, sources
        self.names = {path.stem, "conftest"}  # of the modules that belong to this run
        self.modules: dict[str, types.ModuleType] = {}
        self.context = contextvars.Context()  # where decimal and numpy keep their settings
        self.hooks: list[types.SimpleNamespace] = []  # one for each conftest.py that has some
        self.folders = [path.parent.parent, path.parent]  # the bank's, then the exercise's

    @property
    def conftests(self) -> list[Path]:
        # Students work in the handed-out folder, so a conftest.py there is not trusted.
        if self.path.name == "test_public.py":
            return []
        return [path for folder in self.folders if (path := folder / "conftest.py").is_file()]

    def provide(self, modules: dict[str, types.ModuleType]) -> None:
        """`import` finds these, whatever else bears their names."""
        self.names |= modules.keys()
        self.modules |= modules

    def run(self) -> types.ModuleType:
        """The module. It starts with the names of its conftest.py files, fixtures included."""
        shared: dict[str, object] = {}
        for path in self.conftests:
            names = vars(self._execute(path, shared))
            hooks = {name: value for name, value in names.items() if name.startswith("pytest_")}
            if hooks:
                self.hooks.append(types.SimpleNamespace(**hooks))
            shared = {n: v for n, v in names.items() if not n.startswith(("__", "pytest_"))}
        return self._execute(self.path, shared)

    @contextlib.contextmanager
    def importable(self) -> Iterator[None]:
        """Meanwhile, `import` finds this run's modules. Installed libraries come first."""
        displaced = {name: sys.modules.pop(name) for name in self.names if name in sys.modules}
        sys.modules.update(self.modules)
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            found = sorted(name for name in self.names if name in sys.modules)
            self.modules = {name: sys.modules.pop(name) for name in found}
            sys.modules.update(displaced)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        """Python calls this first, for each module that is not imported yet."""
        package = name.rpartition(".")[0]
        if name in sys.stdlib_module_names or (package and package not in self.names):
            return None
        folders = [top.joinpath(*package.split(".")) for top in reversed(self.folders)]
        if usual := PathFinder.find_spec(name, path):
            # It is one of the author's if the checks put its folder on `sys.path`.
            origin = Path(usual.origin or "").resolve()
            if not origin.is_relative_to(self.folders[0].resolve()):
                return None
            folders = [origin.parents[1] if usual.submodule_search_locations else origin.parent]
        for folder in folders:
            finder = FileFinder(str(folder), (self.sources.loader, [".py"]))  # type: ignore[arg-type]
            if spec := finder.find_spec(name):
                self.names.add(name)
                return spec
        return None

    def _execute(self, path: Path, shared: dict[str, object]) -> types.ModuleType:
        module = sys.modules[path.stem] = types.ModuleType(path.stem)
        vars(module).update(shared, __file__=str(path))
        self.sources.text(str(path))
        libraries.seed(0)
        self.sources.loader(path.stem, str(path)).exec_module(module)
        return module
