"""`verify --deep`: wrong answers that pass every check, each with an input that shows it wrong.

The candidates are the solution with one edit or two in the blanks of a function.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any

from grader.attempts.attempt import Subject
from grader.attempts.calls import Call, Caller, Stop
from grader.attempts.display import show
from grader.attempts.driver.surroundings import apart
from grader.attempts.fixtures import Answer
from grader.attempts.parsed_copy import ParsedCopy
from grader.authoring.bold_edits import bold_edits
from grader.authoring.mutants import edits_of
from grader.authoring.new_inputs import Arguments, new_inputs
from grader.checks.closeness import is_close
from grader.code.text_edits import TextEdit, edited
from grader.diagnosis.probes import plain_calls
from grader.exercise.blanks import SolutionSource
from grader.exercise.model import Question
from grader.marking.marker import Marker
from grader.messages import Message
from grader.sandbox.worker.limits import Limits

MOST_PAIRS = 500  # for each question; those with an edit that passes alone come first
_TRIES, _MOST_INPUTS, _MOST_KNOWN, _LONGEST_INPUT = 1500, 300, 150, 300
_MOST_TOLD = 2
_FAILS = object()


@dataclass
class ImpostorSearch:
    """For one question. It finds nothing if the checks make no plain call, or if it draws."""

    marker: Marker
    source: SolutionSource
    question: Question
    limits: Limits

    def __post_init__(self) -> None:
        self.runner = self.marker.runner
        self.cases = [case for check in self.marker.counted(self.question) for case in check.cases]
        self.solution = self.runner.trusted(self.runner.reference)

    def warnings(self) -> list[Message]:
        with apart():
            calls = self.checks_calls()
            if known := _short_inputs(calls):
                return list(islice(self.impostors(calls[0].answer, known), _MOST_TOLD))
        return []

    def checks_calls(self) -> list[Call]:
        """Those that the checks make of the solution, set up like the first one."""
        limits = dict.fromkeys(self.cases, self.limits)
        runs = (run for _, run in self.runner.run_each(limits, self.solution, keep=True))
        calls = [call for call in plain_calls(runs, self.question.id) if not call.answer.stand_ins]
        return [call for call in calls if call.answer.outer_args == calls[0].answer.outer_args]

    def impostors(self, answer: Answer, known: list[Arguments]) -> Iterator[Message]:
        expected = [self.value(self.solution, answer, args) for args in known]
        again = [self.value(self.solution, answer, args, seed=1) for args in known]
        if not all(map(_same, expected, again)):
            return
        may_be_infinite = any(map(_has_infinity, expected))
        trials = list(self.new_cases(answer, known, may_be_infinite=may_be_infinite))
        blamed = set[TextEdit]()
        for edits, subject in self.survivors(blamed):
            found = ((args, right, self.value(subject, answer, args)) for args, right in trials)
            witness = next(
                ((a, right, own) for a, right, own in found if not _same(right, own)), None
            )
            # If it differs on the checks' own inputs too, they allow several right values.
            on_known = (self.value(subject, answer, args) for args in known)
            if witness and all(map(_same, expected, on_known)):
                blamed.update(edits)
                yield self.warning(edits, *witness)

    def new_cases(
        self, answer: Answer, known: list[Arguments], *, may_be_infinite: bool
    ) -> Iterator[tuple[Arguments, Any]]:
        """New inputs, the shortest first, each with the solution's value."""
        fresh = {show(args, _LONGEST_INPUT): args for args in new_inputs(known, _TRIES)}
        for args in sorted(islice(fresh.values(), _MOST_INPUTS), key=_size):
            right = self.value(self.solution, answer, args)
            # An input on which the solution fails, or gives a new kind of infinity, is not allowed.
            if right is not _FAILS and (may_be_infinite or not _has_infinity(right)):
                yield args, right

    def survivors(self, blamed: set[TextEdit]) -> Iterator[tuple[tuple[TextEdit, ...], Subject]]:
        """Pairs that hold an edit in `blamed`, which the caller fills, would tell nothing new."""
        small = edits_of(self.source, self.question.blanks)
        singles = list(dict.fromkeys([*small, *bold_edits(self.source, self.question)]))
        harmless = set[TextEdit]()
        for edit in singles:
            if subject := self.passing((edit,)):
                harmless.add(edit)
                yield (edit,), subject
        pairs = [(a, b) for a, b in combinations(sorted(singles), 2) if a.end <= b.start]
        random.Random(0).shuffle(pairs)
        pairs.sort(key=harmless.isdisjoint)
        for pair in islice((pair for pair in pairs if blamed.isdisjoint(pair)), MOST_PAIRS):
            if subject := self.passing(pair):
                yield pair, subject

    def passing(self, edits: tuple[TextEdit, ...]) -> Subject | None:
        """The case that failed last is tried first."""
        loader = ParsedCopy.of_text(edited(self.source.text, edits), self.marker.exercise).loader
        loader.bounded = True
        subject = self.runner.trusted(loader)
        for case, run in self.runner.run_each(dict.fromkeys(self.cases, self.limits), subject):
            if run.failed:
                self.cases.sort(key=lambda other: other != case)
                return None
        return subject

    def value(self, subject: Subject, answer: Answer, args: Arguments, seed: int = 0) -> Any:
        caller = Caller(subject.loader, subject.worker, self.runner.private, self.limits, seed)
        try:
            return caller.ask(answer, "call", args, {}).value
        except (Exception, Stop):
            return _FAILS

    def warning(
        self, edits: tuple[TextEdit, ...], args: Arguments, right: Any, own: Any
    ) -> Message:
        before, after = self.source.text.split("\n"), edited(self.source.text, edits).split("\n")
        cause = Message(
            "verify.impostor",
            id=self.question.id,
            lines="\n".join(f"  {line.strip()}" for line in after if line not in before),
            call=f"{self.question.id}({', '.join(show(arg, _LONGEST_INPUT) for arg in args)})",
            expected=show(right),
            obtained=Message("verify.no_value") if own is _FAILS else show(own),
        )
        line = self.source.line_at(edits[0].start)
        return Message("error.at", file=self.source.path, line=line, cause=cause)


def _short_inputs(calls: list[Call]) -> list[Arguments]:
    """An even spread of those that have as many arguments as the first."""
    inputs = [args for call in calls for args in (call.args if call.mode == "map" else [call.args])]
    short = [a for a in inputs if a and len(a) == len(inputs[0]) and _size(a) < _LONGEST_INPUT]
    return short[:: len(short) // _MOST_KNOWN + 1]


def _same(one: Any, other: Any) -> bool:
    if one is _FAILS or other is _FAILS:
        return one is other
    return is_close(other, one, rel=1e-6, abs=1e-9)


def _size(args: Arguments) -> int:
    return len(show(args, _LONGEST_INPUT))


def _has_infinity(value: Any) -> bool:
    return bool(re.search(r"\b(inf|nan)\b", show(value, 2000)))
