"""Every example of docs/checks.md, run by the real engine on right and wrong copies."""

import re
from pathlib import Path

import pytest

from grader import checks
from tests.support import edited, lost, mark, question, small_marker, statement, text

PAGE = (Path(__file__).parents[2] / "docs" / "checks.md").read_text(encoding="utf-8")
SOLUTION = text("""
    import numpy as np
    import numpy.random as rd
    import matplotlib.pyplot as plt

    def terme(n):
        return 3 * 0.5**n

    def somme(n, x):
        return sum(x**k for k in range(n))

    def diviseurs(n):
        return [d for d in range(1, n + 1) if n % d == 0]

    def approche(eps):
        return 1.41425

    def de():
        return rd.randint(1, 7)

    def attente(p):
        n = 1
        while rd.random() > p:
            n = n + 1
        return n

    def deux_boules(n):
        return rd.permutation(n)[:2] + 1

    def expo(a):
        return rd.exponential(1 / a)

    def echantillon(n):
        return rd.random(n)

    def point():
        return rd.random(), rd.random()

    def marche(n, p):
        return 2 * rd.binomial(n, p) - n

    def proba_six(N):
        return np.mean(rd.randint(1, 7, N) == 6)

    def monte_carlo(N):
        return np.mean(rd.random(N) ** 2)

    def trace_suite(n):
        plt.plot([2**k for k in range(n + 1)], "+")

    def trace_courbe():
        x = np.linspace(0, 2, 50)
        plt.plot(x, np.exp(x))

    def trace_loi():
        plt.bar([1, 2, 3], [0.5, 0.3, 0.2])

    def trace_histogramme(L):
        plt.hist(L, density=True)

    def affiche(n):
        for k in range(n):
            print("u", k, "vaut", 0.5**k)

    def parite(n):
        print("impair" if n % 2 else "pair")

    def range_liste(L):
        L.sort()

    def maximum(L):
        return max(L)

    recents = "SELECT titre, annee FROM film WHERE annee >= 2000 ORDER BY annee DESC"
    purge = "DELETE FROM film WHERE annee < 2001"
    rang = 3 / 16
    limite = 2 / 3
    choix = "B"
""")
CODE = "".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
EXAMPLES = re.findall(r"""(?m)^(\w+\(student(?:\.|\[")(\w+).*)""", CODE)
NAMES = sorted({name for _, name in EXAMPLES}, key=SOLUTION.index)


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    hidden = "import math, pytest\nfrom grader.checks import *\n"
    hidden += re.search(r"(?ms)^SCHEMA.*?^]\n", CODE)[0]
    for index, (line, name) in enumerate(EXAMPLES):
        hidden += f"@pytest.mark.question({name!r})\n"
        hidden += f"def test_{index}(student, reference):\n    {line}\n"
    files = {"statement": statement(*NAMES), "solution": SOLUTION, "hidden": hidden}
    with small_marker(tmp_path_factory.mktemp("page"), **files) as marker:
        yield marker


def test_every_helper_is_on_the_page():
    assert [name for name in checks.__all__ if f"`{name}" not in PAGE] == []


def test_the_solution_passes_every_example(page):
    assert lost(mark(page, SOLUTION)) == {}


def test_a_real_value_that_numpy_gives_as_a_complex_number_is_right(page):
    copy = edited(SOLUTION, "3 * 0.5**n", "np.complex128(3 * 0.5**n + 1e-17j)")
    assert lost(mark(page, copy, only=["terme"])) == {}
    copy = edited(SOLUTION, "3 * 0.5**n", "np.complex128(3 * 0.5**n + 0.1j)")
    assert question(mark(page, copy, only=["terme"]), "terme").status == "failed"


@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("terme", "3 * 0.5**n", "3 * 0.5**n if n < 7 else 0", "terme(7)"),
        ("diviseurs", "[d for d in range(1, n + 1) if n % d == 0]", "None", "ne renvoie rien"),
        ("marche", "- n\n", "- n + 1\n", "l'événement [S "),
        ("de", "rd.randint(1, 7)\n", "rd.randint(1, 6)\n", "[X = 6] ne s'est jamais produit"),
        ("attente", "n = 1\n", "n = 0\n", "La valeur 0 est impossible"),
        ("deux_boules", "rd.permutation(n)[:2]", "rd.randint(0, n, 2)", "est impossible"),
        ("expo", "1 / a", "a", "P(X ≤ x)"),
        ("echantillon", "rd.random(n)", "[rd.random()] * n", "un nouveau tirage"),
        ("point", "rd.random(), rd.random()", "[rd.random()] * 2", "le lien entre X et Y"),
        ("marche", "binomial(n, p)", "binomial(n, 1 - p)", "Le hasard n'explique pas"),
        ("proba_six", "np.mean(rd.randint(1, 7, N) == 6)", "1 / 6", "renvoie toujours 0.1667"),
        ("monte_carlo", "(N) ** 2", "(N)", "la valeur à estimer est 0.3333"),
        ("trace_suite", 'range(n + 1)], "+"', 'range(n)], "+"', "5 points, au lieu de 6"),
        ("trace_courbe", "(0, 2, 50)", "(0, 1, 50)", "couvrir l'intervalle [0, 2]"),
        ("trace_loi", "[1, 2, 3], [0.5", "[0, 1, 2], [0.5", "l'abscisse ou la hauteur"),
        ("trace_histogramme", ", density=True", "", "ajoutez density=True"),
        ("affiche", '"vaut", 0.5**k', '"vaut", 2**k', "u 1 vaut 2"),
        ("parite", '"impair" if', '"pair" if', "La ligne attendue"),
        ("maximum", "max(L)", "[x for x in L if all([y <= x for y in L])][0]", "étapes"),
        ("range_liste", "L.sort()", "return sorted(L)", "[1, 2, 3]"),
        ("recents", ">= 2000", "> 2000", "Il manque 1 ligne"),
        ("recents", " DESC", "", "pas dans l'ordre demandé"),
        ("purge", "< 2001", "<= 2001", "la table film"),
        ("rang", "3 / 16", "terme(4)", "Écrivez la valeur elle-même"),
        ("limite", "2 / 3", "0,67", "avec un point"),
    ],
)
def test_a_mistake_is_explained(page, name, old, new, told):
    result = question(mark(page, edited(SOLUTION, old, new), only=[name]), name)
    print(result.feedback)
    assert result.status == "failed"
    assert told in result.feedback
