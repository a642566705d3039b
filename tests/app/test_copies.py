"""Drops, piles, and what is left to settle."""

import shutil
from dataclasses import replace

import pytest

from grader.analysis.piles import piles
from grader.errors import UsageError
from grader.exercise.model import named
from grader.exercise.skeleton import notebook, script
from grader.intake.reading import read_copy
from grader.locating.written import Prompt, written_answer
from grader.services.authoring import domains_of
from grader.services.course import preparing, receiving
from grader.services.course.folder import Course
from tests.app.classroom import (
    NEAR,
    ROSTER,
    SAY,
    SEUIL_Q,
    drop,
    order,
    picture,
    rule,
    student,
    verdicts,
)
from tests.course.helpers import RIGHT, WRONG, write_files
from tests.release.test_format_1 import RELEASED


def names(pile):
    return sorted(answer.student.shown.split()[0] for answer in pile.answers)


def seuil_piles(course):
    return piles(course.assignment("tp").book, SEUIL_Q, SAY)


def test_what_is_left_to_settle(course):
    left = course.assignment("tp").unsettled
    doubts = {c.submission.name: [s.shown for s in c.likely] for c in left.copies}
    assert doubts == {"Lina Isnart": ["ISNARD Lina"], "Éva Gaudin": ["HENRY Paul"]}
    assert [found.student.shown for found in left.versions] == ["ESTÈVE Zoé"]
    assert [s.shown for s in left.unreadable] == ["FAURE Yanis", "JOUVENEL Adam"]
    assert [s.shown for s in left.missing] == ["KLEIN Maël"]
    assert (left.to_settle, left.to_read) == (6, 7)


def test_saying_that_it_is_no_pair_makes_the_other_absent(course):
    order(course, "authors", "Éva Gaudin", students=["Gaudin Éva"])
    order(course, "authors", "Lina Isnart")
    assert verdicts(course, "HENRY", "ISNARD", "Isnart") == ["ABS", "ABS", "10"]
    assert course.assignment("tp").unsettled.copies == []


def test_a_draft_is_no_rival(course):
    drop(course, {"tp.py": RIGHT, "debut.py": "def seuil(a):\n    ____\n"}, whose="KLEIN Maël")
    assert len(student(course, "KLEIN").submission.versions) == 1
    assert len(course.assignment("tp").unsettled.versions) == 1


def test_a_ruling_moves_no_answer_and_a_latecomer_does_not_get_it_unasked(course):
    pile = seuil_piles(course)[0]
    assert (pile.kind, names(pile)) == ("wrong", ["BOREL", "CHAUVET", "DIALLO"])
    rule(course, names(pile), SEUIL_Q, "2", pile=pile.key)
    drop(course, {"Klein Maël.py": NEAR})
    ticked, start = seuil_piles(course)[0].next_ruling
    assert ([answer.student.shown for answer in ticked], start.points) == (["KLEIN Maël"], 2)
    assert verdicts(course, "BOREL", "KLEIN") == ["10", "6,67"]
    assert course.assignment("tp").unsettled.latecomers == {SEUIL_Q: 1}


def test_two_late_files_of_one_name_are_two_copies(course):
    drop(course, {"tp.py": RIGHT})
    order(course, "authors", "tp", students=["Klein Maël"])
    drop(course, {"tp.py": WRONG})
    assert verdicts(course, "KLEIN", "(2)") == ["10", "0"]


def test_a_late_photo_waits_for_the_teacher(course):
    drop(course, {"photo.png": picture("PNG")}, whose="KLEIN Maël")
    assert verdicts(course, "KLEIN") == ["ILLISIBLE"]


def test_marking_again_keeps_the_later_copy_and_withdrawing_it_brings_back_the_first(course):
    drop(course, {"mieux.py": RIGHT}, whose="Noé Borel")
    receiving.mark_again(course, "tp")
    assert verdicts(course, "BOREL") == ["10"]
    current = course.assignment("tp")
    first, second = receiving.drops(current.book.assignment, current.folder)
    assert (len(first.students), second.students) == (8, ["Noé Borel"])
    receiving.withdraw(course, "tp", second.key)
    assert verdicts(course, "BOREL") == ["6,67"]


def test_a_first_drop_with_nothing_to_mark_is_refused_with_its_cause(empty):
    empty.create("TP")
    with pytest.raises(UsageError, match=r"rien n'a pu être noté.*c'est un PDF"):
        drop(empty, {"sujet.pdf": picture("PDF")})


def test_a_dropped_folder_is_a_class(empty):
    empty.create("TP")
    drop(empty, {"copies/Léa Abadie/a.py": RIGHT, "copies/Borel Noé.py": WRONG})
    assert verdicts(empty, "ABADIE", "BOREL") == ["10", "0"]


def test_no_exercise_can_be_added_under_marked_copies(course):
    with pytest.raises(UsageError, match="retirez d'abord les dépôts"):
        preparing.add_exercise(course, "tp", "urnes")


def test_a_script_of_the_same_name_leaves_an_earlier_assignment_its_exercise(empty, tmp_path):
    for name, factor in (("A", 2), ("B", 3)):
        write_files(
            tmp_path, {"corrige.py": f"def fois(x):\n    return {factor} * x\n\nprint(fois(4))\n"}
        )
        preparing.import_script(empty, empty.create(name).name, [tmp_path / "corrige.py"])
    assert [empty.assignment(id).book.paper.slugs for id in "ab"] == [["sujet"], ["sujet_2"]]
    assert "2 * x" in empty.bank().load("sujet").solution


def test_the_command_marks_into_an_assignment_of_the_app(course, grader, tmp_path):
    rule(course, ["BOREL"], SEUIL_Q, "2")
    late = write_files(tmp_path, {"Klein Maël.py": RIGHT}) / "Klein Maël.py"
    out = course.folder / "tp"
    grader("grade", late, "--out", out, "--bank", course.folder, "--exam", out / "paper.toml")
    assert verdicts(course, "BOREL", "KLEIN", "HENRY") == ["10", "10", "À IDENTIFIER"]


def test_a_released_results_folder_is_dropped_into_a_course(tmp_path):
    shutil.copytree(RELEASED / "results", tmp_path / "classe/ds1")
    course = Course.open(tmp_path / "classe", SAY)
    (current,), faults = course.assignments()
    assert (faults, current.book.paper.exam != "") == ({}, True)
    before = {s.name: s.mark for s in current.book.students if s.mark is not None}
    order(course, "rescale", "factor", "0,5", id="ds1")
    after = {s.name: s.mark for s in course.assignment("ds1").book.students}
    assert before and all(after[name] == mark / 2 for name, mark in before.items())


def test_a_new_roster_leaves_a_marked_assignment_its_own(course, tmp_path):
    course.create("Suivant")
    course.load_roster(write_files(tmp_path, {"l.csv": ROSTER + "LOISEAU;Max\n"}) / "l.csv")
    sizes = [len(course.assignment(id).book.assignment.roster) for id in ("tp", "suivant")]
    assert sizes == [11, 12]


@pytest.mark.parametrize("kind", ["script", "notebook"])
def test_a_written_answer_is_found_under_its_statement(queens, kind):
    question = next(q for q in named(queens) if q.id == "pourquoi_copie")
    text = script(queens, SAY) if kind == "script" else notebook(queens, SAY)
    prompt = Prompt.of(queens, question, "99", 0)
    assert written_answer(read_copy("", f"a.{kind}", text.encode()), prompt) == ""
    answer = "1) Sinon, la liste est partagée."
    own = f"Réponse à rédiger.\n# {answer}" if kind == "script" else answer
    filled = text.replace("Réponse à rédiger.", own, 1).replace(f"*{answer}*", answer)
    assert written_answer(read_copy("", f"a.{kind}", filled.encode()), prompt) == answer


@pytest.mark.parametrize(
    ("text", "prompt", "expected"),
    [
        (
            "# 1)\nx = 1\n# 2) u croît,\n# donc diverge\n# 3)\ny = 2",
            Prompt("2"),
            "2) u croît,\ndonc diverge",
        ),
        ('# Q2\n"""\nPar récurrence.\n"""\n# Q3', Prompt("2"), "Par récurrence."),
        ("# Question 2\n# a) non\n# b) oui\n# Question 3", Prompt("2.b"), "b) oui"),
        ("# Exercice 1\n# 2) non\n# Exercice 2\n# 2) oui", Prompt("2", rank=2), "2) oui"),
        ("x = 1  # rien", Prompt("2"), ""),
    ],
)
def test_a_written_answer_is_found_under_its_number(text, prompt, expected):
    assert written_answer(read_copy("", "a.py", text.encode()), prompt) == expected


def test_a_corrected_script_is_mended_after_the_copies_were_marked(empty, tmp_path):
    def imported(name, factor, second):
        first = f"# Question 1\ndef triple(x):\n    return {factor} * x\nprint(triple(2))\n"
        other = f"# Question 2\ndef {second}(x):\n    return x + 7\nprint({second}(2))\n"
        preparing.import_script(empty, "tp", [write_files(tmp_path, {name: first + other}) / name])

    def weighed(plan, bank):
        return replace(plan, picks=(replace(plan.picks[0], points={"triple": 3, "old": 5}),))

    empty.create("TP")
    imported("corrige.py", 4, "old")
    preparing.change_plan(empty, "tp", weighed)
    drop(empty, {"Borel Noé.py": "def triple(x):\n    return x + x + x\n"})
    assert verdicts(empty, "BOREL") != ["15"]
    with pytest.raises(UsageError, match="n'est pas le nom d'un corrigé de ce sujet"):
        imported("autre.py", 3, "new")
    imported("corrige.py", 3, "new")
    receiving.mark_again(empty, "tp")
    assert verdicts(empty, "BOREL") == ["15"]
    assert "x entier" in domains_of(empty.bank().load("sujet"))["triple"]
