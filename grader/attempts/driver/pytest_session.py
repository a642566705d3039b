"""The only module that drives pytest, through its public hooks."""

import contextlib
import inspect
import os
import re
import warnings
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from grader.attempts.driver.check_files import CheckFile, CheckSources
from grader.attempts.driver.snapshot import ChecksSnapshot
from grader.attempts.driver.surroundings import ProcessSettings
from grader.attempts.suites.suite import Imported, Suite, resolved
from grader.errors import ExerciseError
from grader.sandbox.worker.surroundings import libraries

# These report to a terminal or a file, or keep something from one run to the next.
_UNUSED_PLUGINS = (
    *("terminal", "debugging", "pastebin", "junitxml", "doctest", "cacheprovider", "setuponly"),
    *("setupplan", "stepwise", "unraisableexception", "threadexception", "warnings"),
    *("faulthandler", "terminalprogress"),
)
_UNUSED_OPTIONS = {
    "trace": False,
    "usepdb": False,
    "tbstyle": "no",
    "verbose": 0,
}  # others read them
# A session is replaced before each attempt if the checks can keep something in it. Otherwise it
# is after this many files, since pytest never forgets a fixture.
_REACHES_THE_SESSION = re.compile(r"config|\.session|\.node|_factory")
_FILES_IN_A_SESSION = 500
_REACHES_THE_PROCESS = re.compile(
    r"(import|from)\b.*\b(os|sys|logging|warnings|pathlib|tempfile)\b"
)


class Case(NamedTuple):
    """One set of a check's parameters. It names the same item in every run of its file."""

    path: Path
    names: tuple[str, ...]  # the classes around the function, then the function
    rank: int


@dataclass
class Collected:
    """A run of a file of checks, and its items."""

    file: CheckFile
    items: dict[Case, pytest.Function]
    is_plain: bool  # pytest would do no more than pass each function its arguments

    def state(self) -> object:
        parameters = list(map(_parameters, self.items.values()))
        return self.file.modules, list(self.file.context.values()), parameters


@dataclass
class Report:
    """What pytest made of one item."""

    error: BaseException | None = None  # the first one; None for a pass
    is_skipped: bool = False  # or it failed as its `xfail` foretold


@dataclass
class _Running:
    """What the item being run is given, and what has come of it so far."""

    fixtures: dict[str, Any] = field(default_factory=dict)
    on_error: Callable[[], object] = lambda: None
    report: Report = field(default_factory=Report)


class PytestSession:
    """It stays open from copy to copy. No configuration or plugin of the machine is read."""

    def __init__(self, root: Path, suite: Suite | None = None) -> None:
        self.suite = suite
        self.root, self.sources, self.plugin = root, CheckSources(), _Plugin(suite)
        self.reusable: dict[Path, tuple[Collected, ChecksSnapshot]] = {}
        self.open()

    def open(self) -> None:
        options = ["-c", os.devnull, f"--rootdir={self.root}", "--noconftest", "--assert=plain"]
        options += ["-s", "--disable-plugin-autoload", *(f"-pno:{n}" for n in _UNUSED_PLUGINS)]
        with pytest.MonkeyPatch.context() as patch:
            patch.delenv("PYTEST_PLUGINS", raising=False)
            self.config = pytest.Config.fromdictargs(dict(_UNUSED_OPTIONS), options)
        self.config.pluginmanager.register(self.plugin)
        self.config.addinivalue_line("markers", "question(id, requires, weight): what is checked")
        self.config.hook.pytest_configure.call_historic(kwargs={"config": self.config})
        self.session = pytest.Session.from_config(self.config)
        self.config.hook.pytest_sessionstart(session=self.session)
        self.files_run = 0
        self.has_options: set[Path] = set()  # the files whose `pytest_addoption` was called

    def close(self) -> None:
        self.config.hook.pytest_sessionfinish(session=self.session, exitstatus=0)
        self.config.hook.pytest_unconfigure(config=self.config)

    def start_attempt(self) -> None:
        most = 0 if self.sources.mention(_REACHES_THE_SESSION) else _FILES_IN_A_SESSION
        if self.files_run > most:
            self.close()
            self.open()

    def collect(self, path: Path, names: Collection[str] | None = None) -> Collected:
        """The checks of a file in a fresh state: all, or at least these functions and classes.

        The file is run again, unless no attempt has changed anything since it was first run.
        """
        if path in self.reusable:
            last, _ = self.reusable[path]
            if self.is_unchanged(last):
                return last
            del self.reusable[path]
        self.files_run += 1
        self.plugin.wanted = names
        file, settings = CheckFile(path, self.sources), ProcessSettings()
        suite = self.suite if self.suite and path == self.suite.path else None
        if suite:
            file.provide(suite.stand_ins())
            self.plugin.wanted = None  # which question a test goes to depends on the others
        node = pytest.Module.from_parent(self.session, path=path)
        with file.importable(), _repeatable_hypothesis(file):
            with warnings.catch_warnings():  # as under pytest, its filters end with its import
                node.obj = module = file.context.run(file.run)
            marks = getattr(module, "pytestmark", [])
            for mark in marks if isinstance(marks, list | tuple) else [marks]:
                node.add_marker(mark)
            with self.hooks_of(file):
                items = list(_items(node))
                items = suite.assign(items) if suite else items
                if file.hooks:
                    self.config.hook.pytest_collection_modifyitems(
                        session=self.session, config=self.config, items=items
                    )
        has_fixtures = self.sources.mention(re.compile("fixture"))
        is_plain = not (file.hooks or has_fixtures or suite) and all(map(_is_plain, items))
        collected = Collected(file, _by_case(items), is_plain)
        if is_plain and names is None and not settings.have_changed():
            with file.importable():
                self.reusable[path] = collected, ChecksSnapshot(collected.state)
        return collected

    def left_nothing(self, collected: Collected) -> bool:
        """Whether it is known that the cases run so far have left nothing for the next ones."""
        return not self.sources.mention(_REACHES_THE_PROCESS) and self.is_unchanged(collected)

    def is_unchanged(self, collected: Collected) -> bool:
        kept, snapshot = self.reusable.get(collected.file.path, (None, None))
        if kept is not collected or snapshot is None:
            return False
        with collected.file.importable():
            return snapshot.still_holds()

    def run(
        self,
        collected: Collected,
        item: pytest.Function,
        seed: int,
        fixtures: dict[str, Any],
        on_error: Callable[[], object],
    ) -> Report:
        """Set up, call and tear down one item. `on_error` is called at its first error."""
        running = self.plugin.running = _Running(fixtures, on_error)
        given = self.suite.given(fixtures["student"]) if self.suite else contextlib.nullcontext()
        with collected.file.importable(), given:
            libraries.seed(seed)
            if collected.is_plain:
                return collected.file.context.run(_call, item, fixtures)
            try:
                with self.hooks_of(collected.file):
                    protocol = self.config.hook.pytest_runtest_protocol
                    collected.file.context.run(protocol, item=item, nextitem=None)
            except pytest.exit.Exception as error:
                self.config.hook.pytest_runtest_teardown(item=item, nextitem=None)
                return Report(error)
        return running.report

    @contextlib.contextmanager
    def hooks_of(self, file: CheckFile) -> Iterator[None]:
        for hooks in file.hooks:
            if file.path in self.has_options:  # an option cannot be added twice
                vars(hooks).pop("pytest_addoption", None)
            self.config.pluginmanager.register(hooks)
        self.has_options.add(file.path)
        try:
            yield
        finally:
            for hooks in file.hooks:
                self.config.pluginmanager.unregister(hooks)


class _Plugin:
    def __init__(self, suite: Suite | None) -> None:
        self.suite = suite
        self.wanted: Collection[str] | None = None
        self.running = _Running()

    # Every scope is torn down after each item, so the widest one lets any fixture use these.
    @pytest.fixture(scope="session")
    def student(self) -> Any:
        return self.running.fixtures["student"]

    @pytest.fixture(scope="session")
    def reference(self) -> Any:
        if "reference" not in self.running.fixtures:
            raise ExerciseError("marking.public_reference")
        return self.running.fixtures["reference"]

    @pytest.fixture(scope="session")
    def variant(self) -> Any:
        return self.running.fixtures["variant"]

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Collector, name: str) -> list[Any] | None:
        is_unwanted = self.wanted is not None and name not in self.wanted
        return [] if is_unwanted and isinstance(collector, pytest.Module) else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Function) -> Generator[None, None, None]:
        with self.suite.with_constants(item) if self.suite else contextlib.nullcontext():
            return (yield)

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> None:
        """A parameter that a suite made from the student's module now has its value."""
        given = pyfuncitem.funcargs
        given.update({n: resolved(v) for n, v in given.items() if isinstance(v, Imported)})

    @pytest.hookimpl(specname="pytest_runtest_makereport")
    def pytest_bare_report(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Any:
        """A report without pytest's traceback, which is slow to make and never shown."""
        outcome: Any = "passed"
        when: Any = call.when
        if call.excinfo:
            outcome = "skipped" if call.excinfo.errisinstance(pytest.skip.Exception) else "failed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, when)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        made = yield
        if not made.passed and self.running.report.error is None:
            error = call.excinfo.value if call.excinfo else pytest.fail.Exception("")
            self.running.report = Report(error, is_skipped=made.skipped)
            self.running.on_error()
        return made


def _by_case(items: list[pytest.Function]) -> dict[Case, pytest.Function]:
    found, ranks = {}, Counter[tuple[str, ...]]()
    for item in items:
        classes = (node.name for node in item.listchain() if isinstance(node, pytest.Class))
        names = (*classes, item.originalname)
        found[Case(item.path, names, ranks[names])] = item
        ranks[names] += 1
    return found


def _parameters(item: pytest.Function) -> dict[str, object]:
    return item.callspec.params if hasattr(item, "callspec") else {}


def _is_plain(item: pytest.Function) -> bool:
    """A function with no mark to evaluate, which takes only its parameters and our fixtures."""
    given = {*item.fixturenames}
    return (
        item.cls is None
        and all(mark.name in ("question", "parametrize") for mark in item.iter_markers())
        and given <= {"student", "reference", "variant", *_parameters(item)}
        and given <= inspect.signature(item.obj).parameters.keys()
    )


def _call(item: pytest.Function, fixtures: dict[str, Any]) -> Report:
    """Call a plain item. pytest's setup and reports would take longer than most checks do."""
    given = fixtures | _parameters(item)
    if "reference" in item.fixturenames and "reference" not in given:
        return Report(ExerciseError("marking.public_reference"))
    try:
        item.obj(**{name: given[name] for name in item.fixturenames})
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        is_skip = isinstance(error, pytest.skip.Exception | pytest.xfail.Exception)
        return Report(error, is_skipped=is_skip)
    return Report()


def _items(node: Any) -> Iterator[pytest.Function]:
    for child in node.collect():
        if isinstance(child, pytest.Function):
            yield child
        else:
            yield from _items(child)


@contextlib.contextmanager
def _repeatable_hypothesis(file: CheckFile) -> Iterator[None]:
    """The same examples for every copy, no deadline, and one failure, which is run last."""
    texts = (file.sources.text(str(path)) for path in (*file.conftests, file.path))
    if not any("hypothesis" in text for text in texts) or not find_spec("hypothesis"):
        yield
        return
    from hypothesis import HealthCheck, Phase, settings

    before = settings.get_current_profile_name()
    settings.register_profile(
        "grader",
        settings.get_profile("default"),
        derandomize=True,
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        phases=[Phase.explicit, Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("grader")
    try:
        yield
    finally:
        settings.load_profile(before)
