"""Chromium, and two sites on this machine. Whatever is missing is a failure, not a skip."""

import threading
from urllib.parse import urlsplit

import pytest

from grader.cli import main
from grader.exercise.bank import BUILT_IN
from grader.publish.site.folder import server
from tests.support import PATIENCE

EXAM = """
title = "Devoir blanc"
duration = 30
total = 20
instructions = "Tout appareil est interdit. Des pointillés tiennent la place du code."

[[exercises]]
slug = "n_reines"
questions = ["est_securisee", "pourquoi_copie", "nb_permutations"]
points = 14

[[exercises]]
slug = "sql_selection"
points = 6
"""


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="session")
def host(site_root):
    """The default site is at `public/`, and the one with --self-study at `self-study/`."""
    (site_root / "blanc.toml").write_text(EXAM, encoding="utf-8")
    words = ["site", "n_reines", "temps_attente", "sql_selection", "--bank", BUILT_IN]
    words += ["--exam", site_root / "blanc.toml", "--runtime", BUILT_IN / "runtime"]
    for name, more in (("public", []), ("self-study", ["--self-study"])):
        assert main([*map(str, words), *more, "--out", str(site_root / name)]) == 0
    with server(site_root, 0) as showing:
        threading.Thread(target=showing.serve_forever).start()
        yield f"http://127.0.0.1:{showing.server_port}/"
        showing.shutdown()


@pytest.fixture
def page(chromium, host, request):
    """A new student's browser. It must meet no script error, and ask no other host anything.

    It keeps no offline copy, which would answer in place of a test's routes, unless asked to.
    """
    context = chromium.new_context(
        base_url=host,
        viewport={"width": 1280, "height": 800},
        service_workers=getattr(request, "param", "block"),
    )
    context.set_default_timeout(PATIENCE)
    page, errors = context.new_page(), []
    page.requested = []
    context.on("request", lambda request: page.requested.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("dialog", lambda dialog: dialog.accept())
    yield page
    context.close()
    assert errors == []
    assert {urlsplit(url).hostname for url in page.requested} - {None} == {"127.0.0.1"}
