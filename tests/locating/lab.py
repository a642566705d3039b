"""A lab sheet with no skeleton, and right answers to it as students write them."""

import re

from grader.exercise.bank import BUILT_IN
from tests.support import mark

BANK = BUILT_IN / "benchmarks" / "classes" / "lab_suites"

U = "def u(n):\n    x = 1\n    for k in range(n):\n        x = 1.5 * x + 1\n    return x\n"
THRESHOLD = "n = 0\nwhile u(n) <= 25:\n    n = n + 1\nprint(n)\n"
TERMS = "def termes(n):\n    return [u(k) for k in range(n + 1)]\n"
PLOT = "import matplotlib.pyplot as plt\nplt.plot([u(k) for k in range(11)], 'o')\nplt.show()\n"
FIBONACCI = (
    "def fibonacci(n):\n    a, b = 0, 1\n    for k in range(n):\n        a, b = b, a + b\n"
    "    return a\n"
)
HARMONIC = "def harmonique(n):\n    return sum(1 / k for k in range(1, n + 1))\n"
SUM = "S = 0\nfor k in range(1, 1001):\n    S = S + 1 / k**2\nprint(S)\n"
RANK = (
    "def rang_harmonique(a):\n    n = 1\n    while harmonique(n) < a:\n        n = n + 1\n"
    "    return n\n"
)
TABLE = "for n in range(10):\n    print(n, u(n))\n"


def renamed(code, **names):

    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), code)


def marked(lab, *blocks, name="tp.py"):
    return mark(lab, "\n".join(blocks), name, scale="concours")


def statuses(result):
    """Of the questions that are not unanswered."""
    return {q.id: q.status for q in result.questions if q.status != "unanswered"}


def passed(*ids):
    return dict.fromkeys(ids, "passed")
