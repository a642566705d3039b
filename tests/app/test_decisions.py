"""Decisions for a class or on a copy: what each does, and that it can be undone and lasts."""

from fractions import Fraction

import pytest

from grader.analysis.history import history
from grader.errors import UsageError
from grader.services.course import preparing
from grader.services.course.receiving import mark_again
from grader.services.stored.updating import refresh
from tests.app.classroom import (
    NEAR,
    PREUVE_Q,
    SAY,
    SEUIL_Q,
    WHOLE,
    drop,
    order,
    rule,
    student,
    verdicts,
)
from tests.course.helpers import RIGHT, marks, moodle, type_in

THREE = "ABADIE", "BOREL", "KLEIN"
AT_FIRST = ["10", "6,67", "ABS"]  # the written question, worth half, awaits its points


@pytest.mark.parametrize(
    ("action", "values", "students", "expected"),
    [
        ("drop", ["2"], [], ["20", "13,33", "ABS"]),
        ("reweigh", ["preuve", "0,5"], [], ["16", "10,67", "ABS"]),
        ("scale", ["checks"], [], ["10", "0", "ABS"]),
        ("rescale", ["best", "15"], [], ["15", "10", "ABS"]),
        ("rescale", ["factor", "2.5"], [], ["20", "16,67", "ABS"]),
        ("round", ["0,5"], [], ["10", "6,5", "ABS"]),
        ("round", ["0,5", "up"], [], ["10", "7", "ABS"]),
        ("bonus", ["1"], [], ["11", "7,67", "ABS"]),
        ("bonus", ["1"], ["noe borel"], ["10", "7,67", "ABS"]),
        ("late", ["7"], ["Borel Noé", "Abadie Léa"], ["3", "0", "ABS"]),
        ("late", ["25 %"], ["Borel Noé"], ["10", "5", "ABS"]),
        ("excused", [], ["Borel Noé", "Klein Maël"], ["10", "EXC", "EXC"]),
        ("absent", [], ["Borel Noé"], ["10", "ABS", "ABS"]),
        ("zero", [], ["Klein Maël"], ["10", "6,67", "0"]),
        ("points", ["total", "14"], ["Klein Maël"], ["10", "6,67", "14"]),
        ("authors", ["Noé Borel"], ["Borel Noé", "Klein Maël"], ["10", "6,67", "6,67"]),
        ("discard", ["Noé Borel"], [], ["10", "ABS", "ABS"]),
    ],
)
def test_each_decision_is_undone_and_redone(course, action, values, students, expected):
    number = order(course, action, *values, students=students)
    assert verdicts(course, *THREE) == expected
    assert history(course.assignment("tp").book.assignment, SAY)[0].id == number
    order(course, "undo", number)
    assert verdicts(course, *THREE) == AT_FIRST
    order(course, "redo", number)
    assert verdicts(course, *THREE) == expected


def test_the_terms_come_in_one_order_and_survive_marking_again(course):
    order(course, "round", "1")
    order(course, "late", "2", students=["Léa Abadie"])
    order(course, "bonus", "3")
    order(course, "rescale", "factor", "1,9")
    order(course, "zero", students=["Klein Maël"])
    order(course, "version", "v1.py", students=["Estève Zoé"])
    mark_again(course, "tp")
    # 10, 19, capped at 20, less 2. And 6,67, 12,67, 15,67, rounded. A zero stays one.
    assert verdicts(course, *THREE, "ESTÈVE") == ["18", "16", "0", "20"]
    report = (course.folder / "tp/reports/lea-abadie.html").read_text("utf-8")
    assert (
        "Note brute : 10. Après ajustement des notes de la classe : 19. Avec le bonus : 20."
        in report
    )


def test_a_rescale_gives_the_mean_and_the_spread_and_a_late_copy_moves_nobody(course):
    order(course, "rescale", "mean", "11", "2")
    given = [s.mark for s in course.assignment("tp").book.students if s.mark is not None]
    assert sum(given) / len(given) == 11
    assert sum((mark - 11) ** 2 for mark in given) / len(given) == pytest.approx(4, abs=1e-3)
    before = verdicts(course, "ABADIE", "BOREL")
    drop(course, {"Klein Maël.py": RIGHT})
    assert verdicts(course, *THREE) == [*before, before[0]]


def test_the_teachers_points_follow_a_reweighed_question(course):
    rule(course, ["ABADIE"], PREUVE_Q, "1")
    type_in(course.folder / "tp", "Noé Borel;;preuve;1,5;;;;", "Inès Chauvet;;preuve;1,5;2;;;")
    number = order(course, "reweigh", "preuve", "8")
    type_in(course.folder / "tp", "Hugo Diallo;;preuve;6;;;;")
    names = "ABADIE", "BOREL", "CHAUVET", "DIALLO"
    assert [student(course, name).questions[PREUVE_Q].score for name in names] == [4, 6, 6, 6]
    refresh(course.folder / "tp")
    order(course, "undo", number)
    scores = [student(course, name).questions[PREUVE_Q].score for name in names]
    assert scores == [1, *[Fraction(3, 2)] * 3]
    left = course.assignment("tp").unsettled
    assert (left.outdated, left.faults) == ([], [])


def test_a_dropped_question_keeps_the_numbers_and_is_named_in_reports(course):
    order(course, "drop", "seuil")
    rule(course, ["ABADIE"], PREUVE_Q, "1")
    refresh(course.folder / "tp")
    report = (course.folder / "tp/reports/lea-abadie.html").read_text("utf-8")
    assert "La question 1 est retirée du barème." in report
    assert "2. <code>preuve</code>" in report
    with pytest.raises(UsageError, match="au moins une question"):
        order(course, "drop", "preuve")


def test_an_absence_ends_when_work_arrives(course):
    order(course, "zero", students=["Klein Maël"])
    drop(course, {"tp.py": RIGHT}, whose="KLEIN Maël")
    assert verdicts(course, "KLEIN") == ["10"]


def test_a_ruling_replaces_the_last_and_undoing_brings_that_back(course):
    rule(course, ["BOREL"], SEUIL_Q, "0,5", "Non.")
    number = rule(course, ["BOREL"], SEUIL_Q, "", "Presque.")
    assert (verdicts(course, "BOREL"), student(course, "BOREL").rulings[SEUIL_Q].comment) == (
        ["6,67"],
        "Presque.",
    )
    order(course, "undo", number)
    assert verdicts(course, "BOREL") == ["2,5"]


def test_a_reworded_line_changes_only_what_was_written_before(course):
    rule(course, ["BOREL"], SEUIL_Q, comment="Borne.\nSoin.")
    rule(course, ["ABADIE"], WHOLE, comment="Soin.")
    order(course, "reword", "Soin.", "Soignez l'indentation.")
    rule(course, ["DIALLO"], WHOLE, comment="Soin.")
    assert student(course, "BOREL").rulings[SEUIL_Q].comment == "Borne.\nSoignez l'indentation."
    assert student(course, "ABADIE").whole.comment == "Soignez l'indentation."
    assert student(course, "DIALLO").whole.comment == "Soin."


def test_a_pair_shares_its_rulings_whenever_they_were_made(course):
    rule(course, ["GAUDIN"], PREUVE_Q, "2")
    order(course, "authors", "Éva Gaudin", students=["Gaudin Éva", "Henry Paul"])
    assert verdicts(course, "GAUDIN", "HENRY") == ["20", "20"]
    rule(course, ["HENRY"], PREUVE_Q, "1")
    assert verdicts(course, "GAUDIN", "HENRY") == ["15", "15"]


def test_a_second_copy_of_one_student_becomes_a_version_to_choose(course):
    rule(course, ["Isnart"], PREUVE_Q, "2")
    order(course, "authors", "Lina Isnart", students=["Borel Noé"])
    asked = [found.student.shown for found in course.assignment("tp").unsettled.versions]
    assert asked == ["BOREL Noé", "ESTÈVE Zoé"]
    assert verdicts(course, "ISNARD") == ["ABS"]


def test_a_copy_that_changes_is_flagged_and_its_old_version_can_be_kept(course):
    rule(course, ["ABADIE"], PREUVE_Q, "2")
    drop(course, {moodle("Léa Abadie", 1): NEAR})
    left = course.assignment("tp").unsettled
    assert [(s.shown, target) for s, target in left.outdated] == [("ABADIE Léa", PREUVE_Q)]
    assert [version.score for version in left.versions[0].versions] == [Fraction(4, 3), 2]
    with pytest.raises(UsageError, match="une version et une seule"):
        order(course, "version", "seuil.py", students=["Léa Abadie"])


def test_an_option_of_the_command_line_has_the_last_word_on_the_scale(course, grader):
    order(course, "scale", "checks")
    grader("export", "--out", course.folder / "tp", "--scale", "concours")
    assert verdicts(course, "BOREL") == ["6,67"]


def test_the_command_decides_lists_and_undoes(course, grader):
    out = course.folder / "tp"
    tried = grader("decide", "drop", "2", "--out", out, "--dry-run")
    assert "Note modifiée : Léa Abadie, de 10 à 20." in tried.out
    assert verdicts(course, "ABADIE") == ["10"]
    assert "grader decide undo 1" in grader("decide", "drop", "2", "--out", out).out
    grader(
        "decide", "points", "1", "1,5", "--student", "Noé Borel", "--comment", "Vu.", "--out", out
    )
    assert marks(out)["BOREL Noé"] == "15"
    grader("decide", "undo", "1", "--out", out)
    assert marks(out)["BOREL Noé"] == "7,5"
    assert grader("decide", "--out", out).out.splitlines() == [
        "   1  (annulée) Question 2 retirée du barème.",
        "   2  Question 1, BOREL Noé : 1,5\xa0/\xa02, « Vu. ».",
    ]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["dorp", "1"], "Vouliez-vous dire « drop »"),
        (["drop"], "drop QUESTION"),
        (["drop", "7"], "la question « 7 »"),
        (["drop", "1", "--student", "Léa Abadie"], "drop QUESTION"),
        (["bonus", "beaucoup"], "pas un nombre de 0 à 20"),
        (["late", "2"], "dites lequel"),
        (["points", "1", "3", "--student", "Léa Abadie"], "dépasse le barème"),
        (["excused", "--student", "Personne"], "aucun élève"),
        (["undo", "12"], "aucune décision"),
    ],
)
def test_a_bad_order_is_explained_and_changes_nothing(course, grader, words, said):
    outcome = grader("decide", *words, "--out", course.folder / "tp")
    assert (outcome.status, said in outcome.err) == (2, True), outcome.err
    assert course.assignment("tp").book.assignment.next_id == 1


def test_renaming_an_assignment_renames_its_reports(course):
    preparing.describe(course, "tp", "TP n° 2", "2027-01-04", "0,5")
    book = course.assignment("tp").book
    assert (book.paper.title, book.assignment.weight) == ("TP n° 2", Fraction(1, 2))
    assert verdicts(course, *THREE) == AT_FIRST
