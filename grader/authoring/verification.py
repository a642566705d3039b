"""`verify(bank, slug, say)`: everything that can be proved of an exercise by running it."""

import ast
import json
import textwrap
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field

from grader.attempts.collection import error_at
from grader.attempts.loader import Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.authoring.metering import MeteredWorker
from grader.authoring.mutants import Mutant, mutants
from grader.code.names import Function
from grader.code.recovery import is_valid
from grader.code.trees import rewritten
from grader.errors import GraderError
from grader.exercise.answers import read_known_answers
from grader.exercise.bank import Bank
from grader.exercise.blanks import Source
from grader.exercise.model import LEVELS, KnownAnswer, Question
from grader.exercise.skeleton import script, stale_files
from grader.intake.model import Copy
from grader.marking.marker import Marker
from grader.marking.result import Result
from grader.messages import Language, Message
from grader.publish.document import Options
from grader.publish.sheet import FORMATS, Sheet, sheet_bytes
from grader.sandbox.worker.limits import Limits

_CONSTANTS = ("None", "0", "1", "True", "False", "0.5", "[]", "''")


@dataclass
class Verdict:
    slug: str
    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    mutants: int = 0
    variants: int = 0


def verify(bank: Bank, slug: str, say: Language) -> Verdict:
    """Raises `ExerciseError` if the exercise cannot even be read."""
    with Marker(bank.load(slug), say) as marker, closing(MeteredWorker(marker.transport)) as worker:
        proof = _Proof(marker, worker)
        failures = list(proof.reference())
        warnings = list(proof.close_limits())
        # Nothing more can be learnt from checks that the solution fails.
        if not failures:
            failures += [*proof.nothing_earned(), *proof.variants(), *proof.survivors()]
        failures += proof.documents(bank)
    texts = [list(dict.fromkeys(map(say.text, found))) for found in (failures, warnings)]
    return Verdict(slug, texts[0], texts[1], proof.mutants, len(proof.listed))


class _Proof:
    def __init__(self, marker: Marker, worker: MeteredWorker) -> None:
        self.marker, self.exercise, self.worker = marker, marker.exercise, worker
        self.source = Source(self.exercise.solution or "", self.exercise.private / "solution.py")
        self.listed = read_known_answers(self.exercise)
        self.mutants = 0

    def mark(self, source: str) -> Result:
        return self.marker.mark(Copy("", "", source))

    def loader(self, source: str) -> Loader:
        return ParsedCopy.of_text(source, self.exercise).loader

    def reference(self) -> Iterator[Message | str]:
        """The solution passes every check, the public ones included."""
        marker = self.marker
        for question in marker.coded:
            checks = marker.checks[question.id]
            if not checks:
                yield Message("marking.no_check", id=question.id)
            for item in (check.items[0] for check in checks if check.public):
                if "reference" in item.fixturenames:
                    yield error_at(item, "marking.public_reference").message
            attempt = marker.runner.attempt(checks, marker.reference, self.worker)
            yield from attempt.errors
            for check in attempt.failed:
                yield error_at(check.items[0], "verify.unsteady").message

    def close_limits(self) -> Iterator[Message]:
        for name, used in self.worker.peaks.items():
            limit = getattr(self.exercise.limits, name)
            if used > limit / 5:
                yield Message("verify.close_limit", name=name, used=f"{used:.9g}", limit=limit)

    def nothing_earned(self) -> Iterator[Message]:
        for level in LEVELS:
            results = self.mark(self.exercise.code(level)).questions
            yield from (Message("verify.skeleton", id=q.id) for q in results if q.score)
        for question in self.marker.coded:
            for constant in self.constants(question):
                loader = self.loader(self.with_constant(question, constant))
                attempt = self.marker.runner.attempt(
                    self.marker.counted(question), loader, self.marker.runner.trusted_worker
                )
                if attempt.share:
                    check = attempt.passed[-1]
                    yield error_at(
                        check.items[0], "verify.constant", id=question.id, value=constant
                    ).message
                    break

    def constants(self, question: Question) -> list[str]:
        """The usual ones, and some that the solution returns, which a one-input check accepts."""
        if question.kind != "function":
            return list(_CONSTANTS[:1] + _CONSTANTS[-2:]) if question.kind == "script" else []
        path = self.marker.reference.path(question.id)
        has_parameters = bool(path and path[-1].args.args)
        returned = list(self.worker.returned.get(question.id, ())) if has_parameters else []
        return list(dict.fromkeys([*_CONSTANTS, *returned[:1], *returned[-1:]]))

    def with_constant(self, question: Question, constant: str) -> str:
        def change(old: ast.AST, new: ast.AST) -> ast.AST:
            if isinstance(new, Function) and new.name == question.id:
                new.body = ast.parse(f"return {constant}").body
            return new

        if self.marker.reference.path(question.id):
            return ast.unparse(rewritten(self.source.tree, change))
        start, end = question.span
        value = f"lambda *_: {constant}" if question.kind == "function" else constant
        return f"{self.source.text[:start]}{question.id} = {value}{self.source.text[end:]}"

    def variants(self) -> Iterator[Message]:
        for variant in self.listed:
            if problem := self.variant_problem(variant):
                file = self.exercise.private / "answers.toml"
                yield Message("error.at", file=file, line=variant.line, cause=problem)

    def variant_problem(self, variant: KnownAnswer) -> Message | None:
        results = [q for q in self.mark(variant.source).questions if q.status != "to_review"]
        own = next((q for q in results if q.id == variant.question), None)
        for other in results:
            if other.status not in ("passed", "assisted") and (other is not own or not variant.say):
                key = "verify.charged_twice" if variant.say else "verify.right_refused"
                return Message(key, id=other.id, feedback=textwrap.indent(other.feedback, "  "))
        if not variant.say or own is None:
            return None
        if own.status in ("passed", "assisted"):
            return Message("verify.mistake_accepted")
        if own.diagnosis == variant.say:
            return None
        twin = next((other for other in self.listed if other.say == own.diagnosis != ""), None)
        if twin:
            return Message("verify.same_behaviour", line=twin.line)
        return Message("verify.no_message", feedback=textwrap.indent(own.feedback, "  "))

    def survivors(self) -> Iterator[Message]:
        right = {
            ast.dump(ast.parse(v.source)) for v in self.listed if not v.say and is_valid(v.source)
        }
        runner, limits = self.marker.runner, self.mutant_limits()
        for question in self.marker.coded:
            items = [item for check in self.marker.counted(question) for item in check.items]
            for mutant in mutants(self.source, question):
                self.mutants += 1
                if ast.dump(ast.parse(mutant.source)) in right:
                    continue
                if runner.passes(items, self.loader(mutant.source), runner.trusted_worker, limits):
                    yield self.survivor(question, mutant)

    def mutant_limits(self) -> Limits:
        """Many mutants never end. One that costs 50 times what the solution does is given up."""
        limits, peaks = self.exercise.limits, self.worker.peaks
        steps = min(limits.steps, int(50 * peaks["steps"]) + 20_000)
        return limits._replace(steps=steps, cpu=min(limits.cpu, 50 * peaks["cpu"] + 0.3))

    def survivor(self, question: Question, mutant: Mutant) -> Message:
        old, new = (json.dumps(text, ensure_ascii=False) for text in (mutant.before, mutant.after))
        cause = Message("verify.survivor", id=question.id, after=mutant.after, old=old, new=new)
        return Message("error.at", file=self.source.path, line=mutant.line, cause=cause)

    def documents(self, bank: Bank) -> Iterator[Message]:
        exercise, say = self.exercise, self.marker.say
        try:
            yield from (Message("build.stale", path=path) for path in stale_files(exercise))
            script(exercise, say, "write")
            for correction in (False, True):
                sheet = Sheet.of_exercise(exercise, bank, say, "complete", Options(correction))
                for kind in FORMATS:
                    sheet_bytes(sheet, kind, bank, say)
        except GraderError as error:
            yield error.message
