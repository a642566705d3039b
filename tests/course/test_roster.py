import openpyxl
import pytest

from grader.course.names import file_stems
from grader.course.people.matching import match
from grader.course.people.roster import RosterLine, read_roster
from grader.errors import UsageError
from tests.course.helpers import book_of, record, write_files

NAMES = ["LE GALL Jean-Noël", "LEBŒUF Zoé", "MARTIN Léa"]
ROWS = "LE GALL;Jean-Noël\nLEBŒUF;Zoé\nMARTIN;Léa\n"
SAVED = {
    "Excel": f"NOM;Prénom\n{ROWS}".replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": f"NOM;Prénom\n{ROWS}".replace(";", "\t").encode("utf-16"),
    "commas": f"Last name;First name\n{ROWS}".replace(";", ",").encode("utf-8-sig"),
    "title and gaps": f"sep=;\nListe ECG2;\n;\nNom ; Prénom\n\n{ROWS};\nTotal : 3 élèves;\n",
    "one column": "NOM Prénom\n" + ROWS.replace(";", " "),
    "other columns": "N°;Prénom;Nom;Classe\n1;Jean-Noël;LE GALL;A\n2;Zoé;LEBŒUF;A\n3;Léa;MARTIN;B",
    "no headings": ROWS,
    "no headings but a title": f"Colles d'informatique\n{ROWS}",
    "no headings, one column": "ECG2 2026-2027\n" + ROWS.replace(";", " "),
    "no headings, numbered": "1;LE GALL Jean-Noël;F\n2;LEBŒUF Zoé;F\n3;MARTIN Léa;G\n",
    "headings on each page": f"NOM;Prénom\n{ROWS}".replace("MARTIN", "NOM;Prénom\nMARTIN"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_roster_is_read_however_it_was_saved(tmp_path, how):
    roster, _ = read_roster(write_files(tmp_path, {"liste.csv": SAVED[how]}) / "liste.csv")
    assert [row.name for row in roster] == NAMES


def test_a_workbook_is_read_from_the_sheet_that_has_names(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["À lire"])
    sheet = book.create_sheet()
    for row in ["Classe", "", "Nom;Prénom", *ROWS.splitlines()]:
        sheet.append([None, *row.split(";")])
    book.save(tmp_path / "liste.xlsx")
    assert [row.name for row in read_roster(tmp_path / "liste.xlsx")[0]] == NAMES


def test_a_row_that_is_left_out_is_named(tmp_path):
    write_files(tmp_path, {"liste.csv": SAVED["title and gaps"]})
    [notice] = read_roster(tmp_path / "liste.csv")[1]
    assert (notice.params["line"], notice.params["text"]) == (10, "Total : 3 élèves")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "aucun nom"),
        ("12;13\n14;15", "aucun nom"),
        ('Nom;Prénom\n"MARTIN;Léa\nPETIT;Noé', "ligne 2 : un guillemet"),
        (b"PK\x03\x04 cut", "endommagé"),
        (b"\xd0\xcf\x11\xe0\1\0", "ni un fichier CSV ni"),
    ],
)
def test_an_unusable_roster_says_why(tmp_path, content, cause):
    with pytest.raises(UsageError, match=cause):
        read_roster(write_files(tmp_path, {"liste.csv": content}) / "liste.csv")


@pytest.mark.parametrize(
    ("listed", "copy"),
    [
        ("LE GALL Jean-Noël", "jean noel le gall"),
        ("LEGALL Jean-Noël", "le-gall_jean-noel"),
        ("LEBOEUF Zoé", "Zoe\u0301 Lebœuf"),
        ("LEBŒUF Zoé", "lebuf_zoe"),
        ("D’ALBA Inès", "dalba_ines"),
    ],
)
def test_names_match_across_accents_case_and_order(listed, copy):
    assert match([RosterLine(listed, 1)], {copy: "", "Noé Petit": ""}).found == {0: copy}


def states(roster, *copies):
    book = book_of(*map(record, copies), roster=roster)
    return [(student.state, student.doubts) for student in book.students if student.listed]


def test_what_is_ambiguous_is_reported_and_never_guessed():
    assert states(["MARTIN Léa"] * 2, "Léa Martin") == [("unmatched", ("Léa Martin",))] * 2
    twins = "Léa Martin (12)", "Léa Martin (31)"
    assert states(["MARTIN Léa"], *twins) == [("unmatched", twins)]
    swapped = states(["MARTIN Thomas", "THOMAS Martin"], "Thomas Martin")
    assert [state for state, _ in swapped] == ["unmatched"] * 2


def test_a_first_name_or_a_misspelling_is_only_a_suggestion():
    found = states(["MARTIN Léa", "DUPONT Noé", "VIDAL Zoé"], "lea", "Noé Dupond")
    assert found == [("unmatched", ("lea",)), ("unmatched", ("Noé Dupond",)), ("absent", ())]


def test_the_copy_column_settles_namesakes(tmp_path):
    write_files(tmp_path, {"l.csv": "Nom;Prénom;Copie\nMARTIN;Léa;\nMARTIN;Léa;Léa Martin (12)\n"})
    copies = {"Léa Martin (12)": "12", "Léa Martin (31)": "31"}
    found = match(read_roster(tmp_path / "l.csv")[0], copies).found
    assert found == {0: "Léa Martin (31)", 1: "Léa Martin (12)"}


def test_file_names_are_distinct_and_allowed_on_windows():
    stems = file_stems(["Léa Martin", "LEA MARTIN", "CON", "a/b:c?", "李明", "王芳", "x" * 300])
    assert len({stem.casefold() for stem in stems.values()}) == 7
    assert (stems["CON"], stems["a/b:c?"], len(stems["x" * 300])) == ("con_", "a-b-c", 50)
