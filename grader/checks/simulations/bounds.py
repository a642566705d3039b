"""Finite-sample bounds, which keep the risk of failing a right answer known and tiny.

A *score* s is a deviation that a right answer reaches, on one given side, with probability at
most exp(-s): n KL(f, p) for a frequency f over n draws (Hoeffding, 1963, theorem 1), and 2 n d²
for the largest distance d between two distribution functions (DKW, with Massart's constant).

Hoeffding covers every frequency: of a value or a cumulated probability, of the margins, sum and
difference of a pair, of the quadrants of `joint_law`, and of related neighbours under `size`.
The union bound shares the risk of a family of tests among its events and its three looks.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from grader.errors import ExerciseError

RISK = 3e-10  # of each family of tests; a helper runs at most three families
LOOKS = 3
GAP = 0.05
_FALSE_ACCEPT = 0.004  # the risk for a law off by `gap`, at each of the two looks that may accept


def score(count: float, total: int, probability: float) -> float:
    """The score of an event of this probability that happened `count` times in `total`."""
    p = min(max(probability, 1e-15), 1 - 1e-15)  # a sum of floats may overshoot
    sides = (count, p), (total - count, 1 - p)
    return sum(k * math.log(k / (total * q)) for k, q in sides if k > 0)


def threshold(tests: int, risk: float = RISK) -> float:
    """The score that none of these two-sided tests reaches at any look, but with this risk."""
    return math.log(2 * tests * LOOKS / risk)


@dataclass(frozen=True)
class Look:
    """One of the moments at which a growing sample is judged."""

    size: int
    limit: float  # a higher score rejects
    safe_score: float  # a lower one accepts, if each frequency is within `slack` of its probability
    slack: float

    def accepts(self, worst_score: float, distance: float) -> bool:
        return worst_score <= self.safe_score and distance <= self.slack


def looks(tests: int, gap: float, samples: int = 1) -> Iterator[Look]:
    """A quick look for gross mistakes, one that ends most right answers, and a last one.

    For one sample and the default gap, they come after about 1,000, 4,000 and 12,000 draws.
    """
    if not 0.009 <= gap <= 0.5:
        raise ExerciseError("checks.bad_gap")
    limit = threshold(tests * samples)
    noise = samples * math.sqrt(math.log(samples / _FALSE_ACCEPT) / 2)
    middle = math.ceil(10 * (samples / gap) ** 2)
    last = math.ceil(((samples * math.sqrt(limit / 2) + noise) / gap) ** 2)
    yield Look(math.ceil(2.5 * samples / gap**2), limit, safe_score=0, slack=-1)  # never accepts
    yield Look(
        middle, limit, safe_score=math.log(100 * tests), slack=gap - noise / math.sqrt(middle)
    )
    yield Look(last, limit, safe_score=limit, slack=1)  # accepts whatever it does not reject
