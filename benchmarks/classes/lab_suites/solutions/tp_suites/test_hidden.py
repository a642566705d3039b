import pytest

from grader.checks import agrees, plots_points, prints_numbers, short_answer

question = pytest.mark.question


@question("u")
def test_u(student, reference):
    """Renvoie le terme de rang n."""
    agrees(student.u, reference.u, [(n,) for n in range(12)])


@question("n")
def test_seuil(student):
    """Affiche le premier rang où la suite dépasse 25."""
    prints_numbers(student["n"].run(), [6])


@question("termes")
def test_termes(student, reference):
    """Renvoie les termes de rang 0 à n."""
    agrees(student.termes, reference.termes, [(0,), (1,), (2,), (7,)])


@question("X")
def test_trace(student, reference):
    """Place les onze premiers termes au-dessus de leur rang."""
    plots_points(student["X"].run(), range(11), reference.termes(10))


@question("fibonacci")
def test_fibonacci(student, reference):
    """Renvoie le terme de rang n."""
    agrees(student.fibonacci, reference.fibonacci, [(n,) for n in range(16)])


@question("harmonique")
def test_harmonique(student, reference):
    """Renvoie la somme des inverses de 1 à n."""
    agrees(student.harmonique, reference.harmonique, [(1,), (2,), (3,), (10,), (50,)])


@question("S")
def test_somme(student, reference):
    """Affiche la somme."""
    prints_numbers(student["S"].run(), [reference.S], rel=1e-8)


@question("rang_harmonique")
def test_rang(student, reference):
    """Renvoie le premier rang où la somme atteint a."""
    agrees(student.rang_harmonique, reference.rang_harmonique, [(0.5,), (1,), (1.5,), (2,), (5,)])


@question("nb_chiffres")
def test_chiffres(student, reference):
    """Donne le nombre de chiffres."""
    short_answer(student["nb_chiffres"], len(str(reference.fibonacci(100))))
