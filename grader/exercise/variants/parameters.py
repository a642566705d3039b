"""The values that an exercise's parameters can take, and the variants that they make."""

import ast
import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import Path

from grader.errors import ExerciseError
from grader.exercise.blanks import SolutionSource
from grader.exercise.model import Variant
from grader.exercise.variants.evaluation import Evaluator, literal, plain
from grader.exercise.variants.markers import Rule, read_rules, without_rules

MOST_CHOICES = 100_000  # of one parameter, unless it is a range
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"

Values = dict[str, object]
# Given a parameter's name and its choices, the one that it takes.
Chooser = Callable[[str, Sequence[object]], object]


@lru_cache(maxsize=64)
def read_parameters(text: str, path: Path) -> "Parameters | None":
    """None if the solution marks none."""
    source = SolutionSource(text, path)
    rules = read_rules(source)
    return Parameters(source, rules) if rules else None


class Parameters:
    def __init__(self, source: SolutionSource, rules: list[Rule]) -> None:
        self.path, self.rules = source.path, rules
        self.names = [rule.name for rule in rules if not rule.is_condition]
        self.solution = without_rules(source, rules)  # it still uses their names
        self.evaluator = Evaluator(self.solution, self.names)
        self.own: Values = {}
        self._texts = {rule: ast.unparse(rule.choices or rule.own) for rule in rules}
        self._choices: dict[object, Sequence[object]] = {}
        self.free: list[str] = []  # those that have choices; the others follow from them
        for rule in rules:
            with self._at(rule, {}):
                self._read(rule)
        if not self.free:
            raise ExerciseError("variants.no_choice", name=self.names[0]).at(
                self.path, rules[0].line
            )
        self.default = self._variant(self.own)

    @property
    def fingerprint(self) -> str:
        """It changes with the marked lines."""
        said = [(ast.unparse(rule.statement), self._texts[rule]) for rule in self.rules]
        return hashlib.sha256(repr(said).encode()).hexdigest()[:12]

    def chosen(self, choose: Chooser) -> Variant | None:
        """None if a condition rules it out, or leaves a parameter no choice."""
        values: Values = {}
        for rule in self.rules:
            if rule.name not in self.free:
                if not self._follow(rule, values):
                    return None
            elif choices := self._offered(rule, values):
                values[rule.name] = choose(rule.name, choices)
            else:
                return None
        return self._variant(values)

    def every(self) -> Iterator[Variant | None]:
        """In the order of the choices, with None for each that is ruled out."""
        return self._completions(0, {})

    def numbered(self, code: str) -> Variant | None:
        """None if this number was printed for other `# vary` lines."""
        ranks = dict(zip(self.free, map(int, re.findall(r"\d{1,18}", code)), strict=False))

        def choose(name: str, choices: Sequence[object]) -> object:
            rank = ranks.get(name, 0)
            return choices[rank - 1] if 0 < rank <= len(choices) else self.own[name]

        found = self.default if code == self.default.code else self.chosen(choose)
        return found if found and found.code == code else None

    def values(self, variant: Variant) -> Values:
        """Its own, even if they are no longer among the choices. The rest are worked out again."""
        if variant == self.default:
            return dict(self.own)
        given, values = variant.as_dict(), Values()
        for rule in self.rules:
            if rule.name in self.free:
                values[rule.name] = given.get(rule.name, self.own[rule.name])
            elif not rule.is_condition:
                self._follow(rule, values)
        return values

    def _read(self, rule: Rule) -> None:
        """Note its value in the solution, and whether it is free."""
        own = self.evaluator.value(ast.unparse(rule.own), self.own)
        if rule.is_condition:
            if not own:
                raise ExerciseError("variants.own_refused")
            return
        literal(own)  # refuses a value that cannot be written in code
        offered = self.evaluator.value(self._texts[rule], self.own) if rule.choices else own
        self.own[rule.name] = own = plain(own)
        if _depth(plain(offered)) == _depth(own) and not _is_stream(offered):
            return  # one value, and not a list of choices
        choices = self._listed(rule, self.own)
        if not choices:
            raise ExerciseError("variants.no_choice", name=rule.name)
        if choices != self._listed(rule, self.own):
            raise ExerciseError("variants.random", name=rule.name)
        self.free.append(rule.name)

    def _follow(self, rule: Rule, values: Values) -> bool:
        """Add a value that follows from the others, or else say whether a condition holds."""
        with self._at(rule, values):
            value = self.evaluator.value(self._texts[rule], values)
            if not rule.is_condition:
                values[rule.name] = ast.literal_eval(literal(value))
                return True
        return bool(value)

    def _offered(self, rule: Rule, values: Values) -> Sequence[object]:
        read = self.evaluator.parameters_of(self._texts[rule])
        key = rule.name, repr([values.get(name) for name in read])
        if key not in self._choices:
            with self._at(rule, values):
                self._choices[key] = self._listed(rule, values)
        return self._choices[key]

    def _listed(self, rule: Rule, values: Values) -> Sequence[object]:
        offered, own = self.evaluator.value(self._texts[rule], values), self.own[rule.name]
        if isinstance(offered, range) and isinstance(own, int | float):
            return offered
        if not isinstance(offered, Iterable) or isinstance(offered, str):
            raise ExerciseError("variants.other_kind", name=rule.name, text=repr(offered)[:40])
        choices = [plain(choice) for choice in islice(offered, MOST_CHOICES + 1)]
        if len(choices) > MOST_CHOICES:
            raise ExerciseError("variants.too_many", name=rule.name, limit=MOST_CHOICES)
        if isinstance(own, list):
            choices = [list(each) if isinstance(each, tuple) else each for each in choices]
        for choice in choices:
            if _depth(choice) != _depth(own) or isinstance(choice, str) != isinstance(own, str):
                raise ExerciseError("variants.other_kind", name=rule.name, text=repr(choice)[:40])
        distinct = {literal(choice): choice for choice in choices}
        order = sorted(distinct) if isinstance(offered, set | frozenset) else distinct
        return [distinct[text] for text in order]

    def _completions(self, index: int, values: Values) -> Iterator[Variant | None]:
        if index == len(self.rules):
            yield self._variant(values)
        elif (rule := self.rules[index]).name in self.free:
            choices = self._offered(rule, values)
            if not choices:
                yield None
            for choice in choices:
                yield from self._completions(index + 1, values | {rule.name: choice})
        elif self._follow(rule, values):
            yield from self._completions(index + 1, values)
        else:
            yield None

    def _variant(self, values: Values) -> Variant:
        """Its number is the rank of each choice, then three letters that check the values."""
        ranks = []
        for rule in self.rules:
            if rule.name in self.free:
                choices, value = self._offered(rule, values), values[rule.name]
                ranks.append(str(choices.index(value) + 1 if value in choices else 0))
        hashed = hashlib.sha256(repr([values[name] for name in self.free]).encode()).digest()
        letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in hashed[:3])
        written = tuple((name, literal(value)) for name, value in values.items())
        return Variant("-".join([*ranks, letters]), written)

    @contextmanager
    def _at(self, rule: Rule, values: Values) -> Iterator[None]:
        """An error raised inside is given the rule's line, and the values that led to it."""
        try:
            yield
        except ExerciseError as error:
            if values:
                said = ", ".join(f"{name} = {value!r}" for name, value in values.items())
                error = ExerciseError("variants.with_values", values=said, cause=error.message)
            raise error.at(self.path, rule.line) from None


def _depth(value: object) -> int:
    """0 for a number or a text, 1 for a list of them, 2 for a matrix."""
    return 1 + max(map(_depth, value), default=0) if isinstance(value, list | tuple) else 0


def _is_stream(value: object) -> bool:
    """A range, a set or a generator, which can only be choices."""
    return isinstance(value, Iterable) and not isinstance(plain(value), str | list | tuple)
