import pytest


@pytest.mark.question("somme")
@pytest.mark.parametrize("n", [0, 1, 2, 10])
def test_somme(student, reference, n):
    """Renvoie la somme des n premiers entiers."""
    assert student.somme(n) == reference.somme(n)
