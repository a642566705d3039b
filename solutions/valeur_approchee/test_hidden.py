import pytest

from grader.checks import agrees

question = pytest.mark.question

# The sequence rises, falls or oscillates, and is slow enough for each rank to show.
ORBITES = [
    (1, 0.3, 0.5),
    (1, 0.3, 0.05),
    (3, 0.6, 0.01),
    (5, 0.4, 0.02),
    (0.1, 0.8, 0.001),
    (2.5, 0.7, 1e-4),
]


@question("rang_kepler", weight=3)
def test_rang(student, reference):
    """Renvoie le premier rang où la précision est garantie."""
    agrees(student.rang_kepler, reference.rang_kepler, [(c, eps) for _, c, eps in ORBITES])


@question("rang_kepler", requires="test_rang")
def test_majorant_egal(student, reference):
    """S'arrête quand la puissance de c est exactement égale à eps."""
    # These ties are exact with powers, repeated products and logarithms alike.
    agrees(student.rang_kepler, reference.rang_kepler, [(0.5, 0.5), (0.5, 0.25)])


@question("approche_kepler")
def test_terme(student, reference):
    """Renvoie le terme de rang N."""
    agrees(student.approche_kepler, reference.approche_kepler, ORBITES, rel=1e-11)


@question("distance_au_soleil")
@pytest.mark.parametrize("eps", [1e-2, 1e-6])
def test_distance(student, reference, eps):
    """Renvoie la distance au Soleil à eps près."""

    def distance(m, c, eps):
        return reference.distance_au_soleil(m, c, 1e-13)

    cas = [(1, 0.3, eps), (0.1, 0.7, eps), (5, 0.4, eps)]
    agrees(student.distance_au_soleil, distance, cas, abs=eps)


@question("arret_kepler", weight=4)
def test_arret(student, reference):
    """Renvoie le premier rang où le second majorant suffit, puis le terme de ce rang."""
    agrees(student.arret_kepler, reference.arret_kepler, [*ORBITES, (1, 0.7, 0.5)])


@question("arret_kepler", requires="test_arret")
def test_second_majorant_egal(student, reference):
    """S'arrête quand le majorant est exactement égal à eps."""
    # Next to π/2 the sine rounds to 1, and this m has few enough bits for m + 0.5 to be exact.
    m = round(1.5707963267948966 * 2**30) / 2**30
    agrees(student.arret_kepler, reference.arret_kepler, [(m, 0.5, 0.5)])


@question("sinus_approche", weight=3)
def test_sinus(student, reference):
    """Renvoie la première somme dont le terme suivant est assez petit."""
    cas = [(1, 0.5), (1, 0.1), (2, 0.01), (-1, 0.001), (-0.5, 1e-4), (3, 1e-4), (0, 0.1)]
    agrees(student.sinus_approche, reference.sinus_approche, cas)


@question("sinus_approche", requires="test_sinus")
def test_terme_egal(student, reference):
    """S'arrête quand le terme négligé vaut exactement eps, en valeur absolue."""
    agrees(student.sinus_approche, reference.sinus_approche, [(1.5, 0.5625)])
