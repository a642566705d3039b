import numpy as np
import pytest

from grader.checks import agrees, plots_bars, short_answer

question = pytest.mark.question

# All the data is invented. The smallest and the largest values are repeated in some samples.
RELEVES = [
    np.array(waits)
    for waits in (
        [3],
        [2, 2, 2],
        [5, 1, 2],
        [6, 0, 9, 2, 9, 0, 0],
        [2.5, 0.75, 10.0, 2.5, 2.25, 4.0, 2.5, 0.25],
    )
]


@question("repartition_attentes")
def test_repartition(student, reference):
    """Renvoie la proportion des attentes inférieures ou égales à t."""
    inputs = [(x, t) for x in RELEVES for t in (-1, 0, 2, 2.4, 2.5, 9, 30)]
    agrees(student.repartition_attentes, reference.repartition_attentes, inputs)


@question("frequences_attentes")
def test_frequences(student, reference):
    """Renvoie les valeurs distinctes dans l'ordre croissant, puis leurs fréquences."""
    agrees(student.frequences_attentes, reference.frequences_attentes, RELEVES)


@question("batons_attentes")
def test_batons(student, reference):
    """Trace un bâton par valeur distincte, à la hauteur de sa fréquence."""
    x = np.array([6, 0, 9, 2.5, 9, 0, 0])
    plots_bars(student.batons_attentes.run(x), *reference.frequences_attentes(x))


@question("aire_mystere_attentes")
def test_mystere(student, reference):
    """Donne la valeur que renvoie le programme."""
    short_answer(student["aire_mystere_attentes"], reference.mystere())


@question("ecart_modele_attentes")
def test_ecart(student, reference):
    """Renvoie le plus grand écart au modèle, qu'il ait lieu avant ou après un saut."""
    # Two waits are so close that F_n(v - 0.0001) is not the limit on the left of v.
    proches = np.array([4.00005, 9.0, 4.0])
    inputs = [(x, m) for x in [*RELEVES, proches] for m in (0.5, 3, 20)]
    agrees(student.ecart_modele_attentes, reference.ecart_modele_attentes, inputs)
