from itertools import product

import pytest

from grader.checks import agrees, short_answer

question = pytest.mark.question

MOTS = [list(mot) for n in (1, 2, 4) for mot in product((0, 1), repeat=n)]
MOTS += [[0] + [1] * 7, [1] + [0] * 7, [1, 0, 1] * 4, [0, 0, 1] * 4]


@question("mesure_du_mot")
def test_positifs(student, reference):
    """Lit les mots dont le premier bit vaut 0."""
    agrees(student.mesure_du_mot, reference.mesure_du_mot, [m for m in MOTS if m[0] == 0])


@question("mesure_du_mot", weight=2)
def test_mesure(student, reference):
    """Lit tous les mots, y compris ceux qui représentent un entier négatif."""
    agrees(student.mesure_du_mot, reference.mesure_du_mot, MOTS)


MESURES = [(x, n) for n in (1, 2, 4) for x in range(-(2 ** (n - 1)), 2 ** (n - 1))]
MESURES += [(x, 8) for x in (-128, -37, -1, 0, 22, 127)] + [(-1500, 12), (1500, 12)]
LONGUES = [(-3, 64), (3**39, 64)]  # more bits than a float holds


@question("mot_de_la_mesure")
def test_mots_positifs(student, reference):
    """Représente les entiers positifs ou nuls sur n bits, le bit de poids fort en premier."""
    inputs = [(x, n) for x, n in MESURES if x >= 0]
    agrees(student.mot_de_la_mesure, reference.mot_de_la_mesure, inputs)


@question("mot_de_la_mesure", weight=1.5)
def test_mots(student, reference):
    """Représente tous les entiers permis, jusqu'au plus négatif."""
    agrees(student.mot_de_la_mesure, reference.mot_de_la_mesure, MESURES + LONGUES)


@question("somme_lue_station")
def test_somme(student, variant):
    """Donne l'entier représenté par le mot obtenu."""
    short_answer(student["somme_lue_station"], (-variant.FROID - 70 + 128) % 256 - 128)


@question("bits_de_la_duree", weight=1.5)
def test_bits(student, reference):
    """Renvoie les premiers bits de p/q après la virgule."""
    fractions = [(0, 1), (1, 2), (1, 3), (3, 4), (5, 7), (6, 16), (1, 10), (59, 60)]
    inputs = [(p, q, n) for p, q in fractions for n in (1, 3, 9)]
    agrees(student.bits_de_la_duree, reference.bits_de_la_duree, inputs)


@question("bits_de_la_duree", requires="test_bits")
def test_exact(student, reference):
    """Reste exacte lorsque n ou q est grand."""
    inputs = [(1, 3, 60), (1, 10, 64), (10**20 - 1, 2 * 10**20, 4)]
    agrees(student.bits_de_la_duree, reference.bits_de_la_duree, inputs)


@question("nb_divisions_horloge")
def test_divisions(student, reference, variant):
    """Donne l'entier renvoyé."""
    short_answer(student["nb_divisions_horloge"], reference.divisions_du_pas(2.0**variant.EXPOSANT))
