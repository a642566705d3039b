"""The scale of a class: what is charged once, and what the teacher may change."""

import json
import re

import pytest

from grader.exercise.bank import BUILT_IN, Bank
from tests.course.helpers import RIGHT, marks, type_in, write_files
from tests.support import QUEENS, edited

NEAR = edited(RIGHT, "u < a", "u <= a")
SLIP = edited(RIGHT, "2 * u", "2u")
HABIT = QUEENS.replace("== j - i", "= j - i").replace("== colonne", "= colonne")
EXAM = 'title = "DS"\n{}\n[[exercises]]\nslug = "{}"\n'


def questions(outcome):
    return {q["id"]: q for q in outcome.json["copies"][0]["questions"]}


@pytest.fixture
def stored(grader, bank, tmp_path):
    """Marks two copies into one folder, and gives their marks."""
    copies = write_files(tmp_path / "copies", {"ana.py": NEAR, "bob.py": SLIP})

    def run(*words, command=("grade", copies)):
        outcome = grader(*command, "--bank", bank, "--out", tmp_path / "results", *words)
        assert outcome.status == 0, outcome.err
        return list(marks(tmp_path / "results").values())

    return run


def test_the_json_holds_the_mend_and_the_feedback_does_not(grader, bank, tmp_path):
    copy = write_files(tmp_path, {"ana.py": NEAR}) / "ana.py"
    result = questions(grader("grade", copy, "--bank", bank, "--json"))["seuil"]
    assert result["mend"] == {
        "kind": "blanks",
        "edits": [{"line": 3, "was": "    while u <= a:", "now": "    while u < a:"}],
        "text": RIGHT,
    }
    assert result["lines"] == [3] and "u < a" not in result["feedback"]
    assert "2 trous justes sur 3, soit 1,33 point" in result["feedback"]
    assert "Correction : while u < a:" in grader("grade", copy, "--bank", bank, "--show-mends").out


def test_one_habit_is_charged_once(grader, tmp_path):
    copy = write_files(tmp_path, {"ana.py": HABIT}) / "ana.py"
    found = questions(grader("grade", copy, "--json"))
    assert {id: q["score"] for id, q in found.items() if q["mend"]} == {
        "verifier_diagonales": 1.8,
        "est_securisee": 3,
    }
    assert "notation, comptée à la question 1" in found["est_securisee"]["feedback"]


def test_a_habit_is_charged_where_the_paper_first_meets_it(grader, tmp_path):
    exam = EXAM.format("", "n_reines") + 'questions = ["est_securisee", "placer"]\n'
    write_files(tmp_path, {"ana.py": HABIT, "ds.toml": exam})
    found = questions(
        grader("grade", tmp_path / "ana.py", "--exam", tmp_path / "ds.toml", "--json")
    )
    assert found["est_securisee"]["score"] == 2.7


def test_one_wrong_formula_is_charged_once(grader, tmp_path):
    source = QUEENS.replace("abs(solution[i] - solution[j])", "solution[i] - solution[j]")
    source = source.replace("abs(solution[i] - colonne)", "solution[i] - colonne")
    found = questions(grader("grade", write_files(tmp_path, {"a.py": source}) / "a.py", "--json"))
    assert [found[id]["score"] for id in ("verifier_diagonales", "est_securisee")] == [1, 2.85]
    assert "même erreur, comptée à la question 1" in found["est_securisee"]["feedback"]


def test_two_bounds_that_are_off_are_two_mistakes(grader, tmp_path):
    source = edited(
        QUEENS, "range(i + 1, n)", "range(i + 1, n - 1)", "range(ligne)", "range(ligne - 1)"
    )
    found = questions(grader("grade", write_files(tmp_path, {"a.py": source}) / "a.py", "--json"))
    assert [found[id]["score"] for id in ("verifier_diagonales", "est_securisee")] == [1, 2]


def test_a_class_keeps_its_scale_until_the_teacher_changes_it(stored, tmp_path):
    assert stored() == ["13,33", "18"]
    assert stored("--scale", "checks") == stored() == ["0", "0"]
    assert stored("--scale", "concours", "--slip-cost", "25 %", command=["export"]) == [
        "13,33",
        "15",
    ]
    for register in (tmp_path / "results").rglob("*register*"):
        register.unlink()
    assert stored() == ["13,33", "15"]


def test_an_exam_file_sets_the_scale_and_a_command_overrules_it(stored, tmp_path):
    exam = tmp_path / "ds.toml"
    exam.write_text(EXAM.format('scale = "checks"', "seuil"), "utf-8")
    assert stored("--exam", exam) == ["0", "0"]
    assert (
        stored("--exam", exam, "--scale", "concours") == stored("--exam", exam) == ["13,33", "18"]
    )
    exam.write_text(EXAM.format('scale = "concours"\nslip_cost = 0', "seuil"), "utf-8")
    assert stored("--exam", exam) == ["13,33", "20"]


def test_at_level_write_there_is_no_blank_to_count(stored, tmp_path):
    exam = tmp_path / "ds.toml"
    exam.write_text(EXAM.format('level = "write"', "seuil"), "utf-8")
    assert stored("--exam", exam) == ["14", "18"]


def test_reports_tick_the_right_blanks_and_show_a_mend_only_if_asked(stored, tmp_path):
    report = tmp_path / "results/reports/ana.html"
    stored()
    page = report.read_text("utf-8")
    assert (page.count('class="ticked"'), page.count('class="marked"')) == (2, 1)
    assert "Correction" not in page
    assert "Correction : while u &lt; a:" in (tmp_path / "results/class.html").read_text("utf-8")
    stored("--show-mends", command=["export"])
    assert "Correction : while u &lt; a:" in report.read_text("utf-8")


def test_the_teachers_points_take_the_place_of_the_count(stored, tmp_path):
    stored()
    type_in(tmp_path / "results", "ana;;seuil;1")
    assert stored(command=["export"]) == ["10", "18"]
    results = json.loads((tmp_path / "results/results.json").read_bytes())
    assert "Barème" not in results["copies"][0]["questions"][0]["feedback"]


@pytest.mark.parametrize("cost", ["2", "-0.1", "beaucoup", "1/0"])
def test_a_bad_cost_is_refused(grader, tmp_path, cost):
    write_files(
        tmp_path, {"a.py": QUEENS, "ds.toml": EXAM.format(f'slip_cost = "{cost}"', "n_reines")}
    )
    for words in ([f"--slip-cost={cost}"], ["--exam", tmp_path / "ds.toml"]):
        outcome = grader("grade", tmp_path / "a.py", *words)
        assert outcome.status == 2 and "de 0 à 1" in outcome.err


def test_a_guess_that_is_repeated_is_charged_each_time(grader, tmp_path):
    solution = Bank((BUILT_IN,)).load("suite_recurrente").solution
    source = edited(
        solution,
        "u * np.exp(r * (1 - u))",
        "u",
        "U[k - 1] * np.exp(r * (1 - U[k - 1]))",
        "U[k - 1]",
    )
    found = questions(grader("grade", write_files(tmp_path, {"a.py": source}) / "a.py", "--json"))
    assert [q["score"] / q["max"] for q in found.values() if q["mend"]] == [0.5, 0.5]


def test_a_missing_statement_has_a_red_row_of_its_own(grader, tmp_path):
    write_files(
        tmp_path,
        {"copies/ana.py": edited(QUEENS, "                    solution[ligne] = -1\n", "")},
    )
    grader("grade", tmp_path / "copies", "--out", tmp_path / "results")
    page = (tmp_path / "results/reports/ana.html").read_text("utf-8")
    assert page.count('class="ticked"') == 5
    assert re.findall(r'data-line="(\d*)" class="marked"', page) == [""]
