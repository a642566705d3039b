"""Functions that estimate a number by simulation."""

import math
import statistics
from collections.abc import Sequence
from typing import Any

from grader.attempts.failure import Failure
from grader.attempts.fixtures import Answer
from grader.checks.simulations.bounds import GAP, RISK, looks, score, threshold
from grader.checks.values import Key, arguments, elements, keyed, number_text, real, unusable
from grader.errors import ExerciseError
from grader.messages import Message

_FEW, _MANY = 4, 36  # calls of an estimator
_MOST_CALLS = 2000


def frequency(
    answer: Answer,
    probability: float | Sequence[float],
    args: object = (),
    *,
    draws: int,
    key: Key | None = None,
    gap: float = GAP,
) -> None:
    """`answer(*args)` is the frequency of an event, or of several, over `draws` experiments."""
    results = _Results(answer, args, key, probability)
    targets = results.targets
    if draws < 1 or not all(0 <= p <= 1 for p in targets):
        raise ExerciseError("checks.bad_frequency")
    # This many calls cannot all give one value by chance.
    mode = min(_likeliest(draws, p) for p in targets)
    enough = 1 + math.ceil(math.log(RISK) / math.log(mode)) if mode < 1 else math.inf
    for look in looks(len(targets), gap):
        calls = max(_FEW, math.ceil(look.size / draws))
        results.grow(calls)
        if results.is_constant and enough <= _MOST_CALLS:
            results.grow(int(enough))
            results.must_vary()
        is_accepted = True
        for index, (column, p) in enumerate(zip(results.columns, targets, strict=True)):
            spread = math.sqrt(p * (1 - p) / draws)
            if outside := [value for value in column if not -1e-9 <= value <= 1 + 1e-9]:
                reason = Message("checks.not_frequency", value=number_text(outside[0]))
                raise Failure(reason, behaviour=_Estimate(column, spread))
            # Leave out the extra calls of the test for a constant: their number is random.
            column = column[:calls]
            total, mean = draws * len(column), min(max(statistics.fmean(column), 0), 1)
            found = score(mean * total, total, p)
            # Calls that reuse one draw may be right on average, but each is far out.
            worst_call = max(score(min(max(x, 0), 1) * draws, draws, p) for x in set(column))
            if found > look.limit or worst_call > threshold(len(targets) * len(column)):
                if draws > 1 and set(results.columns[index]) == {0, 1}:
                    raise Failure(Message("checks.all_or_nothing"), behaviour="all or nothing")
                raise results.wrong(index, spread)
            is_accepted = is_accepted and look.accepts(found, abs(mean - p))
        if is_accepted:
            return


def estimates(
    answer: Answer,
    value: float | Sequence[float],
    args: object = (),
    *,
    sd: float,
    key: Key | None = None,
) -> None:
    """`answer(*args)` is a random estimate of `value`, of root mean square error `sd` at most."""
    if not sd > 0:
        raise ExerciseError("checks.bad_sd")
    results = _Results(answer, args, key, value)
    count = len(results.targets)
    # By Markov's inequality, one call is k × sd away with probability at most 1 / k².
    gross = (count / RISK) ** (1 / (2 * _FEW))
    far = 4 * count ** (1 / _MANY)
    for calls, factor, needed in ((_FEW, gross, _FEW), (_MANY, far, _MANY // 2)):
        results.grow(calls)
        if results.is_constant:
            results.grow(_MANY)
            results.must_vary()
        worst = 0.0
        for index, column in enumerate(results.columns):
            errors = [abs(x - results.targets[index]) / sd for x in column[:calls]]
            if sum(error > factor for error in errors) >= needed:
                raise results.wrong(index, sd)
            worst = max(worst, *errors)
        if worst < 3:
            return


def _likeliest(n: int, p: float) -> float:
    """The largest probability in the binomial law."""
    if p in (0, 1):
        return 1
    k = min(n, int((n + 1) * p))
    ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
    return math.exp(ways + k * math.log(p) + (n - k) * math.log1p(-p))


class _Results:
    """What the calls returned, each as a row of as many floats as there are targets."""

    def __init__(self, answer: Answer, args: object, key: Key | None, target: Any) -> None:
        self.answer, self.args, self.key = answer, arguments(args), key
        several = elements(target)
        self.is_list = several is not None
        self.targets = [float(value) for value in several or [target]]
        self.rows: list[tuple[Any, ...]] = []

    def grow(self, total: int) -> None:
        while (missing := total - len(self.rows)) > 0:
            # The calls of one request share its limits: group them only if they are many, so short.
            calls = min(missing, max(1, total // _MANY))
            self.rows += map(self.read, self.answer.sample(calls, *self.args))

    def read(self, returned: Any) -> tuple[Any, ...]:
        value = keyed(self.key, returned)
        row = tuple(map(real, (elements(value) or ()) if self.is_list else [value]))
        if len(row) != len(self.targets) or None in row:
            why = "not_sample" if self.is_list else "not_number"
            raise unusable(why, returned, size=len(self.targets))
        return row

    @property
    def columns(self) -> list[tuple[float, ...]]:
        return list(zip(*self.rows, strict=True))

    @property
    def is_constant(self) -> bool:
        return len(set(self.rows)) == 1

    def must_vary(self) -> None:
        if self.is_constant:
            reason = Message("checks.constant", value=", ".join(map(number_text, self.rows[0][:8])))
            raise Failure(reason, behaviour=("constant", self.rows[0]))

    def wrong(self, index: int, spread: float) -> Failure:
        column = self.columns[index]
        reason = Message(
            "checks.estimate",
            values=", ".join(map(number_text, column[:_FEW])),
            expected=number_text(self.targets[index]),
        )
        if self.is_list:
            reason = Message("checks.at", path=f"[{index}]", why=reason)
        return Failure(reason, behaviour=[_Estimate(column, spread) for column in self.columns])


class _Estimate:
    """The behaviour of a wrong estimator: equal to one that aims at the same number."""

    def __init__(self, values: Sequence[float], spread: float) -> None:
        self.mean = statistics.fmean(values)
        seen = self.spread = statistics.stdev(values)
        # A few calls may fall close together by chance, unless the scale itself is another.
        self.error = max(seen, min(spread, 10 * seen)) / math.sqrt(len(values))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Estimate):
            return NotImplemented
        low, high = sorted([self.spread, other.spread])
        if 0 < 15 * low < high:
            return False
        return abs(self.mean - other.mean) <= 4 * math.hypot(self.error, other.error) + 1e-12
