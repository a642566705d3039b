from itertools import combinations
from random import Random

import pytest

from grader.checks import Failure, agrees, grows_at_most, short_answer

question = pytest.mark.question

EXEMPLE = [[13, 18], [9, 11], [18, 22], [8, 13], [11, 14], [17, 20], [14, 16]]


def drawn(seed):
    random = Random(seed)
    return [[d, d + random.randint(1, 5)] for d in random.choices(range(14), k=8)]


LISTES = [
    [],
    [[0, 1]],
    [[2, 4], [2, 4]],
    [[3, 5], [0, 3]],
    [[0, 4], [6, 8], [1, 2]],
    [[0, 3], [2, 5], [4, 7]],
    [[1, 6], [4, 6], [6, 30], [30, 31]],
    EXEMPLE,
    *(drawn(seed) for seed in range(8)),
]


@question("demandes_compatibles")
def test_compatibles(student, reference):
    """Reconnaît les demandes compatibles, dans toutes leurs positions relatives."""
    demandes = [list(bornes) for bornes in combinations((0, 1, 3, 6, 7), 2)]
    inputs = [(a, b) for a in demandes for b in demandes]
    agrees(student.demandes_compatibles, reference.demandes_compatibles, inputs)


@question("planning_dans_ordre")
def test_ordre(student, reference):
    """Renvoie les demandes acceptées, dans l'ordre où elles le sont."""
    agrees(student.planning_dans_ordre, reference.planning_dans_ordre, LISTES)


@question("numeros_regle_debut")
def test_debut(student, reference):
    """Donne les numéros des demandes acceptées, dans l'ordre."""
    planning = reference.planning_dans_ordre(sorted(EXEMPLE))
    short_answer(student["numeros_regle_debut"], [EXEMPLE.index(demande) for demande in planning])


@question("piege_regle_duree")
def test_piege(student, reference):
    """Donne trois demandes, de durées distinctes, qui mettent la règle en défaut."""
    reponse = student.piege_regle_duree
    try:
        demandes = [[d, f] for d, f in reponse]
        valides = all(0 <= d < f and d == int(d) and f == int(f) for d, f in demandes)
    except (TypeError, ValueError, OverflowError):
        valides = False
    if not valides or len(demandes) != 3:
        raise Failure("Il faut trois demandes [d, f], formées d'entiers tels que 0 ≤ d < f.")
    if len({f - d for d, f in demandes}) < 3:
        raise Failure("Les trois durées doivent être distinctes.", behaviour="durées égales")
    glouton = reference.planning_dans_ordre(sorted(demandes, key=lambda x: x[1] - x[0]))
    optimal = reference.planning_par_fins(sorted(demandes, key=lambda x: x[1]))
    if len(glouton) == len(optimal):
        raise Failure("Sur ces demandes, la règle donne un planning optimal.", behaviour="optimal")


@question("planning_par_fins")
def test_fins(student, reference):
    """Renvoie le planning glouton d'une liste triée par fins, en un seul parcours."""
    inputs = [sorted(demandes, key=lambda x: x[1]) for demandes in LISTES]
    agrees(student.planning_par_fins, reference.planning_par_fins, inputs)
    grows_at_most(
        student.planning_par_fins,
        lambda n: n,
        sizes=(12, 96),
        args=lambda n: [[2 * k, 2 * k + 1] for k in range(n)],
    )
