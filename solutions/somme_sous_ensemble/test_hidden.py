import pytest

from grader.checks import Failure, agrees, short_answer

question = pytest.mark.question

# Small totals, since a right answer may try every sum, and each sum on every subset.
FACTURES = [[4], [2, 2], [5, 1, 3], [3, 1, 2, 3], [2, 7, 4, 1, 2], [6, 1, 4, 1, 3, 5]]


@question("nombre_reglements")
def test_nombre(student, reference):
    """Renvoie N(s, k), y compris pour k = n, et pour s nul ou négatif."""
    inputs = [
        (montants, s, k)
        for montants in FACTURES
        for s in (-1, 0, 1, 3, 4, 7, 9, sum(montants))
        for k in sorted({0, 1, len(montants) - 1, len(montants)})
    ]
    agrees(student.nombre_reglements, reference.nombre_reglements, inputs)


@question("nb_reglements_egaux")
def test_egaux(student, reference, variant):
    """Donne l'entier renvoyé."""
    expected = reference.nombre_reglements([20] * variant.FACTURES, 20 * variant.CHOISIES, 3)
    short_answer(student["nb_reglements_egaux"], expected)


@question("ecart_deux_virements")
def test_ecart(student, reference):
    """Renvoie le plus petit écart entre les deux virements."""
    others = [[1], [2, 9], [1, 20, 3], [5, 5, 5], [2, 3, 2, 3, 2], [7, 4, 8, 6, 5]]
    agrees(student.ecart_deux_virements, reference.ecart_deux_virements, FACTURES + others)


@question("totaux_factures_restantes")
def test_totaux(student, reference):
    """Renvoie les n + 1 totaux, du total de toutes les factures jusqu'à 0."""
    agrees(student.totaux_factures_restantes, reference.totaux_factures_restantes, FACTURES)


def in_any_order(reglements):
    return sorted(map(list, reglements))


SOMMES = [(montants, s) for montants in FACTURES for s in range(sum(montants) + 2)]


@question("liste_reglements")
def test_liste(student, reference):
    """Renvoie tous les règlements de s, une fois chacun."""
    agrees(student.liste_reglements, reference.liste_reglements, SOMMES, key=in_any_order)


@question("liste_reglements")
def test_longueur(student, reference):
    """La recherche aboutit autant de fois qu'il y a de règlements."""
    agrees(student.liste_reglements, reference.liste_reglements, SOMMES, key=len)


def prunes(student, s, reason):
    """Twelve invoices have 4096 subsets, of which a pruned search meets a few dozen here.

    The margin lets a right answer compute its totals again at every call.
    """
    montants = [11, 14, 10, 13, 12, 15, 10, 12, 14, 11, 13, 15]
    if student.liste_reglements.run(montants, s).steps > 4000:
        raise Failure(reason, behaviour="exhaustive")


@question("liste_reglements", weight=0.5, requires="test_longueur")
def test_somme_depassee(student):
    """Abandonne un essai dès que la somme est dépassée."""
    prunes(student, 3, "La recherche est trop longue, alors que chaque facture dépasse s.")


@question("liste_reglements", weight=0.5, requires="test_longueur")
def test_somme_hors_de_portee(student):
    """Abandonne un essai dès que les factures restantes ne peuvent plus suffire."""
    prunes(
        student, 147, "La recherche est trop longue, alors qu'on ne peut laisser aucune facture."
    )
