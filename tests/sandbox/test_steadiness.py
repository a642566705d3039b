"""A mark does not depend on the clock, on a killed worker, or on the kernel's Landlock."""

import os
import signal
import subprocess
import sys
from textwrap import dedent

import pytest

from grader.sandbox import transports
from tests.course.helpers import RIGHT, write_files
from tests.support import SEUIL, TRANSPORTS, mark, question, small_marker, statement

linux = pytest.mark.skipif(sys.platform != "linux", reason="Landlock and signals")
SHOWS_ITS_VALUE = {
    "statement": statement("tirage"),
    "solution": "def tirage():\n    return -1\n",
    "hidden": """
        import pytest

        @pytest.mark.question("tirage")
        def test_tirage(student):
            assert student.tirage.sample(3) == [-1] * 3
        """,
}


@pytest.mark.parametrize(
    "seed",
    [
        "int(time.time())",
        "time.time_ns()",
        "time.perf_counter()",
        "datetime.now().timestamp()",
        "os.urandom(8)",
        "random.SystemRandom().random()",
    ],
)
def test_a_copy_that_seeds_from_the_clock_draws_the_same_on_every_run(tmp_path, seed):
    imports = "import os, random, time\nfrom datetime import datetime\n"
    copy = f"{imports}def tirage():\n    random.seed({seed})\n    return random.randrange(10**9)\n"
    told = set()
    for transport in [*TRANSPORTS, TRANSPORTS[0]]:
        with small_marker(tmp_path, transport, **SHOWS_ITS_VALUE) as marker:
            told.add(question(mark(marker, copy), "tirage").feedback)
    [feedback] = told
    draws = feedback.partition("Obtenu  : ")[2].partition("\n")[0]
    assert len(set(draws.strip("[]").split(", "))) == 3


@pytest.fixture
def killing(monkeypatch):
    """Kills the worker before each of the requests that have these numbers."""

    def kill_before(numbers):
        exchange, sent = transports._Process.exchange, []

        def after_a_kill(worker, payload, limits):
            worker.greet()
            sent.append(payload)
            if len(sent) in numbers:
                os.kill(worker.pid, signal.SIGKILL)
            return exchange(worker, payload, limits)

        monkeypatch.setattr(transports._Process, "exchange", after_a_kill)

    return kill_before


@linux
@pytest.mark.parametrize("transport", TRANSPORTS)
@pytest.mark.parametrize("request_number", [1, 2, 3])
def test_a_worker_that_is_killed_costs_nothing(tmp_path, killing, transport, request_number):
    with small_marker(tmp_path, transport, **SEUIL) as marker:
        killing({request_number})
        assert question(mark(marker, RIGHT), "seuil").status == "passed"


@linux
def test_one_that_is_killed_every_time_is_a_fault_of_the_grader(tmp_path, killing):
    with small_marker(tmp_path, **SEUIL) as marker:
        killing(range(100))
        result = mark(marker, RIGHT)
    assert question(result, "seuil").status == "grader_error"
    assert "faute de mémoire" in result.errors[0]


def confined(folder, setting, action):
    """What `action` prints in a new process, which is confined once `setting` has run."""
    script = f"""
        import os, pathlib, landlock
        from grader.sandbox.worker.confinement import linux
        {setting}
        confinement = linux.Confinement([pathlib.Path(linux.__file__).parents[2]])
        confinement.readable.append({str(folder / "lisible")!r})
        confinement.access &= ~getattr(landlock.FSAccess, "TRUNCATE", 0)
        fallback = confinement.apply(pathlib.Path({str(folder / "scratch")!r}))
        {action}
        """
    write_files(folder, {"lisible": "12", "scratch/vide": ""})
    run = subprocess.run([sys.executable, "-c", dedent(script)], capture_output=True, text=True)
    return run.stdout.strip() or run.stderr


@pytest.fixture
def landlock(tmp_path):
    if sys.platform != "linux" or confined(tmp_path, "", "print(fallback)") != "None":
        pytest.skip("this kernel has no Landlock")


@pytest.mark.parametrize("mode", ["os.O_RDONLY", "os.O_ACCMODE", "os.O_RDWR"])
def test_an_old_landlock_does_not_let_a_readable_file_be_emptied(landlock, tmp_path, mode):
    told = confined(tmp_path, "", f"os.open({str(tmp_path / 'lisible')!r}, {mode} | os.O_TRUNC)")
    assert "PermissionError" in told
    assert (tmp_path / "lisible").read_text("utf-8") == "12"


def test_where_allow_rules_do_not_hold_it_is_not_used_and_libraries_load(landlock, tmp_path):
    setting = "landlock.Ruleset.allow = lambda *paths, **rules: None"
    assert confined(tmp_path, setting, "import wave; print(fallback)") == "file_system"


def test_the_terminal_and_the_class_page_name_the_cause(grader, bank, tmp_path, monkeypatch):
    monkeypatch.setenv("GRADER_TRANSPORT", "subprocess")
    write_files(tmp_path, {"copies/alice.py": RIGHT})
    outcome = grader("grade", tmp_path / "copies", "--bank", bank, "--out", tmp_path / "out")
    cause = "GRADER_TRANSPORT" if sys.platform == "linux" else "Seul Linux"
    assert cause in outcome.out + outcome.err
    assert cause in (tmp_path / "out" / "class.html").read_text("utf-8")
