"""A class is handed its statements, answers them, and is marked."""

import json
import re
import zipfile

import openpyxl
import pytest
from pypdf import PdfReader

from grader.course.names import file_stem
from grader.exercise.bank import Bank
from grader.exercise.skeleton import script
from grader.services.practising import exercise_for
from tests.course.helpers import moodle, write_files
from tests.support import SEUIL, edited, text, write_exercise
from tests.variants.suite import SAY, SUITE, answered, bare, suite_bank, values_of

NAMES = ["ABADIE Léa", "BOREL Noé", "CHAUVET Inès", "DIALLO Hugo"]
LEA, NOE, INES, HUGO = NAMES


@pytest.fixture
def room(tmp_path, monkeypatch):
    """The teacher's folder, which is the bank."""
    monkeypatch.chdir(bank := suite_bank(tmp_path))
    return write_files(bank, {"liste.csv": "\n".join(["Élève", *NAMES])})


def skeleton(room, name=None):
    return script(exercise_for(Bank.open(room), "suite", name), SAY)


def handed(room, name):
    with zipfile.ZipFile(room / "dm/handout/students.zip") as archive:
        return archive.read(f"{file_stem(name)}/suite.py").decode()


def marked(grader, room, copies, *options):
    write_files(room / "copies", {f"{name}.py": copy for name, copy in copies.items()})
    done = grader("grade", "copies", "--json", *options)
    assert done.status == 0, done.err
    return done.json


def marks(report):
    """With `?` while it awaits the teacher."""
    students = (s for s in report["students"] if s["state"] != "absent")
    return {s["name"]: s["mark"] if s["state"] == "marked" else "?" for s in students}


def stored(room):
    return json.loads((room / "dm/results.json").read_bytes())


def test_a_student_sees_their_values_everywhere_and_never_a_name(grader, room):
    values = values_of(room, LEA)
    grader("start", "suite", "--student", "lea abadie")
    grader("sheet", "suite", "--student", LEA, "--correction", "--format", "html")
    page = (room / "sheets/suite-abadie-lea-corrige.html").read_text(encoding="utf-8")
    given = (room / "suite.py").read_text(encoding="utf-8")
    assert f"u_0 = {values['DEBUT']} " in given and "ABADIE Léa" in page
    assert {*values, "paramètres"}.isdisjoint(
        re.findall(r"\w+", given + re.sub(r"base64,\S+", "", page))
    )
    assert f"On multiplie par {values['RAISON']}." in grader("hint", "suite", 1).out
    write_files(room, {"suite.py": answered(given)})
    assert "20 / 20" in grader("check", "--all").out
    assert "20 / 20" in grader("grade", "suite.py").out


def test_a_bank_without_its_solutions_runs_no_check_on_other_values(grader, room):
    copy = answered(skeleton(room, LEA))
    grader("build")
    (room / "solutions").rename(room / "hidden")
    write_files(room, {"suite.py": copy})
    assert grader("check").status == 0
    assert "RAISON" not in grader("hint", "suite", 1).out
    assert "Demandez votre fichier" in grader("start", "suite", "--student", NOE).err


def test_each_is_marked_on_their_own_with_no_roster(grader, room):
    copies = {name: answered(skeleton(room, name)) for name in NAMES}
    copies[NOE] = bare(copies[NOE])
    copies[INES] = answered(skeleton(room, INES), formula="{RAISON} * (u + {PAS})")
    copies[HUGO] = answered(skeleton(room, HUGO), start=29)  # which nobody has
    report = marked(grader, room, copies)
    assert marks(report) == {LEA: 20, NOE: 20, INES: 12.5, HUGO: 12.5}
    assert [copy["variant"]["values"] for copy in report["copies"]] == [
        values_of(room, name) for name in NAMES
    ]
    wrong, values = report["copies"][2]["questions"][0], values_of(room, INES)
    assert wrong["diagnosis"] == f"Seul u est multiplié par {values['RAISON']}."
    assert f"u = {values['RAISON']} * u" in wrong["mend"]["edits"][0]["now"]


@pytest.mark.parametrize("how", [lambda copy: copy, bare], ids=["file", "typed"])
@pytest.mark.parametrize(("choice", "mark"), [("other", 20), ("own", 0)])
def test_a_borrowed_copy_waits_with_both_names(grader, room, how, choice, mark):
    right = answered(skeleton(room, LEA))
    report = marked(grader, room, {LEA: right, NOE: how(right)}, "--out", "dm")
    assert marks(report) == {LEA: 20, NOE: "?"}
    assert [lead["students"] for s in report["students"] for lead in s["leads"]] == [[LEA]]
    assert f"au sujet de {LEA}" in (room / "dm/class.html").read_text(encoding="utf-8")
    assert "ABADIE" not in (room / "dm/reports/borel-noe.html").read_text(encoding="utf-8")
    assert "nommez son auteur" in grader("decide", "variant", choice, "--out", "dm").err
    assert grader("decide", "variant", choice, "--student", NOE, "--out", "dm").status == 0
    assert marks(marked(grader, room, {}, "--out", "dm"))[NOE] == mark


@pytest.mark.parametrize("how", [lambda copy: copy, bare], ids=["file", "typed"])
def test_a_name_spelt_otherwise_or_the_common_statement_is_no_silent_zero(grader, room, how):
    with_mistake = answered(skeleton(room, NOE), formula="{RAISON} * u - ({PAS})")
    copies = {"Léa Abadi": answered(skeleton(room, LEA)), "N. Borel": with_mistake}
    copies[HUGO] = answered(skeleton(room))
    report = marked(grader, room, {name: how(c) for name, c in copies.items()}, "--out", "dm")
    assert set(marks(report).values()) == {"?"}
    grader("decide", "variant", "other", "--out", "dm")
    assert marks(stored(room)) == {"Léa Abadi": 20, "N. Borel": 12.5, HUGO: 20}


def test_a_roster_is_handed_out_and_what_was_handed_out_wins(grader, room):
    few = edited(SUITE["solution"], "range(1, 30)", "[1]", "-3, 1", "[1]")
    write_exercise(room, "suite", solution=few)
    assert len({str(values_of(room, name)) for name in NAMES}) < 4
    assert (
        "4 sujets différents"
        in grader("handout", "suite", "--roster", "liste.csv", "--out", "dm").out
    )
    pages = PdfReader(room / "dm/handout/statements.pdf").pages
    assert [page.extract_text().split()[:1] for page in pages] == [
        first for name in NAMES for first in (name.split()[:1], [])
    ]
    table = list(openpyxl.load_workbook(room / "dm/handout/variants.xlsx").active.values)
    assert table[0] == ("Élève", "Sujet", "DEBUT", "RAISON", "PAS", "Q2 u2")
    assert {(row[3], row[5]) for row in table[1:]} == {
        ("2", "7"),
        ("3", "13"),
        ("5", "31"),
        ("7", "57"),
    }

    copies = {name: bare(answered(handed(room, name))) for name in NAMES}
    write_exercise(room, "suite", solution=edited(few, "2, 3, 5, 7", "11, 13"))
    write_files(room / "copies", {f"{name}.py": copy for name, copy in copies.items()})
    assert "modifiées depuis la distribution" in grader("grade", "copies", "--out", "dm").out
    assert marks(stored(room)) == dict.fromkeys(NAMES, 20)


def test_values_edited_with_nothing_stored_are_noticed(grader, room):
    copy = answered(skeleton(room, LEA))
    write_exercise(room, "suite", solution=edited(SUITE["solution"], "range(1, 30)", "40, 50"))
    write_files(room, {f"copies/{LEA}.py": copy})
    said = " ".join(grader("grade", "copies").out.split())
    assert "Note provisoire" in said and "ses valeurs ont été modifiées" in said


def test_a_roster_that_changes_leaves_each_their_statement(grader, room):
    grader("handout", "suite", "--roster", "liste.csv", "--out", "dm")
    before = {name: handed(room, name) for name in NAMES}
    write_files(room, {"liste.csv": "\n".join(["Élève", "AARON Zoé", *NAMES[:0:-1], "ABADY Léa"])})
    grader("handout", "suite", "--roster", "liste.csv", "--out", "dm")
    assert [handed(room, name) for name in NAMES[1:]] == [before[name] for name in NAMES[1:]]
    report = marked(grader, room, {"ABADY Léa": answered(before[LEA])}, "--out", "dm")
    assert marks(report) == {"ABADY Léa": "?"}


def test_a_pair_may_answer_either_statement_and_an_author_found_later_gets_theirs(grader, room):
    grader("handout", "suite", "--roster", "liste.csv", "--out", "dm")
    copies = {"Abadie-Borel": handed(room, NOE), "tp": handed(room, HUGO)}
    marked(grader, room, {name: bare(answered(c)) for name, c in copies.items()}, "--out", "dm")
    grader("decide", "authors", "tp", "--student", HUGO, "--out", "dm")
    assert marks(stored(room)) == {LEA: 20, NOE: 20, HUGO: 20}
    grader("decide", "authors", "tp", "--student", INES, "--out", "dm")
    assert marks(stored(room))[INES] == "?"


def test_moodle_gets_each_students_files_under_their_number(grader, room):
    sheet = "Identifiant,Nom complet,Note\nParticipant 7,Léa Abadie,\nParticipant 9,Noé Borel,\n"
    write_files(room, {"moodle.csv": sheet})
    grader("handout", "suite", "--roster", "moodle.csv", "--out", "dm", "--notebook")
    with zipfile.ZipFile(room / "dm/handout/moodle-feedback.zip") as archive:
        assert archive.namelist()[:2] == [
            moodle("Léa Abadie", 7, n) for n in ("sujet.pdf", "suite.ipynb")
        ]


def test_an_exam_has_lettered_versions_or_a_seed(grader, room):
    exam = 'title = "DS"\nexercises = ["suite"]\n'
    write_files(room, {"ds.toml": exam + "versions = 2", "dm.toml": exam + "seed = 5"})
    grader("sheet", "ds.toml", "--format", "html")
    assert sorted(path.name for path in room.glob("sheets/*")) == ["ds-A.html", "ds-B.html"]
    grader("sheet", "dm.toml", "suite", "--student", LEA, "--format", "tex")
    numbers = {path.read_text("utf-8").split("Sujet n")[1][:20] for path in room.glob("*/*.tex")}
    assert len(numbers) == 2
    grader("handout", "ds.toml", "--roster", "liste.csv", "--out", "dm")
    assert handed(room, LEA) == handed(room, INES) != handed(room, NOE) == handed(room, HUGO)
    copies = {name: bare(answered(handed(room, name))) for name in NAMES}
    report = marked(grader, room, copies | {HUGO: copies[LEA]}, "--out", "dm")
    assert marks(report) == {LEA: 20, NOE: 20, INES: 20, HUGO: "?"}
    assert "répond au sujet A" in (room / "dm/class.html").read_text(encoding="utf-8")


def test_two_papers_that_share_a_name_are_told_apart_or_asked_about(grader, tmp_path, monkeypatch):
    for slug, ratio in (("dm_a", "2"), ("dm_b", "3")):
        files = {"statement": SEUIL["statement"].replace("2u_n", f"{ratio}u_n")}
        files["solution"] = SEUIL["solution"].replace("2 * u", f"{ratio} * u")
        write_exercise(tmp_path, slug, **SEUIL | files)
    monkeypatch.chdir(tmp_path)
    head = script(Bank.open().load("dm_b"), SAY).partition("def seuil")[0]
    with_a = text(SEUIL["solution"])
    with_b = with_a.replace("2 * u", "3 * u")
    copies = {"right": head + with_b, "wrong": head + with_a, "zoe/dm_b": with_b, "unknown": with_b}
    (tmp_path / "copies/zoe").mkdir(parents=True)
    report = marked(grader, tmp_path, copies)
    assert marks(report) == {"right": 20, "wrong": 13.33, "zoe": 20, "unknown": "?"}
    assert "dm_a, dm_b" in report["skipped"][0]["reason"]

    files = {"a/DM A.py": with_a, "a/dmB.py": with_b, "b/exo1.py": with_a, "b/exo2.py": with_b}
    write_files(tmp_path / "both", files | {"c/dm_a.py": with_a + with_b})
    write_files(tmp_path, {"dm.toml": 'title = "DM"\nexercises = ["dm_a", "dm_b"]'})
    report = grader("grade", "both", "--exam", "dm.toml", "--json").json
    assert marks(report) == {"a": 20, "b": "?", "c": "?"}


def test_a_short_answer_to_the_common_statement_is_not_silently_wrong(grader, room):
    value = answered(skeleton(room)).rpartition("=")[2]
    assert marks(marked(grader, room, {LEA: f"def terme(n):\n    return 0\nu2 ={value}"})) == {
        LEA: "?"
    }


def test_optional_variants_let_a_class_have_the_common_statement(grader, room):
    suite_bank(
        room.parent,
        statement=edited(SUITE["statement"], "title:", "variants: optional\n        title:"),
    )
    common, own = answered(skeleton(room)), answered(skeleton(room, INES))
    copies = {LEA: common, NOE: bare(common), INES: bare(own), HUGO: own}
    assert marks(marked(grader, room, copies)) == {LEA: 20, NOE: 20, INES: 20, HUGO: "?"}
    by_luck = bare(common).rpartition("=")[0] + "=" + own.rpartition("=")[2]
    only_short = "def terme(n):\n    return 0\nu2 =" + own.rpartition("=")[2]
    assert marks(marked(grader, room, {INES: by_luck}))[INES] != 20
    assert marks(marked(grader, room, {INES: only_short}))[INES] == "?"
    told = grader("grade", "copies")
    assert "juste pour le sujet à son nom" in " ".join((told.out + told.err).split())
    assert grader("handout", "suite", "--roster", "liste.csv", "--out", "dm").status == 0
    assert marks(marked(grader, room, {}, "--out", "dm"))[LEA] == "?"


def test_a_class_that_was_marked_before_its_exercise_varied_keeps_its_marks(grader, room):
    varied, common = skeleton(room, INES), Bank.open(room).load("suite").solution
    hidden = edited(SUITE["hidden"], ", variant", "", 'variant["RAISON"]', "2", "variant.PAS", "1")
    fixed = re.sub(r"<<.+?>>", "1", SUITE["statement"])
    suite_bank(room.parent, statement=fixed, solution=common, hidden=hidden, answers="")
    before = marks(marked(grader, room, {LEA: common, INES: bare(answered(varied))}, "--out", "dm"))
    assert before[LEA] == 20 and before[INES] < 20
    suite_bank(room.parent)
    for _ in range(2):
        assert marks(marked(grader, room, {}, "--out", "dm"))[LEA] == 20
