from itertools import product
from math import inf

import numpy as np
import pytest

from grader.checks import agrees, short_answer

question = pytest.mark.question

# One-way roads, roads of one minute, detours that beat the direct road, and ties.
RESEAUX = [
    np.array(rows)
    for rows in (
        [[0, 5], [1, 0]],
        [[0, 2, 9], [0, 0, 3], [4, 0, 0]],
        [[0, 3, 0], [0, 0, 3], [3, 0, 0]],
        [[0, 8, 1, 0], [0, 0, 0, 1], [0, 2, 0, 7], [6, 0, 0, 0]],
        [[0, 2, 0, 0], [2, 0, 5, 0], [0, 5, 0, 2], [0, 0, 2, 0]],
        [[0, 1, 0, 0, 0], [1, 0, 1, 1, 0], [0, 1, 0, 0, 0], [0, 2, 0, 0, 6], [0, 0, 0, 6, 0]],
        [
            [0, 0, 0, 0, 0, 1500],
            [700, 0, 0, 0, 0, 0],
            [1900, 400, 0, 0, 0, 0],
            [0, 1300, 600, 0, 0, 0],
            [0, 0, 1700, 800, 0, 0],
            [0, 0, 0, 1800, 900, 0],
        ],
    )
]


def trajets(possible):
    """Every list of up to four villages on two networks, by whether its roads all exist."""
    return [
        (P, list(villages))
        for P in (RESEAUX[1], RESEAUX[3])
        for size in range(1, 5)
        for villages in product(range(len(P)), repeat=size)
        if all(P[villages[k - 1], villages[k]] for k in range(1, size)) == possible
    ]


@question("duree_trajet_villages", weight=3)
def test_duree(student, reference):
    """Renvoie la durée d'un trajet dont toutes les routes existent."""
    agrees(student.duree_trajet_villages, reference.duree_trajet_villages, trajets(True))


@question("duree_trajet_villages", requires="test_duree")
def test_route_manquante(student, reference):
    """Renvoie np.inf s'il manque une route."""
    agrees(student.duree_trajet_villages, reference.duree_trajet_villages, trajets(False)[::7])


@question("ordre_villages_traites")
def test_ordre(student, reference):
    """Donne les villages dans l'ordre où ils sont traités."""
    P = [[0, 9, 0, 2, 0], [4, 0, 3, 0, 0], [0, 0, 0, 0, 1], [0, 6, 12, 0, 3], [7, 1, 0, 0, 0]]
    d = reference.durees_dijkstra(np.array(P), 0)
    short_answer(student["ordre_villages_traites"], sorted(range(5), key=d.__getitem__))


def etats(tied):
    """Pairs (d, traite), by whether several villages share the minimum."""
    for d in ([0, 4], [7, 0, 3], [inf, 5, 0, 2], [3, 0, 3], [6, 2, 8, 2], [4, inf, 4, 4]):
        for traite in product([False, True], repeat=len(d)):
            left = [x for x, done in zip(d, traite, strict=True) if not done and x < inf]
            if left and (left.count(min(left)) > 1) == tied:
                yield d, list(traite)


@question("prochain_village", weight=2)
def test_prochain(student, reference):
    """Renvoie le village non traité dont la durée connue est minimale."""
    agrees(student.prochain_village, reference.prochain_village, etats(tied=False))


@question("prochain_village", requires="test_prochain")
def test_prochain_egalite(student, reference):
    """En cas d'égalité, renvoie le plus petit numéro."""
    agrees(student.prochain_village, reference.prochain_village, etats(tied=True))


@question("prochain_village", requires="test_prochain")
def test_listes_intactes(student):
    """Ne modifie pas les listes d et traite."""
    before = [0, 7, 3], [True, False, False]
    after = tuple(student.prochain_village.run(*before).args)
    assert after == before, "Ce sont les valeurs de d et de traite après l'appel."


@question("durees_dijkstra")
def test_dijkstra(student, reference):
    """Renvoie les durées minimales, depuis chaque village de plusieurs réseaux."""
    # On this one, the detour is found last, and is longer than the direct road.
    detour = np.array([[0, 1, 2], [0, 0, 5], [1, 0, 0]])
    inputs = [(P, start) for P in [*RESEAUX, detour] for start in range(len(P))]
    agrees(student.durees_dijkstra, reference.durees_dijkstra, inputs)


@question("village_caserne", weight=3)
def test_caserne(student, reference):
    """Renvoie le village dont le délai d'intervention est le plus petit."""
    inputs = [(RESEAUX[k],) for k in (0, 1, 3, 5, 6)]
    agrees(student.village_caserne, reference.village_caserne, inputs)


@question("village_caserne", requires="test_caserne")
def test_caserne_egalite(student, reference):
    """En cas d'égalité, renvoie le plus petit numéro."""
    agrees(student.village_caserne, reference.village_caserne, [(RESEAUX[2],), (RESEAUX[4],)])
