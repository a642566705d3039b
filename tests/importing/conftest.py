import contextlib

import pytest

from grader.exercise.bank import Bank
from grader.marking.marker import Marker
from tests.support import text


class Teacher:
    """A teacher's folder, where their file becomes the exercise `tp` of `banque`."""

    def __init__(self, folder, grader, stack):
        self.folder, self.grader, self.stack = folder, grader, stack
        self.bank = folder / "banque"

    def saves(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else text(content).encode())
        return path

    def imports(self, source, tests=None, name="corrige.py"):
        suite = ["--tests", self.saves("corrige_test.py", tests)] if tests else []
        path = self.saves(name, source)
        return self.grader("new", "tp", "--from", path, *suite, "--bank", self.bank)

    def marker(self, source, tests=None, name="corrige.py"):
        outcome = self.imports(source, tests, name)
        assert outcome.status == 0, outcome.err
        self.said = outcome.out + outcome.err
        return self.stack.enter_context(Marker(Bank.open(self.bank).load("tp")))

    def path(self, name):
        top = "exercises" if name in ("statement.md", "tp.py") else "solutions"
        return self.bank / top / "tp" / name

    def reads(self, name):
        return self.path(name).read_text(encoding="utf-8")


@pytest.fixture
def teacher(tmp_path, grader):
    with contextlib.ExitStack() as stack:
        yield Teacher(tmp_path, grader, stack)
