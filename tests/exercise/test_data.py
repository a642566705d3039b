"""The data files of an exercise follow its code everywhere."""

import zipfile

import pytest

from grader.exercise import data
from grader.exercise.bank import Bank
from grader.marking.marker import Marker
from tests.support import TRANSPORTS, lost, mark, statement, write_exercise

SOLUTION = 'def total():\n    return sum(map(int, open("notes.csv").read().split()))  # blank\n'
CHECK = """
    import pytest

    @pytest.mark.question("total")
    def test_total(student, reference):
        assert student.total() == reference.total()
    """
PUBLIC = CHECK.replace(", reference", "").replace("reference.total()", "30")


@pytest.fixture
def notes(tmp_path):
    """A bank whose exercise `notes` has a table, and another one to mark with."""
    asked = statement("total") + "\nLa somme vaut `{python} total()`.\n"
    files = {"statement": asked, "solution": SOLUTION, "hidden": CHECK, "public": PUBLIC}
    bank = write_exercise(tmp_path / "banque", "notes", **files)
    (bank / "exercises/notes/notes.csv").write_text("10\n20\n")
    (bank / "solutions/notes/notes.csv").write_text("700\n77\n")
    return bank


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_it_is_found_under_any_folder_and_hidden_data_replaces_it(notes, transport):
    with Marker(Bank.open(notes).load("notes"), transport=transport) as marker:
        for path in ("notes.csv", "../tp/Notes.CSV", r"C:\\Users\\léa\\notes.csv"):
            assert not lost(mark(marker, SOLUTION.replace("notes.csv", path)))
        assert mark(marker, "def total():\n    return 30").score == 0


def test_a_copy_that_rewrites_it_changes_no_other_mark(notes):
    with Marker(Bank.open(notes).load("notes")) as marker:
        assert lost(mark(marker, 'def total():\n    open("notes.csv", "w").write("0")'))
        assert not lost(mark(marker, SOLUTION))


def test_the_student_starts_and_practises_with_the_public_data(notes, grader, monkeypatch):
    folder = notes.with_name("élève")
    folder.mkdir()
    monkeypatch.chdir(folder)
    assert grader("start", "notes", "--bank", notes).status == 0
    [table] = folder.rglob("notes.csv")
    assert table.read_text() == "10\n20\n"
    table.with_name("notes.py").write_text(SOLUTION)
    outcome = grader("check", table.with_name("notes.py"), "--bank", notes)
    assert outcome.status == 0, outcome.out


def test_a_sheet_computes_with_the_public_data(notes, grader, tmp_path):
    grader("sheet", "notes", "--bank", notes, "--format", "html", "--out", tmp_path / "sujet")
    [page] = (tmp_path / "sujet").glob("*.html")
    assert "La somme vaut 30." in page.read_text(encoding="utf-8")


def test_the_site_has_the_public_data_alone(notes, grader, tmp_path):
    assert grader("site", "--bank", notes, "--out", tmp_path / "site").status == 0
    tables = [path.read_bytes() for path in (tmp_path / "site").rglob("notes.csv")]
    for archive in map(zipfile.ZipFile, (tmp_path / "site").rglob("*.zip")):
        with archive:
            tables += [archive.read(n) for n in archive.namelist() if n.endswith("notes.csv")]
    assert {tuple(table.split()) for table in tables} == {(b"10", b"20")}


def test_too_much_data_is_refused(notes, grader, monkeypatch):
    monkeypatch.setattr(data, "MAX_DATA", 3)
    outcome = grader("verify", "notes", "--bank", notes)
    assert outcome.status and "données" in outcome.out + outcome.err
