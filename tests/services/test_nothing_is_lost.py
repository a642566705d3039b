"""Decisions and results, through renumbering, accidents and a second writer."""

import errno
import json
import re
import subprocess
import sys
import zipfile

import pytest

from grader import files
from grader.course.store.folder import Store
from grader.exercise.bank import BUILT_IN, Bank
from grader.messages import Language
from grader.services.copies.grading import mark_class
from grader.services.copies.source import GradeRequest
from tests.course.helpers import (
    RIGHT,
    WRONG,
    dates,
    marks,
    moodle,
    rows,
    type_in,
    write_files,
    write_zip,
)
from tests.support import QUEENS, edited, statement, write_exercise

LETTERS = {
    "statement": statement(*"abc"),
    "solution": "def a(): return 1\ndef b(): return 2\ndef c(): return b() + 1\n",
    "hidden": "import pytest\n"
    + "".join(
        f"@pytest.mark.question('{name}')\ndef test_{name}(student): assert student.{name}() == {n}\n"
        for n, name in enumerate("abc", 1)
    ),
}


@pytest.fixture
def sit(grade, bank, tmp_path):
    """Marks Léa, who is wrong on `b` alone, on an exam with these questions."""
    write_exercise(bank, "lettres", **LETTERS)
    source = write_files(tmp_path / "ds", {"Léa Martin.py": LETTERS["solution"].replace("2", "0")})

    def run(questions, *words, more=""):
        toml = (
            f'title = "DS"\n[[exercises]]\nslug = "lettres"\nquestions = {list(questions)}\n{more}'
        )
        return grade(source, "--exam", write_files(tmp_path, {"ds.toml": toml}) / "ds.toml", *words)

    return run


def questions(out):
    return {
        q["id"]: q
        for q in json.loads((out / "results.json").read_bytes())["copies"][0]["questions"]
    }


def overridden(out):
    return {id: q["override"]["points"] for id, q in questions(out).items() if "override" in q}


def test_a_number_stays_with_the_question_that_had_it(sit, out):
    sit("abc")
    type_in(out, "MARTIN Léa;;2;0,5")
    said = sit("bc").out
    assert overridden(out) == {"b": 0.5} and "« 2 » y désigne toujours la question b" in said
    path = out / "overrides.csv"
    path.write_bytes(path.read_bytes().replace(b"0,5", b"0,75"))
    type_in(out, "MARTIN Léa;;2;0,25")  # typed once `c` has the number 2
    sit("bc")
    assert overridden(out) == {"b": 0.75, "c": 0.25}
    assert "la question b ne fait plus partie" in sit("ac").out
    assert overridden(out) == {"c": 0.25} and marks(out) == {"Léa Martin": "12,5"}
    sit("abc")
    assert overridden(out) == {"b": 0.75, "c": 0.25}


def test_a_row_that_cannot_be_read_yet_is_tied_all_the_same(sit, out):
    sit("abc")
    type_in(out, "MARTIN Léa;;2;beaucoup")
    sit("bc")
    path = out / "overrides.csv"
    path.write_bytes(path.read_bytes().replace(b"beaucoup", b"0,5"))
    sit("bc")
    assert overridden(out) == {"b": 0.5}


def test_points_given_on_another_scale_are_flagged(sit, out):
    sit("abc")
    type_in(out, "MARTIN Léa;;b;1")
    assert "donnés sur 1, et elle vaut maintenant 2" in sit("abc", more="points = 6").out


def test_another_language_or_numbering_marks_nothing_again(sit, out):
    sit("abc")
    stored = dates(out / "copies")
    assert "la question 2 (b)" in questions(out)["c"]["feedback"]
    sit("bc", "--lang", "en")
    assert (
        "question 1 (b)" in questions(out)["c"]["feedback"]
        and "Expected" in questions(out)["b"]["feedback"]
    )
    sit("bc", "--no-inputs")
    assert "Attendu" not in questions(out)["b"]["feedback"]
    sit("ac")
    assert "sur la question b," in questions(out)["c"]["feedback"]
    assert dates(out / "copies") == stored


def test_every_fact_comes_back_from_the_store(grader, out):
    store = Store(out)
    request = GradeRequest(source=BUILT_IN / "submissions", bank=Bank((BUILT_IN,)), out=out)
    fresh = mark_class(request, Language()).marked
    assert len({type(fact) for m in fresh for q in m.result.questions for fact in q.facts}) >= 8
    assert [store.results.fetch(m.copy.student, m.key).result for m in fresh] == [
        m.result for m in fresh
    ]


def test_common_mistakes_are_grouped_by_what_the_code_does(grade, out, tmp_path):
    ends = {"ana": "3 * n", "bob": "n + n + n", "cleo": "n * n + 7"}
    grade(
        write_files(
            tmp_path / "c",
            {f"{who}.py": edited(RIGHT, "return n", f"return {end}") for who, end in ends.items()},
        )
    )
    page = (out / "class.html").read_text("utf-8")
    groups = page[page.index('id="mistakes"') : page.index('id="similar"')].split("<tr>")[1:]
    assert [re.findall(r"reports/(\w+)", group) for group in groups] == [["ana", "bob"], ["cleo"]]
    assert "Obtenu  : 3" in groups[0] and "Obtenu  : 7" in groups[1]


def test_full_marks_from_the_teacher_leave_no_trace_of_the_failure(grade, export, out, tmp_path):
    grade(
        write_files(
            tmp_path / "c",
            {"ana.py": edited(QUEENS, "abs(solution[i] - colonne)", "colonne - solution[i]")},
        )
    )
    assert questions(out)["est_securisee"]["picture"]
    type_in(out, "ana;;est_securisee;3;;Vu en classe.")
    export()
    found = questions(out)["est_securisee"]
    assert [found[key] for key in ("feedback", "diagnosis", "picture", "lines")] == [
        "Vu en classe.",
        "",
        None,
        [],
    ]


def test_a_decision_follows_its_student_when_a_namesake_hands_in(grade, out, tmp_path):
    grade(write_zip(tmp_path, {moodle("Léa Martin", 31): WRONG}))
    type_in(out, "Léa Martin;;total;8")
    grade(write_zip(tmp_path, {moodle("Léa Martin", 31): WRONG, moodle("Léa Martin", 12): RIGHT}))
    assert marks(out) == {"Léa Martin (12)": "20", "Léa Martin (31)": "8"}
    said = grade(write_zip(tmp_path, {moodle("Léa Martin", 12): RIGHT})).out
    assert marks(out) == {"Léa Martin": "20"} and "mise de côté" in said


def test_a_decision_needs_no_row_and_can_be_undone(grade, grader, copies, out):
    def decide(*words):
        return grader("decide", *words, "--out", out).out.split("\n")

    grade(copies)
    type_in(out, "bruno;;1;0,5")
    said = decide("points", "1", "1", "--student", "Bruno", "--comment", "Presque.")
    assert [line for line in said if "modifiée" in line] == ["Note modifiée : bruno, de 0 à 10."]
    grade(copies)
    assert marks(out)["bruno"] == "10"
    decide("undo", "2")
    assert marks(out)["bruno"] == "5"
    decide("undo", "1")
    assert marks(out)["bruno"] == "0"
    assert [d.state for d in Store(out).load().assignment.decisions] == ["undone", "undone"]


def test_a_removed_row_is_set_aside_and_a_removed_file_is_written_again(grade, export, copies, out):
    grade(copies)
    path, blank = out / "overrides.csv", (out / "overrides.csv").read_bytes()
    type_in(out, "bruno;;1;1;;Presque.")
    export()
    path.unlink()
    assert "récrit avec vos saisies" in export().err and marks(out)["bruno"] == "10"
    path.write_bytes(blank)
    assert "bruno, de 10 à 0" in export().err
    [decision] = Store(out).load().assignment.decisions
    assert (decision.state, decision.ruling.comment) == ("set_aside", "Presque.")


def test_a_replaced_result_is_set_aside_and_serves_again(grade, copies, out):
    grade(copies)
    write_files(copies, {"bruno/tp.py": RIGHT})
    grade(copies)
    assert len(list(out.glob("set-aside/copies/bruno.*.json"))) == 1
    write_files(copies, {"bruno/tp.py": WRONG})
    assert "à l'instant : 0." in grade(copies).out and len(list(out.glob("copies/*"))) == 2


@pytest.mark.parametrize("lost", [["register.json"], ["register.json", ".register-backup.json"]])
def test_deleting_the_register_keeps_late_copies_and_decisions(grade, copies, out, tmp_path, lost):
    grade(copies)
    grade(write_files(tmp_path, {"zoe.py": WRONG}) / "zoe.py")
    type_in(out, "zoe;;1;1")
    for name in lost:
        (out / name).unlink()
    assert "register.json avait disparu" in grade(copies).out
    assert marks(out) == {"alice": "20", "bruno": "0", "zoe": "10"}


def test_a_second_run_waits_for_the_first(grade, bank, copies, out, tmp_path):
    grade(copies)
    write_files(tmp_path, {"yann.py": RIGHT, "zoe.py": WRONG})
    words = [sys.executable, "-m", "grader", "grade", "--bank", bank, "--out", out]
    with Store(out).locked():
        runs = [
            subprocess.Popen([*words, tmp_path / name], stderr=subprocess.PIPE)
            for name in ("yann.py", "zoe.py")
        ]
        assert all(b"attend" in run.stderr.readline() for run in runs)
    assert [run.communicate() and run.returncode for run in runs] == [0, 0]
    assert marks(out) == {"alice": "20", "bruno": "0", "yann": "20", "zoe": "0"}


def test_a_move_that_a_kill_kept_from_the_teacher_is_named_next_time(grade, bank, copies, out):
    grade(copies)
    write_files(copies, {"bruno/tp.py": RIGHT})
    mark_class(GradeRequest(source=copies, bank=Bank.open(bank), out=out), Language())
    assert "bruno, de 0 à 20" in grade(copies).out
    assert "bruno, de 0 à 20" not in grade(copies).out


def test_a_full_disk_is_called_so(grade, copies, out, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    grade(copies)
    type_in(out, "bruno;;1;1")
    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full)
        outcome = grade(copies)
    assert (
        outcome.status == 2
        and "le disque est plein, et" in outcome.err
        and "register.json" in outcome.err
    )
    assert "bruno, de 0 à 10" in grade(copies).out


def test_exported_files_follow_the_marks(grade, export, out, tmp_path):
    sheet = "Identifiant,Nom complet,Note,Note maximale\nParticipant7,Noé Petit,,20\n"
    write_files(tmp_path, {"feuille.csv": sheet, "liste.csv": "Nom\nPETIT Noé\n"})
    source = write_zip(tmp_path, {moodle("Noé Petit", 7): WRONG})
    grade(source, "--roster", tmp_path / "liste.csv")
    export("--moodle", tmp_path / "feuille.csv", "--feedback", "--column")
    (tmp_path / "feuille.csv").unlink()
    type_in(out, "Noé Petit;;total;12")
    assert export().err.count("a été mis à jour") == 3
    assert rows(out / "moodle-worksheet.csv", ",")[1][2] == "12"
    assert (out / "marks-column.txt").read_bytes() == b"12\r\n"
    with zipfile.ZipFile(out / "moodle-feedback.zip") as archive:
        assert archive.read(archive.namelist()[0]) == (out / "reports/noe-petit.pdf").read_bytes()
    assert "a été mis à jour" not in export().err
    assert "marks-column.txt n'est plus à jour" in grade(source).out  # it has no roster to follow
    assert not (out / "marks-column.txt").exists()


def test_a_row_that_is_removed_and_put_back_is_still_about_its_question(sit, out):
    sit("abc")
    type_in(out, "MARTIN Léa;;2;0,5")
    sit("bc")
    path = out / "overrides.csv"
    typed = path.read_bytes()
    path.write_bytes(typed.splitlines(keepends=True)[0])
    sit("bc")
    assert overridden(out) == {}
    path.write_bytes(typed)
    sit("bc")
    assert overridden(out) == {"b": 0.5}
