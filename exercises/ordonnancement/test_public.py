import pytest

from grader.checks import close

question = pytest.mark.question


@question("demandes_compatibles", weight=0)
@pytest.mark.parametrize(
    ("a", "b", "attendu"),
    [([9, 11], [11, 14], True), ([8, 13], [9, 11], False), ([17, 20], [14, 16], True)],
)
def test_compatibles(student, a, b, attendu):
    """Juge trois paires de demandes de l'exemple."""
    close(student.demandes_compatibles(a, b), attendu)


@question("planning_dans_ordre", weight=0)
def test_ordre(student):
    """Renvoie le planning donné dans la question."""
    close(student.planning_dans_ordre([[5, 7], [1, 3], [6, 9], [3, 5]]), [[5, 7], [1, 3], [3, 5]])


@question("planning_par_fins", weight=0)
def test_fins(student):
    """Accepte trois des demandes [0, 2], [1, 4], [2, 5] et [6, 7]."""
    close(student.planning_par_fins([[0, 2], [1, 4], [2, 5], [6, 7]]), [[0, 2], [2, 5], [6, 7]])
