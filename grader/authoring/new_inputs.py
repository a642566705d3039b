"""Inputs that the checks do not hold, made by changing a little those that they do.

A statement's hypotheses are not known here. Whatever is true of every known input is kept true.
"""

import copy
import random
from collections.abc import Callable, Iterator
from itertools import combinations, pairwise, permutations
from typing import Any

Arguments = tuple[Any, ...]
Property = Callable[[Arguments], object]
Leaf = tuple[Any, Any]  # a list, an array or a dict, and an index into it


def new_inputs(known: list[Arguments], tries: int) -> Iterator[Arguments]:
    draws = random.Random(0)
    kept = [test for test in _properties(len(known[0])) if all(_holds(test, a) for a in known)]
    seen = [_values_at(known, position) for position in range(len(known[0]))]
    for _ in range(tries):
        arguments = [_editable(part) for part in draws.choice(known)]
        for _ in range(draws.randint(1, 4)):
            position = draws.randrange(len(arguments))
            _change(arguments, position, seen[position], draws)
        if all(_holds(test, tuple(arguments)) for test in kept):
            yield tuple(arguments)


def _editable(value: Any) -> Any:
    return copy.deepcopy(value) if isinstance(value, list | dict) or _is_array(value) else value


def _is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray"


def _leaves(holder: Any, index: Any) -> Iterator[Leaf]:
    value = holder[index]
    if isinstance(value, list | dict) or (_is_array(value) and value.ndim):
        for inner in value if isinstance(value, dict) else range(len(value)):
            yield from _leaves(value, inner)
    else:
        yield holder, index


def _values_at(known: list[Arguments], position: int) -> list[Any]:
    return [holder[index] for each in known for holder, index in _leaves(each, position)]


def _change(arguments: list[Any], position: int, seen: list[Any], draws: random.Random) -> None:
    """One value takes another that this argument has had, or one between two of those."""
    leaves = list(_leaves(arguments, position))
    if not leaves:
        return
    holder, index = draws.choice(leaves)
    old = holder[index]
    alike = [value for value in seen if type(value) is type(old)] or [old]
    one, other = draws.choice(alike), draws.choice(alike)
    if type(old) is str and old and one:
        place = draws.randrange(len(old))
        holder[index] = old[:place] + draws.choice(one) + old[place + 1 :]
    elif "int" in type(old).__name__ and draws.random() < 0.5:
        holder[index] = draws.randint(*sorted((int(one), int(other))))
    else:
        holder[index] = one


def _properties(count: int) -> Iterator[Property]:
    """Of one argument, then of two."""
    of_one: list[Callable[[Any], object]] = [
        lambda x: x != 0,
        lambda x: x % 2 == 0,
        lambda x: x % 2 == 1,
        lambda x: all(a <= b for a, b in pairwise(x)),
        lambda x: all(a >= b for a, b in pairwise(x)),
        lambda x: all(a != b for a, b in combinations(x, 2)),
        lambda x: sorted(x) == list(range(len(x))),
        lambda x: 1 in x,
        lambda x: len(set(x)) > 1,
        lambda x: abs(sum(x) - 1) < 1e-9,
        lambda x: all(abs(sum(row) - 1) < 1e-9 for row in x),
        lambda x: all(x[i][i] == 0 for i in range(len(x))),
        lambda x: all(x[i][j] == x[j][i] for i in range(len(x)) for j in range(i)),
        lambda x: all(x[i][j] == 0 for i in range(len(x)) for j in range(i)),
        lambda x: all(row[0] < row[1] for row in x),
    ]
    of_two: list[Callable[[Any, Any], object]] = [
        lambda x, y: x < y,
        lambda x, y: x <= y,
        lambda x, y: x != y,
        lambda x, y: x in y,
        lambda x, y: len(x) == len(y),
        lambda x, y: x < len(y),
        lambda x, y: x <= len(y),
        lambda x, y: all(part <= y for part in x),
    ]
    for test in of_one:
        yield from (_applied(test, (i,)) for i in range(count))
    for relation in of_two:
        yield from (_applied(relation, pair) for pair in permutations(range(count), 2))


def _applied(test: Callable[..., object], positions: tuple[int, ...]) -> Property:
    return lambda arguments: test(*(arguments[position] for position in positions))


def _holds(test: Property, arguments: Arguments) -> bool:
    """A property that makes no sense for these values does not hold."""
    try:
        return bool(test(arguments))
    except (TypeError, ValueError, LookupError):
        return False
