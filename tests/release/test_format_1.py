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

RELEASED = Path(__file__).with_name("format_1")
SURFACE = json.loads((RELEASED / "surface.json").read_bytes())
GRADE = (
    *("grade", "copies", "--bank", "banque", "--out", "results"),
    *("--exam", "devoir.toml", "--roster", "classe.csv"),
)
WORDED = {"feedback", "diagnosis", "reason", "confinement"}  # free to change once marked again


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
    printed = grader(*GRADE, "--json").json
    assert_holds(printed["copies"], released["copies"][:-2], WORDED)  # the last are the late copy's
    assert printed.keys() >= released.keys() and printed["format"] == 1


def test_a_stored_copy_keeps_its_fields(grader, out):
    shutil.rmtree(out)
    grader(*GRADE)

    def stored(folder):
        files = [json.loads(path.read_bytes()) for path in folder.glob("copies/lea-martin.*.json")]
        return sorted(files, key=lambda data: data["copies"][0]["exercise"])

    assert_holds(stored(out), stored(RELEASED / "results"), WORDED)


def test_the_bank_is_still_sound(grader, out):
    outcome = grader("verify", "--bank", "banque", "--jobs", "1")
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
