import pytest


@pytest.mark.question("terme")
def test_terme(student, reference):
    "Renvoie u_n."
    for n in range(8):
        assert student.terme(n) == reference.terme(n)


@pytest.mark.question("u3")
def test_u3(student, variant):
    "Valeur"
    assert student.u3 == variant.U3


@pytest.mark.question("rang")
def test_rang(student, reference, variant):
    "Premier rang."
    for a in (0, variant["DEBUT"], abs(variant.U3), 1000, 10**6):
        assert student.rang(a) == reference.rang(a)
