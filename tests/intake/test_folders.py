import json
import sys

import pytest

from grader.intake.folders import handed_in
from tests.course.helpers import RIGHT, write_files, write_zip, zipped

CLASS = {
    "alice/tp/seuil.py": RIGHT,
    "alice/.ipynb_checkpoints/seuil.py": RIGHT,
    "bruno/tp.ipynb": "{}",
    "bruno/tp.html": "<html>",
    "j.dupont.py.txt": RIGHT,
    "__MACOSX/._j.dupont.py": b"\0",
    "README.md": "Les copies.",
}
FOUND = [
    ("alice", "alice/tp/seuil.py"),
    ("bruno", "bruno/tp.ipynb"),
    ("j.dupont", "j.dupont.py.txt"),
]


def listed(source, ignored=()):
    return [(file.student, file.file) for file in handed_in(source, ignored)]


def test_a_sub_folder_or_a_loose_file_is_a_student_in_a_folder_as_in_a_zip(tmp_path):
    assert listed(write_files(tmp_path / "classe", CLASS)) == FOUND
    assert listed(write_zip(tmp_path, CLASS)) == FOUND


def test_the_folders_that_zipping_puts_around_a_class_are_not_students(tmp_path):
    wrapped = {"ds/": "", "ds/copies/": ""} | {f"ds/copies/{k}": v for k, v in CLASS.items()}
    assert listed(write_zip(tmp_path, wrapped)) == [(s, f"ds/copies/{file}") for s, file in FOUND]


def test_a_class_of_one_keeps_its_student(tmp_path):
    files = {"alice/seuil.py": RIGHT, "alice/photo.jpg": ""}
    assert {student for student, _ in listed(write_zip(tmp_path, files))} == {"alice"}
    write_files(tmp_path / "classe", {"alice/v1.py": RIGHT, "alice/v2.py": RIGHT})
    assert {student for student, _ in listed(tmp_path / "classe")} == {"alice"}


def test_a_student_s_own_zip_is_opened(tmp_path):
    write_files(tmp_path, {"alice.zip": zipped({"TP/seuil.py": RIGHT, "TP/.DS_Store": ""})})
    [copy] = handed_in(tmp_path)[0].unpacked()
    assert (copy.student, copy.file, copy.source) == ("alice", "alice.zip/TP/seuil.py", RIGHT)


def test_the_teacher_s_own_files_are_not_copies(tmp_path):
    write_files(tmp_path, {"alice.py": RIGHT, "liste.csv": "", "notes/class.html": ""})
    assert listed(tmp_path, [tmp_path / "liste.csv", tmp_path / "notes"]) == [("alice", "alice.py")]


def test_a_student_with_an_empty_folder_is_not_forgotten(tmp_path):
    (tmp_path / "alice").mkdir()
    [skipped] = handed_in(tmp_path)[0].unpacked()
    assert (skipped.student, skipped.reason.key) == ("alice", "sources.no_file")


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege")
def test_a_link_is_listed_and_not_followed(tmp_path):
    write_files(tmp_path, {"alice.py": RIGHT})
    (tmp_path / "bruno.py").symlink_to(tmp_path / "alice.py")
    assert handed_in(tmp_path)[1].read().reason.key == "sources.link"


def test_a_picture_pasted_in_a_text_cell_is_not_kept_in_memory(tmp_path):
    cell = {"cell_type": "markdown", "source": f"![](data:image/png;base64,{'A' * 9000}) Fin."}
    write_files(tmp_path, {"alice.ipynb": json.dumps({"cells": [cell]})})
    assert handed_in(tmp_path)[0].read().prose == ((1, "![](data:image/png;base64,) Fin."),)
