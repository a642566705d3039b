import datetime
from fractions import Fraction

import openpyxl
import pytest

from grader.course import overrides, review
from grader.errors import UsageError
from grader.messages import Language
from tests.course.helpers import HEADINGS, WRONG, book_of, record, unreadable, write_files

say = Language()
TYPED = HEADINGS + "Léa Martin;seuil;preuve;1,5;2;Presque : il manque n = 0;;\n"
SAVED = {
    "Excel": TYPED.replace("\n", "\r\n").encode("cp1252"),
    "UTF-8": TYPED.encode("utf-8-sig"),
    "Unicode text": TYPED.replace(";", "\t").encode("utf-16"),
    "English locale": TYPED.replace(",", ".").replace(";", ","),
    "no last newline": TYPED.strip(),
    "title and gaps": "DS 2\n;;;\n" + TYPED.replace("\n", "\n;;;;;;;\n"),
    "twice encoded": TYPED.encode().decode("cp1252").encode(),
    "columns moved": "question;POINTS;commentaire;eleve\nQ2a;1.5;Presque : il manque n = 0;MARTIN Lea",
}


def with_rows(folder, *lines, records=None, **more):
    write_files(folder, {"overrides.csv": HEADINGS + "\n".join(lines)})
    return book_of(*(records or [record("Léa Martin")]), folder=folder, **more)


@pytest.mark.parametrize("how", SAVED)
def test_the_file_is_read_and_added_to_however_it_was_saved(tmp_path, how):
    path = write_files(tmp_path, {"overrides.csv": SAVED[how]}) / "overrides.csv"
    typed, records = path.read_bytes(), (record("Léa Martin"), record("=Łukasz Noé"))
    for _ in range(2):
        book = book_of(*records, folder=tmp_path)
        overrides.append(tmp_path, review.blank_rows(book, say), say)
    assert path.read_bytes().startswith(typed)
    names = [entry.cells["student"] for entry in overrides.read_entries(tmp_path)]
    assert names[1:] == ["=Łukasz Noé"]
    lea = book.students[0]
    assert (lea.mark, lea.state, book.faults) == (Fraction(35, 2), "marked", ())
    assert lea.rulings["seuil", "preuve"].comment == "Presque : il manque n = 0"


def test_it_comes_prefilled_with_what_awaits_the_teacher(tmp_path):
    book = book_of(record("=Léa"), unreadable("Noé"), roster=["VIDAL Zoé"])
    overrides.append(tmp_path, review.blank_rows(book, say), say)
    assert (tmp_path / "overrides.csv").read_text("utf-8-sig") == HEADINGS + (
        "'=Léa;seuil;preuve;;2;;à relire par le professeur;\n"
        "Noé;;total;;20;;photo.jpg (c'est une image);\n"
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Léa Martin;;preuve;3", "3 dépasse le barème, qui est de 2"),
        ("Léa Martin;;preuve;01-févr", "n'est pas un nombre de points"),
        ("Léa Martin;;preuve;1/2", "n'est pas un nombre de points"),
        ("Léa Martin;;preuve;+1", "n'est pas un nombre de points"),
        ("Léa Martin;;total;8/10", "donnés sur 10"),
        ("Léa Martin;;preuve;1;5", "donnés sur 5"),
        ("Léa Martin;;preuve;1;2;bien;;;mais court", "colonne sans titre"),
        ("Léa Martin;;preuve;1;2;#NOM?", "a remplacé le commentaire"),
        ("Léa Martin;;preuv;1", "Vouliez-vous dire « preuve »"),
        ("Léa Martin;urnes;preuve;1", "l'exercice « urnes »"),
        ("Léa Marton;;preuve;1", "Vouliez-vous dire « Léa Martin »"),
        (";;preuve;1", "il manque le nom"),
    ],
)
def test_a_doubtful_row_is_named_and_not_applied(tmp_path, line, cause):
    book = with_rows(tmp_path, line)
    [fault] = map(say.text, book.faults)
    assert "overrides.csv, ligne 2" in fault and cause in fault
    assert (book.students[0].mark, book.students[0].state) == (10, "provisional")


def test_two_rows_that_disagree_cancel_out_and_two_that_agree_do_not(tmp_path):
    book = with_rows(tmp_path, "Léa Martin;;preuve;1", "Léa Martin;;2.a;2")
    assert (len(book.faults), book.students[0].state) == (1, "provisional")
    book = with_rows(tmp_path, "Léa Martin;;preuve;1", "Léa Martin;;2.a;1,0;;Vu")
    assert (book.faults, book.students[0].mark) == ((), 15)


def test_namesakes_must_be_told_apart(tmp_path):
    twins = record("Léa Martin (12)"), record("Léa Martin (31)")
    book = with_rows(tmp_path, "Léa Martin;;total;3", "Léa Martin (31);;;17/20", records=twins)
    assert "peut désigner plusieurs élèves" in say.text(book.faults[0])
    assert [student.mark for student in book.students] == [10, 17]


def test_the_teacher_may_mark_an_unreadable_or_a_paper_copy_or_call_one_absent(tmp_path):
    lines = "Noé;;total;0", "VIDAL Zoé;;seuil;2", "VIDAL Zoé;;preuve;1", "Léa;;total;abs"
    records = unreadable("Noé"), record("Léa")
    book = with_rows(tmp_path, *lines, records=records, roster=["VIDAL Zoé"])
    assert [(s.verdict(say), s.state) for s in book.students] == [
        ("15", "marked"),
        ("ABS", "absent"),
        ("0", "marked"),
    ]


def test_an_entry_is_flagged_when_its_copy_changes_until_the_teacher_confirms(tmp_path):
    first = book_of(record("Léa"))
    changed = [record("Léa", source=WRONG)]
    second = with_rows(tmp_path, "Léa;;preuve;2", records=changed, before=first.register)
    third = with_rows(tmp_path, "Léa;;preuve;2,0", records=changed, before=second.register)
    assert third.students[0].mark == 20
    assert "La copie a changé" in next(review.concerns(third.students[0], third, say))
    last = with_rows(tmp_path, "Léa;;preuve;2;;;;oui", records=changed, before=third.register)
    assert not list(review.concerns(last.students[0], last, say))


def test_calling_a_student_absent_is_flagged_when_their_copy_arrives(tmp_path):
    more = {"roster": ["MARTIN Léa"]}
    first = with_rows(tmp_path, "MARTIN Léa;;total;ABS", records=[record("Noé")], **more)
    later = with_rows(tmp_path, "MARTIN Léa;;total;ABS", before=first.register, **more)
    assert (first.students[0].whole.stale, later.students[0].whole.stale) == (False, True)


def test_a_workbook_saved_beside_the_file_counts_and_its_dates_are_not_points(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(HEADINGS.strip().split(";"))
    workbook.active.append(["Léa", "seuil", "preuve", 1.5, 2, "=> à revoir"])
    workbook.active.append(["Noé", "seuil", "preuve", datetime.date(2027, 2, 1)])
    workbook.active.append(["Noé", "seuil", "seuil", 0.5])
    workbook.active["D4"].number_format = "0%"
    workbook.save(tmp_path / "overrides.xlsx")
    book = with_rows(tmp_path, "Léa;seuil;preuve;;2", records=[record("Léa"), record("Noé")])
    ruling = book.students[0].rulings["seuil", "preuve"]
    assert (ruling.points, ruling.comment, len(book.faults)) == (1.5, "=> à revoir", 2)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("overrides.csv", "Léa;seuil;preuve;1\n", "« Élève » est introuvable"),
        ("overrides.csv", HEADINGS.replace("Relu", "Points"), "figure deux fois"),
        ("overrides.ods", "PK", "ni un fichier CSV ni"),
    ],
)
def test_a_file_that_cannot_be_read_is_never_ignored(tmp_path, name, content, cause):
    with pytest.raises(UsageError, match=cause):
        overrides.read_entries(write_files(tmp_path, {name: content}))
