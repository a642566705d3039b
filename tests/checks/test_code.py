"""The helpers that read a copy's syntax tree or its figures, through the real engine."""

import pytest

from tests.support import mark, question, small_marker, statement

SOLUTION = """
    import numpy as np
    import numpy.random as rd
    import matplotlib.pyplot as plt

    def tirage():
        while rd.random() > 0.5:
            pass

    def nuage():
        plt.plot([1, 2, 3], [1, 4, 9])

    def courbe():
        plt.plot(np.linspace(0, 1), np.linspace(0, 1) ** 2)

    def classes(L):
        plt.hist(L, [0, 1, 2, 4])

    valeur = 1234.5
    lettre = "B"
    lettres = {"A", "C"}
"""
CHECKS = {
    "tirage": 'uses(student.tirage, "while", "recursion"); avoids(student.tirage, "sum", ".sort",'
    ' "numpy.random.*", but="numpy.random.random")',
    "nuage": "plots_points(student.nuage.run(), [1, 2, 3], [1, 4, 9])",
    "courbe": "plots_curve(student.courbe.run(), lambda x: x * x, (0, 1))",
    "classes": "plots_histogram(student.classes.run(L), L, bins=[0, 1, 2, 4])",
    **{
        name: f"short_answer(student[{name!r}], reference.{name})"
        for name in ("valeur", "lettre", "lettres")
    },
}
HIDDEN = "import pytest\nfrom grader.checks import *\nL = [0, 1, 1, 2, 3.5, 4]\n" + "".join(
    f"@pytest.mark.question({name!r})\ndef test_{name}(student, reference):\n    {check}\n"
    for name, check in CHECKS.items()
)
IMPORTS = "import numpy as np\nimport matplotlib.pyplot as plt\n"
LOOP = "def tirage():\n    while 0: "


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    files = {"statement": statement(*CHECKS), "solution": SOLUTION, "hidden": HIDDEN}
    with small_marker(tmp_path_factory.mktemp("code"), **files) as marker:
        yield lambda name, code: question(mark(marker, IMPORTS + code, only=[name]), name)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("tirage", "def aide():\n    return tirage()\ndef tirage():\n    return aide()"),
        ("tirage", LOOP + "sum = 0; sum = sum + np.random.random()"),
        ("tirage", "g = np.random.default_rng()\n" + LOOP + "g.random()"),
        ("tirage", "from numpy.random import *\n" + LOOP + "print(random())"),
        ("nuage", "def nuage():\n    plt.scatter([3, 2, 1], [9, 4, 1]); plt.show()"),
        ("nuage", "def nuage():\n    for k in (1, 2, 3): plt.plot(k, k * k, 'o')"),
        ("nuage", "def nuage():\n    plt.axhline(0); plt.figure(); plt.plot([1, 2, 3], [1, 4, 9])"),
        ("courbe", "def courbe():\n    x = np.arange(0, 1, 0.1); plt.plot(x, x); plt.plot(x, x * x)"),
        ("classes", "def classes(L):\n    plt.hist(L, [0, 1, 2, 4], rwidth=0.8, density=True)"),
        ("classes", "def classes(L):\n    plt.bar([0, 1, 2], [1, 2, 3], [1, 1, 2], align='edge')"),
        ("valeur", "valeur = 2469 / 2\nprint(valeur)"),
        ("valeur", "n = 1234\nvaleur = n + np.sqrt(1 / 4)"),
        ("valeur", "valeur = int(np.floor(1234.9)) + abs(-0.5)"),
        ("valeur", "valeur = '1234,5'"),
        ("lettre", "lettre = ' b) '"),
        ("lettres", "lettres = 'c et a'"),
        ("lettres", "lettres = ['C', 'A']"),
    ],
)  # fmt: skip
def test_a_right_answer_passes_however_it_is_written(marked, name, code):
    assert marked(name, code).status == "passed"


@pytest.mark.parametrize(
    ("name", "code", "told"),
    [
        ("tirage", "def tirage():\n    return 1", "une boucle while ou la récursivité"),
        ("tirage", "from numpy.random import geometric as g\n" + LOOP + "g(1)", "geometric"),
        ("tirage", "from numpy.random import *\n" + LOOP + "geometric(1)", "geometric"),
        ("tirage", "from pylab import *\n" + LOOP + "geometric(1)", "geometric"),
        ("tirage", "g = np.random.default_rng()\n" + LOOP + "g.geometric(1)", "geometric"),
        ("tirage", "def aide(L):\n    L.sort()\n" + LOOP + "aide([])", "« .sort »"),
        ("tirage", LOOP + "sum([])", "« sum »"),
        ("nuage", "def nuage():\n    plt.show()", "ne trace rien"),
        ("nuage", "def nuage():\n    plt.bar([1], [1])", "ni courbe ni nuage"),
        ("nuage", "def nuage():\n    plt.plot([1, 4, 9], [1, 2, 3])", "sont échangées"),
        ("nuage", "def nuage():\n    plt.plot(['a', 'b'], [np.nan, 1])", "1 point, au lieu de 3"),
        ("courbe", "def courbe():\n    plt.plot(np.linspace(0, 1) ** 2)", "pas sur la courbe"),
        ("courbe", "def courbe():\n    plt.plot([0, 1], [0, 1])", "au moins dix points"),
        ("classes", "def classes(L):\n    plt.hist(L)", "en compte 10"),
        ("classes", "def classes(L):\n    plt.hist(L[1:], [0, 1, 2, 4])", "pas l'histogramme"),
        ("classes", "def classes(L):\n    plt.bar([1, 1], [np.nan, 0], 0)", "pas l'histogramme"),
        ("valeur", "def f():\n    return 1234.5\nvaleur = f()", "la valeur elle-même"),
        ("valeur", "def f():\n    return 1\na = f()\nvaleur = a\na = 3", "la valeur elle-même"),
        ("valeur", "valeur = 0\nfor k in range(2469): valeur += 0.5", "la valeur elle-même"),
        ("lettre", "lettre = 3", "Obtenu  : 3"),
        ("lettres", "lettres = 'ABC'", "Obtenu  : 'ABC'"),
    ],
)
def test_a_wrong_answer_is_explained(marked, name, code, told):
    result = marked(name, code)
    assert result.status == "failed"
    assert told in result.feedback


@pytest.mark.parametrize("value", ["1233", "None", "[1, [2]]", "'('", "10 ** 5000", "{1: 2}"])
def test_a_short_answer_gets_no_hint(marked, value):
    lines = marked("valeur", f"valeur = {value}").feedback.splitlines()
    assert [line.split()[0] for line in lines] == ["Ce", "Ligne", "Vérification", "Obtenu"]
