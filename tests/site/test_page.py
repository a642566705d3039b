"""The page's Python, run here from the site's own zips, in an interpreter of its own."""

import base64
import io
import json
import subprocess
import sys
import zipfile

import pytest

from grader.exercise.bank import Bank
from grader.exercise.model import Scale
from grader.messages import Language
from grader.publish.site.archives import exercise_archive, kit
from tests.support import QUEENS, edited, mark, small_marker, statement, write_exercise

WORKER = """
import json, sys
sys.path.insert(0, sys.argv[1])
from grader.publish.site.browser.page import Page

said = []
page = Page("fr", sys.argv[2] == "True", lambda *message: said.append(message))
for line in list(sys.stdin):
    said.clear()
    print(json.dumps(json.loads(page.answer(line)) | {"said": said}))
"""


@pytest.fixture(scope="module")
def kit_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    zipfile.ZipFile(io.BytesIO(kit())).extractall(folder)
    return folder


@pytest.fixture
def ask(kit_folder, tmp_path):
    """The replies to some requests. Without `libraries`, nothing is there but the kit's zip."""

    def ask(exercise, *requests, hidden=False, libraries=False):
        bank, archive = (
            tmp_path / "bank0",
            exercise_archive(exercise, exercise, Scale(), Language(), hidden),
        )
        zipfile.ZipFile(io.BytesIO(archive)).extractall(bank)
        ids = [question.id for question in exercise.questions]
        defaults = {"check": {"questions": ids}, "run": {"typed": [], "seed": 1}}
        lines = [json.dumps({"bank": str(bank), **defaults[r["action"]], **r}) for r in requests]
        flags = ["-I"] if libraries else ["-I", "-S"]
        done = subprocess.run(
            [sys.executable, *flags, "-c", WORKER, kit_folder, str(hidden)],
            input="\n".join(lines).encode(),
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr.decode()
        return [json.loads(line) for line in done.stdout.splitlines()]

    return ask


def check(source, **more):
    return {"action": "check", "source": source, **more}


def run(source, **more):
    return {"action": "run", "source": source, **more}


def states(reply):
    return {row["id"]: row["state"] for row in reply["questions"] if row["state"] != "passed"}


def said(reply, kind):
    return "".join(text for other, text in reply["said"] if other == kind)


def small(folder, **files):
    return Bank.open(write_exercise(folder / "banque", "essai", **files)).load("essai")


def test_public_checks_never_call_a_short_answer_right(ask, queens):
    wrong = edited(QUEENS, "== j - i:", "== i - j:", "40320", "7", "range(ligne):", "____:")
    (reply,) = ask(queens, check(wrong, frozen=["resoudre_n_reines"]))
    found = states(reply)
    assert found["verifier_diagonales"] == "failed"
    assert found["brute_force_n_reines"] == "waiting"
    assert found["est_securisee"] == "started"
    assert found["resoudre_n_reines"] == "error"
    assert found["nb_permutations"] == found["nb_cases_testees"] == "unchecked"


def test_a_missing_library_gives_no_verdict_and_spares_the_other_questions(ask, tmp_path):
    solution = "def f():\n    return 1\n\ndef g():\n    return 2\n"
    public = """
        import pytest

        @pytest.mark.question("f")
        def test_f(student):
            value = student.f()
            import numpy
            assert numpy.isclose(value, 1)

        @pytest.mark.question("g")
        def test_g(student):
            assert student.g() == 2
        """
    exercise = small(tmp_path, statement=statement("f", "g"), solution=solution, public=public)
    checked, ran = ask(exercise, check(solution), run("import pandas"))
    assert states(checked) == {"f": "error"} and checked["missing"] == ["numpy"]
    assert "numpy n'a pas pu être chargée" in checked["questions"][0]["explanation"]
    assert "pandas n'a pas pu être chargée" in ran["error"]


def test_what_a_run_spoils_in_a_module_is_forgotten(ask, queens):
    spoils = "import itertools\nitertools.permutations = None"
    _, reply = ask(queens, run(spoils), check(QUEENS))
    assert "failed" not in states(reply).values()


def test_draws_are_those_of_the_desktop_although_one_process_does_everything(ask, tmp_path):
    solution = "import random\n\ndef f(x):\n    return random.random()\n"
    hidden = """
        import random, pytest

        @pytest.mark.question("f")
        def test_f(student, reference):
            for _ in range(4):
                x = random.random()
                assert student.f(x) == reference.f(x)
        """
    files = {"statement": statement("f"), "solution": solution, "hidden": hidden}
    late = "import random\nseen = []\ndef f(x):\n    seen.append(x)\n"
    late += "    return random.random() if len(seen) < 4 else -1\n"
    exercise = small(tmp_path, **files)
    right, wrong = ask(exercise, check(solution), check(late), hidden=True, libraries=True)
    assert states(right) == {}
    with small_marker(tmp_path / "bureau", **files) as marker:
        assert (
            wrong["questions"][0]["explanation"]
            == mark(marker, late, scale="concours").questions[0].explanation
        )


def test_a_run_passes_over_blanks_explains_errors_and_waits_for_input(ask, queens):
    asks = "import random\nprint(random.random())\nprint(int(input('n ? ')) + 1)"
    blanks, error, first, second, flood = ask(
        queens,
        run("a = ____\nprint(a)\nprint('suite')"),
        run("def f():\n    return [][1]\nf()\nprint('jamais')"),
        run(asks),
        run(asks, typed=["41"]),
        run("while True:\n    print('encore')"),
    )
    assert said(blanks, "text") == "suite\n" and "lignes 1, 2" in said(blanks, "note")
    assert "Un indice sort" in said(error, "error") and "Ligne 2" in said(error, "error")
    assert said(error, "text") == ""
    assert first["said"][-1] == ["input", ""]
    assert said(second, "text") == said(first, "text") + "41\n42\n"
    assert "trop de texte" in said(flood, "error")


def test_a_run_shows_each_figure(ask, queens):
    source = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\nplt.bar([1], [2])"
    (reply,) = ask(queens, run(source), libraries=True)
    images = [base64.b64decode(text) for kind, text in reply["said"] if kind == "figure"]
    assert [image[:4] for image in images] == [b"\x89PNG"] * 2
