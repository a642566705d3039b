"""Paper tests, and the year that they make."""

import io
from dataclasses import replace
from fractions import Fraction

import openpyxl
import pytest

from grader.course.records.paper import OWN
from grader.errors import UsageError
from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.model import named
from grader.exercise.skills import skills_of
from grader.services.course import preparing
from grader.services.course.grid import pasted_cells, with_cells
from grader.services.course.plans import write_exam
from grader.services.course.printing import revision_plan
from grader.services.course.year import year_of, year_workbook
from grader.services.stored.deciding import record
from grader.services.stored.updating import refresh
from tests.app.classroom import SAY, order, paper_test, verdicts
from tests.course.helpers import rows, write_files
from tests.support import write_exercise

FIRST = OWN, "own1"
BANK = Bank((BUILT_IN,))


def paste(course, text, id="ds", at="ABADIE Léa"):
    def edit(book):
        return with_cells(book, pasted_cells(book, text, at, FIRST))

    return record(course.folder / id, edit, SAY)


@pytest.mark.parametrize(
    "text",
    [
        "4\t1,5\n-\t3\n",
        "4\t1.5\r\n0\t3,00\r\n",
        "Noé Borel\t0\t3\nabadie lea\t4\t1,5",
        "Nom\tPrénom\t1\t2.a\nABADIE\tLéa\t4\t1,5\n\t\t\t\nBOREL\tNoé\t0\t3\nMoyenne\t\t2\t2,25\n",
        "\tQ2a (/6)\tQ1 (/4)\tNote\nBOREL Noé\t3\t0\t6\nABADIE Léa\t1,5\t4\t11",
        "Q1\tQ2.a\n4\t1,5\n0\t3",
    ],
)
def test_a_table_is_pasted_as_teachers_keep_it(empty, text):
    paper_test(empty)
    number = paste(empty, text)
    assert verdicts(empty, "ABADIE", "BOREL", "CHAUVET", id="ds") == ["11", "6", "ABS"]
    order(empty, "undo", number, id="ds")
    assert verdicts(empty, "ABADIE", "BOREL", id="ds") == ["ABS", "ABS"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4\t1,5\n1\t7", "BOREL Noé, question 2.a : 7 dépasse le barème"),
        ("4\t01-févr", "n'est pas un nombre de points"),
        ("4\t1\t5", "3 colonnes de points"),
        ("1\n" * 12, "12 lignes"),
        ("Léa Abadi\t1\t1\nNoé Borel\t1\t1", "Vouliez-vous dire « ABADIE Léa »"),
        ("Noé Borel\t1\t1\nBOREL Noé\t2\t2", "deux fois"),
        ("Nom\tQ1\tQ7\nNoé Borel\t1\t1", "la question « Q7 »"),
    ],
)
def test_a_doubtful_table_changes_nothing(empty, text, said):
    paper_test(empty)
    with pytest.raises(UsageError, match=said):
        paste(empty, text)
    assert empty.assignment("ds").book.assignment.next_id == 1


def test_a_paper_test_has_the_same_outputs_and_an_empty_cell_is_no_zero(empty, grader, tmp_path):
    paper_test(empty)
    paste(empty, "4\t6\n2\t\nexc\t")
    refresh(out := empty.folder / "ds")
    assert [row[:5] for row in rows(out / "marks.csv")[:4]] == [
        ["Élève", "Note /20", "État", "Q1 (/4)", "Q2.a (/6)"],
        ["ABADIE Léa", "20", "Note définitive", "4", "6"],
        ["BOREL Noé", "4", "Note provisoire", "2", "À RELIRE"],
        ["CHAUVET Inès", "EXC", "Absence excusée", "", ""],
    ]
    assert sorted(path.name for path in out.glob("reports/*.pdf")) == [
        "abadie-lea.pdf",
        "borel-noe.pdf",
    ]
    copies = write_files(tmp_path / "copies", {"a.py": "def seuil(a): pass"})
    assert "devoir sur table" in grader("grade", copies, "--out", out, "--bank", empty.folder).err


def test_a_new_question_never_takes_the_points_of_a_removed_one(empty):
    paper_test(empty)
    paste(empty, "4\t6")
    order(empty, "drop", "2.a", id="ds")
    own = preparing.own_questions([("own1", "1", "4", ""), ("", "2", "6", "")], {"own1", "own2"})
    preparing.change_plan(empty, "ds", lambda plan, _: replace(plan, own=own))
    assert verdicts(empty, "ABADIE", id="ds") == ["8"]


@pytest.fixture
def year(empty):
    """Léa holds, Noé slips, Inès stops coming, and Hugo is excused."""
    blocks = ["4\t3\n4\t6\n2\t3\n2\t3", "4\t3\n1\t0\nabs\nexc", "4\t3\n0\t1\n\t\nexc"]
    for number, block in enumerate(blocks, 1):
        id = paper_test(empty, f"DS {number}")
        preparing.describe(empty, id, f"DS {number}", f"2027-0{number}-01", str(number))
        paste(empty, block, id)
    return year_of(empty)


def test_averages_are_weighted_and_leave_out_absences(year):
    averages = [record.average for record in year.records[:5]]
    assert averages == [14, Fraction(20 + 2 * 2 + 3 * 2, 6), 10, 10, None]


def test_who_is_slipping(year):
    assert [record.name for record in year.records if record.is_slipping] == ["BOREL Noé"]
    assert [record.is_missing for record in year.records[:4]] == [False, False, True, False]


def test_skills_come_weakest_first(year):
    shares = {skill: score.share for skill, score in year.records[0].skills.items()}
    assert list(shares.items()) == [("SQL", pytest.approx(0.5)), ("suites", pytest.approx(1))]
    assert year.skills["SQL"].questions == 8


def test_the_years_workbook(year):
    sheet = openpyxl.load_workbook(io.BytesIO(year_workbook(year, SAY))).active
    assert [cell.value for cell in sheet[5]][:6] == ["DIALLO Hugo", 10, 1, 10, "EXC", "EXC"]


def test_every_skill_of_the_bank_gives_a_sheet_that_trains_it(tmp_path):
    exercises = [BANK.load(slug) for slug in BANK.slugs()]
    assert all(question.skills for exercise in exercises for question in named(exercise))
    for skill in {s for e in exercises for q in e.questions for s in q.skills}:
        exam = write_exam(
            revision_plan("Révision", ["inconnue", skill], (), BANK), BANK, tmp_path / "e.toml"
        )
        assert any(skill in q.skills for q in exam.entries[0].exercise.questions)


def test_a_revision_sheet_prefers_exercises_that_were_not_set():
    first = revision_plan("", ["SQL"], (), BANK).picks[0].slug
    second = revision_plan("", ["SQL"], [first], BANK).picks[0].slug
    assert (first, second) == ("sql_selection", "sql_creation")


def test_a_question_names_its_skills_or_takes_them_from_its_code(tmp_path):
    statement = (
        "---\ntitle: Essai\nthemes: suites\n---\n"
        "### Question {#f skills=« récursivité, boucle for » points=2}\nf\n"
        "### Question {#g}\ng\n"
    )
    solution = "def f():\n    return 1\n\ndef g(n):\n    while n:\n        n -= 1\n    return n\n"
    bank = Bank.open(write_exercise(tmp_path, "essai", statement=statement, solution=solution))
    exercise = bank.load("essai")
    found = [skills_of(exercise, question) for question in exercise.questions]
    assert found == [("récursivité", "boucle for"), ("suites", "boucle while")]
    assert (bank.question_ids("essai"), exercise.points) == ({"f", "g"}, 3)
