import json
import shutil
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from grader.cli import main
from grader.exercise.bank import BUILT_IN, Bank
from grader.marking.marker import Marker
from tests.support import PATIENCE, SEUIL, TRANSPORTS, write_exercise

# Seeded and quick. `--hypothesis-profile=long` searches further, from new seeds.
PATIENT = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=60, derandomize=True, **PATIENT)
settings.register_profile("long", max_examples=5000, derandomize=False, **PATIENT)
settings.load_profile("quick")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture
def grader(capsys, monkeypatch):
    """Runs the command in this process: `grader("grade", path, "--json")`."""
    monkeypatch.delenv("GRADER_DEBUG", raising=False)

    def run(*words):
        status = main([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def bank(tmp_path):
    """An outside bank that holds the three-file exercise `seuil`."""
    return write_exercise(tmp_path / "banque", "seuil", **SEUIL)


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect, sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "chromium is not on the PATH"
    expect.set_options(timeout=PATIENCE)
    nowhere_else = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[nowhere_else])


@pytest.fixture(scope="session")
def queens():
    return Bank((BUILT_IN,)).load("n_reines")


@pytest.fixture(scope="session")
def marker(queens):
    with Marker(queens) as marker:
        yield marker


@pytest.fixture(scope="session", params=TRANSPORTS)
def any_marker(request, queens):
    """The marker of `n_reines`, through each transport in turn."""
    with Marker(queens, transport=request.param) as marker:
        yield marker
