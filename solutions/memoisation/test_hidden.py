import pytest

from grader.checks import Failure, agrees, short_answer

question = pytest.mark.question

POSITIONS = [(n, m) for n in range(9) for m in (1, 2, 3, 5, 9)] + [(11, 2), (11, 3), (12, 4)]


def wins(n, m):
    """True if one may take the smallest term of n, written greedily with Fibonacci numbers."""
    terms = []
    for f in (34, 21, 13, 8, 5, 3, 2, 1):
        if sum(terms) + f <= n:
            terms.append(f)
    return n > 0 and terms[-1] <= m


@question("successeurs_jetons")
def test_successeurs(student, reference):
    """Renvoie les successeurs dans l'ordre, que m dépasse n ou non."""
    agrees(student.successeurs_jetons, reference.successeurs_jetons, POSITIONS)


@question("tas_perdants_jetons")
def test_perdants(student):
    """Donne la liste des entiers cherchés."""
    short_answer(student["tas_perdants_jetons"], [n for n in range(4, 10) if not wins(n, 2)])


@question("gagnante_jetons", weight=2)
def test_gagnante(student):
    """Distingue les positions gagnantes des positions perdantes."""
    inputs = [(n, m, {}) for n, m in POSITIONS]
    agrees(student.gagnante_jetons, lambda n, m, memo: wins(n, m), inputs)


@question("gagnante_jetons", requires="test_gagnante")
def test_enregistre(student):
    """Enregistre sa réponse dans memo, et n'y met que des réponses justes."""
    for n, m in [(3, 2), (4, 1), (2, 4), (8, 4)]:
        memo = student.gagnante_jetons.run(n, m, {}).args[2]
        if (n, m) not in memo:
            reason = f"Après l'appel, la clé {(n, m)} ne figure pas dans memo."
            raise Failure(reason, obtained=memo, behaviour="not stored")
        for key, value in memo.items():
            if not (isinstance(key, tuple) and len(key) == 2 and value == wins(*key)):
                reason = f"Après l'appel, memo associe à tort {value!r} à la clé {key!r}."
                raise Failure(reason, behaviour="wrong entry")


@question("gagnante_jetons", requires="test_gagnante")
def test_une_seule_fois(student):
    """N'étudie pas de nouveau une position déjà étudiée."""
    for n in (13, 14):  # one is lost, the other won
        if student.gagnante_jetons.run(n, 12, {(n, 12): wins(n, 12)}).steps > 8:
            reason = "La position est étudiée, alors que la réponse figure déjà dans memo."
            raise Failure(reason, behaviour="not read")
    # With no memory, (21, 20) takes more, even if the search stops at the first good move.
    if student.gagnante_jetons.run(21, 20, {}).steps > 25_000:
        reason = "Le calcul est trop long : les mêmes positions sont étudiées de nombreuses fois."
        raise Failure(reason, behaviour="exponential")


@question("prise_gagnante_jetons")
def test_prise(student, reference):
    """Renvoie le plus petit coup gagnant parmi les coups permis, ou 0."""
    agrees(student.prise_gagnante_jetons, reference.prise_gagnante_jetons, POSITIONS)


@question("nombre_parties_jetons", weight=1.5)
def test_parties(student, reference):
    """Renvoie le nombre de parties, que m dépasse n ou non."""
    inputs = [(n, m) for n in (1, 2, 3, 5, 8) for m in (1, 2, 4, 9)]
    agrees(student.nombre_parties_jetons, reference.nombre_parties_jetons, inputs)


@question("nombre_parties_jetons", requires="test_parties")
def test_sans_enumerer(student):
    """Compte les parties sans les énumérer."""
    # There are 27 456 games, each of which takes an enumeration two steps at least.
    if student.nombre_parties_jetons.run(18, 18).steps > 40_000:
        reason = "Le calcul est trop long : chaque valeur de P ne doit être calculée qu'une fois."
        raise Failure(reason, behaviour="exponential")
