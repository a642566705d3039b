from contextlib import ExitStack

import pytest

from grader.exercise.bank import BUILT_IN, Bank
from grader.marking.marker import Marker
from tests.support import edited, mark, question


@pytest.fixture(autouse=True)
def no_fault_is_hidden(monkeypatch):
    monkeypatch.setenv("GRADER_DEBUG", "1")


@pytest.fixture(scope="session")
def built_in():
    """The marker of an exercise of the bank, by its slug."""
    markers = {}
    with ExitStack() as opened:

        def marker(slug, hidden=True):
            if (slug, hidden) not in markers:
                exercise = Bank((BUILT_IN,)).load(slug)
                markers[slug, hidden] = opened.enter_context(Marker(exercise, hidden=hidden))
            return markers[slug, hidden]

        yield marker


@pytest.fixture
def marked(built_in):
    """One question of the solution, edited, on the concours scale. Its mend is checked."""

    def run(slug, name, *edits):
        marker = built_in(slug)
        source = edited(marker.exercise.solution, *edits)
        result = question(mark(marker, source, only={name}, scale="concours"), name)
        if result.mend:
            assert question(mark(marker, result.mend.text, only={name}), name).is_right
        return result

    return run
