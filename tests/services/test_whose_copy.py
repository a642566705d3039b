"""Each mark goes to the right student: odd names, pairs, Moodle's groups and Capytale."""

import json
import zipfile

import pytest

from tests.course.helpers import RIGHT, WRONG, marks, moodle, rows, type_in, write_files, write_zip

ROSTER = "Nom;Prénom\nBENALI;Inès\nMARTIN;Léa\nMOREAU;Jean-Noël\nROUX;Paul\n"
HEADINGS = "Identifiant,Nom complet,Statut,Groupe,Note,Note maximale\n"
GROUPS = HEADINGS + (
    "Participant11,Inès Benali,Remis,Binôme A,,20\nParticipant13,Paul Roux,Remis,Binôme A,,20\n"
    "Participant12,Léa Martin,Remis,Binôme B,,20\nParticipant14,Zoé Vidal,,Groupe par défaut,,20\n"
)


@pytest.fixture
def mark_class(grade, out, tmp_path):
    def run(files, roster=ROSTER):
        write_files(tmp_path, {"liste.csv": roster})
        grade(write_zip(tmp_path, files), "--roster", tmp_path / "liste.csv")
        return list(marks(out).values())

    return run


@pytest.fixture
def worksheet(export, out, tmp_path):
    def grades(text):
        write_files(tmp_path, {"moodle.csv": text})
        assert export("--moodle", tmp_path / "moodle.csv").status == 0
        heading, *filled = rows(out / "moodle-worksheet.csv", ",")
        return [row[heading.index("Note")] for row in filled]

    return grades


@pytest.mark.parametrize(
    "name",
    [
        "MARTIN_Lea_TP3",
        "TP3-Martin-Léa-ECG1",
        "TP3LeaMartin (1)",
        "martin_tp3_lea",
        "tp info martin",
    ],
)
def test_a_name_is_found_among_other_words(mark_class, name):
    assert mark_class({f"{name}.py": RIGHT, "Paul Roux.py": WRONG}) == ["ABS", "20", "ABS", "0"]


@pytest.mark.parametrize("name", ["Marie_Martin_TP3", "martin_z", "lea tp3", "tp3leamartinez"])
def test_a_name_that_may_be_someone_else_s_is_only_a_suggestion(mark_class, name):
    found = mark_class({f"{name}.py": RIGHT, "Paul Roux.py": WRONG})
    assert found == ["ABS", "À IDENTIFIER", "ABS", "0", "20"]


def test_a_surname_that_is_also_a_first_name_is_only_a_suggestion(mark_class):
    found = mark_class({"martin_tp3.py": RIGHT}, "Nom;Prénom\nMARTIN;Léa\nPETIT;Martin\n")
    assert found == ["À IDENTIFIER", "À IDENTIFIER", "20"]


def test_nobody_is_called_absent_while_a_copy_has_no_name(mark_class):
    found = mark_class({"Untitled3.py": RIGHT, "Paul Roux.py": WRONG})
    assert found == [*["À IDENTIFIER"] * 3, "0", "20"]


def test_the_loose_files_of_one_student_are_one_submission(mark_class):
    helper = "def suivant(u):\n    return 2 * u + 1\n"
    answer = "from MARTIN_Lea_q1 import *\n" + RIGHT.replace("2 * u + 1", "suivant(u)")
    files = {"MARTIN_Lea_q1.py": helper, "MARTIN_Lea_q2.py": answer}
    assert mark_class(files) == ["ABS", "20", "ABS", "ABS"]


@pytest.mark.parametrize(
    "name",
    ["Benali-Roux.py", "BENALI_Ines_et_ROUX_Paul.py", moodle("Paul Roux", 3, "Benali_Roux.py")],
)
def test_a_pair_has_one_copy_and_two_marks(mark_class, out, name):
    assert mark_class({name: RIGHT}) == ["20", "ABS", "ABS", "20"]
    stored = json.loads((out / "results.json").read_bytes())
    assert [copy["file"] for copy in stored["copies"]] == [name]
    assert len(list((out / "reports").glob("*.pdf"))) == 2


@pytest.mark.parametrize("who", ["Inès Benali", "ROUX Paul", "nous"])
def test_their_marks_move_together_and_they_are_no_lead(mark_class, export, out, who):
    roster = "Nom;Prénom;Copie\nBENALI;Inès;nous\nROUX;Paul;nous\nMARTIN;Léa;\n"
    assert mark_class({"nous.py": WRONG, "Léa Martin.py": RIGHT}, roster) == ["0", "0", "20"]
    assert (out / "class.html").read_text("utf-8").count("<details") == 0
    type_in(out, f"{who};;seuil;1")
    assert export().status == 0
    assert list(marks(out).values()) == ["10", "10", "20"]


def test_one_of_a_pair_may_be_absent_or_have_a_mark_of_their_own(mark_class, export, out):
    mark_class({"Benali-Roux-Martin.py": RIGHT})
    type_in(out, "Inès Benali;;total;ABS", "Léa Martin;;total;12", "Paul Roux;;total;15")
    assert export().status == 0
    assert list(marks(out).values()) == ["ABS", "12", "ABS", "15"]


def test_a_student_with_a_copy_of_their_own_and_a_shared_one_is_asked_about(mark_class):
    found = mark_class({"Benali-Roux.py": RIGHT, "Paul Roux.py": WRONG})
    assert found == ["20", "ABS", "ABS", "À IDENTIFIER", "0"]


GROUP_FILES = {
    moodle("Binôme A", 12): RIGHT,
    "Groupe par défaut_assignsubmission_file/seuil.py": WRONG,
}


def test_a_group_s_mark_goes_to_its_members_and_not_to_whoever_has_its_number(
    mark_class, worksheet, export, out
):
    assert mark_class(GROUP_FILES, GROUPS) == ["20", "20", "ABS", "0"]
    assert worksheet(GROUPS) == ["20", "20", "", "0"]
    export("--feedback")
    names = zipfile.ZipFile(out / "moodle-feedback.zip").namelist()
    assert len({name for name in names if name.startswith("Binôme A_12_assignsubmission")}) == 2


def test_so_it_does_with_no_roster(grade, worksheet, tmp_path):
    grade(write_zip(tmp_path, GROUP_FILES))
    assert worksheet(GROUPS) == ["20", "20", "", "0"]


def test_without_its_column_a_group_is_given_to_nobody(mark_class):
    roster = GROUPS.replace("Groupe,", "Autre,")
    assert mark_class({moodle("Binôme A", 12): RIGHT}, roster) == [*["À IDENTIFIER"] * 4, "20"]


def test_before_moodle_4_1_each_member_has_the_group_s_files(mark_class, export, out):
    files = {moodle("Binôme A-Inès Benali", 11): WRONG, moodle("Binôme A-Paul Roux", 13): WRONG}
    mark_class(files, GROUPS)
    type_in(out, "Paul Roux;;seuil;1")
    export()
    assert list(marks(out).values()) == ["10", "10", "ABS", "ABS"]


def test_a_copy_that_the_roster_links_fills_its_cell_of_the_worksheet(mark_class, worksheet):
    roster = "Nom;Prénom;Copie\nBENALI;Inès;ib\nROUX;Paul;\nMARTIN;Léa;\n"
    mark_class({"ib.py": RIGHT, "TP3_Roux_Paul.py": WRONG}, roster)
    assert worksheet(GROUPS) == ["20", "0", "", ""]


def test_an_anonymous_worksheet_lists_participants(mark_class, worksheet, out):
    sheet = "Identifiant,Statut,Note,Note maximale\n"
    sheet += "Participant7,Pas de travail remis,,20\nParticipant8,Remis pour évaluation,,20\n"
    mark_class({moodle("Participant", 8): RIGHT}, sheet)
    assert marks(out) == {"Participant 7": "ABS", "Participant 8": "20"}
    assert worksheet(sheet) == ["", "20"]


def test_capytale_s_folders_are_matched_and_its_failures_are_not_absences(mark_class):
    report = (
        "Export\r\n\r\n1/4 Inès Benali (ECG1) : rendu\r\n2/4 Léa Martin (ECG1) : rendu (erreur)\r\n"
        "3/4 Jean-Noël Moreau (ECG1) : rendu\r\n4/4  (erreur)\r\n"
    )
    files = {"benali_ines/script.py": RIGHT, "moreau_jean-noel/script.py": WRONG}
    found = mark_class({"rapport.txt": report, **files})
    assert found == ["20", "ILLISIBLE", "0", "À IDENTIFIER", "ILLISIBLE"]


def test_a_group_s_number_is_not_an_anonymous_participant_s(mark_class):
    sheet = "Identifiant,Statut,Note,Note maximale\nParticipant12,Remis,,20\n"
    assert mark_class({moodle("Binôme A", 12): RIGHT}, sheet) == ["À IDENTIFIER", "20"]


@pytest.mark.parametrize("folder", ["retards", "Roux_Paul"])
def test_a_file_that_bears_another_student_s_name_is_theirs(mark_class, folder):
    files = {
        f"{folder}/ROUX_Paul.py": WRONG,
        f"{folder}/Martin_Lea_TP3.py": RIGHT,
        "benali.py": RIGHT,
    }
    assert mark_class(files) == ["20", "20", "ABS", "0"]


@pytest.mark.parametrize(
    "files",
    [
        {"Paul Roux.py": "# TP3 - Léa Martin et Paul Roux\n" + RIGHT},
        {moodle("Paul Roux", 3, "tp_MARTIN_Lea.py"): RIGHT},
        {"Roux_Paul_Martn.py": RIGHT},
    ],
)
def test_a_student_whom_another_s_copy_names_is_not_called_absent(mark_class, files):
    assert mark_class(files) == ["ABS", "À IDENTIFIER", "ABS", "20"]
