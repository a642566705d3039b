import math

import pytest

from grader.checks import (
    agrees,
    discrete_law,
    plots_curve,
    prints_numbers,
    short_answer,
)


def exact_g(x):
    return math.log(1 + x**2) - x / 2


def law_of_throws(s):
    # P(N > k) is the probability that k dice add up to less than s.
    law, below = {}, {0: 1.0}
    for k in range(1, s + 1):
        after = {}
        for total, p in below.items():
            for face in range(1, 7):
                if total + face < s:
                    after[total + face] = after.get(total + face, 0) + p / 6
                else:
                    law[k] = law.get(k, 0) + p / 6
        below = after
    return law


@pytest.mark.question("somme_diviseurs")
def test_somme(student, reference):
    """Renvoie la somme des diviseurs de n autres que n."""
    agrees(student.somme_diviseurs, reference.somme_diviseurs, [*range(1, 50), 220, 496])


@pytest.mark.question("parfaits")
def test_parfaits(student):
    """Affiche les nombres parfaits, et eux seuls."""
    run = student["parfaits"].run()
    prints_numbers(run, [6, 28, 496])
    # Some wording is welcome, but not a listing of every integer.
    assert len(run.output) < 400, "Le script affiche d'autres nombres."


@pytest.mark.question("nb_abondants")
def test_abondants(student, reference):
    """Donne le nombre d'entiers abondants."""
    short_answer(student["nb_abondants"], reference.nb_abondants)


@pytest.mark.question("indice_max")
def test_indice(student, reference):
    """Renvoie le premier indice du maximum."""
    lists = [
        [4],
        [1, 5],
        [5, 1],
        [2, 9, 4],
        [3, 7, 7, 1],
        [-5, -2, -8],
        [1, 8, 2, 5],
        [0.5, 0.2, 0.1, 0.7],
        [6, 2, 6],
    ]
    agrees(student.indice_max, reference.indice_max, [(values,) for values in lists])


@pytest.mark.question("est_croissante")
def test_croissante(student, reference):
    """Reconnaît les listes croissantes au sens large."""
    lists = [
        [3],
        [1, 2],
        [2, 1],
        [1, 1, 2],
        [1, 3, 2],
        [3, 1, 2],
        [1, 4, 2, 5],
        [-3, -1, 0, 2.5],
        [1, 2, 3, 0],
    ]
    agrees(student.est_croissante, reference.est_croissante, [(values,) for values in lists])


@pytest.mark.question("g")
def test_g(student):
    """Renvoie g(x)."""
    agrees(student.g, exact_g, [0, 1, -1, 0.5, 3, -2.5, 10])


@pytest.mark.question("courbe")
def test_courbe(student):
    """Trace la courbe de g sur [-1, 10]."""
    plots_curve(student["courbe"].run(), exact_g, (-1, 10))


@pytest.mark.question("nb_lancers")
@pytest.mark.parametrize("s", [1, 4, 6, 9])
def test_loi(student, s):
    """Le nombre de lancers suit la bonne loi."""
    discrete_law(student.nb_lancers, law_of_throws(s), s, name="N")
