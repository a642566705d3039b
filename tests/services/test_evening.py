"""The teacher's evening, through the command."""

import json
import subprocess
import sys
import time

import pytest

from grader.course.store import outputs
from grader.services.copies import transaction
from tests.course.helpers import (
    DOUBLE,
    PROOF,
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
from tests.support import write_exercise


def test_a_zip_goes_to_results_and_four_fates_stay_four(grader, bank, tmp_path, out, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        moodle("Léa Martin", 1): RIGHT,
        moodle("Noé Petit", 2): WRONG,
        moodle("Inès Roy", 3, "tp.pdf"): "%PDF",
        moodle("Éva Blanc", 4): DOUBLE["solution"],
    }
    write_exercise(bank, "double", **DOUBLE | {"hidden": DOUBLE["hidden"].replace("8", "1 / 0")})
    roster = "NOM;Prénom\nBLANC;Éva\nMARTIN;Léa\nPETIT;Noé\nROY;Inès\nVIDAL;Zoé\n"
    write_files(tmp_path, {"liste.csv": roster.encode("cp1252")})
    words = "grade", write_zip(tmp_path, files), "--bank", bank, "--roster", "liste.csv"
    outcome = grader(*words)
    assert outcome.status == 3
    assert list(marks(out).values()) == ["ERREUR", "20", "0", "ILLISIBLE", "ABS"]
    page = (out / "class.html").read_text("utf-8")
    for name, mark in marks(out).items():
        assert [*name.split(), mark] in [line.split() for line in outcome.out.split("\n")]
        assert f">{mark}</td>" in page
    stored = json.loads((out / "results.json").read_bytes())
    assert [(s["state"], s["mark"]) for s in stored["students"]] == [
        *[("grader_error", None), ("marked", 20), ("marked", 0)],
        *[("unreadable", None), ("absent", None)],
    ]
    assert (out / ".gitignore").read_text("utf-8") == "*\n"
    assert "à l'instant : 1. Inchangées depuis la dernière fois : 2" in grader(*words).out


def test_without_an_output_folder_nothing_is_written(grader, bank, copies, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = write_zip(tmp_path, {"alice.py": RIGHT, "photo.jpg": b"\xff\xd8\xff"})
    printed = grader("grade", source, "--bank", bank, "--json").json
    assert [(c["student"], c["file"], c["score"]) for c in printed["copies"]] == [
        ("alice", "alice.py", 2)
    ]
    assert [file["file"] for file in printed["skipped"]] == ["photo.jpg"]
    assert "Note : 20 / 20" in grader("grade", source, "--bank", bank, "--student", "Alice").out
    assert sorted(path.name for path in tmp_path.iterdir()) == ["banque", "copies", "export.zip"]


def test_an_unchanged_run_loads_nothing_heavy_and_touches_no_file(grade, bank, copies, out):
    first, before = grade(copies, "--json").json, dates(out)
    script = (
        "import sys; from grader.cli import main; main(sys.argv[1:]);"
        "sys.exit(str({'pytest', 'rich', 'jinja2', 'typst', 'openpyxl'} & set(sys.modules)))"
    )
    words = ["grade", copies, "--bank", bank, "--out", out, "--json"]
    again = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True)
    assert again.stderr.strip() == "set()"
    assert (json.loads(again.stdout), dates(out)) == (first, before)


def test_only_what_changed_is_done_again_and_a_moved_mark_is_named(grade, copies, out):
    grade(copies)
    before = dates(out)
    write_files(copies, {"bruno/tp.py": RIGHT})
    said = grade(copies).out
    assert "Note modifiée : bruno, de 0 à 20." in said and "à l'instant : 1." in said
    rewritten = {path.name for path, date in dates(out / "reports").items() if before[path] != date}
    assert rewritten == {"bruno.html", "bruno.pdf"}
    (copies / "alice.py").unlink()
    assert "alice, de 20 à ABS" in grade(copies).out
    assert not list(out.glob("*/alice*")) and len(list(out.glob("copies/*"))) == 1


@pytest.mark.parametrize("change", ["exercise", "helper", "grader", "damage"])
def test_a_stored_result_is_not_reused_after_a_change(
    grade, bank, copies, out, change, monkeypatch
):
    def fresh():
        before = dates(out / "copies")
        grade(copies / "alice.py", "--json")
        return dates(out / "copies") != before

    assert fresh() and not fresh()
    if change == "exercise":
        write_files(bank, {"solutions/seuil/donnees.csv": "1;2"})
    elif change == "helper":
        write_files(bank, {"solutions/outils/__init__.py": "N = 3"})
    elif change == "grader":
        monkeypatch.setattr(transaction, "grader_digest", lambda: "another version")
    elif change == "damage":
        next(out.glob("copies/*")).write_bytes(b'{"format": 1, "cop')
    assert fresh()


def test_overrides_survive_a_new_question_and_a_kill(grade, bank, copies, out):
    grade(copies)
    type_in(out, "bruno;seuil;seuil;1;2;Presque.")
    typed = (out / "overrides.csv").read_bytes()
    write_exercise(bank, "seuil", statement=PROOF)
    # The run cannot end while zoe's copy sleeps, so that the kill falls in its midst.
    write_files(copies, {"zoe.py": "import time\ndef seuil(a):\n    time.sleep(999)\n"})
    old = set(out.glob("copies/*.json"))
    words = ["grade", copies, "--bank", bank, "--out", out, "--jobs", "1"]
    with subprocess.Popen([sys.executable, "-m", "grader", *words]) as run:
        while len(set(out.glob("copies/*.json")) - old) < 2 and run.poll() is None:
            time.sleep(0.01)
        run.kill()
    assert run.returncode != 0
    assert marks(out) == {"alice": "20", "bruno": "0"}
    write_files(copies, {"zoe.py": RIGHT})
    assert "à l'instant : 1. Inchangées depuis la dernière fois : 2" in grade(copies).out
    assert marks(out) == {"alice": "10", "bruno": "5", "zoe": "10"}
    assert (out / "overrides.csv").read_bytes().startswith(typed)
    waiting = [(row[0], row[2]) for row in rows(out / "overrides.csv")[2:]]
    assert waiting == [("alice", "preuve"), ("bruno", "preuve"), ("zoe", "preuve")]


def test_marking_one_student_keeps_the_others_and_the_roster(grade, bank, copies, out, tmp_path):
    write_files(tmp_path, {"liste.csv": "Nom\nbruno\nalice\nchloe\n", "mail/chloe.py": RIGHT})
    grade(copies, "--roster", tmp_path / "liste.csv")
    type_in(out, "bruno;;seuil;1,5;;Presque.")
    [copy] = grade(copies, "--student", "bruno", "--json").json["copies"]
    assert copy["score"] == 1.5 and copy["questions"][0]["feedback"].endswith("\nPresque.")
    grade(tmp_path / "mail" / "chloe.py")
    assert list(marks(out).items()) == [("bruno", "15"), ("alice", "20"), ("chloe", "20")]
    assert "1 élève noté auparavant" in grade(copies).out
    unchecked = PROOF.replace("written", "review")
    write_exercise(bank, "seuil", statement=unchecked, solution=f"{RIGHT}\npreuve = 1\n")
    grade(copies, "--student", "alice")
    assert marks(out) == {"alice": "10", "bruno": "ERREUR", "chloe": "ERREUR"}


def test_an_exam_gives_one_mark_from_one_file_or_several(grade, bank, tmp_path, out):
    write_exercise(bank, "double", **DOUBLE)
    exam = 'title = "DS"\nexercises = [{slug = "seuil", points = 6}, {slug = "double", points = 2}]'
    files = {
        "one/ds.py": RIGHT + DOUBLE["solution"],
        "two/a.py": RIGHT,
        "two/b.py": DOUBLE["solution"],
        "half.py": DOUBLE["solution"],
        "photo/a.py": RIGHT,
        "photo/b.jpg": b"\xff\xd8\xff",
        "ds.toml": exam,
    }
    source = write_files(tmp_path / "ds", files)
    printed = grade(source, "--exam", source / "ds.toml", "--json").json
    assert {s["student"]: (s["mark"], s["state"]) for s in printed["students"]} == {
        "half": (5, "marked"),
        "photo": (15, "provisional"),
        "one": (20, "marked"),
        "two": (20, "marked"),
    }
    assert len(printed["copies"]) == 6
    assert rows(out / "marks.csv")[0][3:5] == ["Q1-1 seuil (/6)", "Q2-1 double (/2)"]


def test_another_piece_of_work_does_not_inherit_the_overrides(grade, bank, copies, out, tmp_path):
    grade(copies)
    type_in(out, "alice;;total;3")
    write_exercise(bank, "double", **DOUBLE)
    assert "previous-1" in grade(write_zip(tmp_path, {"alice.py": DOUBLE["solution"]})).out
    assert marks(out) == {"alice": "20"}
    assert rows(out / "previous-1" / "overrides.csv")[1] == ["alice", "", "total", "3"]
    assert "previous-2" in grade(write_zip(tmp_path, {"zoe.py": DOUBLE["solution"]})).out
    assert (marks(out), marks(out / "previous-2")) == ({"zoe": "20"}, {"alice": "20"})


def test_a_source_with_nothing_to_mark_or_a_damaged_file_loses_nothing(
    grade, copies, out, tmp_path
):
    grade(copies)
    before = dates(out)
    assert grade(write_zip(tmp_path, {"alice.pdf": "%PDF"})).status == 2
    assert dates(out) == before
    for name, cause in [("overrides.csv", "est introuvable"), ("register.json", "endommagé")]:
        write_files(out, {name: "alice;seuil;1"})
        before, outcome = dates(out), grade(copies)
        assert (outcome.status, dates(out)) == (2, before) and cause in outcome.err


def test_a_file_open_in_excel_waits_and_one_that_was_edited_is_kept(
    grade, copies, out, monkeypatch
):
    def locking(path, content, write=outputs.write_atomically):
        if path.name == "marks.xlsx":
            raise PermissionError(13, "Permission denied", str(path))
        write(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(outputs, "write_atomically", locking)
        assert "marks.xlsx n'a pas pu être mis à jour" in grade(copies).out
    write_files(out, {"marks.csv": "mes notes"})
    assert "votre version est conservée" in grade(copies).out
    assert (out / "marks-edited-1.csv").read_bytes() == b"mes notes"
    assert (out / "marks.xlsx").is_file() and marks(out) == {"alice": "20", "bruno": "0"}


def test_an_exam_can_score_a_written_question_that_is_worth_nothing(grade, bank, copies, out):
    write_exercise(bank, "seuil", statement=PROOF.replace("points=2 written", "points=0 written"))
    exam = 'title = "DS"\nexercises = [{slug = "seuil", points = {preuve = 2}}]'
    write_files(bank, {"ds.toml": exam})
    grade(copies, "--exam", bank / "ds.toml")
    type_in(out, "alice;;preuve;1;;")
    grade(copies, "--exam", bank / "ds.toml")
    assert marks(out)["alice"] == "15"
