"""Finding the answers: by name, by heading, then by behaviour. docs/finding.md has the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple, Protocol, Self

from grader.attempts.parsed_copy import ParsedCopy
from grader.code.passages import Extent
from grader.exercise.model import Question
from grader.intake.model import Copy
from grader.locating.claims import Claim, Claims, first_claims
from grader.locating.contents import Contents, Definition, ExerciseCode, Piece, Script, overlap
from grader.locating.doubts import Doubt, Leftovers
from grader.locating.headings import Outline
from grader.locating.rewriting import Restorer, rewritten, with_echoes
from grader.locating.scripts import ScriptReader
from grader.locating.weighing import has_rivals, is_clear, loop_prints
from grader.sandbox.worker.protocol import COPY


class AnswerTrials(Protocol):
    """What running the answer to a question says of it.

    Most pieces are not the answer, and may never end: `marking/candidates.py` tries each with a
    quarter of the exercise's steps.
    """

    def passes(self, question: Question, parsed: ParsedCopy) -> bool: ...

    def prints_as_the_model(self, question: Question, parsed: ParsedCopy) -> bool: ...


MOST_TRIED = 24  # pieces, for one question
_MOST_READ = 3_000_000  # characters, over all the trials on one copy


@dataclass(frozen=True)
class Located:
    parsed: ParsedCopy  # with each answer under the name that is asked for
    claims: Claims
    doubts: dict[str, Doubt]  # for the questions with no claim
    original: str  # the text that the student wrote

    @cached_property
    def restore(self) -> Restorer:
        return Restorer(self.original, self.parsed.copy.source)


def locate(copy: Copy, code: ExerciseCode, outline: Outline, runs: AnswerTrials) -> Located:
    original = ParsedCopy(with_echoes(copy), code.exercise, extents={})
    search = _AnswerSearch(Contents(original, code, outline), runs).run()
    if search.is_misled():
        search = _AnswerSearch(Contents(original, code, outline.unnumbered()), runs).run()
    contents, claims = search.contents, search.weighed()
    leftovers = Leftovers(contents, claims)
    open_ones = (question for question in contents.questions if question.id not in claims)
    found = {q.id: search.written_value(q, leftovers) or leftovers.doubt(q) for q in open_ones}
    doubts = {name: doubt for name, doubt in found.items() if doubt}
    return Located(search.parsed(claims), claims, doubts, copy.source)


class _Likelihood(NamedTuple):
    """The signs that a function is meant for a question, the strongest first."""

    is_under_its_heading: bool
    has_similar_name: bool
    is_under_no_other: bool
    line: int


class _AnswerSearch:
    def __init__(self, contents: Contents, runs: AnswerTrials) -> None:
        self.contents, self.runs = contents, runs
        self.questions = {question.id: question for question in contents.questions}
        self.first = first_claims(contents)
        self.claims = Claims(self.first)
        self.trials: dict[tuple[str, Piece], bool] = {}
        self.characters_left = _MOST_READ

    def run(self) -> Self:
        for question in self.contents.questions:
            self.settle(question)
        return self

    def is_misled(self) -> bool:
        """More answers were found under another question's heading than under their own."""
        headings = [
            (name, self.contents.section(claim.piece.first).question)
            for name, claim in self.claims.firm.items()
            if claim.grounds != "heading"
        ]
        astray = sum(heading not in ("", name) for name, heading in headings)
        is_doubted = any(claim.grounds != "name" for claim in self.claims.values())
        return is_doubted and astray > sum(heading == name for name, heading in headings) + 1

    def parsed(self, claims: Claims) -> ParsedCopy:
        original = self.contents.parsed
        text = rewritten(self.contents, {name: claim.piece for name, claim in claims.items()})
        found = {name: self.extent(q, claims.get(name)) for name, q in self.questions.items()}
        extents = {name: extent for name, extent in found.items() if extent}
        if text == original.copy.source:
            return original.with_extents(extents)
        return ParsedCopy(replace(original.copy, source=text), original.exercise, extents=extents)

    def extent(self, question: Question, claim: Claim | None) -> Extent | None:
        """The lines in which to look for an answer, unless its name is enough."""
        if claim:
            return claim.extent or (claim.piece.extent if isinstance(claim.piece, Script) else None)
        if question.kind != "function" and not self.contents.is_untouched(question):
            return Extent(())  # no line: a variable of that name is something else
        return None

    def works(self, name: str, piece: Piece) -> bool:
        if (name, piece) not in self.trials:
            self.characters_left -= len(self.contents.parsed.copy.source)
            claims = Claims({n: c for n, c in self.claims.items() if not overlap(c.piece, piece)})
            claims[name] = Claim(piece, "behaviour")
            is_right = self.characters_left > 0 and self.runs.passes(
                self.questions[name], self.parsed(claims)
            )
            self.trials[name, piece] = is_right
        return self.trials[name, piece]

    def is_free(self, piece: Piece, question: Question) -> bool:
        """No other question has a right to it."""
        for name, claim in self.claims.items():
            is_held = name != question.id and overlap(claim.piece, piece)
            if is_held and (claim.is_sure or self.works(name, claim.piece)):
                return False
        return True

    def settle(self, question: Question) -> None:
        """Unless its claim is sure or works, the question takes the first free piece that works."""
        claim = self.claims.get(question.id)
        if claim and claim.is_sure:
            return
        sure = Claims({name: other for name, other in self.claims.items() if other.is_sure})
        others = (c for c in self.candidates(question) if not sure.holder(c.piece))
        for other in islice(others, MOST_TRIED):
            if claim and (other.piece == claim.piece or self.works(question.id, claim.piece)):
                continue
            if self.is_free(other.piece, question) and self.works(question.id, other.piece):
                if isinstance(other.piece, Script) and self.suits_another(other.piece, question):
                    continue
                while holder := self.claims.holder(other.piece):
                    del self.claims[holder]
                self.claims[question.id] = other
                return
        if not claim and question.kind == "function":
            self.guess(question)

    def suits_another(self, script: Script, question: Question) -> bool:
        """Two questions may have one result: the script goes to the one in whose place it is."""
        leftovers, contents = Leftovers(self.contents, self.claims), self.contents
        later = contents.questions[contents.questions.index(question) + 1 :]
        rivals = [q for q in later if q.kind != "function" and q.id not in leftovers.firm]
        is_in_zone = script.first in leftovers.zone(question)
        if is_in_zone and not contents.is_under_another(script, question):
            return False
        return any(self.works(rival.id, script) for rival in rivals)

    def candidates(self, question: Question) -> Iterator[Claim]:
        """The likeliest first."""
        contents = self.contents
        if question.kind == "function":
            fitting = [d for d in contents.own_functions if contents.fits(d, question)]
            ranked = sorted(fitting, key=lambda d: self.likelihood(d, question), reverse=True)
            yield from (Claim(definition, "behaviour") for definition in ranked)
            return
        if not contents.own_passages:
            return
        scripts = ScriptReader(contents, question, self.claims.firm.pieces)
        claim = self.claims.get(question.id)
        is_home = claim and claim.grounds == "name" and contents.is_under(claim.piece, question)
        under = [p for p in contents.own_passages if contents.is_under(p, question)]
        # What is under another heading does not overturn an answer with its name and its heading.
        like = [
            passage
            for passage in scripts.by_likelihood(contents.own_passages)
            if scripts.resembles(passage)
            and not (is_home and contents.is_under_another(passage, question))
        ]
        for passage in like:
            yield from (Claim(script, "behaviour") for script in scripts.readings([passage]))
        if under[1:] and like and not any(scripts.is_idle(p) for p in under):
            yield from (Claim(script, "behaviour") for script in scripts.readings(under))
        for passage in like:
            yield from (Claim(script, "guess") for script in scripts.unshown_readings(passage))

    def likelihood(self, definition: Definition, question: Question) -> _Likelihood:
        own, asked = definition.name.casefold(), question.id.casefold()
        return _Likelihood(
            is_under_its_heading=self.contents.is_under(definition, question),
            has_similar_name=any(word[:4] in asked for word in own.split("_") if len(word) > 2),
            is_under_no_other=not self.contents.is_under_another(definition, question),
            line=definition.first,
        )

    def guess(self, question: Question) -> None:
        """With its name, a wrong answer is not held against those that use it."""
        contents, leftovers = self.contents, Leftovers(self.contents, self.claims)
        zone = leftovers.zone(question)
        free = [d for d in contents.own_functions if not self.claims.holder(d)]
        signs = {definition: self.likelihood(definition, question) for definition in free}
        for definition in sorted(free, key=lambda d: not signs[d].has_similar_name):
            if not (contents.fits(definition, question) and signs[definition].is_under_no_other):
                continue
            is_left = definition in leftovers.functions and not leftovers.is_draft(definition)
            is_likely = is_left and (signs[definition].has_similar_name or definition.first in zone)
            is_used = definition in leftovers.helpers and definition.first in zone
            if is_likely or is_used:
                self.claims[question.id] = Claim(definition, "guess")
                return

    def written_value(self, question: Question, leftovers: Leftovers) -> Doubt | None:
        """The remark that gives the right value of a short answer, wherever it is."""
        contents = self.contents
        if question.kind != "answer" or contents.is_untouched(question):
            return None
        for value, doubt in islice(leftovers.values(), MOST_TRIED):
            parsed = ParsedCopy.of_text(f"{question.id} = {value}", contents.parsed.exercise)
            if self.runs.passes(question, parsed):
                return doubt
        return None

    def weighed(self) -> Claims:
        """An answer that only its behaviour points to may have passed by luck, or among many."""
        leftovers, claims = Leftovers(self.contents, self.claims), Claims(self.claims)
        for question in self.contents.questions:
            if not (claim := self.claims.get(question.id)):
                continue
            if self.is_doubtful(question, claim, leftovers):
                claims[question.id] = replace(claim, grounds="guess")
            elif isinstance(claim.piece, Definition):
                claims[question.id] = self.before_its_variables_change(question, claim)
        return claims

    def is_doubtful(self, question: Question, claim: Claim, leftovers: Leftovers) -> bool:
        piece, first = claim.piece, self.first.get(question.id)
        displaced = first if first and not overlap(first.piece, piece) else None
        if isinstance(piece, Script) and self.rests_on_loop_prints(question, piece):
            return True
        if claim.grounds == "heading":
            return self.is_contradicted(question.id, leftovers)
        if claim.grounds != "behaviour":
            return False
        if displaced and not leftovers.firm.holder(displaced.piece):
            return True
        # Two answers that are each other's may be two mistakes.
        owner = next((n for n, other in self.first.items() if overlap(other.piece, piece)), "")
        if displaced and owner and owner == leftovers.firm.holder(displaced.piece):
            return True
        if isinstance(piece, Definition):
            return has_rivals(piece, question, leftovers)
        return not is_clear(piece, question, leftovers)

    def is_contradicted(self, name: str, leftovers: Leftovers) -> bool:
        """Under its heading, a script turns out to be a trial call, or a remark says otherwise."""
        piece, question = self.claims[name].piece, self.questions[name]
        if isinstance(piece, Definition):
            return False
        if not ScriptReader(self.contents, question, leftovers.firm.pieces).resembles(piece.whole):
            return True
        return bool(self.written_value(question, leftovers)) and not self.works(name, piece)

    def rests_on_loop_prints(self, question: Question, script: Script) -> bool:
        """It passes only thanks to the many numbers that it prints on its way."""
        expected, own = self.contents.code.script(question), loop_prints(script.whole)
        if not own or not expected.prints or loop_prints(expected):
            return False
        parsed = self.parsed(self.claims)
        if self.runs.prints_as_the_model(question, parsed):
            return False
        lines = list(parsed.lines)
        for line in {call.lineno for call in own}:
            lines[line - 1] = re.sub(r"\bprint\(", "(lambda *_, **__: 0)(", lines[line - 1])
        extents = parsed.loader.extents
        quiet = ParsedCopy.of_text("\n".join(lines), parsed.exercise, extents=extents)
        return not self.runs.passes(question, quiet) and self.works(question.id, script)

    def before_its_variables_change(self, question: Question, claim: Claim) -> Claim:
        """A later question may give another value to a variable that this function reads."""
        contents, piece = self.contents, claim.piece
        read = {name for d in (piece, *contents.called_by(piece)) for name in _variables(d)}
        writers = [
            s for name in read - contents.by_name.keys() for s in contents.program.writers(name)
        ]
        above = {name for s in writers if s.node.lineno < piece.first for name in s.always}
        later = [s.node.lineno for s in writers if s.node.lineno > piece.last and s.always & above]
        if not later or self.works(question.id, piece):
            return claim
        early = replace(claim, extent=Extent(range(min(later)), file=COPY))
        parsed = self.parsed(Claims(self.claims | {question.id: early}))
        return early if self.runs.passes(question, parsed) else claim


def _variables(piece: Piece) -> set[str]:
    return piece.statement.later.reads if isinstance(piece, Definition) else set()
