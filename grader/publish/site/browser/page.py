"""The page's requests, answered with the same `Marker` as on the desktop."""

import contextlib
import json
import pickle
import sys
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from grader.attempts.calls import Call
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.recovery import parse
from grader.errors import GraderError, UsageError
from grader.exercise.data import data_paths
from grader.exercise.model import Exercise, KnownAnswer, Level, Question, Scale
from grader.feedback.worded import as_numbered, worded
from grader.files import read_text
from grader.intake.model import Copy, Skipped
from grader.intake.reading import read_copy
from grader.marking.marker import Marker
from grader.marking.scale import Marksheet
from grader.messages import Language
from grader.publish.site import DRAWING
from grader.publish.site.browser import integers
from grader.publish.site.browser.clock import SLOWER
from grader.publish.site.browser.packages import MissingLibraries, restoring, watching_imports
from grader.publish.site.browser.queries import query_results
from grader.publish.site.browser.running import ConsoleRun, Emit
from grader.publish.site.browser.verdicts import Verdicts
from grader.sandbox.worker.surroundings.data_files import redirected
from grader.stepping.replay import failing_calls, trace_of_call, trace_of_expression
from grader.stepping.tables import tables_of
from grader.stepping.trace import Trace
from grader.stepping.watching import watch_of

PageReply = dict[str, Any]


class Page:
    """`bank`, in a request, is the folder in which an exercise's archive was unpacked."""

    def __init__(self, language: str, hidden: bool, emit: Emit) -> None:
        self.say, self.hidden, self.emit = Language(language), hidden, emit
        self.markers: dict[str, Marker] = {}
        self.missing = MissingLibraries()
        sys.set_int_max_str_digits(0)

    def answer(self, text: str) -> str:
        """JSON in and out. If `missing` names a library, the page may fetch it and ask again."""
        request = json.loads(text)
        actions = {"prepare": self.prepare, "check": self.check, "read": self.read}
        actions |= {"run": self.run, "step": self.step}
        integers.widen()
        with watching_imports() as self.missing:
            try:
                reply = actions[request.pop("action")](**request)  # type: ignore[operator]
            except GraderError as error:
                reply = {"error": self.say.text(error.message)}
        if self.missing:
            self.forget()
            if "error" in reply:
                reply["error"] = self.unavailable(self.missing)
        return json.dumps({**reply, "missing": sorted(set(self.missing))})

    def prepare(self, bank: str) -> PageReply:
        """Collect the checks and import the libraries, ahead of the first check."""
        with restoring(self.marker(bank).reference.program):
            return {}

    def marker(self, bank: str) -> Marker:
        if bank not in self.markers:
            exercise, known, _ = _unpacked(bank)
            self.markers[bank] = Marker(
                exercise, hidden=self.hidden, transport="inline", known=known
            )
        return self.markers[bank]

    def check(
        self,
        bank: str,
        source: str,
        questions: list[str],
        frozen: Collection[str] = (),
        level: Level = "complete",
    ) -> PageReply:
        """`frozen` holds the questions for which the page had to stop Python: they are not run."""
        marker, copy = self.marker(bank), self.copy(source)
        parsed = ParsedCopy(copy, marker.exercise)
        lacks: dict[str, list[str]] = {}

        def starting(question: Question) -> None:
            self.missing.for_question = lacks[question.id] = []
            self.emit("question", question.id)

        shown: dict[str, Call] = {}
        with self.scratch(parsed):
            only = set(questions) - set(frozen)
            marked = marker.mark(copy, only, starting, level, showing=shown.__setitem__)
        scaled = Marksheet(_unpacked(bank)[2]).scaled(marked)
        result = worded(scaled, copy, as_numbered(marker.exercise, self.say))
        obstacles = dict.fromkeys(frozen, self.say("site.frozen")) | {
            question.id: self.unavailable(lacks[question.id])
            for question in result.questions
            if lacks[question.id] and question.score < question.max
        }
        verdicts = Verdicts(self.say, self.hidden, parsed, result, frozenset(shown))
        asked = [question for question in marker.exercise.questions if question.id in questions]
        rows = [verdicts.row(question, obstacles.get(question.id, "")) for question in asked]
        return {"questions": rows, "notes": result.notes}

    def run(
        self, bank: str, source: str, typed: list[str], seed: int, recorded: bool = False
    ) -> PageReply:
        copy, folder = self.copy(source), _unpacked(bank)[0].public
        run = ConsoleRun(copy, self.say, self.emit, typed)
        names = [path.name for path in data_paths(folder)]
        watch = watch_of(run.parsed.body, _drawing(bank)) if recorded else None
        with contextlib.chdir(folder), restoring(run.program), redirected(names):
            if self.missing:
                raise GraderError("site.no_library", name=self.missing[-1])
            trace = run.start(seed, watch)
        if run.has_finished and run.has_query:
            parsed = ParsedCopy(copy, self.marker(bank).exercise)
            with self.scratch(parsed):
                for kind, text in list(query_results(self.marker(bank), parsed, self.say)):
                    self.emit(kind, text)
        return _stepped(trace, copy) if trace else {}

    def step(
        self,
        bank: str,
        source: str,
        level: Level = "complete",
        question: str = "",
        call: str = "",
        seed: int = 0,
    ) -> PageReply:
        """A recording of the student's own `call`, or of that on which a `question` fails."""
        marker, copy = self.marker(bank), self.copy(source)
        with self.scratch(ParsedCopy(copy, marker.exercise)):
            if call:
                trace: Trace | None = trace_of_expression(marker, copy, call, _drawing(bank), seed)
            else:
                failing = failing_calls(marker, copy, level).get(question)
                trace = trace_of_call(marker, copy, failing, _drawing(bank)) if failing else None
        if trace is None:
            raise UsageError("stepping.nothing")
        return _stepped(trace, copy)

    @contextlib.contextmanager
    def scratch(self, parsed: ParsedCopy) -> Iterator[None]:
        """Around any run of a copy by the marker: it leaves no file, and no library changed."""
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            contextlib.chdir(folder),
            restoring(parsed.loader.program) as changed,
        ):
            yield
        if changed:  # the reference shares these modules, and its replies are remembered
            self.forget()

    def read(self, name: str, path: str) -> PageReply:
        """An uploaded script or notebook, as text for the editor."""
        copy = read_copy("", name, Path(path).read_bytes())
        if isinstance(copy, Skipped):
            raise UsageError("site.not_read", file=name, reason=copy.reason)
        return {"source": copy.source}

    def copy(self, source: str) -> Copy:
        copy = read_copy("", "", source.encode(errors="replace"))
        if isinstance(copy, Skipped) and copy.reason.key == "intake.empty":
            return Copy("", "", "")  # it answers nothing, and earns 0
        if isinstance(copy, Skipped):
            raise UsageError("site.no_code", reason=copy.reason)
        return copy

    def unavailable(self, libraries: list[str]) -> str:
        return self.say("site.no_library", name=libraries[-1])

    def forget(self) -> None:
        while self.markers:
            self.markers.popitem()[1].close()


def _drawing(bank: str) -> str:
    path = _unpacked(bank)[0].public / DRAWING
    return read_text(path) if path.is_file() else ""


def _stepped(trace: Trace, copy: Copy) -> PageReply:
    tables = [asdict(table) for table in tables_of(trace, parse(copy.source).body)]
    return {"trace": vars(trace) | {"tables": tables}}


def _unpacked(bank: str) -> tuple[Exercise, list[KnownAnswer], Scale]:
    fields, known, scale = pickle.loads(Path(bank, "exercise.pickle").read_bytes())
    exercise = Exercise(**fields | {"bank": Path(bank)})
    limits = exercise.limits._replace(cpu=exercise.limits.cpu * SLOWER)
    return replace(exercise, limits=limits), known, scale
