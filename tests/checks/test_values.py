import math
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from grader import checks
from grader.attempts.fixtures import Run
from grader.checks import agrees, close, is_close
from grader.errors import ExerciseError
from grader.sandbox.worker.wire import Opaque

TABLE = pd.DataFrame({"x": [1, 2], "y": [0.5, math.nan]})


def test_importing_the_helpers_loads_no_heavy_library():
    heavy = "{'numpy', 'pandas', 'scipy', 'matplotlib', 'sqlite3'}"
    code = f"import sys, grader.checks; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("obtained", "expected"),
    [
        (0.1 + 0.2, 0.3),
        (Fraction(1, 3), 1 / 3),
        (2 + 1e-17j, 2),
        ((1, 2), [1, 2]),
        (range(3), np.arange(3.0)),
        (np.eye(2), [[1, 0], [0, 1]]),
        (np.array([0.5]), 0.5),
        ([math.nan, math.inf], [math.nan, math.inf]),
        (10**500, 10**500),
        (pd.Series({"b": 2.0, "a": 1.0}), {"a": 1, "b": 2}),
        (TABLE[["y", "x"]].set_axis([7, 8]), TABLE),
    ],
)
def test_one_value_written_two_ways_is_close(obtained, expected):
    assert is_close(obtained, expected)


@pytest.mark.parametrize(
    ("obtained", "expected", "told"),
    [
        (None, False, "None n'est pas un booléen"),
        (math.nan, 1.0, "calcul impossible"),
        (math.inf, 1.0, "division par zéro"),
        (np.ones((3, 1)), np.ones(3), "format (3, 1), alors qu'on attend le format (3,)"),
        (np.array([[1, 0], [0, 1]]), [[1, 0.5], [0, 1]], "[0][1]. La partie décimale a disparu"),
        ([*range(99), 0], list(range(100)), "l'indice [99]"),
        (TABLE[["x"]], TABLE, "Les colonnes de la table sont ['x']"),
        (TABLE[:1], TABLE, "La table a 1 ligne, au lieu de 2"),
        (TABLE + 1, TABLE, "l'indice ['x'][0]"),
        ([1, 2], TABLE, "On attend une table pandas"),
    ],
)
def test_a_difference_is_explained(refused, obtained, expected, told):
    assert told in refused(close, obtained, expected).told


def test_large_integers_are_exact_and_floats_have_their_tolerance():
    assert not is_close(10**20 + 1, 10**20)
    assert not is_close(1.001, 1)
    assert is_close(1.001, 1, abs=0.01) and is_close(1001.0, 1000, rel=0.01)


def test_the_expected_value_is_shown_in_the_container_that_the_student_chose(refused):
    assert refused(close, (1.0, 5), [1, 2]).expected == (1.0, 2)


def test_agrees_shows_the_smallest_input_that_fails(local, refused):
    answer = local(lambda _, values: len(values) if len(values) < 2 else 0)
    failure = refused(agrees, answer, len, [[9] * 5, [], [1000, 1000], [1] * 3])
    assert (failure.expected, failure.obtained) == (2, 0)


def test_agrees_compares_arrays_and_leaves_the_inputs_alone(local):
    inputs = [[3, 1, 2]]
    agrees(local(lambda _, values: np.array(values[1:])), lambda L: L.pop(0) and L, inputs)
    assert inputs == [[3, 1, 2]]


def test_a_key_normalises_both_sides_and_the_real_value_is_still_told(local, refused):
    agrees(local(lambda _, n: [n, 1]), lambda n: [1, n], [2, 3], key=sorted)
    failure = refused(agrees, local(lambda _, n: [n, 0]), lambda n: [1, n], [2], key=sorted)
    assert "L'appel renvoie [2, 0]" in failure.told


def test_no_input_is_a_fault_of_the_exercise(local):
    with pytest.raises(ExerciseError):
        agrees(local(lambda _: 0), int, [])


LOOP = []
LOOP.append(LOOP)
NONSENSE = [
    *(None, "texte", b"x", Opaque("generator"), LOOP, 10**5000, -1e308, math.nan, 1j),
    *([], [[1], [2, 3]], [None, None], [10**5000, 1], [1e308, -1e308], {7}, {1: 2}),
    *(np.array([]), np.array(7.5), np.full((2, 2), 7), np.array([None, "a"]), TABLE),
]


@pytest.mark.parametrize("value", NONSENSE, ids=range(len(NONSENSE)))
def test_whatever_is_returned_a_helper_raises_a_failure(local, refused, value):
    answer = local(lambda *_: value)
    for expected in (0.5, True, "a", [1, 2], [[0.5], [1]], np.eye(2), {"a": 1}, TABLE + 1):
        refused(close, value, expected)
    refused(agrees, answer, lambda n: [n, 2], [1])
    refused(agrees, answer, lambda n: [n, 2], [1], key=sorted)
    for options in ({}, {"size": 2}, {"key": sum}):
        refused(checks.discrete_law, answer, lambda k: 0.5**k, start=1, gap=0.2, **options)
        refused(checks.continuous_law, answer, lambda x: 1 - math.exp(-x), gap=0.2, **options)
    refused(checks.discrete_law, answer, {(0, 1): 0.5, (1, 0): 0.5}, gap=0.2)
    refused(checks.joint_law, answer, lambda x, y: (1 - 2**-x) * (1 - 2**-y), gap=0.2)
    for model in (lambda rng: rng.random(), lambda rng: (rng.random(), rng.random())):
        refused(checks.same_law, answer, local(model), gap=0.2)
    for target in (0.5, [0.5, 0.5]):
        refused(checks.frequency, answer, target, draws=100)
        refused(checks.estimates, answer, target, sd=0.01)


def printed(output):
    return Run(None, (), {}, output, 0, [])


@pytest.mark.parametrize(
    "output",
    ["1\n-0.5\n1e-05", "u1=1, u2=-0.50 puis 0.00001.", "[np.int64(1), np.float64(-0.5), 1.e-05]"],
)
def test_numbers_are_found_among_any_wording(output):
    checks.prints_numbers(printed(output), [1, -0.5, 1e-5], only=True)


def test_numbers_must_all_be_there_in_order(refused):
    assert refused(checks.prints_numbers, printed("2 1"), [1, 2]).expected == 2
    assert "n'affiche rien" in refused(checks.prints_numbers, printed(""), [1]).told
    assert "plus de nombres" in refused(checks.prints_numbers, printed("1 2"), [1], only=True).told
    assert "\x1b" not in refused(checks.prints_numbers, printed("\x1b" + "9" * 9000), [1]).told


def test_lines_are_whole_words_whatever_their_case(refused):
    checks.prints_lines(printed("Bonjour\nC'est  GAGNE !\nn=3"), ["gagné", "n = 3"])
    refused(checks.prints_lines, printed("impair"), ["pair"])
    refused(checks.prints_lines, printed("n = 3.5"), ["n = 3"])
