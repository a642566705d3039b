import pytest

from grader.intake.folders import handed_in
from tests.course.helpers import RIGHT, moodle, write_files, write_zip


def students(source):
    return {file.file: file.student for file in handed_in(source)}


@pytest.mark.parametrize("end", ["/", "_/", "_"])
def test_every_moodle_layout_gives_real_names_and_keeps_namesakes_apart(tmp_path, end):
    people = [("Jean-Noël Le Gall", 7), ("Léa Martin", 12), ("Lea MARTIN", 31), ("Participant", 40)]
    files = {f"{name}_{n}_assignsubmission_file{end}tp_1.py": RIGHT for name, n in people}
    found = {file.student: file.moodle for file in handed_in(write_zip(tmp_path, files))}
    assert found == {
        "Jean-Noël Le Gall": f"Jean-Noël Le Gall_7_assignsubmission_file{end}",
        "Léa Martin (12)": f"Léa Martin_12_assignsubmission_file{end}",
        "Lea MARTIN (31)": f"Lea MARTIN_31_assignsubmission_file{end}",
        "Participant 40": f"Participant_40_assignsubmission_file{end}",
    }


def test_beside_moodle_s_folders_a_script_is_a_late_student_and_the_paper_is_not(tmp_path):
    files = {moodle("Léa Martin", 12): RIGHT, "Noé Petit.py": RIGHT, "sujet.pdf": "%PDF"}
    assert list(students(write_zip(tmp_path, files)).values()) == ["Léa Martin", "Noé Petit", ""]


def test_a_student_cannot_hand_in_under_another_name(tmp_path):
    files = {moodle("Léa Martin", 12, moodle("Noé Petit", 13)): RIGHT}
    assert list(students(write_zip(tmp_path, files)).values()) == ["Léa Martin"]


CAPYTALE = {
    "rapport.txt": "Export du 16/01/2027\r\n\r\n"
    "1/6 Jean-Noël Le Gall (ECG2) : rendu\r\n2/6 Anne Marie Lebœuf (ECG2) : en cours\r\n"
    "3/6 Léa Martin (ECG2) : rendu\r\n4/6 Léa Martin (ECG2) : corrigé\r\n"
    "5/6 Søren D'Alba (ECG2) : rendu\r\n6/6 Zoé Vidal (ECG2) : rendu\r\n",
    **dict.fromkeys(["le-gall_jean-noel.py", "lebuf_anne-marie.py", "dalba_soren.py"], RIGHT),
    **dict.fromkeys(["martin_lea.py", "martin_lea(1).py", "mes_outils.py"], RIGHT),
    "consigne.html": "<html>",
}


def test_capytale_s_report_gives_real_names_and_tells_attachments_from_copies(tmp_path):
    assert students(write_zip(tmp_path, CAPYTALE)) == {
        "le-gall_jean-noel.py": "Jean-Noël Le Gall",
        "lebuf_anne-marie.py": "Anne Marie Lebœuf",
        "dalba_soren.py": "Søren D'Alba",
        "martin_lea.py": "Léa Martin",
        "martin_lea(1).py": "Léa Martin (1)",
        "mes_outils.py": "",
        "rapport.txt": "Zoé Vidal",
    }


def test_a_capytale_copy_that_was_not_handed_in_says_so(tmp_path):
    read = {file.student: file.read() for file in handed_in(write_zip(tmp_path, CAPYTALE))}
    assert [note.key for note in read["Anne Marie Lebœuf"].notes] == ["sources.in_progress"]
    assert read["Léa Martin"].notes == ()
    assert read["Zoé Vidal"].reason.key == "sources.no_file"
    assert read[""].reason.key == "sources.attachment"


@pytest.mark.parametrize("files", [CAPYTALE, {moodle("Léa Martin", 12): RIGHT}])
def test_an_export_may_be_unzipped_or_dropped_into_the_folder(tmp_path, files):
    expected = sorted(students(write_zip(tmp_path / "dropped", files)).values())
    write_files(tmp_path / "unzipped" / "export", files)
    for source in ("dropped", "unzipped", "unzipped/export"):
        assert sorted(students(tmp_path / source).values()) == expected
