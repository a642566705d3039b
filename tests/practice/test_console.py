"""`grader.check()`, in a console and in a notebook."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

import grader
from grader.practice.cells import copy_of_cells
from tests.practice.test_check import FIRST_DONE, SKELETON, save
from tests.support import QUEENS, edited, mark

CALL = "import grader; grader.check()"
WRONG = "def verifier_diagonales(solution):\n    return '<b>oui</b>'"


@pytest.fixture
def ipython(monkeypatch):
    """Stands in for a kernel that ran some cells. Gives the list of what it is asked to display."""

    def start(module, *history):
        shown = []
        shell = type("Shell", (), {"__module__": module, "kernel": None, "user_ns": {}})()
        shell.history_manager = SimpleNamespace(input_hist_raw=["", *history, CALL])
        shell.display_pub = SimpleNamespace(publish=shown.append)
        monkeypatch.setitem(sys.modules, "IPython", SimpleNamespace(get_ipython=lambda: shell))
        return shown

    return start


def test_a_console_checks_the_file_that_it_ran_whatever_lies_beside_it(desk):
    # The prompt of Python 3.13.0 would itself import the student's modules as it starts.
    save(desk / "tp.py", "import sys; del sys.__interactivehook__\n" + FIRST_DONE, age=10)
    save(desk / "plus_recent.py", SKELETON)
    for module in ("random", "json", "select", "signal"):
        save(desk / f"{module}.py", "raise SystemExit('module de l élève')")
    typed = f"import sys; avant = sys.path[:]\n{CALL}\n"
    typed += "print(sys.path == avant, 'pytest' in sys.modules)\n"
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-i", "tp.py"],
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )
    assert "(tp.py)" in done.stdout
    assert "Bilan : 1 réussie, 9 à faire." in done.stdout
    assert 'grader.hint("n_reines", 2)' in done.stdout
    assert done.stdout.endswith("True False\n")


@pytest.mark.parametrize("line", ["runfile('{}', wdir='.')", "%runcell -n 'Question 1' '{}'"])
def test_spyder_checks_the_file_last_run(desk, ipython, capsys, line):
    save(desk / "mon tp.py", FIRST_DONE, age=10)
    save(desk / "autre.py", SKELETON)
    shown = ipython("spyder_kernels.console.shell", *map(line.format, ["autre.py", "mon tp.py"]))
    grader.check()
    assert (shown, "(mon tp.py)" in capsys.readouterr().out) == ([], True)


def test_a_notebook_checks_the_cells_that_were_run_and_draws_the_board(desk, ipython):
    save(desk / "perime.py", QUEENS)
    shown = ipython("ipykernel.zmqshell", "def verifier_diagonales(s)\n    return", "1 + 1", WRONG)
    grader.check()
    [html] = [output["text/html"] for output in shown]
    assert ">Q</td>" in html
    assert "&lt;b&gt;oui" in html
    assert "<b>" not in html
    assert "syntaxe" not in html


def test_a_notebook_names_the_cell_and_the_line_of_a_slip(desk, ipython):
    shown = ipython("ipykernel.zmqshell", "1 + 1", FIRST_DONE.replace("return True", "return true"))
    grader.check()
    [html] = [output["text/html"] for output in shown]
    assert "Cellule [2], ligne" in html and "Correction : return True" in html


def test_only_the_last_version_of_a_cell_is_kept():
    loop = "for n in range(1, {}):\n    resultats.append(n)"
    cells = ["", "import math", "x = 1", "resultats = []", loop.format(9), "x = ____"]
    copy = copy_of_cells([*cells, "print(x", loop.format(13)])
    assert copy.source == f"import math\nresultats = []\nx = ____\n{loop.format(13)}"


def test_start_and_hint_have_their_calls_too(desk, capsys):
    grader.start("n_reines", notebook=True)
    grader.hint("n_reines", 4, number=2)
    out = capsys.readouterr().out
    assert (desk / "n_reines.ipynb").is_file()
    assert "grader.check()" in out
    assert "indication 2 sur 3" in out


def test_nothing_is_raised_at_the_student(desk, capsys, monkeypatch):
    grader.check(print)
    assert "n'existe pas" in capsys.readouterr().out
    monkeypatch.setattr(sys, "executable", str(desk / "absent"))
    grader.check()
    assert "Votre travail n'est pas en cause" in capsys.readouterr().out


def test_left_in_a_copy_the_call_does_nothing(any_marker):
    copy = edited(QUEENS, "n = len(solution)", f"n = len(solution); {CALL}") + CALL
    [result] = mark(any_marker, copy, only=["verifier_diagonales"]).questions
    assert result.status == "passed"
