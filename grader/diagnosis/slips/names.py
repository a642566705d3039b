"""Slips in a name: a capital, a spelling, a module left out."""

import builtins
import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from grader.code.letters import bare
from grader.code.tokens import Token
from grader.diagnosis.alignment import variables
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Splice
from grader.sandbox.handle import Fault

# The modules of the programme, under their usual names, with what students take from them.
_MODULES = {
    "np": "numpy",
    "rd": "numpy.random",
    "al": "numpy.linalg",
    "plt": "matplotlib.pyplot",
    "sp": "scipy.special",
    "pd": "pandas",
    "math": "math",
}
_MEMBERS = {
    "np": "exp log sqrt sin cos tan arctan floor ceil abs pi e inf array zeros ones eye arange "
    "linspace dot transpose shape reshape sum prod min max mean median var std cumsum cumprod",
    "rd": "random randint binomial geometric poisson exponential normal gamma uniform choice",
    "al": "inv matrix_rank matrix_power solve eig det norm",
    "plt": "plot show hist bar scatter boxplot axis grid legend title xlabel ylabel",
    "sp": "ndtr",
    "pd": "DataFrame read_csv",
    "math": "exp log sqrt sin cos tan floor ceil pi e inf factorial comb gcd",
}
_METHODS = (
    "append extend insert remove pop sort reverse copy count index add discard keys values items "
    "get split join format describe head sort_values"
)
_CONSTANTS = {"true": "True", "vrai": "True", "false": "False", "faux": "False", "none": "None"}
_ON_PAPER = {"ln": "log", "π": "pi", "racine": "sqrt", "infini": "inf", "rand": "random"}
_BUILT_IN = "range len abs min max sum int float list tuple set sorted print round enumerate"
_NEAR, _MOST_NEAR = 0.75, 3


def name_slips(answer: AnswerText, fault: Fault) -> Iterator[Change]:
    if fault.type == "NameError":
        yield from _unknown_name(answer, fault.name)
    elif found := re.search(r"has no attribute '(\w+)'", fault.text):
        yield from _unknown_attribute(answer, found[1])
    elif "'module' object is not callable" in fault.text:
        for found in re.finditer(r"\b(?:\w+\.)?random(?=\()", answer.text):
            if answer.draft.line_at(found.start()) == fault.line:
                yield Change("prefix", (Splice(*found.span(), f"{found[0]}.random"),), is_slip=True)


def near(name: str, known: Iterable[str]) -> list[str]:
    """The known names that `name` may be a misspelling of, the nearest first."""

    def nearness(other: str) -> float:
        one, two = _folded(name), _folded(other)
        if one == two:
            return 1
        if min(len(one), len(two)) < 3:  # another letter is another variable
            return 0
        is_shortened = one.startswith(two) or two.startswith(one)
        is_shuffled = sorted(one) == sorted(two)
        return max(
            SequenceMatcher(None, one, two).ratio(), _NEAR if is_shortened or is_shuffled else 0
        )

    scores = {other: nearness(other) for other in sorted(set(known) - {name})}
    found = [other for other, score in scores.items() if score >= _NEAR]
    return sorted(found, key=lambda other: -scores[other])[:_MOST_NEAR]


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, bare(name)))


def _unknown_name(answer: AnswerText, name: str) -> Iterator[Change]:
    run = answer.tokens
    places = [t for i, t in enumerate(run) if t.text == name and (not i or run[i - 1].text != ".")]
    if not places:
        return

    def renamed(kind: str, new: str, *more: Splice) -> Change:
        splices = (*(Splice(token.start, token.end, new) for token in places), *more)
        return Change(kind, splices, name, is_slip=True)

    imported = _imported(answer)
    if constant := _CONSTANTS.get(name.lower()):
        yield renamed("capital", constant)
    module, is_module = _MODULES.get(name, name), answer.text.startswith(".", places[0].end)
    for full, alias in imported.items():
        if is_module and module in (full, full.rpartition(".")[2]):
            yield renamed("module_name", alias)
    if is_module and name in (*_MODULES, "numpy", "random"):
        line = f"import {module}" if module == name else f"import {module} as {name}"
        yield Change("import", (_import(answer, line, places[0]),), name, is_slip=True)
    member = _ON_PAPER.get(name, name)
    kind = "ln" if name == "ln" else "prefix"
    homes = [_MODULES[alias] for alias, members in _MEMBERS.items() if member in members.split()]
    for home in homes:
        if home in imported:
            yield renamed(kind, f"{imported[home]}.{member}")
    if homes and imported.keys().isdisjoint(homes):
        yield renamed(kind, member, _import(answer, f"from {homes[-1]} import {member}", places[0]))
    own, program = variables(answer), answer.parsed.loader.program
    for other in near(name, [*own, *program.bound, *program.asked, *_BUILT_IN.split()]):
        yield renamed("misspelt", other)
    factors = re.findall("|".join(map(re.escape, sorted(own, key=len, reverse=True))), name)
    if "".join(factors) == name and factors[1:]:
        yield renamed("implicit_product", "*".join(factors))


def _unknown_attribute(answer: AnswerText, name: str) -> Iterator[Change]:
    run = answer.tokens
    dotted = [
        (run[i - 2], t) for i, t in enumerate(run) if t.text == name and run[i - 1].text == "."
    ]
    if not dotted:
        return
    known = " ".join([*_MEMBERS.values(), _METHODS]).split()
    for other in [_ON_PAPER[name]] if name in _ON_PAPER else near(name, known):
        splices = tuple(Splice(token.start, token.end, other) for _, token in dotted)
        yield Change("ln" if name == "ln" else "misspelt", splices, name, is_slip=True)
    imported = _imported(answer)
    homes = [_MODULES[alias] for alias, members in _MEMBERS.items() if name in members.split()]
    is_plain = hasattr(builtins, name) or name in answer.parsed.loader.program.bound
    prefixes = [f"{imported[home]}." for home in homes if home in imported]
    for prefix in [*prefixes, ""] if is_plain else prefixes:
        splices = tuple(Splice(owner.start, token.start, prefix) for owner, token in dotted)
        yield Change("other_module", splices, f"{dotted[0][0].text}.{name}", is_slip=True)


def _imported(answer: AnswerText) -> dict[str, str]:
    """The name under which the copy has each module."""
    found = re.findall(r"(?m)^\s*import[ \t]+([\w.]+)(?:[ \t]+as[ \t]+(\w+))?", answer.text)
    return {module: alias or module for module, alias in found}


def _import(answer: AnswerText, line: str, used: Token) -> Splice:
    """It goes at the top, and belongs to the line that needs it."""
    origins = answer.draft.origin_at(used.start), answer.draft.origins[0]
    return Splice(0, 0, f"{line}\n", origins)
