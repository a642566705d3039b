"""A student's work comes in several drops, as when the site saves each exercise as `Name.py`."""

import shutil

import pytest

from grader.services.course import preparing, receiving
from grader.services.course.folder import Course
from tests.app.classroom import SAY, drop, order, picture, student
from tests.course.helpers import DOUBLE, RIGHT, WRONG, moodle, write_zip
from tests.support import write_exercise

TWICE = DOUBLE["solution"]
HELPER = "\ndef affiche(x):\n    print(x)\n"
FILE = "Borel Noé.py"


@pytest.fixture
def course(empty):
    write_exercise(empty.folder, "double", **DOUBLE)
    empty.create("TP")
    for slug in ("seuil", "double"):
        preparing.add_exercise(empty, "tp", slug)
    return empty


def right_answers(course):
    return sorted(id for (_, id), q in student(course, "BOREL").questions.items() if q.is_right)


def drops(course):
    current = course.assignment("tp")
    return receiving.drops(current.book.assignment, current.folder)


def told(said):
    return " ".join(map(SAY.text, said))


@pytest.mark.parametrize("second", [TWICE, TWICE + HELPER])
def test_a_drop_for_another_exercise_leaves_the_first_copy_its_points(course, second):
    drop(course, {FILE: RIGHT})
    said = told(drop(course, {FILE: second}))
    assert right_answers(course) == ["double", "seuil"]
    assert "compte toujours" in said and "remplace" not in said
    assert [each.students for each in drops(course)] == [["Borel Noé"]] * 2


def test_a_drop_for_the_same_exercise_replaces_that_copy_and_names_the_teachers_file(course):
    drop(course, {FILE: RIGHT})
    drop(course, {"b.py": TWICE, "notes.png": picture("PNG")}, whose="Borel Noé")
    said = told(drop(course, {FILE: WRONG}))
    assert right_answers(course) == ["double"]
    assert f"remplace celle qui venait de {FILE}." in said and ".zip" not in said
    assert [each.name for each in drops(course)] == [FILE, "b.py, notes.png", FILE]


@pytest.mark.parametrize(("rank", "left"), [(0, ["double"]), (1, []), (2, ["double", "seuil"])])
def test_withdrawing_a_drop_takes_back_its_copies_alone(course, rank, left):
    for code in (RIGHT, TWICE + HELPER, WRONG):
        drop(course, {FILE: code})
    receiving.withdraw(course, "tp", drops(course)[rank].key)
    assert right_answers(course) == left


def test_marking_again_reaches_the_copies_of_every_drop_in_a_moved_course(course, tmp_path):
    for code in (WRONG, RIGHT, TWICE):
        drop(course, {FILE: code})
    moved = Course.open(shutil.move(course.folder, tmp_path / "ailleurs"), SAY)
    before = student(moved, "BOREL").submission
    solution = moved.folder / "solutions/seuil/solution.py"
    solution.write_text(solution.read_text("utf-8") + "\n", "utf-8")
    assert "remplace" not in told(receiving.mark_again(moved, "tp"))
    after = student(moved, "BOREL").submission
    assert right_answers(moved) == ["double", "seuil"]
    assert after.marked("seuil").key != before.marked("seuil").key


def test_a_photo_still_waits_for_the_teacher_after_a_drop_for_one_exercise(course):
    drop(course, {"Abadie Léa.py": RIGHT, "Borel Noé.png": picture("PNG")})
    drop(course, {FILE: TWICE})
    for _ in range(2):
        assert student(course, "BOREL").questions["seuil", "seuil"].pending
        assert len(student(course, "BOREL").submission.skipped) == 1
        receiving.mark_again(course, "tp")
    drop(course, {FILE: RIGHT + TWICE})
    receiving.mark_again(course, "tp")
    assert student(course, "BOREL").submission.skipped == ()


def test_a_discarded_copy_does_not_come_back_with_the_next_one(course):
    drop(course, {FILE: RIGHT})
    order(course, "discard", "Borel Noé")
    drop(course, {FILE: TWICE})
    receiving.mark_again(course, "tp")
    assert right_answers(course) == ["double"]


def test_with_no_paper_each_drop_adds_its_exercise(empty):
    write_exercise(empty.folder, "double", **DOUBLE)
    empty.create("TP")
    drop(empty, {FILE: RIGHT})
    drop(empty, {FILE: TWICE}, is_sure=True)
    receiving.mark_again(empty, "tp")
    assert right_answers(empty) == ["double", "seuil"]
    receiving.withdraw(empty, "tp", drops(empty)[1].key)
    assert empty.assignment("tp").book.paper.slugs == ["seuil"]


def test_two_moodle_assignments_make_one_paper(course, tmp_path):
    for first, code in ((10, RIGHT), (50, TWICE)):
        files = {moodle("Noé Borel", first): code, moodle("Léa Abadie", first + 1): code}
        upload = receiving.Upload("export.zip", write_zip(tmp_path, files))
        receiving.receive(course, "tp", [upload], is_sure=True)
    receiving.mark_again(course, "tp")
    assert right_answers(course) == ["double", "seuil"]
    assert student(course, "BOREL").submission.participant == "50"
