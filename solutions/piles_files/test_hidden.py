import pytest

from grader.checks import Failure, agrees, close, is_close, short_answer

question = pytest.mark.question

# A number is put in the queue, and None takes one out.
OPERATIONS = [4, None, 7, 0, 5, None, 2, 7, None, None, 1, None, 3, None, None, None]


@question("FileSalles.defiler", weight=2)
def test_ordre(student):
    """Rend les éléments dans leur ordre d'arrivée, même si l'on enfile entre deux retraits."""
    f, obtained = student.FileSalles(), []
    for x in OPERATIONS:
        if x is None:
            obtained.append(f.defiler())
        else:
            f.enfiler(x)
    expected = [x for x in OPERATIONS if x is not None]
    if not is_close(obtained, expected):
        reason = "Les éléments ne sont pas défilés dans l'ordre où ils ont été enfilés."
        raise Failure(reason, expected=expected, obtained=obtained)


@question("FileSalles.defiler", requires="test_ordre")
def test_piles(student):
    """Laisse les deux piles dans l'état que décrit l'énoncé."""
    f = student.FileSalles()
    for x in (7, 0, 5, 3):
        f.enfiler(x)
    f.defiler()
    f.enfiler(2)
    f.defiler()
    close({"entree": f.entree, "sortie": f.sortie}, {"entree": [2], "sortie": [3, 5]})


MUSEE = [[4, 1], [0, 2, 5], [3, 1], [2, 7], [5, 0], [1, 6, 4], [7, 5], [6, 3, 8], [7], []]


@question("ordre_salles_defilees")
def test_salles(student, variant):
    """Donne les salles dans l'ordre où elles sont défilées."""
    ordre = list(variant.ISSUES)
    for s in ordre:
        ordre.extend([v for v in MUSEE[s] if v not in ordre])
    short_answer(student["ordre_salles_defilees"], ordre)


ANNEAU = [[1, 4], [2, 0], [1, 3], [4, 2], [3, 0]]
DEUX_AILES = [[2], [3], [4, 0], [1], [2]]
# From room 0, both issues are 2 doors away, and the smaller neighbour leads to the larger issue.
CROISE = [[2, 1], [4, 0], [0, 3], [2], [1]]
TRIANGLES = [[3, 1, 2], [0, 2], [1, 0, 5], [4, 0], [5, 3], [2, 4]]
CAS = [
    ([[]], [0]),
    ([[1], [0]], [1]),
    *[(ANNEAU, issues) for issues in ([0], [3], [4, 1])],
    *[(DEUX_AILES, issues) for issues in ([0], [3], [1, 4])],
    (CROISE, [3, 4]),
    *[(TRIANGLES, issues) for issues in ([4], [1], [0, 5, 3])],
    *[(MUSEE, issues) for issues in ([8], [4], [2, 6])],
]


@question("distances_aux_issues")
def test_une_issue(student, reference):
    """Renvoie les distances lorsqu'il n'y a qu'une issue."""
    inputs = [(plan, issues) for plan, issues in CAS if len(issues) == 1]
    agrees(student.distances_aux_issues, reference.distances_aux_issues, inputs)


@question("distances_aux_issues")
def test_distances(student, reference):
    """Renvoie les distances à l'issue la plus proche lorsqu'il y en a plusieurs."""
    inputs = [(plan, issues) for plan, issues in CAS if len(issues) > 1]
    agrees(student.distances_aux_issues, reference.distances_aux_issues, inputs)


DEPARTS = [(plan, issues, s) for plan, issues in CAS for s in range(len(plan))]


@question("itineraire_evacuation")
def test_longueur(student, reference):
    """Renvoie le bon nombre de salles, et aucune s'il n'y a pas de chemin."""
    agrees(student.itineraire_evacuation, reference.itineraire_evacuation, DEPARTS, key=len)


@question("itineraire_evacuation", weight=2)
def test_itineraire(student, reference):
    """Renvoie les salles traversées, en choisissant à chaque pas le plus petit numéro."""
    agrees(student.itineraire_evacuation, reference.itineraire_evacuation, DEPARTS)
