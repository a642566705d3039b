"""The check of one function: inputs that tell the solution from its mutants."""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.attempts.values import alike
from grader.authoring.importing.arguments.domains import Expression, Graphs, Lists, literal
from grader.authoring.importing.arguments.graphs import reversed_lists
from grader.authoring.importing.arguments.inputs import Inputs
from grader.authoring.importing.questions import NewQuestion
from grader.authoring.importing.runner import MOST_STEPS, RunResult, TeacherRunner
from grader.authoring.new_inputs import Arguments
from grader.code.names import Function
from grader.code.program import Statement

_POOL, _FIRST, _MOST = 120, 24, 36  # inputs: drawn, taken as they come, and kept
_RANDOM_STEPS = 400  # of one draw of a simulation
_LONGEST_INPUT = 2000  # characters
_VARIABLE = re.compile(r"\w+(\.head\(.*\))?")
IN_PLACE = r"(?i)(en|sur) place"
NOT_IN_PLACE = (
    r"(?i)sans (l\w* )?modifier|pas (être )?modifi|ne modifie|inchang|intact"
    r"|même état|état (initial|de départ|d.origine)"
)
_ANY_ORDER = (
    r"(?i)ordre (quelconque|indifférent|de votre|sans import|n.importe|n.a (pas|aucune) )"
    r"|importe (quel |l.)ordre"
)
_SETTLES_TIES = r"(?i)premi[eè]r|derni[eè]r|égal|occurrence|doublon|plusieurs|large|strict|répét"


@dataclass(frozen=True)
class Trial:
    args: Arguments
    result: RunResult

    @property
    def returned(self) -> Any:
        return self.result.value[0]

    @property
    def args_after(self) -> Any:
        return self.result.value[1]


class FunctionChecks:
    def __init__(self, runner: TeacherRunner, asked: NewQuestion, inputs: Inputs) -> None:
        assert isinstance(asked.node, Function)
        self.runner, self.asked, self.node, self.inputs = runner, asked, asked.node, inputs
        self.both = f"student.{asked.id}, reference.{asked.id}"
        self.has_any_order = bool(re.search(_ANY_ORDER, " ".join(asked.text.split())))
        self.names = names_in([*inputs.examples, *inputs.extra])
        self.prelude = runner.prelude({asked.id, *self.names})
        drawn = (args for args in inputs.draws(_POOL) if len(literal(args)) < _LONGEST_INPUT)
        trials = (Trial(args, self.call(self.prelude, args)) for args in drawn)
        self.trials = [trial for trial in trials if _is_usable(trial.result)]

    def call(
        self, prelude: list[Statement], args: Arguments, seed: int = 0, steps: int = MOST_STEPS
    ) -> RunResult:
        """Its value is a pair: what the call returns, and the arguments as it leaves them."""
        text = "import numpy as np\n" if "np.array" in literal(args) else ""
        text += f"__args = {literal(args)}\n({self.asked.id}(*__args), __args)"
        return self.runner.run(prelude, text, steps, seed)

    def text(self) -> str:
        """The body of the check. Empty if none can be trusted."""
        if not self.trials:
            return ""
        if self.is_random():
            return self.law()
        chosen = self.chosen()
        lines = list(self.comparisons(chosen))
        only_draws = all(line.startswith("same_figure(") for line in lines)
        cases = chosen[:3] if only_draws else chosen  # figures are slow
        listed = _listed([self.written(trial.args) for trial in cases])
        return "\n".join([f"cas = {listed}", *lines]) if lines else ""

    def comparisons(self, trials: list[Trial]) -> Iterator[str]:
        """What the function is there for: its value, its figure, its output, or its effect."""
        results, precision = [trial.result for trial in trials], self.inputs.precision
        has_floats = any(_has_float(trial.returned) for trial in trials)
        has_effect = any(not alike(trial.args_after, trial.args) for trial in trials)
        if any(trial.returned is not None for trial in trials):
            if precision is not None and has_floats:
                calls = f"student.{self.asked.id}(*args), reference.{self.asked.id}(*args)"
                yield f"for args in cas:\n    close({calls}, abs=2 * args[{precision}])"
            elif self.has_any_order and all(type(t.returned) is list for t in trials):
                yield f"agrees({self.both}, cas, key=sorted)"
            else:
                yield (
                    f"agrees({self.both}, cas, rel=1e-6, abs=1e-9)"
                    if has_floats
                    else f"agrees({self.both}, cas)"
                )
            if re.search(IN_PLACE if has_effect else NOT_IN_PLACE, self.asked.text):
                yield f"same_effect({self.both}, cas)"
        elif any(result.figures for result in results):
            yield f"same_figure({self.both}, cas)"
        elif has_effect:
            yield f"same_effect({self.both}, cas)"
        elif any(result.output.strip() for result in results):
            yield f"same_output({self.both}, cas)"

    def written(self, args: Arguments) -> str:
        """A variable of the file, such as a table, is taken from the solution."""
        is_function = self.runner.code.definitions.__contains__
        own = [
            Expression(f"reference.{arg.text}")
            if isinstance(arg, Expression)
            and _VARIABLE.fullmatch(arg.text)
            and not is_function(arg.text)
            else arg
            for arg in args
        ]
        return literal(tuple(own))

    def is_random(self) -> bool:
        again = (
            (t, self.call(self.prelude, t.args, seed))
            for seed in range(1, 40)
            for t in self.trials[:12]
        )
        draws = re.search(r"\b(rd|random|rand\w+|choice)\b", "".join(s.dump for s in self.prelude))
        return bool(draws) and any(not trial.result.is_like(other) for trial, other in again)

    def law(self) -> str:
        """A few inputs on which a draw is cheap and varies, the largest first."""
        base = self.runner.run(self.prelude, "None").steps
        cheap = [t for t in self.trials if t.result.steps - base <= _RANDOM_STEPS]
        cheap = [t for t in cheap if _is_a_draw(t.returned) and not t.result.figures]

        def varies(trial: Trial) -> bool:
            others = (self.call(self.prelude, trial.args, seed) for seed in range(1, 12))
            return any(not trial.result.is_like(other) for other in others)

        cheap.sort(key=lambda trial: abs(trial.result.steps - base - 6))
        chosen = [trial.args for trial in cheap[:12] if varies(trial)][:3]
        return "\n".join(f"same_law({self.both}, {self.written(args)})" for args in chosen)

    def chosen(self) -> list[Trial]:
        """The first inputs, then one more for each mutant that they all miss."""
        mutants = self.runner.mutated(self.prelude, self.node, self.node)
        pool = self.without_open_ties()
        by_size = sorted(pool, key=lambda trial: len(literal(trial.args)))
        by_value = {literal(t.returned)[:50]: t for t in reversed(pool)}
        rare = list(by_value.values()) if len(by_value) < 4 else []
        chosen = {literal(t.args): t for t in (*by_size[:4], *rare, *pool[: _FIRST - 4])}
        for mutant in mutants:
            if len(chosen) >= _MOST or any(self.kills(trial, mutant) for trial in chosen.values()):
                continue
            if killer := next((trial for trial in by_size if self.kills(trial, mutant)), None):
                chosen[literal(killer.args)] = killer
        return sorted(chosen.values(), key=lambda t: (len(literal(t.args)), literal(t.args)))

    def kills(self, trial: Trial, mutant: list[Statement]) -> bool:
        result = self.call(mutant, trial.args, steps=20 * trial.result.steps + 2000)
        return not result.is_like(trial.result)

    def without_open_ties(self) -> list[Trial]:
        """Between equal elements, a right answer may choose either, unless the statement says."""
        lists = [i for i, domain in enumerate(self.inputs.domains) if isinstance(domain, Lists)]

        def has_tie(args: Arguments) -> bool:
            return any(len(set(map(literal, list(args[i])))) < len(args[i]) for i in lists)

        shown = set(map(literal, self.inputs.examples))
        trials = [t for t in self.trials if literal(t.args) in shown or not self.follows_order(t)]
        plain = [t for t in trials if not has_tie(t.args) or literal(t.args) in shown]
        is_settled = re.search(_SETTLES_TIES, self.asked.text)
        chooses = re.search(r"(?i)indice|position|rang", self.asked.text)
        return plain if plain and chooses and not is_settled else trials or self.trials

    def follows_order(self, trial: Trial) -> bool:
        """Its value, such as one of the shortest paths, depends on the order of the neighbours."""
        pairs = list(zip(self.inputs.domains, trial.args, strict=False))
        if self.has_any_order or not any(isinstance(domain, Graphs) for domain, _ in pairs):
            return False
        args = [reversed_lists(arg) if isinstance(domain, Graphs) else arg for domain, arg in pairs]
        other = self.call(self.prelude, (*args, *trial.args[len(args) :]))
        return bool(other.fault) or not alike(other.value[0], trial.returned)


def names_in(examples: list[Arguments]) -> set[str]:
    """Those of the teacher's file that the arguments use."""
    texts = {arg.text for args in examples for arg in args if isinstance(arg, Expression)}
    parts = (part for text in texts for part in ast.walk(ast.parse(text)))
    return {part.id for part in parts if isinstance(part, ast.Name)}


def _is_usable(result: RunResult) -> bool:
    if result.fault:
        return False
    text = literal(result.value[0])
    return len(text) < 50_000 and not re.search(r"\bnan\b|\(.*j\)|^<(?!generator)", text)


def _has_float(value: object) -> bool:
    return bool(re.search(r"\d\.\d|\de-", literal(value)))


def _is_a_draw(value: object) -> bool:
    return value is not None and not isinstance(value, dict | set) and len(literal(value)) < 250


def _listed(items: list[str]) -> str:
    if sum(len(item) + 2 for item in items) < 80:
        return f"[{', '.join(items)}]"
    rows = [""]
    for item in items:
        if rows[-1] and len(rows[-1]) + len(item) > 86:
            rows.append("")
        rows[-1] += f"{item}, "
    return "[\n" + textwrap.indent("\n".join(map(str.rstrip, rows)), "    ") + "\n]"
