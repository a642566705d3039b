"""The only module that drives pytest: checks are collected once, then run for every copy."""

import ast
import contextlib
import inspect
import io
import os
import traceback
import types
import warnings
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from _pytest.config import _prepareconfig

from grader.attempts import asserts
from grader.attempts.fixtures import Code
from grader.errors import ExerciseError, GraderError
from grader.files import read_text
from grader.sandbox.worker import libraries
from grader.sandbox.worker.meter import Discard

_UNUSED_PLUGINS = (
    *("terminal", "debugging", "unittest", "legacypath", "pastebin", "junitxml", "doctest"),
    *("cacheprovider", "setuponly", "setupplan", "stepwise", "unraisableexception", "subtests"),
    *("threadexception", "warnings", "logging", "faulthandler", "terminalprogress"),
)


class Pytest:
    """A pytest session that stays open. No configuration or plugin of the machine is read."""

    def __init__(self, root: Path) -> None:
        self.codes: dict[str, Code] = {}
        self.parameters: dict[pytest.Function, dict[str, Any] | None] = {}
        options = ["-c", os.devnull, f"--rootdir={root}", "--noconftest", "--assert=plain", "-s"]
        options += ["--disable-plugin-autoload", *(f"-pno:{name}" for name in _UNUSED_PLUGINS)]
        with pytest.MonkeyPatch.context() as patch:
            patch.delenv("PYTEST_ADDOPTS", raising=False)
            patch.delenv("PYTEST_PLUGINS", raising=False)
            self.config = _prepareconfig(options, plugins=[_Fixtures(self.codes)])
        self.config.addinivalue_line("markers", "question(id, requires, weight): what is checked")
        self.session = pytest.Session.from_config(self.config)
        self.config._do_configure()
        self.config.hook.pytest_sessionstart(session=self.session)

    def collect(self, path: Path) -> list[pytest.Function]:
        if not path.is_file():
            return []
        try:
            with _quiet():
                return list(_items(_Module.from_parent(self.session, path=path)))
        except GraderError:
            raise
        except (Exception, pytest.fail.Exception, pytest.skip.Exception) as error:
            cause = error.msg if isinstance(error, SyntaxError) else error
            broken = ExerciseError("marking.bad_checks", kind=type(error).__name__, cause=cause)
            raise broken.at(*blame(error, path)) from None

    def run(self, item: pytest.Function, **codes: Code) -> BaseException | None:
        """None for a pass. Anything else, a skip included, is what the check raised."""
        self.codes.clear()
        self.codes.update(codes)
        libraries.seed(seed_of(item))
        try:
            with _quiet():
                self.call(item)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            return error
        return None

    def call(self, item: pytest.Function) -> None:
        if item not in self.parameters:
            self.parameters[item] = _plain_parameters(item)
        parameters = self.parameters[item]
        known = self.codes | (parameters or {})
        # Most checks need nothing set up, and calling them takes a tenth of pytest's own time.
        if parameters is not None and known.keys() >= set(item.fixturenames):
            item.obj(**{name: known[name] for name in item._fixtureinfo.argnames})
            return
        item._initrequest()
        try:
            self.config.hook.pytest_runtest_setup(item=item)
            self.config.hook.pytest_runtest_call(item=item)
        finally:
            self.config.hook.pytest_runtest_teardown(item=item, nextitem=None)

    def close(self) -> None:
        self.config._ensure_unconfigure()


def seed_of(item: pytest.Function) -> int:
    """The same for every student, wherever the bank is."""
    return zlib.crc32(f"{item.path.name}::{item.name}".encode())


def blame(error: BaseException, path: Path) -> tuple[Path, int]:
    """The last line of the exercise's own files that an error went through."""
    places = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    own = [(Path(file), line) for file, line in places if Path(file).parent == path.parent]
    return own[-1] if own else (path, 1)


class _Fixtures:
    def __init__(self, codes: dict[str, Code]) -> None:
        self.codes = codes

    # Every scope is torn down after each check, so the widest one lets any fixture use these.
    @pytest.fixture(scope="session")
    def student(self) -> Code:
        return self.codes["student"]

    @pytest.fixture(scope="session")
    def reference(self) -> Code:
        if "reference" not in self.codes:
            raise ExerciseError("marking.public_reference")
        return self.codes["reference"]


class _Module(pytest.Module):
    """Run from its text, so that nothing is cached in `sys.modules` or on disk."""

    def _getobj(self) -> types.ModuleType:
        module = types.ModuleType(f"<{self.path.stem}>")
        vars(module).update({"__file__": str(self.path), asserts.FAIL: asserts.fail})
        shared = self.path.with_name("conftest.py")
        # Students parsed in the handed-out folder, so a conftest.py there is not trusted.
        trusted = self.path.name == "test_hidden.py" and shared.is_file()
        for path in [shared, self.path] if trusted else [self.path]:
            text = read_text(path)
            libraries.load(("numpy.random",) if "numpy" in text and "random" in text else ())
            libraries.seed(0)
            tree = asserts.rewrite(ast.parse(text, str(path)))
            exec(compile(tree, str(path), "exec", optimize=0), vars(module))
        return module


def _plain_parameters(item: pytest.Function) -> dict[str, Any] | None:
    """An item's parameters, if pytest would do no more than pass them to its function."""
    marks = list(item.iter_markers())
    definitions = item._fixtureinfo.name2fixturedefs.values()
    is_plain = (
        not inspect.iscoroutinefunction(item.obj)
        and all(mark.name in ("question", "parametrize") for mark in marks)
        and not any(found[-1].func.__module__.startswith("<") for found in definitions)
    )
    return dict(getattr(getattr(item, "callspec", None), "params", {})) if is_plain else None


def _items(node: Any) -> Iterator[pytest.Function]:
    for child in node.collect():
        yield from [child] if isinstance(child, pytest.Function) else _items(child)


@contextlib.contextmanager
def _quiet() -> Iterator[None]:
    sink: io.TextIOBase = Discard()
    with contextlib.redirect_stdout(sink), warnings.catch_warnings(action="ignore"):
        yield
