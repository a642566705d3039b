import ast
import marshal
import pickle
import re
from collections.abc import Mapping, Set
from functools import cache
from itertools import combinations, permutations

import pytest

from grader.checks import Failure, Picture, agrees

question = pytest.mark.question


def menace(a, b):
    """How the squares a and b, the first one higher, see each other."""
    rows, columns = b[0] - a[0], b[1] - a[1]
    return {0: "colonne", rows: "descendante", -rows: "montante"}.get(columns)


def echiquier(solution, marked, caption, tested=None):
    rows = [["Q" if c == queen else "." for c in range(len(solution))] for queen in solution]
    if tested:
        rows[tested[0]][tested[1]] = "?"
    return Picture(rows, marked, caption)


def dessin_reines(solution):
    for pair in combinations(enumerate(solution), 2):
        if menace(*pair):
            return echiquier(solution, pair, "Les deux reines marquées se menacent :")
    return echiquier(solution, [], "Ici, aucune reine n'en menace une autre :")


def dessin_case(solution, ligne, colonne):
    square = (ligne, colonne)
    for queen in enumerate(solution[:ligne]):
        if menace(queen, square):
            caption = "La reine marquée menacerait une reine posée sur la case « ? » :"
            return echiquier(solution, [queen, square], caption, square)
    return echiquier(solution, [square], "Aucune reine ne menace la case « ? » :", square)


def conflit(p):
    """The first kind of conflict that a permutation has."""
    if len({c - i for i, c in enumerate(p)}) < len(p):
        return "descendante"
    return "montante" if len({c + i for i, c in enumerate(p)}) < len(p) else None


def plateaux(n):
    """Every board that the search extends, its next row, and the first threat on each square."""
    boards = [()]
    for queens in boards:
        ligne = len(queens)
        if ligne < n:
            threats = {c - (ligne - i): "montante" for i, c in enumerate(queens)}
            threats.update({c + (ligne - i): "descendante" for i, c in enumerate(queens)})
            threats.update(dict.fromkeys(queens, "colonne"))
            boards += [(*queens, c) for c in range(n) if c not in threats]
            yield queens + (-1,) * (n - ligne), ligne, tuple(map(threats.get, range(n)))


PERMUTATIONS = tuple((p, conflit(p)) for n in range(1, 7) for p in permutations(range(n)))
PLATEAUX = tuple(tuple(plateaux(n)) for n in range(8))


def diagonales(student, reference, kind):
    inputs = [(list(p),) for wanted in (None, kind) for p, own in PERMUTATIONS if own == wanted]
    agrees(student.verifier_diagonales, reference.verifier_diagonales, inputs, draw=dessin_reines)


def cases(student, reference, kind):
    """Safe squares, and those under one kind of threat, on every board up to n = 7."""

    @cache
    def squares(n):
        boards = [(list(board), ligne, threats) for board, ligne, threats in PLATEAUX[n]]
        return [
            (board, ligne, colonne)
            for wanted in (None, kind)
            for board, ligne, threats in boards
            for colonne, threat in enumerate(threats)
            if threat == wanted
        ]

    for n in range(1, 8):
        answer, model = student.est_securisee.inside(n), reference.est_securisee.inside(n)
        if answer.map(squares(n)) != model.map(squares(n)):
            # Different mistakes look alike on the smallest board that shows them.
            on_a_large_board = student.est_securisee.inside(6).map(squares(6))
            try:
                agrees(answer, model, squares(n), draw=dessin_case)
            except Failure as failure:
                failure.behaviour = failure.behaviour, on_a_large_board
                raise
            raise Failure("Les mêmes appels ne donnent pas toujours la même réponse.")


@question("verifier_diagonales")
def test_diagonales_descendantes(student, reference):
    """Accepte les solutions, et refuse deux reines sur une diagonale qui descend vers la droite."""
    diagonales(student, reference, "descendante")


@question("verifier_diagonales")
def test_diagonales_montantes(student, reference):
    """Accepte les solutions, et refuse deux reines sur une diagonale qui monte vers la droite."""
    diagonales(student, reference, "montante")


def memes_solutions(obtenues, attendues):
    """Lists or tuples, in any order."""
    obtenues, attendues = sorted(map(list, obtenues)), sorted(attendues)
    if obtenues != attendues:
        n = len(attendues[0]) if attendues else 0
        wrong = [s for s in obtenues if s not in attendues and all(c in range(len(s)) for c in s)]
        drawn = wrong and len(wrong[0]) == (n or len(wrong[0])) <= 8
        picture = dessin_reines(wrong[0]) if drawn else None
        raise Failure(expected=attendues, obtained=obtenues, picture=picture)


def appelle(tree, *questions):
    """Whether the code uses the answer to one of these questions, and not a namesake of its own."""
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    return any(isinstance(node, ast.Name) and node.id in {*questions} - own for node in nodes)


@question("brute_force_n_reines")
@pytest.mark.parametrize("n", range(1, 8))
def test_force_brute(student, reference, n):
    """Renvoie toutes les solutions, chacune une fois, pour n de 1 à 7."""
    answer = student.brute_force_n_reines
    memes_solutions(answer(n), reference.backtracking_n_reines(n))
    if n == 4 and appelle(answer.tree, "backtracking_n_reines", "resoudre_n_reines"):
        raise Failure("La fonction n'examine pas les permutations.", behaviour="appel")


@question("est_securisee")
def test_colonne(student, reference):
    """Accepte les cases sûres, et refuse celles dont la colonne porte une reine."""
    cases(student, reference, "colonne")


@question("est_securisee")
def test_descendante(student, reference):
    """Accepte les cases sûres, et refuse celles que menace une reine placée plus à gauche."""
    cases(student, reference, "descendante")


@question("est_securisee")
def test_montante(student, reference):
    """Accepte les cases sûres, et refuse celles que menace une reine placée plus à droite."""
    cases(student, reference, "montante")


@question("placer", weight=2)
@pytest.mark.parametrize("n", range(1, 9))
def test_solutions(student, reference, n):
    """backtracking_n_reines renvoie toutes les solutions, chacune une fois, pour n de 1 à 8."""
    memes_solutions(student.backtracking_n_reines(n), reference.backtracking_n_reines(n))


@question("placer")
@pytest.mark.parametrize("n", [3, 4, 5, 6])
def test_nombre(student, reference, n):
    """La recherche aboutit autant de fois qu'il y a de solutions."""
    assert len(student.backtracking_n_reines(n)) == len(reference.backtracking_n_reines(n))


@question("placer", requires="test_nombre")
@pytest.mark.parametrize("debut", [[-1, -1], [1, -1, -1, -1], [0, 2, -1, -1, -1]])
def test_liste_rendue(student, debut):
    """Après l'appel, la liste solution est dans l'état où placer l'a trouvée."""
    n = len(debut)
    apres = student.placer.inside(n).run(debut, n - debut.count(-1)).args[0]
    assert apres == debut, "Ces deux listes sont les valeurs de solution après l'appel."


# Invented, so that a typed-in table fails, and of every width up to five digits.
NOMBRES = [37, 0, 815, 64, 0, 4096, 29, 503, 20731, 1908, 76, 13579]


def comptage(student):
    def backtracking_n_reines(n):
        return [list(range(n))] * (NOMBRES[n - 1] if 1 <= n <= 12 else 1)

    return student["resultats"].given(backtracking_n_reines=backtracking_n_reines).run()


def colonnes_de_fin(output, n):
    """Where the count ends, on each line that gives n and then its count."""
    count = r"[\s,._']?".join(f"{NOMBRES[n - 1]:,}".split(","))
    size, count = re.compile(rf"(?<!\d)0*{n}(?!\d)"), re.compile(rf"(?<!\d)0*{count}(?!\d)")
    return {
        found.end()
        for line in output.expandtabs().splitlines()
        if len(line) < 300 and (start := size.search(line))
        for found in count.finditer(line, start.end())
    }


def affichage(student):
    """A wrong bound is charged on `resultats`, and not again on the line that it leaves out."""
    run = comptage(student)
    counts = [1, *NOMBRES]
    bounds = ((first, last) for first in range(3) for last in range(7, 14))
    value = run.value if type(run.value) is list else None
    first, last = next(((a, b) for a, b in bounds if value == counts[a:b]), (1, 13))
    sizes = range(max(first, 1), last)
    return run.output, {n: colonnes_de_fin(run.output, n) for n in sizes}


def extrait(output):
    lines = [line[:70] for line in output.splitlines()[:14]]
    if not lines:
        return "Votre script n'affiche rien."
    return "Avec des nombres de solutions inventés, votre script affiche :\n" + "\n".join(lines)


@question("resultats", weight=1.5)
def test_resultats(student):
    """resultats contient, pour n de 1 à 12, la longueur de backtracking_n_reines(n)."""
    value = comptage(student).value
    value = value.tolist() if hasattr(value, "tolist") else value
    # The counts are made up, and would look wrong beside the true ones: they are not shown.
    if type(value) is not list:
        raise Failure("resultats n'est pas une liste.", behaviour=value)
    if len(value) != len(NOMBRES):
        raise Failure(f"La longueur de resultats est {len(value)}, au lieu de 12.", behaviour=value)
    for n, (obtenu, attendu) in enumerate(zip(value, NOMBRES, strict=True), 1):
        if (obtenu == attendu) is not True:
            reason = f"resultats[{n - 1}] n'est pas la longueur de backtracking_n_reines({n})."
            raise Failure(reason, behaviour=value)


@question("resultats")
def test_affichage(student):
    """Affiche, pour chaque n, une ligne donnant n puis le nombre de solutions."""
    output, ends = affichage(student)
    missing = [n for n in ends if not ends[n]]
    if missing:
        n = missing[0]
        reason = f"Aucune ligne ne donne {n}, puis le nombre de solutions. {extrait(output)}"
        raise Failure(reason, behaviour=(missing, bool(output), "{" in output))


@question("resultats", weight=0.5, requires="test_affichage")
def test_alignement(student):
    """Les nombres de solutions finissent tous dans la même colonne."""
    output, ends = affichage(student)
    if not set.intersection(*ends.values()):
        shifts = [max(ends[n]) - max(ends[2]) for n in ends]
        raise Failure(extrait(output), behaviour=shifts)


def dessin_echiquier(boards, n):
    """The first well-formed board on which two queens attack each other."""
    rows = ["." * c + "Q" + "." * (n - 1 - c) for c in range(n)]
    for board in boards:
        if type(board) is list and len(board) == n and all(row in rows for row in board):
            picture = dessin_reines([rows.index(row) for row in board])
            if picture.marked:
                return picture
    return None


@question("resoudre_n_reines", weight=2.5)
@pytest.mark.parametrize("n", range(1, 8))
def test_echiquiers(student, reference, n):
    """Renvoie tous les échiquiers solutions, chacun une fois, pour n de 1 à 7."""
    attendus, boards = sorted(reference.resoudre_n_reines(n)), student.resoudre_n_reines(n)
    obtenus = sorted(list(board) if type(board) is tuple else board for board in boards)
    if obtenus != attendus:
        raise Failure(expected=attendus, obtained=obtenus, picture=dessin_echiquier(obtenus, n))


EGALITES = ast.Eq | ast.NotEq | ast.In | ast.NotIn


def calls(node, name):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == name


class Sondes(ast.NodeTransformer):
    """Reports the work that no step counts: searching a list, and comparing two queens."""

    def visit_Compare(self, node):
        self.generic_visit(node)
        right, parts = node.comparators[-1], {type(part) for part in ast.walk(node)}
        is_in = isinstance(node.ops[-1], ast.In | ast.NotIn)
        if is_in and not isinstance(right, ast.Tuple | ast.List | ast.Set):
            is_rebuilt = isinstance(right, ast.SetComp) or (
                calls(right, "set") and ast.Slice in parts
            )
            node.comparators[-1] = self.sonde("_parcours" if is_rebuilt else "_recherche", right)
        elif ast.Constant not in parts and isinstance(node.ops[-1], EGALITES):
            # `q - i == d` or `q in (c - k, c + k)`, but not `libre[ligne + c] == oui`.
            sides = [node.left, *getattr(right, "elts", [right])]
            sides += [arg for side in sides if calls(side, "abs") for arg in side.args]
            if any(isinstance(getattr(side, "op", None), ast.Add | ast.Sub) for side in sides):
                return self.sonde("_parcours", node)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "count":
            node.func.value = self.sonde("_recherche", node.func.value)
        return node

    def sonde(self, name, node):
        call = ast.Call(ast.copy_location(ast.Name(name, ast.Load()), node), [node], [])
        return ast.copy_location(call, node)


def sonder(function, code, n):
    """In the worker: how many lists are searched, and how many queens are compared."""
    counts = [0, 0]

    def recherche(where):
        counts[0] += type(where) is not set and not isinstance(where, Set | Mapping | range)
        return where

    def parcours(value):
        counts[1] += 1
        return value

    names = dict(getattr(function, "__wrapped__", function).__globals__)
    names.update(_recherche=recherche, _parcours=parcours)
    exec(marshal.loads(code), names)
    names["resoudre_n_reines"](n)
    return counts


@question("resoudre_n_reines", weight=1.5, requires="test_echiquiers")
def test_temps_constant(student):
    """Teste chaque case en temps constant, grâce aux trois ensembles."""
    answer = student.resoudre_n_reines
    tree = answer.tree
    if appelle(tree, "backtracking_n_reines", "brute_force_n_reines", "verifier_diagonales"):
        raise Failure("La fonction fait appel à une question précédente.", behaviour="appel")
    definitions = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    probed = Sondes().visit(ast.Module(pickle.loads(pickle.dumps(definitions)), []))
    code = marshal.dumps(compile(probed, "<sondes>", "exec"))
    # For n = 6 the search visits 153 boards. What is done once a board is not the test of a square.
    searches, comparisons = answer.through(sonder)(code, 6)
    if searches > 160:
        raise Failure("Tester une case demande de parcourir une liste.", behaviour="liste")
    # It tests 60 squares for n = 4 and 3 584 for n = 7. A scan of the rows costs about one
    # more step a square on the larger board; a constant test, none.
    if comparisons > 320 or answer.run(7).steps / 3584 > answer.run(4).steps / 60 + 0.4:
        raise Failure("Le coût du test d'une case augmente avec n.", behaviour="parcours")


def meme_reponse(obtenue, attendue):
    """`"c"` and `"(C)"` stand for `"C"`, and `"1 000"` for `1000`."""
    lue = "".join(obtenue.split()).strip("().").upper() if type(obtenue) is str else obtenue
    lue = int(lue) if type(lue) is str and lue.isdecimal() else lue
    if type(lue) not in (int, float, str) or lue != attendue:
        raise Failure(obtained=obtenue, behaviour=lue)


@question("nb_permutations")
def test_nb_permutations(student, reference):
    """Donne le nombre de permutations examinées."""
    meme_reponse(student.nb_permutations, reference.nb_permutations)


@question("nb_cases_testees")
def test_nb_cases_testees(student, reference):
    """Donne le nombre d'appels de est_securisee."""
    meme_reponse(student.nb_cases_testees, reference.nb_cases_testees)


@question("cout_force_brute")
def test_cout_force_brute(student, reference):
    """Donne la lettre de la bonne majoration."""
    meme_reponse(student.cout_force_brute, reference.cout_force_brute)


@question("memoire_ensembles")
def test_memoire_ensembles(student, reference):
    """Donne la lettre du bon ordre de grandeur."""
    meme_reponse(student.memoire_ensembles, reference.memoire_ensembles)
