import ast

import pytest

from grader.code.program import Program
from grader.code.slices import Slicer
from tests.support import text

FILES = [
    "N = 3\ndef f(): return N\nN = 4\nx = f()\nN = 5",
    "T = []\nfor i in range(3): T.append(i)\ndef f(): return sum(T)\nx = f()",
    "T = [0]\ndef fill(L): L[0] = 7\nfill(T)\nx = T[0]",
    "def init():\n    global N\n    N = 2\ninit()\nx = N + 1",
    "u, x = 1, 0\nwhile u < 100:\n    u, x = 2 * u, x + 1",
    "x = []\ndef add(k): x.append(k)\nadd(1)\nadd(2)",
    "k = 9\nif k > 10:\n    k = 0\nx = k",
    "def twice(f): return lambda k: f(f(k))\n@twice\ndef g(k): return k + 1\nx = g(0)",
    "A = [1]\nB = A\nB.append(2)\nx = len(A)",
    "M = [[0], [0]]\nfor row in M:\n    row[0] = 1\nx = M",
    "import random\nrandom.seed(3)\nrandom.random()\nx = random.random()",
    "class C:\n    k = 2\n    def f(self): return self.k * N\nN = 3\nx = C().f()",
    "try:\n    import absent as m\nexcept ImportError:\n    import math as m\nx = m.floor(2.5)",
    "from math import *\nx = floor(pi)",
    "x = [y := 3, y + 1]\nx = x + [y]",
    "if __name__ == '__main__':\n    k = 2\n    x = k * k",
]


def needs(source, name, called=False):
    return Slicer(Program.of(ast.parse(source).body, frozenset({name}))).needs(name, called)


@pytest.mark.parametrize("source", FILES)
def test_a_file_that_runs_well_gives_the_values_that_python_gives(source):
    whole, sliced = {"__name__": "__main__"}, {}
    exec(source, whole)
    for statement in needs(source, "x"):
        exec(ast.unparse(statement.node), sliced)
    assert sliced["x"] == whole["x"]


def test_what_a_function_does_not_need_is_not_run():
    source = text("""
        import absent
        import math
        memo = {}
        def f(n):
            memo[n] = math.sqrt(n)
        print(f(2))
        for n in range(10**9):
            f(n)
        f = f(3)
        """)
    assert [statement.node.lineno for statement in needs(source, "f", called=True)] == [2, 3, 4]
