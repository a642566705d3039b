import math
import runpy
from pathlib import Path

import pytest

from grader.attempts.values import alike
from grader.checks import continuous_law, discrete_law, estimates, frequency, joint_law, same_law
from grader.checks.simulations.bounds import RISK, looks, score
from grader.errors import ExerciseError

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "laws.py"))
DIE = dict.fromkeys(range(1, 7), 1 / 6)


def exponential(x):
    return 1 - math.exp(-x)


@pytest.mark.parametrize("name", BENCHMARK["CASES"])
def test_the_benchmark_holds_on_a_few_seeds(name):
    check, right, mistakes = BENCHMARK["CASES"][name]
    assert BENCHMARK["trial"](check, right, 3)[0] == 0
    assert {BENCHMARK["trial"](check, wrong, 3)[0] for wrong in mistakes.values()} == {3}


@pytest.mark.parametrize("p", [0.5, 0.1, 0.001])
def test_the_exact_binomial_risk_is_within_the_bound(p):
    def probability(k, n):
        ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
        return math.exp(ways + k * math.log(p) + (n - k) * math.log(1 - p))

    risk = sum(
        probability(k, look.size)
        for look in looks(1, 0.05)
        for k in range(look.size + 1)
        if score(k, look.size, p) > look.limit
    )
    assert 0 < risk < RISK


def test_a_gross_mistake_costs_few_calls(local, refused):
    nothing, wrong = local(lambda _: None), local(lambda rng: rng.randint(1, 5))
    assert "ne renvoie rien" in refused(discrete_law, nothing, DIE).told
    refused(discrete_law, wrong, DIE)
    assert nothing.calls <= 10 and wrong.calls <= 1000


@pytest.mark.parametrize(
    ("function", "law"),
    [
        (lambda rng: rng.random() < 0.3, {0: 0.7, 1: 0.3}),
        (lambda rng: float(rng.randint(1, 6)), DIE),
        (lambda rng: [rng.randint(1, 6)], DIE),
        (lambda rng: 0.1 * rng.choice([1, 3]), {0.1: 0.5, 0.3: 0.5}),
        (lambda rng: rng.choice("PF"), {"P": 0.5, "F": 0.5, "tranche": 0}),
        (lambda rng: 4, {4: 1}),
        (lambda rng: int(1 / rng.random()), lambda k: k and 1 / (k * (k + 1))),
    ],
)
def test_a_right_law_passes_however_its_values_are_written(local, function, law):
    discrete_law(local(function), law)


def test_messages_call_the_variable_as_the_statement_does(local, refused):
    five, uniform = local(lambda rng: rng.randint(1, 5)), local(lambda rng: rng.random())
    failure = refused(discrete_law, five, DIE, name="T")
    assert "[T = 6]" in failure.told and "P(T = x)" in failure.picture.rows[0]
    assert "[D " in refused(continuous_law, uniform, exponential, name="D").told
    twins = local(lambda rng: [rng.randint(0, 1)] * 2)
    coins = {(i, j): 1 / 4 for i in (0, 1) for j in (0, 1)}
    assert "[(S, T) = " in refused(discrete_law, twins, coins, name="S, T").told
    diagonal = local(lambda rng: [rng.random()] * 2)
    failure = refused(joint_law, diagonal, lambda x, y: min(x, 1) * min(y, 1), name="S, T")
    assert "[S ≤ " in failure.told and "entre S et T" in failure.told


def test_a_formula_has_impossible_values_too(local, refused):
    seven = local(lambda rng: rng.randint(1, 7))
    assert "7 est impossible" in refused(discrete_law, seven, lambda k: 1 / 6, start=1).told
    negative = local(lambda rng: rng.uniform(-1, 1))
    failure = refused(continuous_law, negative, lambda x: x**2, between=(0, 1))
    assert "que cette loi ne prend pas" in failure.told


@pytest.mark.parametrize("law", [{0: 0.5}, {0: 1.5, 1: -0.5}, {}, lambda k: 0.3 * 0.7 ** (k - 1)])
def test_what_is_not_a_law_is_a_fault_of_the_exercise(local, law):
    with pytest.raises(ExerciseError):
        discrete_law(local(lambda _: 0), law)


def test_a_whole_sample_must_be_long_enough_and_independent(local, refused):
    def check(function):
        discrete_law(local(function), DIE, 20, size=20)

    def dice(rng, n):
        return rng.choices(range(1, 7), k=n)

    check(dice)
    assert "de 20 valeurs" in refused(check, lambda rng, n: dice(rng, n - 1)).told
    assert "nouveau tirage" in refused(check, lambda rng, n: dice(rng, 1) * n).told
    assert "indépendants" in refused(check, lambda rng, n: sorted(dice(rng, n))).told
    assert "[X = 6]" in refused(check, lambda rng, n: rng.choices(range(1, 6), k=n)).told


def test_right_margins_do_not_hide_a_wrong_dependence(local, refused):
    def extremes(rng):
        return sorted([rng.random(), rng.random()])

    def from_the_largest(rng):
        largest = rng.random() ** 0.5
        return largest * rng.random(), largest

    def drawn_apart(rng):
        return extremes(rng)[0], extremes(rng)[1]

    same_law(local(from_the_largest), local(extremes), gap=0.1)
    assert "X - Y" in refused(same_law, local(drawn_apart), local(extremes), gap=0.1).told


@pytest.mark.parametrize(
    ("check", "mistake", "rewritten", "other"),
    [
        (
            lambda f: discrete_law(f, DIE),
            lambda rng: rng.randint(0, 5),
            lambda rng: int(6 * rng.random()),
            lambda rng: rng.randint(0, 6),
        ),
        (
            lambda f: continuous_law(f, exponential),
            lambda rng: rng.expovariate(2),
            lambda rng: -math.log(rng.random()) / 2,
            lambda rng: rng.expovariate(4),
        ),
        (
            lambda f: frequency(f, 0.3, draws=200),
            lambda rng: sum(rng.random() > 0.3 for _ in range(200)) / 200,
            lambda rng: 1 - sum(rng.random() < 0.3 for _ in range(200)) / 200,
            lambda rng: sum(rng.random() > 0.45 for _ in range(200)) / 200,
        ),
        (
            lambda f: estimates(f, 1, sd=0.01),
            lambda rng: rng.gauss(2, 0.02),
            lambda rng: 2 * rng.gauss(1, 0.01),
            lambda rng: rng.gauss(2.2, 0.02),
        ),
    ],
)
def test_a_mistake_is_known_by_its_law(local, refused, check, mistake, rewritten, other):
    known = refused(check, local(mistake)).behaviour
    for seed in range(1, 11):
        assert alike(refused(check, local(rewritten, seed)).behaviour, known)
        assert not alike(refused(check, local(other, seed)).behaviour, known)


def test_frequencies_may_be_several_certain_or_rare(local, refused):
    def shares(rng, n):
        heads = sum(rng.random() < 0.2 for _ in range(n)) / n
        return [heads, 1 - heads]

    frequency(local(shares), [0.2, 0.8], 100, draws=100)
    frequency(local(lambda _: 1.0), 1, draws=100)
    frequency(local(lambda _: 0.0), 1e-9, draws=100)
    assert "l'indice [0]" in refused(frequency, local(shares), [0.8, 0.2], 100, draws=100).told
    assert "entre 0 et 1" in refused(frequency, local(lambda r: 9 + r.random()), 0.1, draws=99).told
