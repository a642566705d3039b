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
from grader.attempts.calls import Caller, Stop
from grader.attempts.display import show
from grader.attempts.driver.surroundings import apart
from grader.attempts.fixtures import Answer
from grader.attempts.parsed_copy import ParsedCopy
from grader.authoring.bold_edits import bold_edits
from grader.authoring.mutants import Edit, edited, edits_of
from grader.authoring.new_inputs import Arguments, new_inputs
from grader.checks.closeness import is_close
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
            answer, known = self.known_inputs()
            return list(islice(self.impostors(answer, known), _MOST_TOLD)) if answer else []

    def known_inputs(self) -> tuple[Answer | None, list[Arguments]]:
        runs = self.runner.run_each(
            dict.fromkeys(self.cases, self.limits), self.solution, keep=True
        )
        calls = [
            call
            for _, run in runs
            for call in run.calls
            if call.answer.name == self.question.id and call.mode in ("call", "map")
            if not (call.answer.adapter or call.answer.stand_ins or call.kwargs)
        ]
        calls = [call for call in calls if call.answer.outer_args == calls[0].answer.outer_args]
        inputs = [
            args for call in calls for args in (call.args if call.mode == "map" else [call.args])
        ]
        short = [a for a in inputs if a and len(a) == len(inputs[0]) and _size(a) < _LONGEST_INPUT]
        return (calls[0].answer, short[:: len(short) // _MOST_KNOWN + 1]) if short else (None, [])

    def impostors(self, answer: Answer, known: list[Arguments]) -> Iterator[Message]:
        expected = [self.value(self.solution, answer, args) for args in known]
        again = [self.value(self.solution, answer, args, seed=1) for args in known]
        if not all(map(_same, expected, again)):
            return
        fresh = {show(args, _LONGEST_INPUT): args for args in new_inputs(known, _TRIES)}
        chosen = sorted(islice(fresh.values(), _MOST_INPUTS), key=_size)
        # An input on which the solution fails, or gives a new kind of infinity, is not allowed.
        is_finite = not any(map(_has_infinity, expected))
        trials = [(args, self.value(self.solution, answer, args)) for args in chosen]
        trials = [
            (a, v) for a, v in trials if v is not _FAILS and not (is_finite and _has_infinity(v))
        ]
        blamed = set[Edit]()
        for edits, subject in self.survivors(blamed):
            found = ((a, right, self.value(subject, answer, a)) for a, right in trials)
            witness = next((each for each in found if not _same(each[1], each[2])), None)
            # If it differs on the checks' own inputs too, they allow several right values.
            own = (self.value(subject, answer, args) for args in known)
            if witness and all(map(_same, expected, own)):
                blamed.update(edits)
                yield self.warning(edits, *witness)

    def survivors(self, blamed: set[Edit]) -> Iterator[tuple[tuple[Edit, ...], Subject]]:
        """Pairs that hold an edit in `blamed`, which the caller fills, would tell nothing new."""
        singles = list(
            dict.fromkeys(
                [
                    *edits_of(self.source, self.question.blanks),
                    *bold_edits(self.source, self.question),
                ]
            )
        )
        harmless = set[Edit]()
        for edit in singles:
            if subject := self.passing((edit,)):
                harmless.add(edit)
                yield (edit,), subject
        pairs = [
            pair for pair in combinations(sorted(singles), 2) if pair[0][0][1] <= pair[1][0][0]
        ]
        random.Random(0).shuffle(pairs)
        pairs.sort(key=harmless.isdisjoint)
        for pair in islice((pair for pair in pairs if blamed.isdisjoint(pair)), MOST_PAIRS):
            if subject := self.passing(pair):
                yield pair, subject

    def passing(self, edits: tuple[Edit, ...]) -> Subject | None:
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

    def warning(self, edits: tuple[Edit, ...], args: Arguments, right: Any, own: Any) -> Message:
        before, after = self.source.text.split("\n"), edited(self.source.text, edits).split("\n")
        cause = Message(
            "verify.impostor",
            id=self.question.id,
            lines="\n".join(f"  {line.strip()}" for line in after if line not in before),
            call=f"{self.question.id}({', '.join(show(arg, _LONGEST_INPUT) for arg in args)})",
            expected=show(right),
            obtained=Message("verify.no_value") if own is _FAILS else show(own),
        )
        line = self.source.text.count("\n", 0, edits[0][0][0]) + 1
        return Message("error.at", file=self.source.path, line=line, cause=cause)


def _same(one: Any, other: Any) -> bool:
    if one is _FAILS or other is _FAILS:
        return one is other
    return is_close(other, one, rel=1e-6, abs=1e-9)


def _size(args: Arguments) -> int:
    return len(show(args, _LONGEST_INPUT))


def _has_infinity(value: Any) -> bool:
    return bool(re.search(r"\b(inf|nan)\b", show(value, 2000)))
