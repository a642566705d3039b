"""Each known mistake of `n_reines`, made by two students who write unlike the solution."""

import pytest

from grader.exercise.answers import read_known_answers
from grader.marking.facts import KnownMistake
from tests.support import QUEENS, edited, lost, mark

LOOPS = """
import itertools

def verifier_diagonales(t):
    a = 0
    while a < len(t):
        b = a + 1
        while b < len(t):
            if abs(t[b] - t[a]) == b - a:
                return False
            b += 1
        a += 1
    return True

def brute_force_n_reines(taille):
    bonnes = []
    for ordre in itertools.permutations(list(range(0, taille))):
        if verifier_diagonales(ordre) == True:
            bonnes = bonnes + [ordre]
    return bonnes

def backtracking_n_reines(n):
    solutions = []
    def est_securisee(t, y, x):
        sure = True
        for k in range(0, y):
            if t[k] == x or t[k] + k == x + y or t[k] - k == x - y:
                sure = False
        return sure
    def placer(t, y):
        if y >= n:
            solutions.append(list(t))
            return
        for x in range(n):
            if not est_securisee(t, y, x):
                continue
            t[y] = x
            placer(t, 1 + y)
            t[y] = -1  # retire
    placer([-1] * n, 0)
    return solutions

resultats = []
k = 1
while k <= 12:
    total = len(backtracking_n_reines(k))
    resultats += [total]
    print(f"{k:>2} reines : {total:>7}")
    k += 1

def resoudre_n_reines(n):
    tous, pile, C, D, S = [], [], set(), set(), set()
    def placer(y):
        if y == n:
            tous.append(["." * x + "Q" + "." * (n - x - 1) for x in pile])
        for x in range(n):
            d, s = x - y, x + y
            if x in C or d in D or s in S:
                continue
            pile.append(x); C.add(x); D.add(d); S.add(s)
            placer(y + 1)
            pile.pop()
            C.discard(x); D.discard(d); S.discard(s)
    placer(0)
    return tous

import math
nb_permutations = math.factorial(8)
nb_cases_testees = (2057 - 92) * 8
cout_force_brute = 'c'
memoire_ensembles = 'b'
"""

EXPRESSIONS = """
from itertools import combinations, permutations

def verifier_diagonales(p):
    paires = combinations(enumerate(p), 2)
    return not any(d - c in (j - i, i - j) for (i, c), (j, d) in paires)

def brute_force_n_reines(n):
    return [p for p in permutations(range(n)) if verifier_diagonales(p)]

def est_securisee(p, l, c):
    return all(q != c and abs(c - q) != l - i for i, q in enumerate(p[:l]))

def backtracking_n_reines(n):
    solutions = []
    def placer(p, l):
        if l == len(p):
            solutions.append(p.copy())
        else:
            for c in [c for c in range(n) if est_securisee(p, l, c)]:
                p[l] = c
                placer(p, l + 1)
            p[l] = -1
    placer([-1] * n, 0)
    return solutions

tailles = range(1, 13)
nombres = {n: len(backtracking_n_reines(n)) for n in tailles}
resultats = list(nombres.values())
print("\\n".join(f"{n:02d} -> {x:6d}" for n, x in nombres.items()))

def resoudre_n_reines(n):
    def suites(p, cs, ds, ss):
        l = len(p)
        if l == n:
            yield [("." * c + "Q").ljust(n, ".") for c in p]
        for c in range(n):
            if not (c in cs or l - c in ds or l + c in ss):
                yield from suites(p + [c], cs | {c}, ds | {l - c}, ss | {l + c})
    return list(suites([], set(), set(), set()))

nb_permutations = 40_320
nb_cases_testees = 15720.0
cout_force_brute = "(C)"
memoire_ensembles = " B "
"""

DIAGONALS = "t[k] + k == x + y or t[k] - k == x - y"
ROWS = '["." * x + "Q" + "." * (n - x - 1) for x in pile]'
PADDED = '[("." * c + "Q").ljust(n, ".") for c in p]'
SEARCH = "list(suites([], set(), set(), set()))"

# By question: words of the explanation, then the edits to LOOPS and to EXPRESSIONS.
# fmt: off
MISTAKES = {
    "verifier_diagonales": [
        ("qui descendent", ["abs(t[b] - t[a])", "t[b] - t[a]"], ["(j - i, i - j)", "[j - i]"]),
        ("qui montent", ["abs(t[b] - t[a])", "t[a] - t[b]"], ["(j - i, i - j)", "[i - j]"]),
        ("refuse toutes", ["b = a + 1", "b = a"],
         ["combinations(enumerate(p), 2)", "[(a, b) for a in enumerate(p) for b in enumerate(p)]"]),
        ("accepte toutes", ["b = a + 1", "b = len(t)"], ["d - c in (j - i, i - j)", "c == d"]),
        ("lignes voisines", ["b += 1", "break"], ["in (j - i, i - j)", "in (1, -1) and j == i + 1"]),
        ("dernière ligne", ["b < len(t)", "b < len(t) - 1"], ["enumerate(p),", "enumerate(p[:-1]),"]),
        ("ligne 0", ["a += 1", "return True"], ["in paires", "in paires if i == 0"]),
    ],
    "brute_force_n_reines": [
        ("de 1 à n", ["(0, taille)", "(1, taille + 1)"], ["[p for", "[[c + 1 for c in p] for"]),
        ("n - 1 reines", ["(0, taille)", "(0, taille - 1)"], ["(range(n))", "(range(n)[:-1])"]),
        ("rien ne les trie", ["(ordre) == True", " != False"], [" if verifier_diagonales(p)", ""]),
        ("écarter", ["== True", "== False"], ["if verifier", "if not verifier"]),
        ("première solution", ["+ [ordre]", "or [ordre]"], ["diagonales(p)]", "diagonales(p)][:1]"]),
        ("bout à bout", ["[ordre]", "list(ordre)"],
         ["[p for", "[c for", "diagonales(p)]", "diagonales(p) for c in p]"]),
    ],
    "est_securisee": [
        ("à gauche de la case", ["t[k] + k == x + y or ", ""], ["abs(c - q)", "c - q"]),
        ("à droite de la case", [" or t[k] - k == x - y", ""], ["abs(c - q)", "q - c"]),
        ("pas la colonne", ["t[k] == x or ", ""], ["q != c and ", ""]),
        ("aucune menace", [f" or {DIAGONALS}", ""], ["!= l - i", "!= i - l"]),
        ("encore vides", ["range(0, y)", "range(n)"], ["l - i for", "abs(l - i) for", "p[:l]", "p"]),
        ("juste au-dessus", ["(0, y)", "(0, y - 1)"], ["(p[:l])", "(p[:l][:-1])"]),
        ("toute première", ["(0, y)", "(y - 1, 0, -1)"], ["(p[:l])", "(p[1:l], 1)"]),
        ("ligne précédente", [DIAGONALS, "t[y - 1] in (x - 1, x + 1)"],
         ["abs(c - q) != l - i", "(abs(c - q), l - i) != (1, 1)"]),
    ],
    "placer": [
        ("que des -1", ["list(t)", "t"], ["solutions.append(p.copy())", "solutions.extend([p])"]),
        ("De plus", ["list(t)", "t", "t[y] = -1", ""], ["p.copy()", "p", "p[l] = -1", "p[l] == -1"]),
        ("restent dans la liste", ["t[y] = -1", ""], ["p[l] = -1", "p[l] == -1"]),
        ("contiennent 0", ["t[y] = -1", "t[y] -= x"], ["    p[l] = -1", "        p[l] *= 0"]),
        ("trop tôt", ["y >= n", "y + 1 >= n"], ["l == len(p)", "l == len(p) - 1"]),
        ("jamais enregistrée", ["y >= n", "y > n"], ["solutions.append(p.copy())", "p.copy()"]),
        ("première case sûre", ["  # retire", "; return"], ["(p, l, c)]", "(p, l, c)][:1]"]),
    ],
    "resultats": [
        ("n = 12 manque", ["k <= 12", "k < 12"], ["range(1, 13)", "range(12)[1:]"]),
        ("de 0 à 11", ["k = 1", "k = 0", "k <= 12", "k < 12"], ["range(1, 13)", "range(0, 12)"]),
        ("valeur de trop", ["k = 1", "k = 0"], ["range(1, 13)", "range(0, 13)"]),
        ("les tailles", ["[total]", "[k]"], ["nombres.values()", "nombres"]),
        ("accolades", ['(f"', '("'], ['(f"', '("']),
        ("ni n ni", ['f"{k:>2} reines : {total:>7}"', "k, total"], [":02d", "", ":6d", ""]),
        ("à partir de n = 10", [":>2", ""], [":02d", ":d"]),
        ("y finir", [":>7", ":<7"], [":6d", ":d"]),
        ("débordent", [":>7", ":>4"], [":6d", ":04d"]),
    ],
    "resoudre_n_reines": [
        ("son signe", ["x - y, x", "abs(x - y), x"],
         ["l - c in", "abs(l - c) in", "{l - c}", "{l - c, c - l}"]),
        ("qui montent", ["; S.add(s)", ""], ["ss | {l + c}", "ss"]),
        ("qui descendent", ["; D.add(d)", ""], [" or l - c in ds", ""]),
        ("première impasse", ["C.discard(x); D.discard(d); S.discard(s)", ""],
         ["cs | {c}, ds | {l - c}, ss | {l + c}",
          "cs.add(c) or cs, ds.add(l - c) or ds, ss.add(l + c) or ss"]),
        ("point de trop", ["n - x - 1", "n - x"], ["ljust(n,", "ljust(n + 1,"]),
        ("numéros de colonnes", [ROWS, "tuple(pile)"], [PADDED, "p"]),
        ("fonction précédente",
         ["return tous", f"return [{ROWS} for pile in brute_force_n_reines(n)]"],
         [SEARCH, f"[{PADDED} for p in backtracking_n_reines(n)]"]),
        ("dans une liste", ["x in C", "pile.count(x)"], ["c in cs", "c in p"]),
        ("encore comparée", ["d in D or s in S", "any(d == q - i or s == q + i for i, q in enumerate(pile))"],
         ["c in cs or l - c in ds or l + c in ss", "not est_securisee(p, l, c)"]),
    ],
    "nb_permutations": [
        ("se répète", ["math.factorial(8)", "pow(8, 8)"], ["40_320", "16777216"]),
        ("retenues", ["math.factorial(8)", "len(backtracking_n_reines(8))"], ["40_320", '"92"']),
        ("de cases", ["math.factorial(8)", "8 * 8"], ["40_320", "64.0"]),
    ],
    "nb_cases_testees": [
        ("tous les appels", ["(2057 - 92) * 8", "8 * 2057"], ["15720.0", "16456"]),
        ("plus d'une fois", ["(2057 - 92) * 8", "-92 + 2057"], ["15720.0", "1965"]),
    ],
    "cout_force_brute": [
        ("temps constant", ["'c'", "'d'"], ['"(C)"', '"(D)"']),
        ("parties", ["'c'", "'b'"], ['"(C)"', '"B."']),
    ],
    "memoire_ensembles": [
        ("toutes les cases", ["memoire_ensembles = 'b'", "memoire_ensembles = 'c'"], ['" B "', '" C"']),
        ("temps de calcul", ["memoire_ensembles = 'b'", "memoire_ensembles = 'd'"], ['" B "', '"D)"']),
    ],
}
# fmt: on


@pytest.mark.parametrize("copy", [LOOPS, EXPRESSIONS], ids=["loops", "expressions"])
def test_without_their_mistakes_both_students_earn_everything(marker, copy):
    result = mark(marker, copy)
    assert lost(result) == {}
    assert not any(question.diagnosis for question in result.questions)


@pytest.mark.parametrize(
    ("name", "words", "copy", "edits"),
    [
        pytest.param(name, words, copy, edits, id=f"{name}-{index}-{style}")
        for name, mistakes in MISTAKES.items()
        for index, (words, *ways) in enumerate(mistakes)
        for style, copy, edits in zip("ab", [LOOPS, EXPRESSIONS], ways, strict=True)
    ],
)
def test_a_known_mistake_gets_its_own_message(marker, queens, name, words, copy, edits):
    [expected] = [
        v.say for v in read_known_answers(queens) if v.question == name and words in v.say
    ]
    [result] = mark(marker, edited(copy, *edits), only=[name]).questions
    assert result.score < result.max
    assert result.diagnosis == expected


def test_every_known_mistake_is_tried_above(queens):
    for variant in filter(lambda variant: variant.say, read_known_answers(queens)):
        assert any(words in variant.say for words, *_ in MISTAKES[variant.question]), variant.say


def test_no_listed_right_answer_gets_a_message(marker, queens):
    for variant in filter(lambda variant: not variant.say, read_known_answers(queens)):
        [result] = mark(marker, variant.source, only=[variant.question]).questions
        assert (result.status, result.feedback) == ("passed", ""), variant.line


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("verifier_diagonales", "== j - i", "== j - i != 2"),
        ("brute_force_n_reines", "if verifier_diagonales(p)", "if verifier_diagonales(p) and p[0]"),
        ("est_securisee", "range(ligne)", "range(1, ligne, 2)"),
        ("est_securisee", "== ligne - i", "== ligne - i > 1"),
        ("placer", "colonne in range(n)", "colonne in range(0, n, 2)"),
        ("resultats", "resultats.append(nombre)", "resultats.append(2 * nombre)"),
        ("resoudre_n_reines", '"Q"', '"R"'),
        ("nb_permutations", "40320", "40321"),
    ],
)
def test_an_unknown_mistake_gets_no_guess(marker, name, old, new):
    [result] = mark(marker, edited(QUEENS, old, new), only=[name]).questions
    assert result.status == "failed"
    assert not any(isinstance(fact, KnownMistake) for fact in result.facts)


def test_no_explanation_gives_a_short_answer_away(queens):
    told = "".join(variant.say.replace(" ", "") for variant in read_known_answers(queens))
    assert not any(secret in told for secret in ["40320", "15720", "8!", '"C"', '"B"'])
