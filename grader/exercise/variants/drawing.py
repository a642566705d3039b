"""Choosing variants. A draw follows from its words alone, in every version of Python."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, product
from typing import Any

from grader.errors import ExerciseError
from grader.exercise.model import Variant
from grader.exercise.variants.parameters import Parameters

_TRIES = 300  # draws, before the variants are gone through in order
_MOST_LISTED = 50_000  # sets of choices
_MOST_CORNERS = 4  # parameters whose extremes are tried in every combination


def draws(parameters: Parameters, *words: str) -> Iterator[Variant]:
    """Distinct variants, until there is no other. Students keep theirs: never change the order."""
    drawn = (parameters.chosen(partial(_pick, (*words, str(n)))) for n in range(_TRIES))
    seen = set()
    for variant in chain(drawn, islice(parameters.every(), _MOST_LISTED)):
        if variant and variant.code not in seen:
            seen.add(variant.code)
            yield variant
    if not seen:
        raise ExerciseError("variants.none_left").at(parameters.path, parameters.rules[-1].line)


def rank_among(count: int, *words: str) -> int:
    return int.from_bytes(hashlib.sha256("\0".join(words).encode()).digest()) % count


def dealt(
    parameters: Parameters, seed: str, students: Sequence[str], taken: Sequence[Variant] = ()
) -> list[Variant]:
    """For each student, their first draw if it is free. None serves twice while one is left."""
    uses, found = Counter(variant.code for variant in taken), {}
    for student in sorted(students):
        if not uses[(first := next(draws(parameters, seed, student))).code]:
            found[student] = first
            uses[first.code] += 1
    every: list[Variant] = []  # once it is known that they are too few
    for student in sorted(set(students) - found.keys()):
        free = None if every else _first_free(draws(parameters, seed, student), uses)
        if free is None:
            every = every or list(draws(parameters, seed))
            free = min(every, key=lambda variant: uses[variant.code])
        found[student] = free
        uses[free.code] += 1
    return [found[student] for student in students]


def versions(parameters: Parameters, seed: str, count: int) -> list[Variant]:
    """The solution's own values first. If there are too few, they come round again."""
    others = (variant for variant in draws(parameters, seed) if variant != parameters.default)
    found = [parameters.default, *islice(others, count - 1)]
    return [found[index % len(found)] for index in range(count)]


def all_or_none(parameters: Parameters, most: int) -> list[Variant] | None:
    """Every variant, unless there are more than `most`."""
    found = []
    for tried, variant in enumerate(parameters.every()):
        if variant:
            found.append(variant)
        if len(found) > most or tried > _MOST_LISTED:
            return None
    return found


def extremes(parameters: Parameters) -> list[Variant]:
    """The least and the greatest choice of each parameter, where the conditions allow them."""
    names = parameters.free
    corners = list(product((min, max), repeat=min(len(names), _MOST_CORNERS)))
    found = []
    for corner in corners:
        ends = {name: corner[index % len(corner)] for index, name in enumerate(names)}
        found.append(parameters.chosen(partial(_at_end, ends, ())))
    for name, end in product(names, (min, max)):
        tries = (
            parameters.chosen(partial(_at_end, {name: end}, (name, str(n)))) for n in range(_TRIES)
        )
        if None in found:  # a corner is ruled out, so the others take any value
            found.append(next(filter(None, tries), None))
    return list(dict.fromkeys(filter(None, found)))


def _pick(words: tuple[str, ...], name: str, choices: Sequence[object]) -> object:
    return choices[rank_among(len(choices), *words, name)]


def _at_end(
    ends: dict[str, Any], words: tuple[str, ...], name: str, choices: Sequence[Any]
) -> object:
    if name not in ends:
        return _pick(words, name, choices)
    return ends[name]([choices[0], choices[-1]] if isinstance(choices, range) else choices)


def _first_free(variants: Iterator[Variant], uses: Counter[str]) -> Variant | None:
    return next((variant for variant in variants if not uses[variant.code]), None)
