"""What was written for the first release, or stored by it, still works and opens whole."""

import inspect
import json
import re
import shutil
from pathlib import Path

import pytest

from grader import checks
from grader.exercise.bank import BUILT_IN
from grader.messages import LANGUAGES, catalogue
from grader.services.stored.exporting import ExportRequest, export_marks
from tests.course.helpers import killed_after, type_in

RELEASED = Path(__file__).with_name("format_1")
SURFACE = json.loads((RELEASED / "surface.json").read_bytes())
GRADE = (
    *("grade", "copies", "--bank", "banque", "--out", "results"),
    *("--exam", "devoir.toml", "--roster", "classe.csv"),
)
# Free to change once marked again.
WORDED = {"feedback", "diagnosis", "lines", "reason", "confinement"}


@pytest.fixture
def out(tmp_path, monkeypatch):
    """The teacher's folder, moved to this machine."""
    folder = shutil.copytree(RELEASED, tmp_path / "classe")
    register = folder / "results" / "register.json"
    here = json.dumps(folder.as_posix())[:-1]
    register.write_text(register.read_text("utf-8").replace('"/classe', here), "utf-8")
    monkeypatch.chdir(folder)
    return folder / "results"


def assert_holds(found, released, ignored=frozenset()):
    """Every released field is there, with its value. New fields are welcome."""
    if isinstance(released, dict):
        assert found.keys() >= released.keys()
        for key in released.keys() - ignored:
            assert_holds(found[key], released[key], ignored)
    elif isinstance(released, list):
        assert len(found) == len(released)
        for new, old in zip(found, released, strict=True):
            assert_holds(new, old, ignored)
    else:
        assert found == released


def assert_shows_the_released_marks(out, ignored=frozenset()):
    results = json.loads((out / "results.json").read_bytes())
    assert_holds(results, json.loads((RELEASED / "results/results.json").read_bytes()), ignored)
    pages = [path.relative_to(RELEASED / "results") for path in RELEASED.glob("results/**/*.html")]
    assert len(pages) == 7
    if ignored:  # they show the words and the lines of the new marking
        pages = []
    for name in [*pages, "marks.csv", "overrides.csv", "moodle-worksheet.csv", "marks-column.txt"]:
        assert (out / name).read_bytes() == (RELEASED / "results" / name).read_bytes(), name


def forget_outputs(out):
    for path in [out / "results.json", out / "marks.csv", *out.rglob("*.html")]:
        path.unlink()


def test_stored_results_open_whole_without_their_copies(grader, out):
    shutil.rmtree("copies")
    for _ in range(2):
        forget_outputs(out)
        outcome = grader("export")
        assert outcome.status == 0 and "Note modifiée" not in outcome.err
        assert_shows_the_released_marks(out)


def test_marking_the_stored_class_again_moves_no_mark(grader, out):
    forget_outputs(out)
    outcome = grader(*GRADE)
    assert outcome.status == 0 and "Note modifiée" not in outcome.out
    assert_shows_the_released_marks(out, WORDED)


def test_the_json_of_a_run_keeps_its_fields(grader, out):
    released = json.loads((out / "results.json").read_bytes())
    printed = grader(*GRADE, "--json", "--scale", "checks").json
    assert_holds(printed["copies"], released["copies"][:-2], WORDED)  # the last are the late copy's
    assert printed.keys() >= released.keys() and printed["format"] == 1


def test_a_stored_copy_keeps_its_fields(grader, out):
    shutil.rmtree(out)
    grader(*GRADE, "--scale", "checks")

    def stored(folder):
        files = [json.loads(path.read_bytes()) for path in folder.glob("copies/lea-martin.*.json")]
        return sorted(files, key=lambda data: data["copies"][0]["exercise"])

    assert_holds(stored(out), stored(RELEASED / "results"), WORDED)


def test_the_bank_is_still_sound(grader, out):
    outcome = grader("verify", "--bank", "banque")
    assert outcome.status == 0, outcome.out


def test_the_exam_and_the_template_give_the_same_sheet(grader, out):
    words = "devoir.toml", "--bank", "banque", "--format", "html", "--correction", "--points"
    assert grader("sheet", *words, "--out", "new").status == 0
    name = "devoir-corrige.html"
    assert Path("new", name).read_bytes() == (RELEASED / "sheets" / name).read_bytes()


@pytest.mark.parametrize("command", SURFACE["flags"])
def test_every_option_is_still_there(grader, capsys, command):
    with pytest.raises(SystemExit):
        grader(command, "--help")
    assert set(re.findall(r"--[a-z-]+", capsys.readouterr().out)) >= set(SURFACE["flags"][command])


def test_every_helper_template_and_message_is_still_there():
    for name, released in SURFACE["helpers"].items():
        parameters = list(inspect.signature(getattr(checks, name)).parameters)
        assert parameters[: len(released)] == released
    assert [n for n in SURFACE["templates"] if not (BUILT_IN / "templates" / n).is_file()] == []
    for area, name in (key.split(".") for key in SURFACE["messages"]):
        assert all(name in catalogue(language, area) for language in LANGUAGES)


@pytest.mark.parametrize("changes", range(6))
def test_a_kill_during_the_migration_loses_nothing(grader, out, changes):
    with killed_after(changes):
        export_marks(ExportRequest(out=out))
    forget_outputs(out)
    assert grader("export").status == 0
    assert_shows_the_released_marks(out)
    assert json.loads((out / "set-aside/register-format-1.json").read_bytes())["format"] == 1


def test_a_stored_override_by_number_stays_with_its_question(grader, out):
    exam = Path("devoir.toml")
    exam.write_text(
        exam.read_text("utf-8")
        .replace('["terme", 3,', '["terme", 2, 3,')
        .replace("14", "16")
        .replace("total = 20", ""),
        "utf-8",
    )
    lea = next(
        c
        for c in grader(*GRADE, "--json", "--scale", "checks").json["copies"]
        if c["student"] == "Lea Martin"
    )
    assert {q["id"]: q["score"] for q in lea["questions"] if "override" in q} == {
        "seuil": 4,
        "preuve": 4,
    }


def test_deleting_the_register_keeps_the_late_copy(grader, out):
    (out / "register.json").unlink()
    assert grader(*GRADE).status == 0
    assert (out / "marks-column.txt").read_bytes() == (
        RELEASED / "results/marks-column.txt"
    ).read_bytes()


def test_a_worksheet_that_no_longer_holds_the_marks_is_set_aside(grader, out):
    type_in(out, "Eva Blanc;;total;ABS")
    assert "moodle-worksheet.csv n'est plus à jour" in grader("export").err
    assert not (out / "moodle-worksheet.csv").exists()


def test_overrides_that_were_added_to_in_two_encodings_are_read(grader, out):
    path = out / "overrides.csv"
    text = path.read_bytes().decode("utf-8-sig")
    path.write_bytes(text.encode("cp1252") + "Łukasz No".encode() + b"\xe9;;total;;20\r\n")
    assert grader("export").status == 0
    assert path.read_bytes().decode("utf-8-sig") == f"{text}Łukasz Noé;;total;;20\r\n"
