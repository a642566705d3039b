"""What the numbers in a copy say of the variant that it answers. Marking it on that one decides."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from grader.code.lexing import COMMENT, LONG_STRING, SHORT_STRING
from grader.exercise.model import Variant
from grader.exercise.variants.evaluation import literal
from grader.exercise.variants.parameters import Parameters

_TEXT = re.compile(f"{COMMENT}|{LONG_STRING}|{SHORT_STRING}", re.S)
_WORD = re.compile(r"""\d+\.\d+|\w+|[^\w\s'"]|\n""")
_OPERANDS = ("name", ")", "]")
_MOST_TRIED = 2000  # choices of one parameter

Words = tuple[str, ...]


class Clues:
    def __init__(self, source: str, parameters: Parameters) -> None:
        self.parameters, self.words = parameters, ("\n", *_words(source), "\n")
        self.places: dict[str, list[int]] = defaultdict(list)
        for index, word in enumerate(self.words):
            self.places[word].append(index)
        self.weights: dict[tuple[str, str], int] = {}

    def weight(self, variant: Variant) -> int:
        return sum(self._weight(name, text) for name, text in variant.values)

    def likeliest(self, own: Variant) -> Variant | None:
        """Each parameter takes the choice that the copy shows best, and by default its `own`."""
        values = own.as_dict()

        def choose(name: str, choices: Sequence[object]) -> object:
            shown: Iterable[object] = choices[:_MOST_TRIED]
            if isinstance(choices, range):
                numbers = {int(word) for word in self.places if word.isdecimal() and len(word) < 19}
                shown = [n for size in sorted(numbers) for n in (size, -size) if n in choices]
            first = values[name] if values[name] in choices else choices[0]
            return max([first, *shown], key=lambda choice: self._weight(name, literal(choice)))

        return self.parameters.chosen(choose)

    def _weight(self, name: str, text: str) -> int:
        """1 if the copy holds the value, and 1 more for each neighbour as in the solution."""
        if (name, text) not in self.weights:
            value, weights = _words(text), [0]
            for start in self.places.get(value[0], ()) if value else ():
                if self.words[start : start + len(value)] != value:
                    continue
                before, after = _kind(self.words[start - 1]), _kind(self.words[start + len(value)])
                weights.append(1)
                for left, right in _surroundings(self.parameters, name):
                    has_joined_its_sign = (value[0], left) == ("-", "+") and before in _OPERANDS
                    neighbours = [before == left or has_joined_its_sign, after == right]
                    weights.append(1 + neighbours.count(True))
            self.weights[name, text] = max(weights)
        return self.weights[name, text]


@lru_cache(maxsize=256)
def _surroundings(parameters: Parameters, name: str) -> set[tuple[str, str]]:
    words = ("\n", *_words(re.sub(r"<<(\w+)>>", r"\1", parameters.solution)), "\n")
    found = (index for index, word in enumerate(words) if word == name)
    return {(_kind(words[index - 1]), _kind(words[index + 1])) for index in found}


@lru_cache(maxsize=4096)
def _words(code: str) -> Words:
    """Those of its strings too, where a query has its values."""
    return tuple(_WORD.findall(_TEXT.sub(lambda text: "" if text[0][0] == "#" else text[0], code)))


def _kind(word: str) -> str:
    """Students choose their own names."""
    return "name" if word.isidentifier() else word
