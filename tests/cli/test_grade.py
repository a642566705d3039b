"""`grader grade`, as a teacher runs it."""

import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from grader.exercise.bank import BUILT_IN
from tests.support import QUEENS, SEUIL, edited, text, write_exercise

SAMPLES = BUILT_IN / "submissions"
RIGHT = text(SEUIL["solution"])


@pytest.fixture
def copies(tmp_path):
    folder = tmp_path / "ma classe"
    (folder / "Zoé").mkdir(parents=True)
    (folder / "Zoé" / "tp.py").write_text(RIGHT, encoding="utf-8")
    (folder / "yann.py").write_text(edited(RIGHT, "u < a", "u <= a"), encoding="utf-8")
    return folder


def test_alice_is_charged_once(grader):
    outcome = grader("grade", SAMPLES, "--student", "alice")
    assert outcome.status == 0
    assert "est_securisee            2 / 3" in outcome.out
    assert "placer                   4 / 4" in outcome.out
    assert "Note : 19 / 20" in outcome.out
    assert "Mark: 19 / 20" in grader("grade", SAMPLES / "alice/n_reines.py", "--lang", "en").out


def test_the_sample_class_gets_the_same_marks_with_any_number_of_jobs(grader):
    one, three = (grader("grade", SAMPLES, "--json", "--jobs", jobs).json for jobs in (1, 3))
    assert one == three
    marks = {copy["student"]: copy["score"] for copy in one["copies"]}
    assert marks == {"alice": 19, "bruno": 18.83, "chloe": 20, "driss": 13.88, "elsa": 18.4}
    by_checks = grader("grade", SAMPLES, "--json", "--scale", "checks").json
    marks = {copy["student"]: copy["score"] for copy in by_checks["copies"]}
    assert marks == {"alice": 19, "bruno": 17.5, "chloe": 20, "driss": 11, "elsa": 17}


def test_an_outside_bank_and_the_json(grader, bank, copies):
    report = grader("grade", copies, "--bank", bank, "--json").json
    assert (report["format"], report["skipped"]) == (1, [])
    found = {
        c["student"]: (c["exercise"], c["file"], c["score"], c["max"]) for c in report["copies"]
    }
    assert found == {"Zoé": ("seuil", "Zoé/tp.py", 2, 2), "yann": ("seuil", "yann.py", 1.33, 2)}
    [failed] = next(c for c in report["copies"] if c["student"] == "yann")["questions"]
    assert (failed["id"], failed["status"], failed["score"], failed["max"]) == (
        "seuil",
        "failed",
        1.33,
        2,
    )
    assert failed["diagnosis"] and failed["diagnosis"] in failed["feedback"]


def test_the_current_folder_is_a_bank(grader, bank, copies, monkeypatch):
    monkeypatch.chdir(bank)
    assert "Note : 20 / 20" in grader("grade", copies / "Zoé" / "tp.py").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--student", "alcie"], "Vouliez-vous dire « alice » ?"),
        (["--exercise", "n_reine"], "Vouliez-vous dire « n_reines » ?"),
        (["--bank", "absente"], "absente n'existe pas"),
        (["--jobs", "0"], "--jobs n'accepte pas"),
        (["--jsno"], "Vouliez-vous dire « --json » ?"),
    ],
)
def test_a_bad_call_gets_one_message(grader, words, message):
    outcome = grader("grade", SAMPLES, *words)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err


def test_an_unusable_source(grader, tmp_path):
    assert grader("grade", tmp_path / "absent").status == 2
    assert grader("grade", tmp_path).status == 2
    (tmp_path / "copie.pdf").write_bytes(b"%PDF-1.7")
    outcome = grader("grade", tmp_path / "copie.pdf", "--json")
    assert (outcome.status, outcome.json["copies"]) == (2, [])
    assert "PDF" in outcome.json["skipped"][0]["reason"]


def test_a_broken_check_is_not_a_zero(grader, bank, copies):
    write_exercise(
        bank, "seuil", hidden=SEUIL["hidden"].replace("reference.seuil", "referance.seuil")
    )
    outcome = grader("grade", copies, "--bank", bank)
    assert outcome.status == 3
    assert "erreur du correcteur" in outcome.out
    assert "Note : 0" not in outcome.out
    assert "test_hidden.py, ligne 7" in outcome.err
    assert "Traceback" not in outcome.err


def test_a_legacy_console_and_a_module_of_the_students_do_no_harm(bank, copies):
    (copies / "random.py").write_text("raise SystemExit('importé')", encoding="utf-8")
    (copies / "yann.py").write_text(edited(RIGHT, "return n", "return '♛'"), encoding="utf-8")
    command = [sys.executable, "-m", "grader", "grade", ".", "--bank", str(bank)]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, cwd=copies, env=environment, capture_output=True, check=True)
    assert "Zoé" in done.stdout.decode("cp1252")


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("still waiting after a minute")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="sends POSIX signals")
@pytest.mark.parametrize("transport", ["fork", "subprocess"])
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_an_interruption_leaves_no_process_behind(tmp_path, transport, stop, status):
    waiting = "    import threading\n    open('ici', 'w')\n    threading.Event().wait(60)\n"
    (folder := tmp_path / "classe").mkdir()
    (scratch := tmp_path / "tmp").mkdir()
    for name in "abcd":
        copy = edited(QUEENS, "    n = len(solution)\n", waiting)
        (folder / f"{name}.py").write_text(copy, encoding="utf-8")
    environment = {**os.environ, "GRADER_TRANSPORT": transport, "TMPDIR": str(scratch)}
    command = [sys.executable, "-m", "grader", "grade", str(folder), "--jobs", "2"]
    # A shell starts its background jobs deaf to Ctrl-C, and children inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with psutil.Popen(
        command, env=environment, stderr=subprocess.PIPE, preexec_fn=listen
    ) as process:
        wait_until(lambda: list(scratch.glob("*/ici")))
        family = process.children(recursive=True)
        process.send_signal(getattr(signal, stop))
        assert b"Traceback" not in process.communicate()[1]
        assert process.returncode == status
    assert len(family) > 2
    wait_until(lambda: all(map(is_gone, family)))
    assert not list(scratch.glob("*/ici"))
