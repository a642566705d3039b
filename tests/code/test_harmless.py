"""Which code may share a worker or a pass with another copy's, and how drafts share their trees."""

import ast
import importlib
import types

import pytest

from grader.code import harmless
from grader.code.chunks import read_whole
from grader.code.program import Statement
from grader.code.recovery import parse
from tests.support import QUEENS, edited


def statement(text):
    return Statement(ast.parse(text).body[0])


@pytest.mark.parametrize(
    "text",
    [
        "import numpy.random as rd",
        "from math import *",
        "def f(n):\n    L = [rd.randint(1, 7) for k in range(n)]\n    L.sort()\n    return np.mean(L)",
        "plt.plot(x, y, label='u')",
    ],
)
def test_the_code_of_the_programme_leaves_no_trace(text):
    assert statement(text).leaves_no_trace


@pytest.mark.parametrize(
    "text",
    [
        "import sys",
        "from numpy import *",
        "from fractions import sys",
        "np.pi = 3",
        "np.set_printoptions(precision=2)",
        "plt.rcParams['font.size'] = 20",
        "open('resultats.txt', 'w')",
        "setattr(np, 'pi', 3)",
        "f.__globals__",
        "def f():\n    yield 1",
        "class Pile:\n    pass",
    ],
)
def test_code_that_may_change_its_worker_is_known(text):
    assert not statement(text).leaves_no_trace


@pytest.mark.parametrize("name", sorted(harmless.MODULES))
def test_the_listed_attributes_lead_to_no_other_module_and_no_shared_list(name):
    module = importlib.import_module(name)
    for value in (vars(module)[each] for each in harmless.ATTRIBUTES & vars(module).keys()):
        assert not isinstance(value, list | dict | set)
        if isinstance(value, types.ModuleType):
            assert value.__name__ in harmless.MODULES


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("def f(a, b): return a - b", "def f(x, y):\n    return (x-y)  # écart", True),
        ("def f(a, b): return a - b", "def f(a, b): return b - a", False),
        ("def f(a): return a + N", "def f(a): return a + M", False),
        ("def f(a): return [k for k in a]", "def f(L): return [x for x in L]", True),
        ("def f(a): return 1", "def f(a): return True", False),
        ("def f(a): return 'a'", "def f(b): return 'b'", False),
        ("def f(a):\n def g(): 0\n return g", "def f(g):\n def g(): 0\n return a", False),
        ("u = 1", "v = 1", False),
    ],
)
def test_two_statements_have_one_shape_if_only_their_local_names_differ(one, other, is_same):
    assert (statement(one).shape == statement(other).shape) == is_same


@pytest.mark.parametrize(
    "text",
    [
        QUEENS,
        edited(QUEENS, "if verifier_diagonales(p):", "if verifier_diagonales(p)"),
        "@cache\ndef f(n):\n    return n\n",
        'aide = """\ndef f(n):\n    return n\n"""\n',
        "n = 0\ndef f():\n    pass\nglobal n\n",
        "def f():\n    if 1:\n\treturn 1\ndef g():\n    return 2\n",
    ],
)
def test_a_copy_read_function_by_function_is_the_copy_read_whole(text):
    def seen(parsed):
        trees = [ast.dump(node, include_attributes=True) for node in parsed.body]
        return trees, parsed.problems, parsed.retabbed

    assert seen(read_whole(text).parsed) == seen(parse(text))
