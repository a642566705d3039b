"""The marks of `n_reines`: right code earns them however it is written, wrong code does not."""

import json
import re

import pytest

from grader.exercise.model import LEVELS
from grader.exercise.skeleton import notebook, script
from grader.marking.marker import Marker
from grader.messages import Language
from tests.bank.test_n_reines_mistakes import EXPRESSIONS, LOOPS
from tests.support import QUEENS, edited, lost, mark, question, text

LINE = 'f"n = {n:2} : {nombre:5}"'
FREE = "c not in colonnes and d not in differences and s not in sommes"
BOARD = '["." * c + "Q" + "." * (n - 1 - c) for c in solution]'
SETS = "set(), set(), set()"

# Answers to question 7, as they are written at level `write`.
FLAGS = """
    def resoudre_n_reines(n):
        if n in (2, 3):
            return []
        C, D, S = [False] * n, [False] * (2 * n), [False] * (2 * n)
        grille, tous, non = [["."] * n for _ in range(n)], [], False
        def placer(l):
            if l == n:
                return tous.append(tuple("".join(ligne) for ligne in grille))
            for c in range(n):
                if C[c] == D[l - c + n] == S[l + c] == non:
                    C[c] = D[l - c + n] = S[l + c] = True
                    grille[l][c] = "Q"
                    placer(l + 1)
                    grille[l][c] = "."
                    C[c] = D[l - c + n] = S[l + c] = False
        placer(0)
        return tous
    """
BITS = """
    def resoudre_n_reines(n):
        def suites(rows, c, d, s):
            if len(rows) == n:
                yield rows
            free = ~(c | d | s) & (1 << n) - 1
            while free:
                bit = free & -free
                free -= bit
                row = format(bit, f"0{n}b").replace("0", ".").replace("1", "Q")
                yield from suites([*rows, row], c | bit, (d | bit) << 1, (s | bit) >> 1)
        return list(suites([], 0, 0, 0))
    """
STACK = """
    def resoudre_n_reines(n):
        tous, pile = [], [([], (frozenset(), frozenset(), frozenset()))]
        while pile:
            lignes, pris = pile.pop()
            l = len(lignes)
            if l == n and lignes not in tous:
                tous.append(lignes)
            for c in range(n):
                cles = (c, l - c, l + c)
                if all(cle not in ensemble for cle, ensemble in zip(cles, pris)):
                    ligne = "".join("Q" if j == c else "." for j in range(n))
                    pile.append((lignes + [ligne], [e | {k} for e, k in zip(pris, cles)]))
        return tous
    """
CLASS = """
    from collections import defaultdict

    class Plateau:
        def __init__(self):
            self.pris = defaultdict(int)
        def marquer(self, l, c, pas):
            for cle in [("c", c), ("d", l - c), ("s", l + c)]:
                self.pris[cle] += pas
        def libre(self, l, c):
            return self.pris["c", c] + self.pris["d", l - c] + self.pris["s", l + c] == 0

    def chercher(plateau, n, lignes):
        if len(lignes) == n:
            return [lignes]
        tous, l = [], len(lignes)
        for c in range(n):
            if plateau.libre(l, c):
                plateau.marquer(l, c, 1)
                tous += chercher(plateau, n, lignes + [f"{'.' * c + 'Q':.<{n}}"])
                plateau.marquer(l, c, -1)
        return tous

    def resoudre_n_reines(n: int) -> list:
        return chercher(Plateau(), n, [])
    """
NAMESAKES = """
    def resoudre_n_reines(n):
        tous, solution = [], [0] * n
        libres, differences, sommes = set(range(n)), dict(), dict()
        def verifier_diagonales(l, c):
            return True not in [l - c in differences, l + c in sommes.keys()]
        def placer(l):
            if len(libres) == 0:
                tous.append(["".join(".Q"[j == c] for j in range(n)) for c in solution])
            for c in sorted(libres):
                if verifier_diagonales(l, c):
                    solution[l] = differences[l - c] = sommes[l + c] = c
                    libres.remove(c)
                    placer(l + 1)
                    libres.add(c)
                    del differences[l - c], sommes[l + c]
        placer(0)
        return tous
    """


def answering_7(code, copy=QUEENS):
    return re.sub(r"(?m)^def resoudre_n_reines.*\n(( .*)?\n)*", lambda _: text(code), copy)


# fmt: off
RIGHT_COPIES = {
    "loops": LOOPS,
    "expressions": EXPRESSIONS,
    "flags": answering_7(FLAGS, edited(LOOPS, ":>7}", ":>7,}")),
    "bits": answering_7(BITS, edited(EXPRESSIONS, "p.copy()", "[*p]")),
    "stack": answering_7(STACK, edited(QUEENS, "solution[:]", "[c for c in solution]")),
    "class": answering_7(CLASS, edited(LOOPS, "for x in range(n):\n            if not",
                                       "for x in range(n)[::-1]:\n            if not")),
    "namesakes": answering_7(NAMESAKES, edited(QUEENS, "range(ligne)", "range(ligne - 1, -1, -1)")),
    "copy module": "import copy\n" + edited(QUEENS, "solution[:]", "copy.deepcopy(solution)",
                                            "colonnes.remove(c)", "colonnes.difference_update({c})"),
    "talkative": edited(QUEENS, "    return True\n\n\n", "    print(solution)\n    return True\n\n\n",
                        "resultats = []", 'print("12 tailles, de 1 à 12")\nresultats = []')
    + "print(resultats, resoudre_n_reines(8))\nimport grader; grader.check()\n",
    "guarded": edited(EXPRESSIONS, "tailles = range", 'if __name__ == "__main__":\n tailles = range',
                      "\nnombres =", "\n nombres =", "\nresultats", "\n resultats",
                      "\nprint", "\n print", "40_320", '"40 320"'),
}
RIGHT_LINES = [
    'f"{n}\\t{nombre:>5}"',
    'f"Pour n = {n:<2}, il y a {nombre:6} solution" + "s" * (nombre > 1)',
    'f"{n:2} | {nombre:7,}".replace(",", " ")',
    'f"{n:2} | {nombre:7,}".replace(",", "\\u202f")',
    'f"{n:3}{nombre:.>12}"',
    'f"{n:02} {nombre:05}"',
    'f"{n = :2} {nombre = :5}"',
    'f"n={n}".ljust(6), f"{nombre}".rjust(5)',
    'f"{n:2} ({0.0:.2f} s) {nombre:8.0f}"',
    'f"{n:2} reines, {n * n:3} cases : {nombre:5}\\n" + "-" * 30',
    'f"{n}:{nombre:{10 - len(str(n))}}"',
]
# The question, what it still earns, and the edits.
WRONG_COPIES = [
    ("verifier_diagonales", 1, ["abs(solution[i] - solution[j])", "solution[j] - solution[i]"]),
    ("verifier_diagonales", 0, ["== j - i", "== j - i < 4"]),
    ("brute_force_n_reines", 0, ["permutations(range(n))", "backtracking_n_reines(n)"]),
    ("est_securisee", 1, ["== ligne - i", "== ligne - i < 5"]),  # right on every board up to n = 5
    ("est_securisee", 2, ["solution[i] == colonne", "False"]),
    ("placer", 2, ["solution[:]", "solution"]),
    ("placer", 3, ["solution[ligne] = -1", "pass"]),
    ("placer", 0, ["ligne == n:\n            sol", "ligne == n - 1:\n            sol"]),
    ("resultats", 1.5, ["range(1, 13)", "range(1, 9)"]),
    ("resultats", 0, ["len(backtracking_n_reines(n))",
                      "[1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200][n - 1]"]),
    ("resultats", 2.5, ["{nombre:5}", "{nombre:^5}"]),
    ("resultats", 1.5, [LINE, 'f"{nombre:5} solutions pour n = {n:2}"']),
    ("resoudre_n_reines", 0, ["sommes.remove(s)", "pass"]),
    ("resoudre_n_reines", 2.5, ["return echiquiers",
                                f"return [{BOARD} for solution in backtracking_n_reines(n)]"]),
    ("nb_cases_testees", 0, ["15720", "15, 720"]),
    ("cout_force_brute", 0, ['"C"', '"A B C D"']),
]
SCANS = {
    "rows": [FREE, "all(q != c and abs(q - c) != ligne - i for i, q in enumerate(solution[:ligne]))"],
    "free columns": ["for c in range(n)", "for c in set(range(n)) - colonnes", FREE,
                     "all(solution[i] not in (i - d, s - i) for i in range(ligne))"],
    "distances": ["for c in range(n)", "for c in set(range(n)) - colonnes", FREE,
                  "all(abs(solution[i] - c) != abs(i - ligne) for i in range(ligne))"],
    "lists": [SETS, "list(), set(), set()", "colonnes.add", "colonnes.append"],
    "a set made anew": ["not in colonnes", "not in set(solution[:ligne])"],
    "a generator": ["not in sommes", "not in (i + solution[i] for i in range(ligne))"],
    "a loop over a set": ["c not in colonnes", "all([x != c for x in colonnes])"],
}
# fmt: on


@pytest.mark.parametrize("name", RIGHT_COPIES)
def test_a_right_copy_earns_everything(any_marker, name):
    result = mark(any_marker, RIGHT_COPIES[name])
    assert {(q.status, q.feedback) for q in result.questions} == {("passed", "")}


@pytest.mark.parametrize(("name", "score", "edits"), WRONG_COPIES)
def test_a_wrong_copy_loses_on_its_own_question_only(any_marker, name, score, edits):
    result = mark(any_marker, edited(QUEENS, *edits))
    assert lost(result) == {name: "failed"}
    assert question(result, name).score == score


@pytest.mark.parametrize("line", RIGHT_LINES)
def test_the_twelve_lines_are_found_whatever_their_wording(marker, public, line):
    for checks in (marker, public):
        assert lost(mark(checks, edited(QUEENS, LINE, line), only=["resultats"])) == {}


@pytest.mark.parametrize("name", SCANS)
def test_right_boards_found_by_scanning_lose_a_part_of_question_7(marker, name):
    result = mark(marker, edited(QUEENS, *SCANS[name]), only=["resoudre_n_reines"])
    assert result.score == 2.5


def test_numpy_may_hold_the_boards_and_the_counts(marker):
    copy = "import numpy as np\n" + edited(
        QUEENS,
        *("solution[:]", "np.array(solution)", "abs(solution[i] - c", "np.abs(solution[i] - c"),
        *("resultats.append(nombre)", "resultats = np.append(resultats, nombre)"),
    )
    assert lost(mark(marker, copy, only=["est_securisee", "placer", "resultats"])) == {}


def test_est_securisee_only_meets_boards_that_the_search_reaches(marker):
    demanding = (
        "assert set(solution[ligne:]) == {-1} and verifier_diagonales(solution[:ligne])\n"
        "        for i in range(ligne):"
    )
    copy = edited(QUEENS, "for i in range(ligne):", demanding)
    assert lost(mark(marker, copy, only=["est_securisee"])) == {}


def test_a_mistake_that_only_shows_for_seven_queens_is_found(marker):
    copy = edited(QUEENS, "solution[i] == colonne", "solution[i] == colonne and ligne - i < 6")
    [result] = mark(marker, copy, only=["est_securisee"]).questions
    assert "backtracking_n_reines(7)" in result.feedback


def test_the_solution_earns_20_as_a_script_and_as_a_notebook(any_marker):
    cells = [{"cell_type": "code", "source": cell} for cell in QUEENS.split("\n\n\n")]
    assert mark(any_marker, QUEENS).mark == 20
    assert mark(any_marker, json.dumps({"cells": cells}), "copie.ipynb").mark == 20


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("form", [script, notebook])
def test_the_skeleton_earns_nothing(marker, queens, form, level):
    result = mark(marker, form(queens, Language(), level))
    assert (result.score, set(lost(result).values())) == (0, {"unanswered"})


def returning(diagonals, permutations, safe, boards, strings):
    return text(f"""
        def verifier_diagonales(solution):
            return {diagonals}
        def brute_force_n_reines(n):
            return {permutations}
        def backtracking_n_reines(n):
            def est_securisee(solution, ligne, colonne):
                return {safe}
            def placer(solution, ligne):
                return {boards}
            return placer([-1] * n, 0)
        def resoudre_n_reines(n):
            return {strings}
        """)


@pytest.mark.parametrize("constant", ["True", "False", "[]", "0"])
def test_a_constant_earns_nothing(marker, constant):
    assert mark(marker, returning(*[constant] * 5) + f"resultats = {constant}\n").score == 0


def test_a_table_of_the_public_examples_earns_nothing(marker, public):
    boards = "{1: [[0]], 4: [[1, 3, 0, 2], [2, 0, 3, 1]]}.get(n, [])"
    copy = returning(
        "solution in ([0], [1, 3, 0, 2], [1, 4, 2, 0, 3])",
        boards,
        "(ligne, colonne) in [(0, 2), (1, 3), (2, 0)]",
        boards,
        f"[{BOARD} for solution in {boards}]",
    )
    copy += "resultats = list(range(10, 121, 10))\nfor x in resultats: print(x // 10, x)\n"
    passed = [q.label for q in mark(public, copy).questions if q.status == "passed"]
    assert passed == ["1", "2", "3", "4", "6", "7"]
    assert mark(marker, copy).score == 0


SHORT_ANSWERS = ("nb_permutations", "nb_cases_testees", "cout_force_brute", "memoire_ensembles")
UNCHECKED = dict.fromkeys(SHORT_ANSWERS, "to_review")


@pytest.fixture(scope="module")
def public(queens):
    with Marker(queens, hidden=False) as marker:
        yield marker


@pytest.mark.parametrize("name", RIGHT_COPIES)
def test_the_public_checks_accept_every_right_copy(public, name):
    assert lost(mark(public, RIGHT_COPIES[name])) == UNCHECKED


def test_the_public_checks_cannot_tell_a_right_short_answer_from_a_wrong_one(public):
    copy = edited(QUEENS, "40320", "7", "15720", "7", '"C"', '"A"', '"B"', '"A"')
    assert lost(mark(public, copy)) == UNCHECKED
