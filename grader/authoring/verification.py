"""`verify(bank, slug, say)`: everything that can be proved of an exercise by running it."""

import ast
import json
import re
import textwrap
from collections.abc import Iterator
from contextlib import closing

from grader.attempts.attempt import Subject
from grader.attempts.parsed_copy import ParsedCopy
from grader.attempts.values import alike
from grader.authoring.blanks import blank_points, junk_fills
from grader.authoring.impostors import ImpostorSearch
from grader.authoring.metering import MeteredWorker
from grader.authoring.mutants import Mutant, mutants
from grader.authoring.variants import VariantsProof
from grader.authoring.verdict import Verdict
from grader.code.names import Function, Scope
from grader.code.recovery import is_valid
from grader.code.trees import rewritten
from grader.errors import GraderError
from grader.exercise.answers import read_known_answers
from grader.exercise.bank import Bank
from grader.exercise.blanks import SolutionSource
from grader.exercise.model import LEVELS, KnownAnswer, Question
from grader.exercise.skeleton import script, stale_files
from grader.feedback.worded import WordedResult, as_numbered, worded
from grader.intake.model import Copy
from grader.marking.marker import Marker
from grader.messages import Language, Message
from grader.publish.document import SheetOptions
from grader.publish.sheet import FORMATS, Sheet, sheet_bytes
from grader.sandbox.worker.limits import Limits

_CONSTANTS = ("None", "0", "1", "True", "False", "0.5", "[]", "''")
_SCRIPT_CONSTANTS = ("None", "[]", "''")


def verify(bank: Bank, slug: str, say: Language, *, deep: bool = False) -> Verdict:
    """Raises `ExerciseError` if the exercise cannot even be read."""
    with (
        Marker(bank.load(slug), mends=False) as marker,
        closing(MeteredWorker(marker.transport)) as worker,
    ):
        parameters = bank.parameters(slug)
        variants = VariantsProof(marker, bank, parameters, say) if parameters else None
        proof = _Proof(marker, worker, say, variants)
        failures = list(proof.solution_passes())
        warnings = list(proof.warnings())
        # Nothing more can be learnt from checks that the solution fails.
        if not failures:
            failures += [*proof.nothing_earned(), *proof.known_answers(), *proof.survivors()]
            warnings += proof.junk()
            if deep:
                warnings += proof.impostors()
        failures += proof.documents(bank)
        variants_tried = ""
        if variants and not failures:
            report = variants.run()
            variants_tried = say.text(report.tried)
            failures += report.failures
            warnings += report.warnings
    shares = (blank_points(question, proof.source.text, say) for question in marker.coded)
    return Verdict(
        slug,
        failures=list(dict.fromkeys(map(say.text, failures))),
        warnings=list(dict.fromkeys(map(say.text, warnings))),
        mutants=proof.mutants_tried,
        known_answers=len(proof.known),
        blanks=list(filter(None, shares)),
        variants=variants_tried,
    )


class _Proof:
    """Each step yields what it finds wrong. `worker` runs the solution, and notes its costs."""

    def __init__(
        self, marker: Marker, worker: MeteredWorker, say: Language, variants: VariantsProof | None
    ) -> None:
        self.variants = variants
        self.marker, self.exercise, self.worker = marker, marker.exercise, worker
        self.source = SolutionSource(
            self.exercise.solution or "", self.exercise.private / "solution.py"
        )
        self.checked = [question for question in marker.coded if not question.is_reviewed]
        self.known = read_known_answers(self.exercise)
        self.runner, self.say = marker.runner, say
        self.mutants_tried = 0

    def mark(self, source: str) -> WordedResult:
        copy = Copy("", "", source)
        return worded(self.marker.mark(copy), copy, as_numbered(self.exercise, self.say))

    def subject(self, source: str) -> Subject:
        return self.runner.trusted(ParsedCopy.of_text(source, self.exercise).loader)

    def solution_passes(self) -> Iterator[Message | str]:
        """The solution passes every check, the public ones included."""
        marker = self.marker
        for question in self.checked:
            checks = self.runner.checks[question.id]
            if not checks:
                yield Message("marking.no_check", id=question.id)
            for check in checks:
                if check.public and check.uses_reference:
                    yield check.error("marking.public_reference").message
            attempt = self.runner.attempt(checks, Subject(marker.reference, self.worker))
            yield from attempt.errors
            for check in attempt.failed:
                yield check.error("verify.unsteady").message

    def warnings(self) -> Iterator[Message]:
        yield from self.runner.warnings
        for text in re.findall(r"#\s*blank\s*\(.*", self.source.text):
            yield Message("verify.stray_marker", path=self.source.path, text=text)
        for item in self.exercise.items:
            prose = item.wording["complete"] if isinstance(item, Question) else item
            for text in re.findall(r"<<[A-Z]\w*>*", getattr(prose, "markdown", "")):
                yield Message("variants.left_raw", text=text)
        for name, used in self.worker.peaks.items():
            limit = getattr(self.exercise.limits, name)
            if used > limit / 5:
                yield Message("verify.close_limit", name=name, used=f"{used:.9g}", limit=limit)

    def nothing_earned(self) -> Iterator[Message]:
        for level in LEVELS:
            results = self.mark(self.exercise.code(level)).questions
            yield from (Message("verify.skeleton", id=q.id) for q in results if q.score)
        for question in self.checked:
            for constant in self.constants(question):
                subject = self.subject(self.with_constant(question, constant))
                attempt = self.runner.attempt(self.marker.counted(question), subject)
                if attempt.share:
                    check = attempt.passed[-1]
                    yield check.error("verify.constant", id=question.id, value=constant).message
                    break

    def constants(self, question: Question) -> list[str]:
        """The usual ones, and some that the solution returns, which a one-input check accepts."""
        if question.is_method:
            return []  # one that returns nothing is told by its effects
        if question.kind != "function":
            return list(_SCRIPT_CONSTANTS) if question.kind == "script" else []
        path = self.marker.reference.path(question.id)
        has_parameters = bool(path and isinstance(path[-1], Function) and path[-1].args.args)
        returned = list(self.worker.returned.get(question.id, ())) if has_parameters else []
        return list(dict.fromkeys([*_CONSTANTS, *returned[:1], *returned[-1:]]))

    def with_constant(self, question: Question, constant: str) -> str:
        def change(old: ast.AST, new: ast.AST) -> ast.AST:
            if isinstance(new, Scope) and new.name == question.id:
                inner = new.body if isinstance(new, ast.ClassDef) else [new]
                for function in (node for node in inner if isinstance(node, Function)):
                    function.body = ast.parse(f"return {constant}").body
            return new

        if self.marker.reference.path(question.id):
            return ast.unparse(rewritten(self.source.tree, change))
        start, end = question.span
        value = f"lambda *_: {constant}" if question.kind == "function" else constant
        return f"{self.source.text[:start]}{question.id} = {value}{self.source.text[end:]}"

    def known_answers(self) -> Iterator[Message]:
        for known in self.known:
            if problem := self.problem_of(known):
                file = self.exercise.private / "answers.toml"
                yield Message("error.at", file=file, line=known.line, cause=problem)

    def problem_of(self, known: KnownAnswer) -> Message | None:
        results = [q for q in self.mark(known.source).questions if q.status != "to_review"]
        own = next((q for q in results if q.id == known.question), None)
        for other in results:
            if not other.is_right and (other is not own or not known.is_mistake):
                key = "verify.charged_twice" if known.is_mistake else "verify.right_refused"
                return Message(key, id=other.id, feedback=textwrap.indent(other.feedback, "  "))
        if not known.is_mistake or own is None:
            return None
        if own.is_right:
            return Message("verify.mistake_accepted")
        if own.diagnosis == known.say:
            return None
        twin = next((k for k in self.known if k.is_mistake and k.say == own.diagnosis), None)
        if twin:
            return Message("verify.same_behaviour", line=twin.line)
        return Message("verify.no_message", feedback=textwrap.indent(own.feedback, "  "))

    def survivors(self) -> Iterator[Message]:
        """The mutants that pass the checks, and that answers.toml does not list as right."""
        listed = (known.source for known in self.known if not known.is_mistake)
        right = {ast.dump(ast.parse(source)) for source in listed if is_valid(source)}
        limits = self.mutant_limits()
        for question in self.checked:
            checks = self.marker.counted(question)
            for mutant in mutants(self.source, question.blanks, is_value=question.kind == "answer"):
                self.mutants_tried += 1
                if ast.dump(ast.parse(mutant.source)) in right:
                    continue
                survives = self.runner.passes(checks, self.subject(mutant.source), limits)
                if not survives or self.shows_the_same(question, mutant):
                    continue
                if not (self.variants and self.variants.kills(question, mutant, limits)):
                    yield self.survivor(question, mutant)

    def shows_the_same(self, question: Question, mutant: Mutant) -> bool:
        """A script with no input is all that it prints, draws and computes.

        So a mutant with the same results is right, and needs no entry in answers.toml.
        """
        if question.kind != "script":
            return False
        runs = []
        for source in (self.source.text, mutant.source):
            run = self.runner.run_script(question.id, self.subject(source))
            if run is None:
                return False
            runs.append((run.value, run.output, run.figures))
        return alike(runs[0], runs[1]) and not self.gives_inputs(question)

    def gives_inputs(self, question: Question) -> bool:
        checks = self.marker.counted(question)
        attempt = self.runner.run(checks, Subject(self.marker.reference, self.worker))
        return any(goal.given for goal in attempt.goals)

    def junk(self) -> Iterator[Message]:
        limits, text = self.mutant_limits(), self.source.text
        for question in self.checked:
            checks, warned = self.marker.counted(question), set[int]()
            for start, junk, source in junk_fills(question, text):
                if start not in warned and self.runner.passes(checks, self.subject(source), limits):
                    warned.add(start)
                    cause = Message("verify.junk", id=question.id, junk=junk)
                    line = self.source.line_at(start)
                    yield Message("error.at", file=self.source.path, line=line, cause=cause)

    def impostors(self) -> Iterator[Message]:
        for question in (each for each in self.checked if each.kind == "function"):
            search = ImpostorSearch(self.marker, self.source, question, self.mutant_limits())
            yield from search.warnings()

    def mutant_limits(self) -> Limits:
        """Many mutants never end: at 50 times the solution's steps, one counts as stopped."""
        limits, peaks = self.exercise.limits, self.worker.peaks
        steps = min(limits.steps, int(50 * peaks["steps"]) + 20_000)
        return limits._replace(steps=steps, cpu=min(limits.cpu, 50 * peaks["cpu"] + 0.3))

    def survivor(self, question: Question, mutant: Mutant) -> Message:
        old, new = (json.dumps(text, ensure_ascii=False) for text in (mutant.before, mutant.after))
        cause = Message("verify.survivor", id=question.id, after=mutant.after, old=old, new=new)
        cause = Message("variants.use_names", cause=cause) if self.variants else cause
        return Message("error.at", file=self.source.path, line=mutant.line, cause=cause)

    def documents(self, bank: Bank) -> Iterator[Message]:
        exercise, say = self.exercise, self.say
        try:
            yield from (Message("build.stale", path=path) for path in stale_files(exercise))
            script(exercise, say, "write")
            for correction in (False, True):
                sheet = Sheet.of_exercise(exercise, bank, say, "complete", SheetOptions(correction))
                for kind in FORMATS:
                    sheet_bytes(sheet, kind, bank, say)
        except GraderError as error:
            yield error.message
