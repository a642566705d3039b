import pytest

from grader.checks import Failure, agrees, avoids, short_answer, uses

question = pytest.mark.question

# a, c, m, x0. Some have a = 0, a = 1, or a - 1 not coprime to m, where no division helps.
BOITIERS = [(3, 4, 11, 2), (0, 3, 7, 5), (1, 5, 8, 6), (21, 17, 100, 0), (1, 1, 2, 1)]
GRAND = (48271, 12345, 9_999_999_967, 2024)
RANGS = (0, 1, 2, 3, 4, 5, 6, 7, 12, 27)
# The last two are beyond what a float holds exactly.
LOINTAINS = (2**40, 10**18 - 1, 987_654_321_987_654_322)


def powers(ranks, boitiers):
    return [(a, n, m) for a, _, m, _ in boitiers for n in ranks]


def codes(ranks, boitiers):
    return [(*boitier, n) for boitier in boitiers for n in ranks]


def fast(answer, args):
    """Rejects a linear method before it meets a rank on which it would run to the limit."""
    if answer.run(*args).steps > 2000:
        raise Failure("Le calcul demande trop d'étapes pour n = 2500.", behaviour="linear")


@question("code_pas_a_pas")
def test_pas_a_pas(student, reference):
    """Renvoie le code de rang n, récursivement."""
    avoids(student.code_pas_a_pas, "pow")
    uses(student.code_pas_a_pas, "recursion")
    agrees(student.code_pas_a_pas, reference.code_pas_a_pas, codes(RANGS, [*BOITIERS, GRAND]))


def calls(n):
    if n == 0:
        return 1
    return 1 + calls(n - 1) if n % 2 else 1 + 2 * calls(n // 2)


@question("nb_appels_maladroits")
def test_appels(student, variant):
    """Donne le nombre d'appels."""
    short_answer(student["nb_appels_maladroits"], calls(variant.EXPOSANT))


@question("puissance_boitier", weight=4)
def test_puissance(student, reference):
    """Renvoie récursivement le reste de la puissance, même pour un très grand exposant."""
    both = student.puissance_boitier, reference.puissance_boitier
    avoids(student.puissance_boitier, "pow")
    uses(student.puissance_boitier, "recursion")
    agrees(*both, powers(RANGS, [*BOITIERS, GRAND]))
    fast(student.puissance_boitier, (3, 2500, 101))
    agrees(*both, powers(LOINTAINS, [GRAND]))


def exponents(f, n):
    """The exponents of the calls that f makes to itself, by its name."""
    seen = []

    def spy(*args, **kwargs):
        seen.extend(args[1:2])
        return f(*args, **kwargs)

    names = f.__globals__
    before, names["puissance_boitier"] = names["puissance_boitier"], spy
    try:
        f(3, n, 101)
    finally:
        names["puissance_boitier"] = before
    return seen


@question("puissance_boitier", requires="test_puissance")
def test_appel_unique(student):
    """Fait un seul appel récursif, avec la moitié de l'exposant."""
    seen = student.puissance_boitier.through(exponents)(45)
    halves = [22, 11, 5, 2, 1, 0]
    if seen != halves[: len(seen)]:
        reason = "Pour n = 45, les appels récursifs n'ont pas les exposants demandés."
        raise Failure(reason, expected=halves, obtained=seen)


@question("somme_boitier")
def test_somme(student, reference):
    """Renvoie le reste de la somme, pour de petites valeurs de n."""
    avoids(student.somme_boitier, "pow")
    agrees(student.somme_boitier, reference.somme_boitier, powers(RANGS, BOITIERS))


@question("somme_boitier", weight=2, requires="test_somme")
def test_somme_lointaine(student, reference):
    """Répond aussitôt pour de très grandes valeurs de n."""
    fast(student.somme_boitier, (3, 2500, 101))
    agrees(student.somme_boitier, reference.somme_boitier, powers(LOINTAINS, [GRAND]))


@question("code_direct_boitier")
def test_direct(student, reference):
    """Renvoie le code de rang n, même pour un très grand rang."""
    both = student.code_direct_boitier, reference.code_direct_boitier
    avoids(student.code_direct_boitier, "pow")
    agrees(*both, codes(RANGS, BOITIERS))
    fast(student.code_direct_boitier, (3, 4, 101, 2, 2500))
    agrees(*both, codes(LOINTAINS[-1:], [GRAND]))
