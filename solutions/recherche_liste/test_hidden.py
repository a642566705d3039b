from itertools import product
from math import log2

import pytest

from grader.checks import agrees, avoids, grows_at_most, same_effect, short_answer

question = pytest.mark.question

INTERDITS = ("max", "min", "sorted", ".sort", ".index", ".count", ".argmax", ".argsort")
BIBLIOTHEQUES = ("numpy.*", "bisect.*", "heapq.*")

# Every order of two or three offers, ties included, then longer sales.
VENTES = [
    *(list(offres) for n in (2, 3) for offres in product((1, 20, 35), repeat=n)),
    [40, 90, 10, 70, 60],
    [90, 15, 30, 80, 20, 45],
    [30, 80, 20, 50, 40, 95],
    [50, 70, 70, 20, 70, 60],
    [2500, 41000, 1200, 40999, 3],
]
ARCHIVES = [[], [4], [4, 4], [2, 5], [1, 2, 6], [3, 3, 3, 3, 3], [1, 3, 3, 4, 6, 6, 6, 7]]


@question("gagnant_enchere")
def test_gagnant(student, reference):
    """Renvoie le premier numéro de la plus forte offre, sans fonction interdite."""
    avoids(student.gagnant_enchere, *INTERDITS, *BIBLIOTHEQUES)
    agrees(student.gagnant_enchere, reference.gagnant_enchere, VENTES)
    same_effect(student.gagnant_enchere, reference.gagnant_enchere, VENTES[-3:])


@question("resultat_prix_hatif")
def test_hatif(student, reference, variant):
    """Donne l'entier renvoyé."""
    short_answer(student["resultat_prix_hatif"], reference.prix_hatif(variant.PLIS))


@question("second_prix_enchere", weight=4)
def test_prix(student, reference):
    """Renvoie le second prix, même en cas d'égalité, sans fonction interdite."""
    avoids(student.second_prix_enchere, *INTERDITS, *BIBLIOTHEQUES)
    agrees(student.second_prix_enchere, reference.second_prix_enchere, VENTES)


@question("second_prix_enchere", requires="test_prix")
def test_offres_intactes(student, reference):
    """Ne modifie pas la liste des offres."""
    same_effect(student.second_prix_enchere, reference.second_prix_enchere, VENTES[-3:])


def logarithmic(answer, args):
    """On distinct offers, then on equal ones, which a scan from the middle would cross."""
    for archives in (lambda n: list(range(n)), lambda n: [n // 3] * n):
        grows_at_most(answer, log2, sizes=(30, 900), args=lambda n, T=archives: (T(n), *args(n)))


@question("rang_dans_archives")
def test_rang(student, reference):
    """Renvoie le rang de p, par dichotomie, que p figure ou non dans la liste."""
    avoids(student.rang_dans_archives, *INTERDITS, *BIBLIOTHEQUES)
    inputs = [(T, p) for T in ARCHIVES for p in range(9)]
    agrees(student.rang_dans_archives, reference.rang_dans_archives, inputs)
    same_effect(student.rang_dans_archives, reference.rang_dans_archives, inputs[-5:-3])
    logarithmic(student.rang_dans_archives, lambda n: (n // 3,))


@question("offres_dans_fourchette")
def test_fourchette(student, reference):
    """Compte les offres de a à b inclus, sans les examiner une à une."""
    avoids(student.offres_dans_fourchette, *INTERDITS, *BIBLIOTHEQUES)
    bornes = [(0, 0), (0, 9), (1, 2), (2, 5), (3, 3), (3, 6), (4, 4), (5, 5), (6, 8), (8, 9)]
    inputs = [(T, a, b) for T in ARCHIVES for a, b in bornes]
    agrees(student.offres_dans_fourchette, reference.offres_dans_fourchette, inputs)
    same_effect(student.offres_dans_fourchette, reference.offres_dans_fourchette, inputs[-5:-3])
    logarithmic(student.offres_dans_fourchette, lambda n: (n // 8, n // 3))
