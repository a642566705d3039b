import io
import zipfile

import openpyxl
import pytest

from grader.errors import UsageError
from grader.exchange.moodle import worksheet
from grader.exchange.spreadsheets import marks_csv, marks_table, marks_xlsx
from grader.messages import Language
from tests.course.helpers import (
    HEADINGS,
    PROOF,
    RIGHT,
    WRONG,
    book_of,
    marks,
    moodle,
    record,
    rows,
    type_in,
    unreadable,
    write_files,
    write_zip,
)
from tests.support import write_exercise

say = Language()
FRENCH = """\ufeffIdentifiant,"Nom complet",Statut,Note,"Note maximale","Feedback par commentaires"
Participant31,"Léa Martin",Remis,,"10,00",
Participant12,"Léa Martin",Remis,,"10,00","Déjà vu."
Participant7,"Noé Petit",Remis,"4,00","10,00",
Participant9,"Zoé Vidal","Pas de travail remis",,"10,00",
"""


def test_from_the_zip_back_to_moodle(grader, bank, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_exercise(bank, "seuil", statement=PROOF)
    names = [moodle("Léa Martin", 12), moodle("Léa Martin", 31), moodle("Noé Petit", 7)]
    source = write_zip(tmp_path, dict(zip(names, [RIGHT, WRONG, RIGHT], strict=True)))
    grader("grade", source, "--bank", bank)
    source.unlink()
    out = tmp_path / "results"
    type_in(out, "Léa Martin (12);;preuve;1,5", "Léa Martin (31);;total;0;;= n < 3")
    assert grader("export").out.split() == [
        *["Écrit", ":", str(out.relative_to(tmp_path) / "marks.csv")],
        *["Écrit", ":", str(out.relative_to(tmp_path) / "marks.xlsx")],
    ]
    assert marks(out) == {"Léa Martin (12)": "17,5", "Léa Martin (31)": "0", "Noé Petit": "10"}
    assert "17,5\xa0/\xa020" in (out / "reports" / "lea-martin-12.html").read_text("utf-8")

    write_files(tmp_path, {"feuille.csv": FRENCH})
    outcome = grader("export", "--moodle", "feuille.csv", "--feedback")
    assert "Noé Petit : aucune note n'est inscrite" in outcome.err
    assert rows(out / "moodle-worksheet.csv", ",")[1:] == [
        ["Participant31", "Léa Martin", "Remis", "0", "10,00", "&#61; n &lt; 3"],
        ["Participant12", "Léa Martin", "Remis", "8,75", "10,00", "Déjà vu."],
        ["Participant7", "Noé Petit", "Remis", "4,00", "10,00", "Note provisoire"],
        ["Participant9", "Zoé Vidal", "Pas de travail remis", "", "10,00", ""],
    ]
    with zipfile.ZipFile(out / "moodle-feedback.zip") as feedback:
        assert feedback.namelist() == [name.replace("seuil.py", "rapport.pdf") for name in names]
        own = (out / "reports" / "lea-martin-31.pdf").read_bytes()
        assert feedback.read(feedback.namelist()[1]) == own

    assert "--roster" in grader("export", "--column").err
    roster = "Nom;Copie\nVIDAL Zoé\nPETIT Noé\nMARTIN Léa;Léa Martin (31)\nMARTIN Léa\n"
    write_files(tmp_path, {"liste.csv": roster})
    assert grader("export", "--column", "--roster", "liste.csv").out == "ABS\nÀ RELIRE\n0\n17,5\n"

    type_in(out, "Noé Petit;;preuve;beaucoup")
    outcome = grader("export", "--column")
    assert (outcome.status, outcome.out) == (2, "") and "« beaucoup »" in outcome.err


def test_there_must_be_results_to_export(grader, tmp_path):
    outcome = grader("export", "--out", tmp_path / "rien")
    assert outcome.status == 2 and "grader grade" in outcome.err
    assert not (tmp_path / "rien").exists()


@pytest.fixture
def book(tmp_path):
    write_files(tmp_path, {"overrides.csv": HEADINGS + "=1+1;;preuve;0,5\n=1+1;;total;;;@moi\x0b"})
    records = record("=1+1"), unreadable("Noé Petit"), record("Éva", 0, "grader_error")
    return book_of(*records, folder=tmp_path)


def test_the_csv_suits_a_french_excel_and_holds_no_formula(book):
    lines = marks_csv(marks_table(book, say), say).decode().split("\r\n")
    assert lines[0].startswith("\ufeffÉlève;Note /20;État;Q1 seuil (/2);Q2.a preuve (/2);")
    assert lines[1] == "'=1+1;12,5;Note définitive;2;0,5;'@moi;"
    assert lines[2].startswith("Éva;ERREUR;Erreur du correcteur;ERREUR;À RELIRE;")


def test_the_workbook_holds_numbers_as_numbers_and_text_as_text(book):
    sheet = openpyxl.load_workbook(io.BytesIO(marks_xlsx(marks_table(book, say), say))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2][:2]] == [("=1+1", "s"), (12.5, "n")]
    assert [cell.value for cell in sheet["B"][2:]] == ["ERREUR", "ILLISIBLE"]


def fill(folder, content, book):
    return worksheet(write_files(folder, {"feuille.csv": content}) / "feuille.csv", book, say)


def test_an_english_worksheet_is_filled_by_name_when_copies_have_no_number(tmp_path, book):
    sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,=1+1,,100.00\n"
    content, notices = fill(tmp_path, sheet, book)
    assert content.decode().split("\r\n")[1] == "Participant 1,=1+1,62.5,100.00"
    assert [notice.params["name"] for notice in notices] == ["Éva", "Noé Petit"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Nom;Note\nNoé Petit;", "n'est pas un formulaire"), (FRENCH, "aucun participant")],
)
def test_the_wrong_worksheet_is_refused(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        fill(tmp_path, content, book_of(record("Noé Petit", number=500)))
