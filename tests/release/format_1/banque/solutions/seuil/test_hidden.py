import pytest

from grader.checks import Failure, Picture, agrees, short_answer


@pytest.mark.question("terme")
def test_termes(student, reference):
    """Renvoie les premiers termes."""
    agrees(student.terme, reference.terme, RANGS, draw=lambda n: Picture([["n", n]], [(0, 1)], "Rang :"))


@pytest.mark.question("valeur")
def test_valeur(student, reference):
    """Donne la valeur du terme."""
    short_answer(student["valeur"], reference.valeur)


@pytest.mark.question("seuil", weight=2)
def test_rang(student, reference, seuils):
    """Renvoie le premier rang où la suite atteint a."""
    for a in seuils:
        assert student.seuil(a) == reference.seuil(a)


@pytest.mark.question("seuil", requires="test_rang")
def test_entier(student):
    """Renvoie un entier."""
    if type(student.seuil(5)) is not int:
        raise Failure("Un rang est un entier.", behaviour="type")
