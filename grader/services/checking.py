"""Checking a student's own work: where each question stands, and what to do next."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.attempts.calls import Call
from grader.attempts.failure import Picture
from grader.attempts.parsed_copy import ParsedCopy
from grader.errors import UsageError
from grader.exercise.model import Question, Scale
from grader.feedback.progress import QuestionState, question_state
from grader.feedback.worded import WordedQuestion, WordedResult, as_numbered, worded
from grader.marking.facts import ReadAsOnPaper
from grader.marking.marker import Marker
from grader.marking.scale import Marksheet
from grader.messages import Language, Message
from grader.practice.cells import RunCells, copy_of_cells
from grader.practice.finding import Finder, FoundWork, as_started
from grader.practice.spelling import spelled
from grader.practice.tables import tables_of_call, tables_of_expression

_UNFINISHED = ("failed", "started", "to_do", "waiting")


@dataclass(frozen=True)
class QuestionRow:
    question: Question
    state: QuestionState
    status: str
    points: str = ""
    detail: str = ""
    picture: Picture | None = None
    needs: str = ""  # the id of the earlier question that it is waiting for
    tables: Sequence[Picture] = ()  # of the values in the failing call


@dataclass(frozen=True)
class Review:
    """Ready to be shown, in a terminal or in a notebook."""

    title: str
    source: str
    notes: list[str]
    rows: list[QuestionRow]
    summary: str
    advice: list[str]
    caveats: list[str]
    errors: tuple[str, ...]
    tables: Sequence[Picture] = ()  # of the values in a call that the student chose

    @property
    def status(self) -> int:
        """The exit status."""
        return 3 if self.errors else int(any(row.state in _UNFINISHED for row in self.rows))


class Reviewer(ExitStack):
    """Keeps each exercise's checks from one review to the next. Close it when done.

    For a `console`, the advice gives Python calls in place of commands. With `tables`, each failing
    call comes with its tables of values. `call` is one more to give them for.
    """

    def __init__(
        self,
        say: Language,
        *,
        hidden: bool,
        console: bool,
        bank: Path | None,
        tables: bool = False,
        call: str = "",
    ) -> None:
        super().__init__()
        self.tables, self.call = tables, call
        self.say, self.hidden, self.console, self.bank = say, hidden, console, bank
        self.markers: dict[object, Marker] = {}

    def reviews(self, found: FoundWork) -> list[Review]:
        return [self.review(found, self.marker(found, slug)) for slug in found.slugs]

    def marker(self, found: FoundWork, slug: str) -> Marker:
        exercise = as_started(found.bank, slug, found.copy)
        key = exercise.public, exercise.variant
        if key not in self.markers:
            if self.hidden and exercise.solution is None:
                raise UsageError("practice.no_solutions", slug=slug)
            self.markers[key] = self.enter_context(Marker(exercise, hidden=self.hidden))
        return self.markers[key]

    def review(self, found: FoundWork, marker: Marker) -> Review:
        say, exercise = self.say, marker.exercise
        calls: dict[str, Call] = {}
        scaled = Marksheet(Scale()).scaled(marker.mark(found.copy, showing=calls.__setitem__))
        result = worded(scaled, found.copy, as_numbered(exercise, say))
        parsed = ParsedCopy(found.copy, exercise)
        pairs = zip(exercise.questions, result.questions, strict=True)
        rows = [self.row(question, outcome, result, parsed) for question, outcome in pairs]
        for index, row in enumerate(rows):
            is_failed_call = row.state == "failed" and row.question.kind != "answer"
            if self.tables and is_failed_call and row.question.id in calls:
                tables = tables_of_call(marker, found.copy, calls[row.question.id], say)
                rows[index] = replace(row, tables=tables)
        # A syntax error that is explained under its question needs no remark as well.
        places = (found.copy.place(line) for outcome in result.questions for line in outcome.lines)
        told = {say("marking.syntax", place=place) for place in places}
        return Review(
            title=exercise.title,
            source=found.copy.file or say("practice.cells"),
            notes=[say("grade.note", note=note) for note in result.notes if note not in told],
            rows=rows,
            summary=self.summary(rows, result),
            advice=self.advice(rows, exercise.slug, parsed),
            caveats=self.caveats(found, rows, exercise.solution is not None),
            errors=result.errors,
            tables=tables_of_expression(marker, found.copy, self.call, say) if self.call else (),
        )

    def row(
        self, question: Question, outcome: WordedQuestion, result: WordedResult, parsed: ParsedCopy
    ) -> QuestionRow:
        say, state = self.say, question_state(question, outcome, parsed, self.hidden)
        points = f"{say.number(outcome.score)} / {say.number(outcome.max)}" if self.hidden else ""
        earlier = [other.label for other in result.questions if other.id in outcome.rests_on]
        blanks = parsed.blanks(question)
        status = say(
            f"practice.{'assisted' if outcome.verdict == 'assisted' else state}",
            label=earlier[0] if earlier else "",
            count=len(blanks),
            place=parsed.copy.place(blanks[0]) if blanks else "",
        )
        is_reread = any(isinstance(fact, ReadAsOnPaper) for fact in outcome.facts)
        if state in ("failed", "error") or outcome.status == "assisted" or is_reread:
            return QuestionRow(
                question, state, status, points, outcome.explanation, outcome.picture
            )
        needs = outcome.rests_on[0] if state == "waiting" else ""
        return QuestionRow(question, state, status, points, needs=needs)

    def summary(self, rows: list[QuestionRow], result: WordedResult) -> str:
        say = self.say
        if self.hidden:
            return result.mark_line(say)
        counts = Counter(row.state for row in rows)
        counts["to_do"] += counts["started"]
        counts["failed"] += counts["waiting"]
        shown: tuple[QuestionState, ...] = ("passed", "failed", "to_do", "unchecked")
        parts = [say(f"practice.count_{s}", count=counts[s]) for s in shown if counts[s]]
        return say("practice.summary", counts=", ".join(parts)) if parts else ""

    def advice(self, rows: list[QuestionRow], slug: str, parsed: ParsedCopy) -> list[str]:
        """One next step: a mistake to mend comes before a question to begin."""
        left = [row for row in rows if row.state in _UNFINISHED]
        if not left:
            states = {row.state for row in rows}
            done = self.say("practice.done_all" if self.hidden else "practice.done")
            return [done] if "passed" in states and "error" not in states else []
        by_id = {row.question.id: row for row in left}
        row = next((row for row in left if row.state != "to_do"), left[0])
        row = by_id.get(row.needs, row)
        question = row.question
        lines = parsed.blanks(question) if row.state == "to_do" else []
        step = Message("practice.at", place=parsed.copy.place(lines[0])) if lines else ""
        verb = "mend" if row.state in ("failed", "waiting") else "do"
        advice = [self.say(f"practice.next_{verb}", label=question.label, at=step)]
        if question.hints:
            label = question.label if question.letter else question.number
            command = spelled("hint", slug, label, console=self.console, bank=self.bank)
            advice.append(self.say("practice.for_a_hint", command=command))
        return advice

    def caveats(self, found: FoundWork, rows: list[QuestionRow], has_solution: bool) -> list[str]:
        say, caveats = self.say, []
        if isinstance(found.copy, RunCells) and any(row.state == "to_do" for row in rows):
            caveats.append(say("practice.run_your_cells"))
        if found.others:
            names = ", ".join(found.others[:3]) + (", ..." if len(found.others) > 3 else "")
            command = spelled("check", found.others[0], console=self.console, bank=self.bank)
            caveats.append(say("practice.others", names=names, command=command))
        if not self.hidden:
            option = "all=True" if self.console else "--all"
            more = Message("practice.use_all", option=option) if has_solution else ""
            caveats.append(say("practice.hidden_remain", more=more))
        return caveats


def work_of_session(session: dict[str, Any], finder: Finder) -> FoundWork:
    """The cells that were run, else the file last run, else the work saved last."""
    cells = copy_of_cells(session["cells"])
    return (
        (finder.recognised(cells, Path()) if cells else None)
        or next(iter(finder.among(map(Path, session["latest"]))), None)
        or finder.latest(Path(), [Path(file) for file in session["others"]], console=True)
    )
