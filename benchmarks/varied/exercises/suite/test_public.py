import pytest

@pytest.mark.question("terme", weight=0)
def test_debut(student, variant):
    "Le premier terme."
    assert student.terme(0) == variant.DEBUT
