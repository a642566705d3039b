import pytest

from tests.course.helpers import RIGHT, WRONG, write_files


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results"


@pytest.fixture
def copies(tmp_path):
    return write_files(tmp_path / "copies", {"alice.py": RIGHT, "bruno/tp.py": WRONG})


@pytest.fixture
def grade(grader, bank, out):
    return lambda *words: grader("grade", *words, "--bank", bank, "--out", out)


@pytest.fixture
def export(grader, out):
    return lambda *words: grader("export", *words, "--out", out)
