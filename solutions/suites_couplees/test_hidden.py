import pytest

from grader.checks import agrees, short_answer

question = pytest.mark.question

# Ranks stay within reach of a naive recursion, and of numpy's integers.
DEPARTS = [(2, 1, 3), (3, 4, -1), (7, 0.5, 2)]


@question("couple_theon")
def test_couple(student, reference):
    """Renvoie les termes de rang n des deux suites."""
    cas = [(d, n) for d in (2, 3, 10) for n in (0, 1, 2, 3, 6)]
    agrees(student.couple_theon, reference.couple_theon, cas)


@question("terme_ordre_deux", weight=5)
def test_ordre_deux(student, reference):
    """Renvoie le terme de rang n, pour n au moins égal à 2."""
    cas = [(*depart, n) for depart in DEPARTS for n in (2, 3, 4, 11)]
    agrees(student.terme_ordre_deux, reference.terme_ordre_deux, cas)


@question("terme_ordre_deux", requires="test_ordre_deux")
def test_premiers_rangs(student, reference):
    """Convient aussi pour n = 0 et n = 1."""
    cas = [(*depart, n) for depart in DEPARTS for n in (0, 1)]
    agrees(student.terme_ordre_deux, reference.terme_ordre_deux, cas)


@question("valeur_mystere_theon")
def test_mystere(student, reference, variant):
    """Donne la valeur que renvoie le programme."""
    short_answer(student["valeur_mystere_theon"], reference.mystere(variant.ENTIER, variant.RANG))


@question("fraction_theon", weight=4)
def test_fraction(student, reference):
    """Renvoie le premier couple dont le quotient a un carré assez proche de d."""
    cas = [(2, 0.1), (2, 1.5), (2, 0.002), (3, 0.05), (3, 0.01), (5, 0.3), (7, 0.5)]
    agrees(student.fraction_theon, reference.fraction_theon, cas)


@question("fraction_theon", requires="test_fraction")
def test_ecart_egal(student, reference):
    """S'arrête quand l'écart est exactement égal à eps."""
    # The quotients are 3/2 and 2, so these ties are exact.
    agrees(student.fraction_theon, reference.fraction_theon, [(2, 0.25), (3, 1)])
