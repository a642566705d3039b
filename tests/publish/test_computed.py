"""Figures and output come from the exercise's own code."""

import base64
import re
import shutil

import pytest

from grader.publish import computed

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm"/>'
SLOW = """\
DEPART = 1
print("bruit")

def seuil(a):
    return a + DEPART

raise SystemExit("une boucle de dix secondes")
"""


def outputs(page):
    blocks = re.findall(r'(?s)<pre class="listing output.*?</pre>', page)
    return [re.sub("<[^>]*>", "", block).strip() for block in blocks]


def test_a_block_runs_only_what_it_needs_of_the_solution(teacher):
    correction = "```python run\nprint('é', seuil(2))\n```\n\nSoit `{python} seuil(14199.5)`."
    teacher.exercise(solution=SLOW, correction=correction)
    page = teacher.prints("seuil", "--correction")
    assert outputs(page) == ["é 3"] and "Soit 14\u202f200,5." in page


def test_what_a_script_prints_is_in_the_correction_alone(teacher):
    loop = "for k in range(2):\n    seuil.append(k)\n    print(pas * k)"
    solution = f"pas = 5\nseuil = []\n{loop}\nprint('fin')\n"
    teacher.exercise(solution=solution)
    assert outputs(teacher.prints("seuil")) == []
    assert outputs(teacher.prints("seuil", "--correction")) == ["0\n5\nfin"]


def test_output_is_computed_once_and_again_when_what_it_uses_changes(teacher, tmp_path):
    log = tmp_path / "runs"
    teacher.writes("solutions/seuil/outil.py", "VALEUR = 1")
    code = f"import outil\nopen({str(log)!r}, 'a').write('x')\nprint(outil.VALEUR)"
    teacher.exercise(f"```python output\n{code}\n```")
    assert outputs(teacher.prints("seuil")) == outputs(teacher.prints("seuil")) == ["1"]
    assert log.read_bytes() == b"x"
    teacher.writes("solutions/seuil/outil.py", "VALEUR = 2")
    assert outputs(teacher.prints("seuil")) == ["2"]
    assert not list(teacher.folder.rglob("__pycache__"))


def test_exercises_printed_together_each_have_their_own_modules(teacher):
    teacher.exercise("```python output\nimport outil\nprint(outil.VALEUR)\n```")
    for part in ("exercises", "solutions"):
        shutil.copytree(teacher.folder / part / "seuil", teacher.folder / part / "autre")
    teacher.writes("solutions/seuil/outil.py", "VALEUR = 1")
    teacher.writes("solutions/autre/outil.py", "VALEUR = 2")
    assert outputs(teacher.prints("seuil", "autre")) == ["2"]
    assert outputs((teacher.out / "seuil.html").read_text(encoding="utf-8")) == ["1"]


def test_a_cache_that_cannot_be_written_is_no_obstacle(teacher, monkeypatch):
    monkeypatch.setenv("GRADER_CACHE", str(teacher.writes("a file", "")))
    teacher.exercise("```python markdown\nprint('| a |\\n|---|\\n|', seuil(8), '|')\n```")
    assert re.search("<td[^>]*>3</td>", teacher.prints("seuil"))


def test_figures_are_files_or_are_drawn(teacher):
    teacher.writes("exercises/seuil/carré 1.svg", SQUARE)
    teacher.writes(
        "solutions/seuil/figures.py",
        "import matplotlib.pyplot as plt\nfrom solution import seuil\n"
        "def courbe():\n    plt.plot([seuil(a) for a in range(9)])",
    )
    teacher.exercise("![Un $x$](<carré 1.svg>) ![](figures.py#courbe){width=50%}")
    found = re.findall(
        r'base64,([^"]*)" alt="[^"]*" style="width: (.*?)cm', teacher.prints("seuil")
    )
    assert [width for _, width in found] == ["2.0", "8.0"]
    assert b"Matplotlib" in base64.b64decode(found[1][0])
    assert teacher.prints("seuil", format="pdf").startswith(b"%PDF")
    names = re.findall(r"\{(figure-\w+)\}", teacher.prints("seuil", format="tex"))
    assert [(teacher.out / f"{name}.pdf").is_file() for name in names] == [True, True]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("![](care.svg)", "« carre.svg » ?"),
        ("![](faux.png)", "n'est pas une image"),
        ("![](figures.py)", "doit désigner une fonction"),
        ("![](figures.py#rien)", "doit désigner une fonction"),
        ("![](figures.py#casse)", "figures.py:2, ZeroDivisionError"),
        ("```python output\nprint(inconnu)\n```", "NameError"),
        ("```python ouput\n1\n```", "« output » ?"),
    ],
)
def test_a_bad_figure_or_block_is_refused_with_its_line(teacher, text, words):
    teacher.writes("exercises/seuil/carre.svg", SQUARE)
    teacher.writes("exercises/seuil/faux.png", b"\x89PNG tronque")
    teacher.writes("exercises/seuil/figures.py", "def rien(): pass\ndef casse(): 1 / 0")
    teacher.exercise(f"Texte.\n{text}")
    message = teacher.is_refused("seuil")
    assert "statement.md, ligne 5 :" in message and words in message


def test_endless_code_is_stopped(teacher, monkeypatch):
    monkeypatch.setattr(computed, "PATIENCE", 0.2)
    teacher.exercise("```python output\nwhile True: pass\n```")
    assert "ne s'est pas terminé" in teacher.is_refused("seuil")
