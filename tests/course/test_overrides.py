import datetime
from fractions import Fraction

import openpyxl
import pytest

from grader.course import overrides
from grader.course.marks import review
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
        overrides.append(tmp_path, review.blank_rows(book, overrides.read_rows(tmp_path), say), say)
    if how == "Excel":  # cp1252 has no Ł
        typed = typed.decode("cp1252").encode("utf-8-sig")
    assert path.read_bytes().startswith(typed)
    names = [entry.cells["student"] for entry in overrides.read_rows(tmp_path)]
    assert names[1:] == ["=Łukasz Noé"]
    lea = book.students[0]
    assert (lea.mark, lea.state, book.faults) == (Fraction(35, 2), "marked", ())
    assert lea.rulings["seuil", "preuve"].comment == "Presque : il manque n = 0"


def test_it_comes_prefilled_with_what_awaits_the_teacher(tmp_path):
    book = book_of(record("=Léa"), unreadable("Noé"), roster=["VIDAL Zoé"])
    overrides.append(tmp_path, review.blank_rows(book, overrides.read_rows(tmp_path), say), say)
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


@pytest.mark.parametrize(
    ("line", "comment", "reread"),
    [
        ("Léa Martin;;preuve;1;;Bien ; mais court", "Bien ; mais court", ""),
        ("Léa Martin;;preuve;1;;f(x);g(x)", "f(x);g(x)", ""),
        ("Léa Martin;;preuve;1;;Un; deux; trois", "Un; deux; trois", ""),
        ("Léa Martin;;preuve;1;;Bien;mais court;;oui", "Bien;mais court", "oui"),
        ("Léa Martin;;preuve;1;2;Bien ; court;à relire par le professeur;", "Bien ; court", ""),
        ("Léa Martin;;total;9;20;Bien ; court;tp.pdf (c'est un PDF);", "Bien ; court", ""),
        (
            'Léa Martin;;preuve;1;;"Bien ; court\nVoir le ""cours"".";;',
            'Bien ; court\nVoir le "cours".',
            "",
        ),
        ('Léa Martin;;preuve;1;;Un "si" de trop', 'Un "si" de trop', ""),
    ],
)
def test_a_comment_is_read_whole(tmp_path, line, comment, reread):
    book = with_rows(tmp_path, line)
    [ruling] = book.students[0].rulings.values()
    assert (ruling.comment, ruling.reread, book.faults) == (comment, reread, ())


def test_a_reason_typed_in_a_spreadsheet_is_not_shown_and_the_teacher_is_told(tmp_path):
    book = with_rows(tmp_path, "Léa Martin;;preuve;1;;Bien;copié sur Noé;")
    assert book.students[0].rulings["seuil", "preuve"].comment == "Bien"
    assert "« copié sur Noé » est dans la colonne" in say.text(
        overrides.read_rows(tmp_path)[0].remark
    )


@pytest.mark.parametrize(
    "last", ['Éva;;preuve;2;;Écran de 12"', 'Éva;;preuve;;;Vu";;', "Éva;;preuve;2"]
)
def test_a_stray_quote_never_swallows_the_next_rows(tmp_path, last):
    with pytest.raises(UsageError, match="ligne 2 : un guillemet"):
        with_rows(tmp_path, 'Léa Martin;;preuve;1;;"Bien', last)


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
    second = with_rows(tmp_path, "Léa;;preuve;2", records=changed, before=first)
    third = with_rows(tmp_path, "Léa;;preuve;2,0", records=changed, before=second)
    assert third.students[0].mark == 20
    assert "La copie a changé" in next(review.concerns(third.students[0], third, say))
    last = with_rows(tmp_path, "Léa;;preuve;2;;;;oui", records=changed, before=third)
    assert not list(review.concerns(last.students[0], last, say))


def test_calling_a_student_absent_is_flagged_when_their_copy_arrives(tmp_path):
    more = {"roster": ["MARTIN Léa"]}
    first = with_rows(tmp_path, "MARTIN Léa;;total;ABS", records=[record("Noé")], **more)
    later = with_rows(tmp_path, "MARTIN Léa;;total;ABS", before=first, **more)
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
        overrides.read_rows(write_files(tmp_path, {name: content}))
