"""The values that one parameter may take: like the teacher's examples, and within the statement."""

import math
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from typing import Any

from grader.authoring.importing.arguments import graphs
from grader.authoring.importing.arguments.matrices import (
    has_structure,
    is_array,
    is_rectangle,
    is_stochastic,
    rows_of,
)
from grader.messages import Message

_LONGEST = 8
_BETWEEN = r"\b{}\b(?: \w+){{0,3}}(?: ?\[| entre )(-?\d+)(?: ?[,;] ?| et )(-?\d+)(?![.,]\d)\b(?!\[)"
_AT_LEAST = r"(?:>=|≥|⩾|\\geq?(?:slant)?|sup\w+ ou égale?s? à)"


@dataclass(frozen=True)
class Expression:
    """An argument that is not plain data, as the text that makes it."""

    text: str
    spare_rows: int = 0  # of a table


def classes_in(value: Any) -> list[str]:
    """The class of each object among these arguments."""
    if isinstance(value, list | tuple):
        return [name for part in value for name in classes_in(part)]
    # The tracer gives an object as the name of its class, between angle brackets.
    return [value.text[1:-1]] if isinstance(value, Expression) and value.text[:1] == "<" else []


def literal(value: Any) -> str:
    if isinstance(value, Expression):
        return value.text
    if is_array(value):
        return f"np.array({value.tolist()!r})"
    if type(value) in (list, tuple):
        inside = ", ".join(map(literal, value))
        return (
            f"[{inside}]" if type(value) is list else f"({inside}{',' if len(value) == 1 else ''})"
        )
    if type(value) is dict:
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if type(value) is set and value:
        return "{" + ", ".join(sorted(map(literal, value))) + "}"
    return f'float("{value}")' if type(value) is float and not math.isfinite(value) else repr(value)


@dataclass(frozen=True)
class Domain:
    """The examples alone. Each kind below goes further."""

    examples: tuple[Any, ...]

    def draw(self, random: Random, like: Any, size: int) -> Any:
        """`like` is one of the examples. `size` is the length to give, if it is free."""
        return like

    def described(self) -> Message:
        return Message("importing.examples_only")

    def bounded(self, numbers: Sequence[float]) -> "Domain":
        """With the bounds that its description gives, in the same order."""
        return self


@dataclass(frozen=True)
class Numbers(Domain):
    low: float
    high: float
    is_whole: bool

    def draw(self, random: Random, like: Any, size: int) -> Any:
        if not self.is_whole and self.low <= 0 <= self.high and random.random() < 0.1:
            return 0.0
        if not self.is_whole:
            digits = 2 - math.floor(math.log10(self.high - self.low or 1))
            drawn = round(random.uniform(self.low, self.high), digits - random.randrange(2))
            return min(max(drawn, self.low), self.high)
        low, high = int(self.low), int(self.high)
        near = low if low >= 0 else max(low, min(0, high) - 3)
        tops = min(high, near + 1), min(high, near + 6), min(high, near + 30), high
        return random.randint(*random.choice([*((near, top) for top in tops), (low, high)]))

    def described(self) -> Message:
        key = "importing.integers" if self.is_whole else "importing.reals"
        return Message(key, low=f"{self.low:.10g}", high=f"{self.high:.10g}")

    def bounded(self, numbers: Sequence[float]) -> Domain:
        return replace(self, low=numbers[0], high=numbers[1]) if numbers[1:] else self


@dataclass(frozen=True)
class Sized(Domain):
    shortest: int
    longest: int

    def length(self, size: int) -> int:
        return self.shortest + size % (self.longest - self.shortest + 1)

    def bounded(self, numbers: Sequence[float]) -> Domain:
        if not numbers[1:]:
            return self
        return replace(self, shortest=int(numbers[0]), longest=int(numbers[1]))


@dataclass(frozen=True)
class Texts(Sized):
    """Made of the words, or else of the letters, of the examples."""

    def draw(self, random: Random, like: Any, size: int) -> Any:
        is_sentence = " " in like.strip() and not re.search(r"[\d()\[\]]", like)
        is_sentence = is_sentence and random.random() < 0.6
        pieces = like.split() if is_sentence else list(like or "".join(self.examples))
        pieces = pieces if is_sentence or not like.count(" ") else [c for c in pieces if c != " "]
        length = self.length(size) if pieces else 0
        start = random.randrange(len(pieces) or 1)
        chosen = random.choice(
            [
                pieces[start : start + length],
                random.choices(pieces, k=length),
                random.choices(pieces[start : start + 2], k=length),
            ]
        )
        if len(chosen) > 3 and random.random() < 0.2:
            chosen = chosen[: len(chosen) // 2] + chosen[: (len(chosen) + 1) // 2][::-1]
        return (" " if is_sentence else "").join(chosen)

    def described(self) -> Message:
        return Message("importing.texts", low=self.shortest, high=self.longest)


@dataclass(frozen=True)
class Lists(Sized):
    element: Domain
    is_sorted: bool
    is_distinct: bool

    def draw(self, random: Random, like: Any, size: int) -> Any:
        own, element = list(like) or self.element.examples, self.element
        if isinstance(element, Numbers) and element.low < -1 and random.random() < 0.2:
            element = replace(element, high=min(element.high, -1))
        drawn = [element.draw(random, random.choice(own), size) for _ in range(self.length(size))]
        if isinstance(self.element, Numbers) and len(drawn) > 2 and random.random() < 0.3:
            drawn[random.randrange(1, len(drawn))] = random.choice(
                [drawn[0], max(drawn), min(drawn)]
            )
        if self.is_distinct:
            drawn = list({literal(value): value for value in drawn}.values())
        is_numeric = isinstance(self.element, Numbers)
        if self.is_sorted or (is_numeric and random.random() < 0.25):
            drawn.sort(reverse=not self.is_sorted and random.random() < 0.3)
        return sys.modules["numpy"].array(drawn) if is_array(like) else type(like)(drawn)

    def described(self) -> Message:
        key = "importing.sorted_lists" if self.is_sorted else "importing.lists"
        element = self.element.described()
        return Message(key, low=self.shortest, high=self.longest, element=element)

    def bounded(self, numbers: Sequence[float]) -> Domain:
        resized = super().bounded(numbers)
        assert isinstance(resized, Lists)
        return replace(resized, element=self.element.bounded(numbers[2:]))


@dataclass(frozen=True)
class Matrices(Domain):
    """A matrix with a structure keeps it: its rows and columns are only put in another order."""

    element: Domain

    def draw(self, random: Random, like: Any, size: int) -> Any:
        rows = rows_of(like)
        if has_structure(rows):
            order = random.sample(range(len(rows)), len(rows))
            rows = [[rows[i][j] for j in order] for i in order]
            may_be_other = not all(is_stochastic(rows_of(own)) for own in self.examples)
            if is_stochastic(rows) and may_be_other and len(rows) > 1 and random.random() < 0.6:
                row = random.choice(rows)  # nearly stochastic: a wrong sum, or a negative term
                row[0], row[1] = row[0] + 1, row[1] - random.randrange(2)
        else:
            rows = [[self.element.draw(random, value, size) for value in row] for row in rows]
        return (
            sys.modules["numpy"].array(rows) if is_array(like) else list(map(type(like[0]), rows))
        )

    def described(self) -> Message:
        return Message("importing.matrices")


@dataclass(frozen=True)
class Dicts(Domain):
    """The same keys in another order, with other numbers if its values are numbers."""

    value: Domain

    def draw(self, random: Random, like: Any, size: int) -> Any:
        if not isinstance(self.value, Numbers):
            return like
        keys = random.sample(list(like), random.randint(min(1, len(like)), len(like)))
        drawn = {key: self.value.draw(random, like[key], size) for key in keys}
        return drawn if len(set(drawn.values())) == len(drawn) else like

    def described(self) -> Message:
        return (
            Message("importing.dicts") if isinstance(self.value, Numbers) else super().described()
        )


@dataclass(frozen=True)
class Tables(Domain):
    """Less some rows, so that a function which ignores its argument fails."""

    def draw(self, random: Random, like: Any, size: int) -> Any:
        dropped = random.choice([0, like.spare_rows])
        return Expression(f"{like.text}.head(-{dropped})") if dropped else like

    def described(self) -> Message:
        return Message("importing.tables")


@dataclass(frozen=True)
class Graphs(Domain):
    """Adjacency lists, in a dict or in a list."""

    def draw(self, random: Random, like: Any, size: int) -> Any:
        return graphs.redrawn(like, self.examples, random)

    def described(self) -> Message:
        return Message("importing.graphs")


def domain_of(examples: Sequence[Any], name: str, text: str) -> Domain:
    """`text` is what the statement says. Where it is silent, the examples' sign is kept."""
    own, kinds = tuple(examples), set(map(type, examples))
    if not own:
        return Domain(own)
    if kinds <= {int, float}:
        return _numbers(own, name, text) if all(map(math.isfinite, own)) else Domain(own)
    says_empty = re.search(r"(?i)(?<!non )(?<!non-)\bvides?\b", text) and "non vide" not in text
    shortest = 0 if says_empty or any(len(value) == 0 for value in own if _has_length(value)) else 1
    if kinds == {str} and max(map(len, own)) > 1:
        return Texts(own, shortest, _LONGEST)
    if kinds == {Expression} and any(value.spare_rows for value in own):
        return Tables(own)
    if all(map(graphs.is_graph, own)) and re.search(r"(?i)graphe|sommet", text):
        return Graphs(own)
    if kinds == {dict}:
        return Dicts(own, domain_of([v for value in own for v in value.values()], "", text))
    if not all(type(value) in (list, tuple) or is_array(value) for value in own):
        return Domain(own)
    return _sequences(own, text, shortest)


def _sequences(own: tuple[Any, ...], text: str, shortest: int) -> Domain:
    """For lists, tuples and arrays. One with a structure that could be lost is left as it is."""
    plain = [value.tolist() if is_array(value) else list(value) for value in own]
    parts = [part for value in plain for part in value]
    if parts and all(type(part) is list for part in parts) and all(map(is_rectangle, plain)):
        return Matrices(own, domain_of([x for row in parts for x in row], "", text))
    element = domain_of(parts, "", text)
    is_law = all(isinstance(element, Numbers) and math.isclose(sum(value), 1) for value in plain)
    if (
        not parts
        or tuple in map(type, own)
        or list in map(type, parts)
        or (is_law and float in map(type, parts))
    ):
        return Domain(own)
    if not isinstance(element, Numbers):
        element = Domain(element.examples)
    is_comparable = isinstance(element, Numbers) or set(map(type, parts)) == {str}
    is_sorted = is_comparable and all(a <= b for value in plain for a, b in pairwise(value))
    is_sorted = is_sorted and bool(re.search(r"(?i)tri[ée]|croissant|ordonn|dichotom", text))
    if re.search(r"(?i)(au moins|longueur\W+(?:>=|≥)) *(deux|2)", text):
        shortest = 2
    is_distinct = bool(re.search(r"(?i)distincts? *[.,)]|(tous|deux à deux) distinct", text))
    return Lists(own, shortest, _LONGEST, element, is_sorted, is_distinct)


def _has_length(value: Any) -> bool:
    return isinstance(value, str | list | tuple | dict) or is_array(value)


def _numbers(examples: tuple[Any, ...], name: str, text: str) -> Numbers:
    low, high = min(examples), max(examples)
    is_signed = re.search(r"(?i)relatifs?|négatif|quelconque", text) or (
        not name and re.search(r"(?i)(liste|tableau)[^.]{0,25}(nombres|réels|flottants)", text)
    )
    if is_signed and not re.search(r"(?i)positi|naturel|notes?\b", text):
        low = min(low, -abs(high))
    is_real = name and re.search(
        rf"réels?\b[^.,]{{0,8}}\b{name}\b|\b{name}\b[^.,]{{0,10}}réel", text
    )
    if is_real and len(name) == 1 and name not in "nkpN":
        examples = (*examples, float(low))
    if name and (said := re.search(_BETWEEN.format(name), text)):
        low, high = (float(bound) for bound in said.groups())
        return Numbers(examples, low, high, is_whole=float not in map(type, examples))
    if float in map(type, examples):
        if low > 0 and high < 1:
            return Numbers(examples, min(low, 0.1), max(high, 0.9), is_whole=False)
        low, high = (low / 2 if low > 0 else low), (high if high > low else 1.5 * abs(high))
        return Numbers(examples, low, high, is_whole=False)
    if low > 0:
        low = min(low, _least(name, text))
    return Numbers(examples, low, high if high >= 5 or not name else 5, is_whole=True)


def _least(name: str, text: str) -> int:
    """The least whole value that the statement allows. Where it is silent, 1."""
    said = re.search(rf"\b{name}\b[`$ ]*(?:\w+ ){{0,2}}({_AT_LEAST}|>)[ $]*(\d+)", text)
    said = said or re.search(rf"entiers? (?:naturels? )?({_AT_LEAST}) ?(\d+)", text)
    if said and name:
        return int(said[2]) + 1 if said[1] == ">" else int(said[2])
    is_natural = re.search(
        r"naturels?\b(?! ?\S* non nul)|\\N\b(?!\^)|mathbb\{N\}(?!\^)|ℕ(?!\*)", text
    )
    starts_at_zero = name and re.search(r"\b[a-zA-Z]_?[({]?0[)}]? *=|\b0! *=", text)
    is_positive = re.search(r"non nuls?|strictement positi", text)
    return 0 if (is_natural or starts_at_zero) and not is_positive else 1
