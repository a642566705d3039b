"""A few of the checks' inputs, to tell in one request how near a draft comes to the solution.

Probes only guide the search. Whether a draft is right is for the checks to say.
"""

import hashlib
import math
import pickle
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from grader.attempts.attempt import CaseRun, Subject
from grader.attempts.behaviour import outline
from grader.attempts.calls import Call, Caller, Stop
from grader.attempts.display import show
from grader.attempts.fixtures import Answer
from grader.attempts.values import alike, plain
from grader.diagnosis.draft import Draft
from grader.diagnosis.trials import Trials
from grader.sandbox.worker.observing.probing import lines_reached, try_each

_POOL = 40  # the smallest inputs of the checks, among which the probes are chosen
_FAILING, _PASSING = 8, 4  # probes on which the draft is wrong, and right
_LONGEST_INPUT = 400  # characters
_TIMES_SOLUTION, _SPARE_STEPS = 20, 1500

Inputs = list[tuple[Any, ...]]


@dataclass(frozen=True)
class Reading:
    """What a draft does with the probes."""

    fitness: float  # from 0 to 1, which it reaches if it agrees with the solution on all of them
    behaviour: str  # the same for two drafts that give the same values
    agrees: tuple[bool, ...] = ()
    has_raised: bool = True


@dataclass
class Probes:
    trials: Trials
    answer: Answer
    inputs: Inputs
    steps: int = 0
    expected: tuple[Any, ...] = ()
    readings: dict[str, Reading] = field(default_factory=dict)  # by behaviour

    @classmethod
    def chosen(cls, trials: Trials, draft: Draft, name: str) -> "Probes | None":
        """Some on which the draft is wrong and some on which it is right.

        None for a script, a query or a simulation, and without the solution.
        """
        calls = plain_calls(trials.yardstick.with_calls.values(), name)
        if not calls:
            return None
        failed = trials.failure(draft)
        own = [call for call in (failed.calls[-1:] if failed else ()) if call.mode == "call"]
        inputs = [args for call in calls for args in _inputs(call, calls[0])]
        by_text = {show(args, _LONGEST_INPUT): args for args in inputs[:: len(inputs) // 200 + 1]}
        small = [by_text[text] for text in sorted(by_text, key=len) if len(text) < _LONGEST_INPUT]
        inputs = [args for call in own for args in _inputs(call, calls[0])] + small[:_POOL]
        pool = cls(trials, calls[0].answer, inputs)
        if not inputs or not pool.calibrate():
            return None
        agrees = pool.read(draft).agrees or (False,) * len(inputs)
        failing = [args for args, is_right in zip(inputs, agrees, strict=True) if not is_right]
        passing = [args for args, is_right in zip(inputs, agrees, strict=True) if is_right]
        probes = cls(trials, pool.answer, _spread(failing, _FAILING) + _spread(passing, _PASSING))
        return probes if probes.calibrate() else None

    def calibrate(self) -> bool:
        """Take the solution's values. False if they change with the seed."""
        runner = self.trials.runner
        solution, self.steps = runner.trusted(runner.reference), runner.limits.steps
        (one, steps), (other, _) = (self.ask(solution, try_each, seed) for seed in (0, 1))
        self.expected, self.steps = tuple(one or ()), _TIMES_SOLUTION * steps + _SPARE_STEPS
        return one is not None and alike(one, other)

    def read(self, draft: Draft) -> Reading:
        outcomes, _ = self.ask(self.trials.subject(draft), try_each)
        if outcomes is None:
            return Reading(0, "stopped")
        behaviour = hashlib.sha256(pickle.dumps(outcomes)).hexdigest()
        if behaviour not in self.readings:
            self.readings[behaviour] = self.compared(outcomes, behaviour)
        return self.readings[behaviour]

    def compared(self, outcomes: list[Any], behaviour: str) -> Reading:
        pairs = list(zip(outcomes, self.expected, strict=True))
        scores = [_nearness(*pair) for pair in pairs]
        has_raised = any(right and not own for own, right in pairs)
        agrees = tuple(score == 1 for score in scores)
        return Reading(sum(scores) / len(scores), behaviour, agrees, has_raised)

    def suspicion(self, draft: Draft, reading: Reading) -> dict[int, float]:
        """How closely each line goes with the failing inputs (Ochiai). Empty if it is unknown."""
        if all(reading.agrees):
            return {}
        reached, _ = self.ask(self.trials.subject(draft), lines_reached)
        failing, passing = Counter[int](), Counter[int]()
        for lines, is_right in zip(reached or (), reading.agrees, strict=False):
            (passing if is_right else failing).update(n for n in lines if type(n) is int)
        total = reading.agrees.count(False)
        return {
            line: count / math.sqrt(total * (count + passing[line]))
            for line, count in failing.items()
        }

    def ask(self, subject: Subject, adapter: Any, seed: int = 0) -> tuple[list[Any] | None, int]:
        """A list for each input, or None if the code was stopped; and the steps that it took."""
        trials = self.trials
        model, limits = trials.runner.private, trials.with_steps(self.steps)
        caller = Caller(subject.loader, subject.worker, model, limits, seed)
        try:
            found = caller.ask(self.answer.through(adapter), "call", (self.inputs,), {}).value
        except (Stop, Exception):
            found = None
            trials.charge_failure(caller.steps)
        trials.charge(subject, caller.goals, caller.steps, len(self.inputs))
        is_sound = type(found) is list and list(map(type, found)) == [list] * len(self.inputs)
        return found if is_sound else None, sum(caller.steps)


def plain_calls(runs: Iterable[CaseRun], name: str) -> list[Call]:
    """The calls that the checks made of this function, with no keyword and no adapter."""
    calls = (call for run in runs for call in run.calls)
    direct = (call for call in calls if call.mode in ("call", "map") and not call.answer.adapter)
    return [call for call in direct if call.answer.name == name and not call.kwargs]


def _inputs(call: Call, model: Call) -> Inputs:
    """Those of a call that is set up like `model`, if they are plain data."""
    one, other = call.answer, model.answer
    if one.stand_ins or (one.name, one.typed) != (other.name, other.typed):
        return []
    if not alike(one.outer_args, other.outer_args):
        return []
    try:
        inputs = call.args if call.mode == "map" else [call.args]
        # Each input gets its own copy of a list that several share.
        return [pickle.loads(pickle.dumps(args)) for args in inputs[:1000]]
    except (pickle.PickleError, AttributeError, TypeError):
        return []


def _spread(inputs: Inputs, count: int) -> Inputs:
    return inputs[:: math.ceil(len(inputs) / count) or 1]


def _nearness(own: list[Any], right: list[Any]) -> float:
    """1 for the right value, and less for one of the right kind, any value, and an error."""
    if not own or not right:
        return float(own == right)
    if alike(own, right) and isinstance(own[0], tuple) == isinstance(right[0], tuple):
        return 1
    one, other = plain(own[0]), plain(right[0])
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        mine, theirs = (Counter(map(outline, items[:50])) for items in (one, other))
        shared = (mine & theirs).total() / max(mine.total(), theirs.total(), 1)
        in_place = sum(map(alike, one[:50], other)) / max(mine.total(), theirs.total(), 1)
        return 0.2 + 0.3 * shared + 0.2 * in_place
    return 0.2 if type(one) is type(other) else 0.1
