"""The roster, the paper or a copy changes after some marks were given."""

import shutil
from dataclasses import replace

import pytest

from grader.errors import UsageError
from grader.services.course import preparing, receiving
from grader.services.course.folder import with_roster
from grader.services.course.grid import with_cells
from grader.services.course.year import year_of
from grader.services.stored.deciding import Entry, record
from tests.app.classroom import NEAR, SAY, SEUIL_Q, drop, order, paper_test, rule, student, verdicts
from tests.course.helpers import RIGHT, write_files
from tests.support import SEUIL, edited, write_exercise


def load(course, *lines):
    folder = write_files(course.folder.parent, {"liste.csv": "\n".join(["Élève;Copie", *lines])})
    course.load_roster(folder / "liste.csv")


def marked_on_paper(course, *points):
    def edit(book):
        pairs = zip(book.students, points, strict=False)
        return with_cells(book, [Entry(s.name, ("(paper)", "own1"), p) for s, p in pairs])

    record(course.folder / paper_test(course, questions=[("1", "20", "")]), edit, SAY)


def marks_under_the_new_roster(course):
    record(course.folder / "ds", lambda book: with_roster(book, course.roster()), SAY)
    return [(s.author, s.verdict(SAY)) for s in course.assignment("ds").book.students]


def averages(course):
    return {record.name: record.average for record in year_of(course).records}


def test_namesakes_keep_their_marks_when_their_lines_move(empty):
    load(empty, "MARTIN Léa;", "MARTIN Léa;", "AUBERT Tom;")
    marked_on_paper(empty, "20", "3", "10")
    load(empty, "AUBERT Tom;", "MARTIN Léa;", "MARTIN Léa;")
    assert averages(empty) == {"AUBERT Tom": 10, "MARTIN Léa [1]": 20, "MARTIN Léa [2]": 3}
    assert [mark for _, mark in marks_under_the_new_roster(empty)] == ["10", "20", "3"]


def test_no_mark_leaves_with_its_line(empty):
    load(empty, "ROUX Hugo;", "MARTIN Léa;", "ZIMMER Paul;")
    marked_on_paper(empty, "12", "13", "14")
    load(empty, "ROUX-DUPONT Hugo;ROUX Hugo", "MARTIN Léa;", "MARTIN Léa;")
    assert averages(empty)["ROUX-DUPONT Hugo"] == 12
    assert {"12", "13", "14"} <= {mark for _, mark in marks_under_the_new_roster(empty)}


def test_a_question_that_has_points_is_not_deleted(empty):
    marked_on_paper(empty, "12")
    with pytest.raises(UsageError, match="déjà saisis à la question 1"):
        preparing.change_plan(empty, "ds", lambda plan, _: replace(plan, own=()))


def test_a_skill_is_counted_once_however_it_is_typed():
    rows = [("", "1", "2", "Boucle While, SQL"), ("", "2", "2", "sql")]
    own = preparing.own_questions(rows, set(), ["boucle while"])
    assert [question.skills for question in own] == [("boucle while", "SQL"), ("SQL",)]


def test_a_ruling_is_flagged_when_the_grader_changes_its_mind(course):
    rule(course, ["BOREL"], SEUIL_Q, "1", "Attention au signe.")
    assert not course.assignment("tp").unsettled.outdated
    write_exercise(course.folder, "seuil", solution=edited(SEUIL["solution"], "u < a", "u <= a"))
    said = receiving.mark_again(course, "tp")
    assert [s.shown for s, _ in course.assignment("tp").unsettled.outdated] == ["BOREL Noé"]
    assert not [line for line in said if isinstance(line, str) and "Borel" in line]


def test_a_late_copy_is_told_with_the_mark_that_it_gets(course):
    order(course, "zero", students=["KLEIN Maël"])
    said = [line for line in drop(course, {"klein_tp.py": RIGHT}) if isinstance(line, str)]
    assert len(said) == 1 and "de 0 à 10" in said[0]


def test_a_file_replaces_the_copy_of_the_same_name_in_another_order(course):
    drop(course, {"Abadie Lea.py": NEAR})
    assert verdicts(course, "ABADIE") == ["6,67"]
    assert len(student(course, "ABADIE").submission.versions) == 1


def test_the_mean_that_is_asked_for_is_the_one_that_is_shown(empty):
    marked_on_paper(empty, "12", "14", "16")
    order(empty, "zero", students=["DIALLO Hugo"], id="ds")
    order(empty, "rescale", "mean", "12", id="ds")
    assert verdicts(empty, "ABADIE", "BOREL", "CHAUVET", "DIALLO", id="ds") == [
        "14",
        "16",
        "18",
        "0",
    ]


def test_a_command_marks_a_late_copy_of_a_course_that_was_moved(course, grader, tmp_path):
    moved = shutil.move(course.folder, tmp_path / "ailleurs")
    late = write_files(tmp_path, {"Maël Klein.py": RIGHT}) / "Maël Klein.py"
    done = grader("grade", late, "--out", f"{moved}/tp", "--json")
    assert [each["mark"] for each in done.json["students"]] == [10]
