import pytest


@pytest.mark.question("position")
@pytest.mark.parametrize(
    ("L", "x", "attendu"),
    [
        ([2, 5, 5, 8], 5, 1),
        ([1, 3, 7, 9], 4, 2),
        ([], 3, 0),
        ([4, 6, 8], 1, 0),
        ([4, 6, 8], 10, 3),
        ([4, 6, 8], 4, 0),
        ([4, 6, 8], 8, 2),
        ([5], 7, 1),
        ([2, 2, 2, 2, 2], 2, 0),
        ([-7, -3, 0, 2, 6, 11, 15], 7, 5),
    ],
)
def test_position(student, L, x, attendu):
    """Renvoie le premier indice où l'on peut insérer x."""
    assert student.position(L, x) == attendu


@pytest.mark.question("sans_doublons")
@pytest.mark.parametrize(
    ("L", "attendu"),
    [
        ([3, 1, 3, 2, 1], [3, 1, 2]),
        ([], []),
        ([4], [4]),
        ([5, 2, 9], [5, 2, 9]),
        ([7, 7, 7, 7], [7]),
        ([1, 1, 2, 2, 3], [1, 2, 3]),
        ([0, -1, 0, 4, -1, 0, 8], [0, -1, 4, 8]),
        ([2, 6, 2], [2, 6]),
        (["b", "a", "b", "c"], ["b", "a", "c"]),
    ],
)
def test_sans_doublons(student, L, attendu):
    """Garde la première occurrence de chaque élément, dans l'ordre."""
    assert student.sans_doublons(L) == attendu


@pytest.mark.question("bilan")
@pytest.mark.parametrize(
    ("matchs", "attendu"),
    [
        (((2, 0), (1, 1), (3, 2)), (2, 1, 0)),
        ((), (0, 0, 0)),
        (((1, 0),), (1, 0, 0)),
        (((0, 0),), (0, 1, 0)),
        (((0, 4),), (0, 0, 1)),
        (((1, 2), (0, 3), (2, 2), (5, 1)), (1, 1, 2)),
        (((1, 1), (1, 1), (0, 0)), (0, 3, 0)),
        (((3, 1), (0, 1), (3, 1), (2, 2), (4, 0), (1, 2)), (3, 1, 2)),
    ],
)
def test_bilan(student, matchs, attendu):
    """Compte les victoires, les matchs nuls et les défaites."""
    assert student.bilan(matchs) == attendu


@pytest.mark.question("tri_par_age")
@pytest.mark.parametrize(
    ("personnes", "attendu"),
    [
        ([("Léa", 19), ("Tom", 17), ("Ana", 18)], [("Tom", 17), ("Ana", 18), ("Léa", 19)]),
        ([], []),
        ([("Zoé", 30)], [("Zoé", 30)]),
        ([("Max", 5), ("Eva", 8), ("Ali", 40)], [("Max", 5), ("Eva", 8), ("Ali", 40)]),
        (
            [("Ali", 60), ("Bob", 45), ("Eva", 20), ("Tom", 3)],
            [("Tom", 3), ("Eva", 20), ("Bob", 45), ("Ali", 60)],
        ),
        ([("Zoé", 18), ("Ana", 18), ("Max", 18)], [("Zoé", 18), ("Ana", 18), ("Max", 18)]),
        (
            [("Tom", 20), ("Léa", 20), ("Bob", 12), ("Eva", 25), ("Ali", 12)],
            [("Bob", 12), ("Ali", 12), ("Tom", 20), ("Léa", 20), ("Eva", 25)],
        ),
        ([("Rose", 102), ("Noé", 0)], [("Noé", 0), ("Rose", 102)]),
    ],
)
def test_tri_par_age(student, personnes, attendu):
    """Range par âge croissant, sans changer l'ordre des ex æquo."""
    assert student.tri_par_age(personnes) == attendu


@pytest.mark.question("plus_grands")
@pytest.mark.parametrize(
    ("L", "k", "attendu"),
    [
        ([4, 9, 1, 9], 3, [9, 9, 4]),
        ([3, 8, 5, 1, 7], 2, [8, 7]),
        ([6, 2, 4], 1, [6]),
        ([6, 2, 4], 0, []),
        ([1, 2, 3], 3, [3, 2, 1]),
        ([2, 5], 4, [5, 2]),
        ([], 2, []),
        ([-4, -1, -7, -2], 2, [-1, -2]),
        ([5, 5, 5], 2, [5, 5]),
        ([0, 12, -3, 7, 2, 10], 5, [12, 10, 7, 2, 0]),
    ],
)
def test_plus_grands(student, L, k, attendu):
    """Renvoie les k plus grands éléments, par ordre décroissant."""
    assert student.plus_grands(L, k) == attendu


@pytest.mark.question("somme_chiffres")
@pytest.mark.parametrize(
    ("n", "attendu"),
    [
        (407, 11),
        (0, 0),
        (1, 1),
        (7, 7),
        (9, 9),
        (10, 1),
        (58, 13),
        (1000, 1),
        (9999, 36),
        (123456789, 45),
    ],
)
def test_somme_chiffres(student, n, attendu):
    """Renvoie la somme des chiffres de n."""
    assert student.somme_chiffres(n) == attendu


@pytest.mark.question("aplatir")
@pytest.mark.parametrize(
    ("L", "attendu"),
    [
        ([1, [2, [3]], 4], [1, 2, 3, 4]),
        ([], []),
        ([5], [5]),
        ([3, 1, 2], [3, 1, 2]),
        ([[1, 2], [3, 4]], [1, 2, 3, 4]),
        ([[[[6]]]], [6]),
        ([[], [[]]], []),
        ([0, [], [-1, [0, 8]], [2], 2], [0, -1, 0, 8, 2, 2]),
        ([[[9, 8], 7], 6], [9, 8, 7, 6]),
    ],
)
def test_aplatir(student, L, attendu):
    """Renvoie tous les entiers, de gauche à droite."""
    assert student.aplatir(L) == attendu


@pytest.mark.question("fusion")
@pytest.mark.parametrize(
    ("A", "B", "attendu"),
    [
        ([1, 4], [2, 4], [1, 2, 4, 4]),
        ([1, 3, 5], [2, 4, 6], [1, 2, 3, 4, 5, 6]),
        ([], [], []),
        ([], [2, 3], [2, 3]),
        ([1, 8], [], [1, 8]),
        ([1, 2], [5, 6, 7], [1, 2, 5, 6, 7]),
        ([7, 8, 9], [0, 3], [0, 3, 7, 8, 9]),
        ([2, 2], [2], [2, 2, 2]),
        ([-5, 0, 10, 12], [-2, 1, 3], [-5, -2, 0, 1, 3, 10, 12]),
    ],
)
def test_fusion(student, A, B, attendu):
    """Fusionne deux listes croissantes, répétitions comprises."""
    assert student.fusion(A, B) == attendu


@pytest.mark.question("plages")
@pytest.mark.parametrize(
    ("L", "attendu"),
    [
        ([7, 7, 2, 7], [(7, 2), (2, 1), (7, 1)]),
        ([], []),
        ([4], [(4, 1)]),
        ([5, 5, 5], [(5, 3)]),
        ([1, 2, 3], [(1, 1), (2, 1), (3, 1)]),
        ([0, 0, 1, 1, 1, 0, 0], [(0, 2), (1, 3), (0, 2)]),
        ([3, 8, 8, 8, 8], [(3, 1), (8, 4)]),
        (["a", "a", "b"], [("a", 2), ("b", 1)]),
    ],
)
def test_plages(student, L, attendu):
    """Renvoie la valeur et la longueur de chaque plage."""
    assert student.plages(L) == attendu


@pytest.mark.question("plus_longue_montee")
@pytest.mark.parametrize(
    ("L", "attendu"),
    [
        ([5, 1, 3, 4, 4], 3),
        ([], 0),
        ([8], 1),
        ([1, 2, 3, 4], 4),
        ([9, 6, 2], 1),
        ([3, 3, 3], 1),
        ([1, 5, 7, 2, 3], 3),
        ([4, 6, 0, 1, 2, 9], 4),
        ([-5, -3, -1, -2, 0], 3),
        ([1, 2, 0, 3, 1, 4, 5, 6, 2, 7], 4),
    ],
)
def test_plus_longue_montee(student, L, attendu):
    """Renvoie la longueur de la plus longue montée stricte."""
    assert student.plus_longue_montee(L) == attendu
