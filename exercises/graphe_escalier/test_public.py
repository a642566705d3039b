import pytest

from grader.checks import close

question = pytest.mark.question


@question("evolution_abonnes", weight=0)
def test_points_fixes(student, variant):
    """Laisse inchangés les trois points fixes de f."""
    for x in (0, variant.SEUIL, variant.PALIER):
        close(student.evolution_abonnes(x), x)


@question("escalier_abonnes", weight=0)
def test_escalier_nul(student):
    """Pour a = 0, l'escalier à deux marches a cinq sommets, tous à l'origine."""
    close(student.escalier_abonnes(0, 2), ([0] * 5, [0] * 5))


@question("escalier_abonnes", weight=0)
def test_une_marche(student, variant):
    """Pour a = 1, l'escalier à une marche joint (1, 0), (1, f(1)) et (f(1), f(1))."""
    image = variant.SOMME / (1 + variant.PRODUIT)
    close(student.escalier_abonnes(1, 1), ([1, 1, image], [0, image, image]))


@question("duree_campagne_abonnes", weight=0)
@pytest.mark.parametrize(("a", "c", "attendu"), [(0, 4, 1), (6, 1, 0)])
def test_campagne(student, a, c, attendu):
    """Il faut un mois si a = 0 et c = 4, et aucun si a = 6."""
    close(student.duree_campagne_abonnes(a, c), attendu)
