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
