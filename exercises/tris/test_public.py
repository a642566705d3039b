import pytest

from grader.checks import close

question = pytest.mark.question


@question("inserer_temps", weight=0)
@pytest.mark.parametrize(
    ("T", "i", "attendu"),
    [([41, 47, 52, 45, 40], 3, [41, 45, 47, 52, 40]), ([41, 47, 40], 2, [40, 41, 47])],
)
def test_inserer(student, T, i, attendu):
    """Modifie la liste en insérant un temps au milieu, puis en tête."""
    close(student.inserer_temps.run(T, i).args[0], attendu)


@question("fusion_classements", weight=0)
def test_fusion(student):
    """Fusionne les deux listes de l'énoncé."""
    close(student.fusion_classements([41, 47], [40, 47, 52]), [40, 41, 47, 47, 52])


@question("classer_par_fusion", weight=0)
@pytest.mark.parametrize(("T", "attendu"), [([], []), ([47, 41, 52, 47, 40], [40, 41, 47, 47, 52])])
def test_tri(student, T, attendu):
    """Trie la liste vide, et une liste de cinq temps."""
    close(student.classer_par_fusion(T), attendu)
