"""Copies that come into a folder which already holds an assignment."""

import json

import pytest

from tests.course.helpers import (
    DOUBLE,
    RIGHT,
    WRONG,
    dates,
    marks,
    moodle,
    type_in,
    write_files,
    write_zip,
)
from tests.support import write_exercise

TWICE = DOUBLE["solution"]
NAMES = "alice", "bruno", "chloe"


@pytest.fixture
def source(tmp_path, bank):
    """Writes a class: `source("tp2", alice=..., bruno=...)`."""
    write_exercise(bank, "double", **DOUBLE)
    return lambda name, **copies: write_files(
        tmp_path / name, {f"{who}.py": code for who, code in copies.items()}
    )


def exam(folder, title, *slugs):
    path = folder / f"{title}.toml"
    path.write_text(f'title = "{title}"\nexercises = {list(slugs)}', encoding="utf-8")
    return "--exam", path


def first_week(grade, source, out, *options):
    assert grade(source("tp1", alice=RIGHT, bruno=WRONG, chloe=RIGHT), *options).status == 0
    type_in(out, "alice;;total;3;;Travail recopié.")


def assert_refused(grade, out, *words, why):
    before = dates(out)
    outcome = grade(*words)
    assert (outcome.status, dates(out)) == (2, before)
    assert (
        why in outcome.err
        and "--same-assignment" in outcome.err
        and "--new-assignment" in outcome.err
    )


def assert_first_week_is_whole(grader, out):
    assert grader("export", "--out", out / "previous-1").status == 0
    assert marks(out / "previous-1")["alice"] == "3"
    assert "recopié" not in (out / "results.json").read_text("utf-8")


def test_last_weeks_file_among_the_new_ones_does_not_join_two_assignments(
    grade, grader, source, out
):
    first_week(grade, source, out)
    assert "previous-1" in grade(source("tp2", alice=TWICE, bruno=WRONG, chloe=TWICE)).out
    assert marks(out) == {"alice": "20", "bruno": "0", "chloe": "20"}
    assert_first_week_is_whole(grader, out)


def test_when_half_the_files_are_last_weeks_the_teacher_is_asked(grade, source, out):
    first_week(grade, source, out)
    assert_refused(grade, out, source("tp2", alice=TWICE, bruno=WRONG), why="sur double, seuil")


def test_two_exams_that_share_an_exercise_are_not_one(grade, grader, source, out, tmp_path):
    first_week(grade, source, out, *exam(tmp_path, "DS1", "seuil"))
    second = (
        source("ds2", **dict.fromkeys(NAMES, RIGHT + TWICE)),
        *exam(tmp_path, "DS2", "seuil", "double"),
    )
    assert_refused(grade, out, *second, why="« DS1 », et non « DS2 »")
    assert grade(*second, "--new-assignment").status == 0
    assert marks(out) == dict.fromkeys(NAMES, "20")
    assert_first_week_is_whole(grader, out)


def test_trying_one_student_of_a_new_assignment_first_changes_nothing(grade, grader, source, out):
    first_week(grade, source, out)
    second = source("tp2", **dict.fromkeys(NAMES, TWICE))
    assert_refused(
        grade, out, second, "--student", "alice", why="il porte sur seuil, et elles sur double"
    )
    grade(second, "--student", "alice", "--new-assignment")
    assert "previous-2" not in grade(second).out
    assert marks(out) == dict.fromkeys(NAMES, "20")
    assert_first_week_is_whole(grader, out)


def test_the_same_exercise_set_again_is_asked_about_and_the_teacher_decides(grade, source, out):
    first_week(grade, source, out)
    id = json.loads((out / "results.json").read_bytes())["assignment"]
    again = source("rattrapage", **dict.fromkeys(NAMES, f"# Refait.\n{RIGHT}"))
    assert_refused(grade, out, again, why="3 élèves sur 3 ont rendu autre chose")
    assert "La copie a changé" in grade(again, "--same-assignment").out
    assert marks(out) == {"alice": "3", "bruno": "20", "chloe": "20"}
    assert json.loads((out / "results.json").read_bytes())["assignment"] == id


def test_moodles_numbers_tell_a_new_download_from_another_assignment(grade, out, tmp_path):
    def download(name, code, first):
        return write_zip(
            tmp_path, {moodle(who, first + n): code for n, who in enumerate(NAMES)}, name
        )

    grade(download("export.zip", WRONG, 10))
    assert grade(download("export (1).zip", RIGHT, 10)).status == 0
    assert_refused(grade, out, download("autre.zip", RIGHT, 50), why="un autre dépôt Moodle")


def test_the_same_files_are_the_same_assignment_however_they_are_marked(
    grade, source, out, tmp_path
):
    first_week(grade, source, out)
    moved = (tmp_path / "tp1").rename(tmp_path / "ailleurs")
    for options in (exam(tmp_path, "DS", "seuil"), exam(tmp_path, "DS-bis", "seuil"), ()):
        assert grade(moved, *options).status == 0
        assert marks(out) == {"alice": "3", "bruno": "0", "chloe": "20"}


def test_next_weeks_files_beside_the_old_ones_do_not_get_the_old_total(
    grade, source, out, tmp_path
):
    folder = write_files(tmp_path / "eleves", {f"{name}/tp1.py": RIGHT for name in NAMES})
    grade(folder)
    type_in(out, "alice;;total;3")
    write_files(folder, {f"{name}/tp2.py": TWICE for name in NAMES})
    assert_refused(grade, out, folder, why="sur double, seuil")


def test_late_copies_alone_in_the_folder_do_not_push_the_class_aside(grade, source, out, tmp_path):
    first_week(grade, source, out)
    (tmp_path / "tp1").rename(tmp_path / "fait")
    assert_refused(grade, out, source("tp1", zoe=RIGHT), why="aucun de ses élèves")


def test_going_back_to_an_assignment_set_aside_does_not_start_it_afresh(
    grade, source, out, tmp_path
):
    first_week(grade, source, out)
    grade(source("tp2", **dict.fromkeys(NAMES, TWICE)))
    outcome = grade(tmp_path / "tp1")
    assert outcome.status == 2 and "previous-1" in outcome.err
    assert grade(tmp_path / "tp1", "--new-assignment").status == 0
    assert (marks(out)["alice"], marks(out / "previous-1")["bruno"]) == ("20", "0")


def test_a_late_namesake_does_not_take_the_place_of_a_student(grade, out, tmp_path):
    grade(write_zip(tmp_path, {moodle("alice", 10): RIGHT, moodle("bruno", 11): RIGHT}, "a.zip"))
    type_in(out, "alice;;total;18")
    grade(write_zip(tmp_path, {moodle("alice", 31): WRONG}, "b.zip"), "--same-assignment")
    assert marks(out) == {"alice": "18", "alice (31)": "0", "bruno": "20"}


@pytest.mark.parametrize("is_file_deleted", [False, True])
def test_decisions_follow_students_whom_moodle_has_numbered_again(
    grade, out, tmp_path, is_file_deleted
):
    def download(first):
        files = {moodle(who, first + n): RIGHT for n, who in enumerate(NAMES)}
        return write_zip(tmp_path, files, f"{first}.zip")

    grade(download(10))
    type_in(out, "alice;;total;3")
    if is_file_deleted:
        grade(download(10))
        (out / "overrides.csv").unlink()
    grade(download(50), "--same-assignment")
    assert marks(out) == {"alice": "3", "bruno": "20", "chloe": "20"}


def test_a_copy_that_replaces_another_and_a_name_written_two_ways_are_told(grade, source):
    grade(source("tp", **{"Noé Petit": WRONG, "alice": WRONG}))
    assert "remplace celle qui venait de" in grade(source("mail", alice=RIGHT) / "alice.py").out
    late = source("mail", **{"PETIT Noe": RIGHT}) / "PETIT Noe.py"
    assert "comptent pour deux élèves" in grade(late).out


def test_a_late_folder_replaces_only_the_exercises_that_it_answers(grade, source, out, tmp_path):
    paper = exam(tmp_path, "DS", "seuil", "double")
    first = source("tp", alice=RIGHT, bruno=RIGHT + TWICE)
    grade(first, *paper)
    assert "compte toujours" in grade(source("retard", alice=TWICE), *paper).out
    assert marks(out) == {"alice": "20", "bruno": "20"}
    grade(first, *paper)
    assert marks(out) == {"alice": "20", "bruno": "20"}


def test_last_weeks_file_leaves_when_the_right_one_comes(grade, source, out):
    grade(source("tp", alice=RIGHT, bruno=RIGHT, chloe=TWICE))
    grade(source("retard", chloe=WRONG))
    assert marks(out) == {"alice": "20", "bruno": "20", "chloe": "0"}


def test_a_file_taken_out_of_its_source_no_longer_counts(grade, source, out, tmp_path):
    paper = exam(tmp_path, "DS", "seuil", "double")
    grade(source("tp", alice=RIGHT + TWICE), *paper)
    grade(source("tp", alice=RIGHT), *paper)
    assert marks(out)["alice"] != "20"


def test_an_unreadable_file_is_listed_once_after_the_register_was_lost(grade, source, out):
    folder = write_files(source("tp", alice=RIGHT), {"bruno.pdf": "%PDF-1.4"})
    grade(folder)
    for name in ("register.json", ".register-backup.json"):
        (out / name).unlink()
    assert len(grade(folder, "--json").json["skipped"]) == 1
