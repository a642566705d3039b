"""Calls of one function: an argument from each domain, related as those of the examples are."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import permutations
from random import Random
from typing import Any

from grader.authoring.importing.arguments.domains import (
    Domain,
    Expression,
    Graphs,
    Numbers,
    Tables,
    Texts,
    domain_of,
    literal,
)
from grader.authoring.importing.arguments.matrices import corner, has_corner
from grader.authoring.importing.reading import StatedDomain
from grader.authoring.new_inputs import Arguments
from grader.code.names import Function, called_name
from grader.errors import UsageError
from grader.messages import Language

Sign = Callable[[Any, Any], Any]

_HIGHEST_RANK = 16  # a right answer may take 2**n steps
_PRECISION = re.compile(r"(?i)eps\w*|e|pr[ée]c\w*|tol\w*|erreur")
_IN_ORDER = re.compile(r"a b|[kp] n|i j|d\w* f\w*|\w*min \w*max")  # the names of two arguments
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:[.,]\d+)?(?:e-?\d+)?")


class Inputs:
    """The calls that a check may make. `text` is the statement."""

    def __init__(
        self, node: Function, examples: Sequence[Arguments], text: str, *, is_method: bool
    ) -> None:
        self.node, self.is_method = node, is_method
        skipped = 1 if is_method else 0  # `self` is not drawn
        count = min(map(len, examples), default=0)
        self.names = [arg.arg for arg in node.args.args[skipped : skipped + count]]
        self.has_any_shape = bool(re.search(r"lignes et \W?\w\W? colonnes|forcément carrée", text))
        self.extra = [args for args in examples if len(args) != count]
        self.examples = [args[:count] for args in examples]
        self.names += [f"_{index}" for index in range(len(self.names), count)]
        columns = list(zip(*self.examples, strict=True))
        self.domains = [
            domain_of(c, name, text) for name, c in zip(self.names, columns, strict=True)
        ]
        self.precision = next(
            (i for i, c in enumerate(columns) if _is_precision(self.names[i], c)), None
        )
        self.domains = [self.cautious(index) for index in range(count)]

    def cautious(self, index: int) -> Domain:
        name, domain = self.names[index], self.domains[index]
        if isinstance(domain, Numbers) and domain.is_whole and self.is_rank(name):
            low = min(domain.low, _HIGHEST_RANK // 2)
            return replace(domain, low=low, high=min(max(domain.high, 10), _HIGHEST_RANK))
        # An interval goes with its function, and the name of a column with its table.
        has_code = any(isinstance(value, Expression) for value in self.examples[0])
        is_tied = (has_code or self.precision is not None) and len(self.domains) > 1
        if isinstance(domain, Tables):
            return domain
        if (
            is_tied
            or index == self.precision
            or (isinstance(domain, Texts) and (self.is_method or self.is_key(name)))
        ):
            return Domain(domain.examples)
        return domain

    def is_rank(self, name: str) -> bool:
        """It says how many terms to compute, rather than which number to study."""
        parts = list(ast.walk(self.node))
        if any(isinstance(part, ast.Mod | ast.FloorDiv) for part in parts):
            return False
        counting = ("range", "arange", "zeros", self.node.name)
        calls = (part for part in parts if called_name(part) in counting)
        return any(getattr(n, "id", "") == name for call in calls for n in ast.walk(call))

    def is_index(self, name: str) -> bool:
        is_used_so = re.search(rf"\[{name}\b|range\({name}\b.*len\(", ast.unparse(self.node))
        return bool(is_used_so or re.fullmatch(r"[ijkps]\d?|ind\w*|pos\w*|rang", name))

    def is_key(self, name: str) -> bool:
        """A text that is looked up or compared whole, and never read letter by letter."""
        code = ast.unparse(self.node)
        is_read = rf"\bin {name}\b|\b{name}[\[.]|(len|list|set|sorted|enumerate|reversed)\({name}\)"
        return not re.search(is_read, code) and bool(re.search(rf"\[{name}\]|== {name}\b", code))

    def described(self, say: Language) -> str:
        pairs = zip(self.names, self.domains, strict=True)
        return " ; ".join(f"{name} {say.text(domain.described())}" for name, domain in pairs)

    def bound(self, stated: StatedDomain) -> None:
        """Take the teacher's own version of what `described` says."""
        for part in filter(str.strip, stated.text.split(";")):
            name = part.split()[0].strip(",:")
            numbers = [float(text.replace(",", ".")) for text in _NUMBER.findall(part)]
            is_in_order = all(a <= b for a, b in zip(numbers[::2], numbers[1::2], strict=False))
            if name not in self.names or len(numbers) % 2 or not is_in_order:
                raise UsageError(
                    "importing.bad_domain", place=stated.place, text=part.strip(), id=self.node.name
                )
            index = self.names.index(name)
            own = domain_of(self.domains[index].examples, name, "")
            own = self.domains[index] if type(self.domains[index]) is not Domain else own
            self.domains[index] = own.bounded(numbers) if numbers else Domain(own.examples)

    def is_within(self, args: Arguments) -> bool:
        pairs = zip(self.domains, args, strict=False)
        return all(d.low <= x <= d.high for d, x in pairs if isinstance(d, Numbers))

    def draws(self, count: int) -> Iterator[Arguments]:
        """The examples that lie in the domain, then other calls. None comes twice."""
        random, seen, relations = Random(0), set[str](), list(self.relations())
        own = [args for args in (*self.examples, *self.extra) if self.is_within(args)]
        drawn = (self.draw(random, size) for size in range(20 * count) if self.examples)
        for args in (
            *own[:8],
            *(args for args in drawn if all(holds(args) for holds in relations)),
        ):
            if literal(args) not in seen and len(seen) < count:
                seen.add(literal(args))
                yield args

    def draw(self, random: Random, size: int) -> Arguments:
        like = random.choice(self.examples)
        lengths = [len(value) for value in like if isinstance(value, list | str)]
        is_shared = len(set(lengths)) < len(lengths)
        args = [
            domain.draw(random, value, size if is_shared else random.randrange(100))
            for domain, value in zip(self.domains, like, strict=True)
        ]
        sized = [index for index, value in enumerate(args) if hasattr(value, "__len__")]
        if sized and all(has_corner(args[index]) for index in sized) and random.random() < 0.3:
            for index in sized:
                args[index] = corner(args[index], len(like[sized[0]]) - 1)
        if self.has_any_shape and len(sized) == 1 and getattr(args[sized[0]], "ndim", 0) == 2:
            args[sized[0]] = args[sized[0]][random.randrange(2) :, random.randrange(2) :]
        texts = [index for index, domain in enumerate(self.domains) if isinstance(domain, Texts)]
        if len(texts) == 2 and random.random() < 0.5:
            args[texts[1]] = _much_like(args[texts[0]], args[texts[1]], random)
        if self.precision is not None:
            args[self.precision] = random.choice([like[self.precision], 0.1, 0.01, 0.001])
        self.take_members(args, like, random)
        return tuple(args)

    def take_members(self, args: list[Any], like: Arguments, random: Random) -> None:
        """A vertex is taken from its graph, and a value that is looked for often from its list."""
        for member, holder in permutations(range(len(args)), 2):
            is_held = any(_holds(example[holder], example[member]) for example in self.examples)
            if isinstance(self.domains[holder], Graphs):
                vertices = args[holder] if type(args[holder]) is dict else range(len(args[holder]))
                if type(like[member]) in (int, str) and like[member] in vertices:
                    args[member] = random.choice(list(vertices))
            elif is_held and len(args[holder]) and random.random() < 0.75:
                args[member] = _one_of(args[holder], like[member], random)

    def relations(self) -> Iterator[Callable[[Arguments], bool]]:
        """What holds between two arguments in every example is kept."""
        for i, j in permutations(range(len(self.names)), 2):
            for sign in self.likely_signs(i, j):
                relation = partial(_compares, sign, i, j)
                if all(map(relation, self.examples)):
                    yield relation
                    break

    def likely_signs(self, i: int, j: int) -> list[Sign]:
        """An index is below a length, `a` is below `b`, and two lists may have one length."""
        ones, others = ([args[k] for args in self.examples] for k in (i, j))
        are_numbers = all(type(x) in (int, float) for x in (*ones, *others))
        are_sized = all(hasattr(x, "__len__") for x in (*ones, *others))
        is_index = self.is_index(self.names[i]) and all(
            type(x) is int and hasattr(y, "__len__") for x, y in zip(ones, others, strict=True)
        )
        if is_index or (are_numbers and _IN_ORDER.fullmatch(f"{self.names[i]} {self.names[j]}")):
            return [operator.lt, operator.le]
        return [operator.eq] if are_sized and str not in map(type, ones) else []


def _compares(sign: Sign, i: int, j: int, args: Arguments) -> bool:
    """An argument that has a length stands for that length."""
    one, other = (len(x) if hasattr(x, "__len__") else x for x in (args[i], args[j]))
    return bool(sign(one, other))


def _is_precision(name: str, values: Sequence[Any]) -> bool:
    return bool(_PRECISION.fullmatch(name)) and all(type(v) is float and 0 < v < 1 for v in values)


def _holds(holder: Any, member: Any) -> bool:
    if type(member) not in (int, float, str) or not isinstance(holder, list | dict | str):
        return False
    return (type(member) is str or not isinstance(holder, str)) and member in holder


def _much_like(text: str, other: str, random: Random) -> str:
    """Its letters in another order, maybe with one more, which is its own or of the other text."""
    letters = list(text + random.choice(["", text[:1], other[-1:]]))
    if letters and random.random() < 0.3:
        letters[-1] = letters[0]
    return "".join(random.sample(letters, len(letters)))


def _one_of(holder: Any, like: Any, random: Random) -> Any:
    if not isinstance(holder, str):
        return random.choice(list(holder))
    start = random.randrange(len(holder))
    return holder[start : start + max(1, min(len(like), 3))]


def with_scalars(examples: list[Arguments], text: str) -> list[Arguments]:
    """To draw a curve, a teacher gives a whole array to a function that is asked for one number."""

    def is_abscissas(value: Any) -> bool:
        return getattr(value, "ndim", 0) == 1 and len(value) > 20 and value.dtype.kind == "f"

    if re.search(r"(?i)tableau|vecteur|array|liste|échantillon", text):
        return []
    found: list[Arguments] = []
    for args in examples:
        ends = (0, -1) if any(map(is_abscissas, args)) else (0,)
        found += (
            tuple(round(float(x[end]), 3) if is_abscissas(x) else x for x in args) for end in ends
        )
    return found if len(found) > len(examples) else []


def guessed_examples(node: Function, *, is_method: bool = False) -> Iterator[Arguments]:
    """For a function that the file never calls: by the names of its parameters, then all alike."""
    integer, numbers, text, real = 5, [3, 1, 4, 1, 5], "abracadabra", 2.5
    by_name = {
        r"p": 0.5,
        r"[A-Z]\d?|l\w*|t|tab\w*": numbers,
        r"s|ch\w*|mot|texte|phrase": text,
        r"[xy]": real,
    }
    first = 1 if is_method else 0
    needed = node.args.args[first : len(node.args.args) - len(node.args.defaults)]
    yield tuple(
        next((value for name, value in by_name.items() if re.fullmatch(name, arg.arg)), integer)
        for arg in needed
    )
    yield from ((value,) * len(needed) for value in (integer, numbers, text, real))
