"""A rule of method in the teacher's statement is enforced, and nothing else is taken for one."""

import ast

import pytest

from grader.authoring.importing.checking.methods import Method
from tests.support import lost, mark, question, text

SHEET = """
    # Question 1. Écrire maximum(L), qui renvoie le plus grand élément de L, sans utiliser max.
    def maximum(L):
        m = L[0]
        for x in L:
            if x > m:
                m = x
        return m

    print(maximum([3, -8, 2]))

    # Question 2. Écrire une fonction récursive fact(n), qui renvoie n!.
    def fact(n):
        if n == 0:
            return 1
        return n * fact(n - 1)

    print(fact(5))
    """
FACT = "def fact(n):\n    return n * fact(n - 1) if n else 1\n"


def test_a_forbidden_function_earns_nothing_and_the_teacher_is_told(teacher):
    marker = teacher.marker(SHEET)
    assert "une réponse qui utilise max est refusée" in teacher.said
    for body in ("max(L)", "np.max(L)", "np.array(L).max()"):
        result = mark(marker, f"import numpy as np\ndef maximum(L):\n    return {body}\n{FACT}")
        assert lost(result) == {"maximum": "failed"}
        assert question(result, "maximum").score == 0
    own_variable = text("""
        def maximum(L):
            max = L[0]
            for x in L:
                if x > max:
                    max = x
            return max
        """)
    assert not lost(mark(marker, own_variable + FACT))


def test_a_loop_is_not_a_recursive_function(teacher):
    loop = "def fact(n):\n    p = 1\n    for k in range(n):\n        p *= k + 1\n    return p\n"
    copy = "def maximum(L):\n    return sorted(L)[-1]\n" + loop
    assert lost(mark(teacher.marker(SHEET), copy)) == {"fact": "failed"}


def test_the_rule_of_one_function_is_not_put_on_its_neighbour(teacher):
    teacher.marker("""
        # Question 1. Écrire petit(a, b) sans utiliser min, puis ecart(a, b).
        def petit(a, b):
            return a if a < b else b

        def ecart(a, b):
            return abs(a - b)

        print(petit(1, 2), ecart(1, 2))
        """)
    assert "avoids" not in teacher.reads("test_hidden.py")


@pytest.mark.parametrize(
    ("statement", "forbidden"),
    [
        ("Sans utiliser la fonction `max` ni `min()`, écrire f.", ["max", "min"]),
        ("On s'interdit sorted et la méthode sort.", ["sorted", "sort"]),
        ("On n’utilisera pas\nnp.sum. max est permis.", ["np.sum"]),
        ("sans se servir de math.factorial", ["math.factorial"]),
        ("sans utiliser de liste, mais avec sum", []),
        ("sans utiliser len", []),  # the solution does
        ("On pourra utiliser max.", []),
    ],
)
def test_what_a_statement_forbids(statement, forbidden):
    solution = ast.parse("def f(L):\n    return len(L)").body[0]
    assert Method.read(statement, solution).forbidden == forbidden


def test_recursion_that_is_only_allowed_is_not_required():
    solution = ast.parse(FACT).body[0]
    assert not Method.read("Écrire une fonction récursive ou itérative.", solution).is_recursive
