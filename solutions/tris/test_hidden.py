from itertools import combinations, product
from math import log2
from random import Random

import pytest

from grader.checks import Failure, agrees, avoids, grows_at_most, same_effect, short_answer, uses

question = pytest.mark.question

INTERDITS = ("sorted", "min", "max", ".sort", "numpy.*", "bisect.*", "heapq.*")

COURSES = [
    [],
    [40],
    *(list(T) for n in (2, 3) for T in product((40, 45, 50), repeat=n)),
    [58, 55, 51, 47, 44, 40],
    [47, 41, 52, 47, 40, 58, 41, 49, 45, 3600, 52],
]
CLASSEMENTS = [[], [45], [45, 45], [40, 42, 44], [41, 45, 45, 50], [43, 46, 47, 48, 3600]]


@question("inserer_temps", weight=5)
def test_inserer(student):
    """Insère T[i] parmi les temps qui le précèdent, sans toucher aux suivants."""
    avoids(student.inserer_temps, *INTERDITS)
    inputs = [([45], 0), ([50, 40], 0), ([44, 50, 40, 47], 2), ([50, 40], 1), ([40, 50, 30], 1)]
    inputs += [([41, 45, 45, 50, x, 60, 42], 4) for x in (40, 41, 43, 45, 47, 55)]
    for T, i in inputs:
        expected, obtained = (
            sorted(T[: i + 1]) + T[i + 1 :],
            student.inserer_temps.run(T, i).args[0],
        )
        if obtained != expected:
            # Nothing is returned, so the state of the list is what tells known mistakes apart.
            reason = "Après l'appel, la liste T n'est pas celle que l'on attend."
            raise Failure(
                reason, expected=expected, obtained=obtained, behaviour=(i, repr(obtained))
            )


def passes_equal(f):
    """Whether a time is inserted before an equal one, which only its identity can tell."""
    first, second = int("3600"), int("3600")
    T = [3500, first, 3700, second]
    f(T, 3)
    return T[1] is second and T[2] is first


@question("inserer_temps", requires="test_inserer")
def test_temps_egaux(student):
    """Ne décale que les temps strictement supérieurs."""
    if student.inserer_temps.through(passes_equal)():
        raise Failure("Un temps égal à celui que l'on insère est décalé.", behaviour="égal")


@question("nb_decalages_course")
def test_decalages(student, variant):
    """Donne le nombre de décalages."""
    expected = sum(a > b for a, b in combinations(variant.ARRIVEES, 2))
    short_answer(student["nb_decalages_course"], expected)


def copied(f, n):
    """How many elements f copies by slicing two lists of n times: a slice takes no step."""
    lengths = []

    class Classement(list):
        def __getitem__(self, key):
            value = list.__getitem__(self, key)
            if not isinstance(key, slice):
                return value
            lengths.append(len(value))
            return Classement(value)

    f(Classement(range(0, 2 * n, 2)), Classement(range(1, 2 * n, 2)))
    return sum(lengths)


@question("fusion_classements", weight=5)
def test_fusion(student, reference):
    """Renvoie la liste triée de tous les temps des deux listes, en un nombre linéaire d'étapes."""
    avoids(student.fusion_classements, *INTERDITS)
    inputs = list(product(CLASSEMENTS, repeat=2))
    agrees(student.fusion_classements, reference.fusion_classements, inputs)
    grows_at_most(
        student.fusion_classements,
        lambda n: n,
        sizes=(10, 100),
        args=lambda n: (list(range(0, 2 * n, 2)), list(range(1, 2 * n, 2))),
    )


@question("fusion_classements", weight=2, requires="test_fusion")
def test_sans_recopie(student):
    """Ne recopie pas les listes à chaque étape."""
    if student.fusion_classements.through(copied)(100) > 2000:
        raise Failure("Les listes sont recopiées à chaque étape.", behaviour="tranches")


@question("fusion_classements", requires="test_fusion")
def test_listes_intactes(student, reference):
    """Ne modifie aucune des deux listes."""
    inputs = [([40, 42, 44], [41, 45]), ([41, 45], [40, 42, 44])]
    same_effect(student.fusion_classements, reference.fusion_classements, inputs)


@question("classer_par_fusion", weight=4)
def test_tri(student, reference):
    """Trie la liste récursivement, en fusionnant ses deux moitiés."""
    avoids(student.classer_par_fusion, *INTERDITS)
    uses(student.classer_par_fusion, "recursion")
    uses(student.classer_par_fusion, "fusion_classements")
    agrees(student.classer_par_fusion, reference.classer_par_fusion, COURSES)
    # A cut after the first element is slow on a shuffled list, and a first pivot on a sorted one.
    for course in (lambda n: Random(n).sample(range(n), n), lambda n: list(range(n))):
        grows_at_most(
            student.classer_par_fusion, lambda n: n * log2(n), sizes=(16, 256), args=course
        )


@question("classer_par_fusion", requires="test_tri")
def test_liste_intacte(student, reference):
    """Ne modifie pas la liste reçue."""
    same_effect(student.classer_par_fusion, reference.classer_par_fusion, COURSES[-2:])
