"""What `verify` proves of an exercise's other variants. Its mutants are the default's alone."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from grader.attempts.attempt import Subject
from grader.attempts.parsed_copy import ParsedCopy
from grader.authoring.metering import MeteredWorker
from grader.authoring.mutants import Mutant, mutants
from grader.errors import ExerciseError
from grader.exercise.bank import Bank
from grader.exercise.blanks import SolutionSource
from grader.exercise.model import LEVELS, Question, Variant
from grader.exercise.skeleton import script
from grader.exercise.variants.drawing import all_or_none, draws, extremes
from grader.exercise.variants.parameters import Parameters
from grader.marking.marker import Marker
from grader.messages import Language, Message
from grader.publish.code_process import processes_kept
from grader.publish.document import SheetOptions
from grader.publish.sheet import Sheet, sheet_bytes
from grader.sandbox.worker.limits import Limits

MOST = 200  # variants that are all tried
SAMPLE = 40
UNEVEN = 10  # times more steps, from one variant to another
_FEW_STEPS = 1000

Found = dict[Message, list[Variant]]


@dataclass(frozen=True)
class VariantsReport:
    tried: Message  # says which variants were
    failures: list[Message]
    warnings: list[Message]


@dataclass
class VariantsProof:
    marker: Marker
    bank: Bank
    parameters: Parameters
    say: Language
    failures: Found = field(default_factory=lambda: defaultdict(list))
    warnings: Found = field(default_factory=lambda: defaultdict(list))
    # The variants by what their solution answers, and by their skeleton and then those answers.
    by_answers: dict[str, list[Variant]] = field(default_factory=lambda: defaultdict(list))
    by_text: dict[str, dict[str, Variant]] = field(default_factory=lambda: defaultdict(dict))
    steps: dict[Variant, float] = field(default_factory=dict)

    def run(self) -> VariantsReport:
        parameters, every = self.parameters, all_or_none(self.parameters, MOST)
        sample = every or [*extremes(parameters), *islice(draws(parameters, "verify"), SAMPLE)]
        variants = list(dict.fromkeys([parameters.default, *sample]))
        with processes_kept():
            for variant in variants:
                try:
                    self.prove(variant)
                except ExerciseError as error:
                    self.failures[error.message].append(variant)
        key = "variants.proved_all" if every else "variants.proved_sample"
        tried = Message(key, count=len(variants), most=MOST)
        warnings = [*self.told(self.warnings), *self.compared()]
        return VariantsReport(tried, list(self.told(self.failures)), warnings)

    def prove(self, variant: Variant) -> None:
        marker = self.marker_for(variant)
        exercise, say = marker.exercise, self.say
        runner, checked = marker.runner, [q for q in marker.coded if not q.is_reviewed]
        with closing(MeteredWorker(marker.transport)) as worker:
            subject = Subject(marker.reference, worker)
            attempts = [runner.attempt(runner.checks[q.id], subject) for q in checked]
        errors = [error for attempt in attempts for error in attempt.errors]
        errors += (check.error("verify.unsteady").message for a in attempts for check in a.failed)
        for error in dict.fromkeys(errors):
            self.failures[error].append(variant)
        if errors:
            return
        self.by_answers[worker.replies.hexdigest()].append(variant)
        self.steps[variant] = worker.peaks["steps"]
        self.try_known_answers(marker, variant)
        # Every level is written, since one that cannot be is a failure of this variant.
        skeletons = {level: script(exercise, say, level) for level in LEVELS}
        text = skeletons["complete"].replace(variant.code, "")
        self.by_text[text][worker.replies.hexdigest()] = variant
        sheet = Sheet.of_exercise(
            exercise, self.bank, say, "complete", SheetOptions(correction=True)
        )
        sheet_bytes(sheet, "html", self.bank, say)

    def try_known_answers(self, marker: Marker, variant: Variant) -> None:
        """A right answer must pass on this variant too. A mistake that does is worth a warning."""
        runner, exercise = marker.runner, marker.exercise
        counted = {q.id: marker.counted(q) for q in marker.coded if not q.is_reviewed}
        for known in (known for known in marker.known if known.question in counted):
            trusted = runner.trusted(ParsedCopy.of_text(known.source, exercise).loader)
            passes = runner.passes(counted[known.question], trusted)
            at = partial(
                Message, "error.at", file=exercise.private / "answers.toml", line=known.line
            )
            if passes and known.is_mistake:
                self.warnings[at(cause=Message("verify.mistake_accepted"))].append(variant)
            elif not passes and not known.is_mistake:
                self.failures[at(cause=Message("variants.refused"))].append(variant)

    def marker_for(self, variant: Variant) -> Marker:
        slug = self.marker.exercise.slug
        return self.marker.for_variant(self.bank.with_variants({slug: variant}).load(slug))

    def kills(self, question: Question, mutant: Mutant, limits: Limits) -> bool:
        """Whether an extreme variant sees this mutant, which the default's values may hide."""
        place = mutant.line, _without_numbers(mutant.after)
        for variant in extremes(self.parameters):
            marker = self.marker_for(variant)
            exercise = marker.exercise
            source = SolutionSource(exercise.solution or "", self.parameters.path)
            own = next(each for each in marker.coded if each.id == question.id)
            twins = [
                marker.runner.trusted(ParsedCopy.of_text(twin.source, exercise).loader)
                for twin in mutants(source, own.blanks, is_value=own.kind == "answer")
                if (twin.line, _without_numbers(twin.after)) == place
            ]
            checks = marker.counted(own)
            if twins and not any(marker.runner.passes(checks, twin, limits) for twin in twins):
                return True
        return False

    def told(self, found: Found) -> Iterator[Message]:
        for cause, variants in found.items():
            values = self.values(variants[0])
            yield Message("variants.in_variant", values=values, count=len(variants), cause=cause)

    def compared(self) -> Iterator[Message]:
        if alike := [variants for variants in self.by_answers.values() if variants[1:]]:
            one, other = (f"({self.values(variant)})" for variant in alike[0][:2])
            count = sum(map(len, alike))
            yield Message("variants.same_answers", count=count, one=one, other=other)
        if hidden := next((each for each in self.by_text.values() if len(each) > 1), None):
            one, other = (f"({self.values(variant)})" for variant in islice(hidden.values(), 2))
            yield Message("variants.same_text", one=one, other=other)
        order = sorted(self.steps, key=self.steps.__getitem__)
        if order and self.steps[order[-1]] > max(UNEVEN * self.steps[order[0]], _FEW_STEPS):
            yield Message(
                "variants.uneven",
                most=int(self.steps[order[-1]]),
                dearest=self.values(order[-1]),
                least=int(self.steps[order[0]]),
                cheapest=self.values(order[0]),
            )

    def values(self, variant: Variant) -> str:
        chosen = (pair for pair in variant.values if pair[0] in self.parameters.free)
        return ", ".join(f"{name} = {text}" for name, text in chosen)


def _without_numbers(code: str) -> str:
    return re.sub(r"[-+]? ?[\d.]+", "0", code).replace(" ", "")
