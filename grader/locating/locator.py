"""Finding the answers: by name, by heading, then by behaviour. docs/finding.md has the rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice
from typing import Self

from grader.attempts.parsed_copy import ParsedCopy
from grader.code.passages import Extent
from grader.code.tokens import tokens
from grader.exercise.model import Question
from grader.intake.model import Copy
from grader.locating.claims import Claim, Claims, first_claims
from grader.locating.contents import Contents, Definition, ExerciseCode, Piece, Script, overlap
from grader.locating.doubts import Doubt, Leftovers
from grader.locating.headings import Outline
from grader.locating.rewriting import Restorer, rewritten, with_echoes
from grader.locating.scripts import Scripts

# Whether the answer to a question passes all its checks.
Passes = Callable[[Question, ParsedCopy], bool]

MOST_TRIED = 24  # pieces, for one question
_MOST_READ = 3_000_000  # characters, over all the trials on one copy
_SPARE_FUNCTIONS = 3  # that a copy may hold beyond its answers, with no suspicion of guessing
_ALIKE = 0.8


@dataclass(frozen=True)
class Located:
    parsed: ParsedCopy  # with each answer under the name that is asked for
    claims: Claims
    doubts: dict[str, Doubt]  # for the questions with no claim
    original: str  # the text that the student wrote

    @cached_property
    def restore(self) -> Restorer:
        return Restorer(self.original, self.parsed.copy.source)


def locate(copy: Copy, code: ExerciseCode, outline: Outline, passes: Passes) -> Located:
    original = ParsedCopy(with_echoes(copy), code.exercise, extents={})
    search = _Search(Contents(original, code, outline), passes).run()
    if search.is_misled():
        search = _Search(Contents(original, code, outline.unnumbered()), passes).run()
    contents, claims = search.contents, search.weighed()
    leftovers = Leftovers(contents, claims)
    open_ones = (question for question in contents.questions if question.id not in claims)
    found = {q.id: search.written_value(q, leftovers) or leftovers.doubt(q) for q in open_ones}
    doubts = {name: doubt for name, doubt in found.items() if doubt}
    return Located(search.parsed(claims), claims, doubts, copy.source)


class _Search:
    def __init__(self, contents: Contents, passes: Passes) -> None:
        self.contents, self.passes = contents, passes
        self.questions = {question.id: question for question in contents.questions}
        self.claims = first_claims(contents)
        self.displaced: dict[
            str, Claim
        ] = {}  # first claims that failed, where another piece passed
        self.trials: dict[tuple[str, Piece], bool] = {}
        self.room = _MOST_READ

    def run(self) -> Self:
        for question in self.contents.questions:
            self.settle(question)
        return self

    def is_misled(self) -> bool:
        """More answers were found under another question's heading than under their own."""
        found = (c for c in self.claims.firm.items() if c[1].grounds != "heading")
        headings = [(name, self.contents.section(c.piece.first).question) for name, c in found]
        astray = sum(heading not in ("", name) for name, heading in headings)
        is_doubted = any(claim.grounds != "name" for claim in self.claims.values())
        return is_doubted and astray > sum(heading == name for name, heading in headings) + 1

    def parsed(self, claims: Claims) -> ParsedCopy:
        original = self.contents.parsed
        text = rewritten(self.contents, {name: claim.piece for name, claim in claims.items()})
        extents = {}
        for name, question in self.questions.items():
            piece = claims[name].piece if name in claims else None
            if isinstance(piece, Script) and piece.extent:
                extents[name] = piece.extent
            elif (
                not piece
                and question.kind != "function"
                and not self.contents.is_untouched(question)
            ):
                extents[name] = Extent(())
        if text == original.copy.source:
            return original.with_extents(extents)
        return ParsedCopy(replace(original.copy, source=text), original.exercise, extents=extents)

    def works(self, name: str, piece: Piece) -> bool:
        if (name, piece) not in self.trials:
            self.room -= len(self.contents.parsed.copy.source)
            claims = Claims({n: c for n, c in self.claims.items() if not overlap(c.piece, piece)})
            claims[name] = Claim(piece, "behaviour")
            is_right = self.room > 0 and self.passes(self.questions[name], self.parsed(claims))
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
        claim = self.claims.get(question.id)
        if claim and claim.is_sure:
            return
        sure = Claims({name: other for name, other in self.claims.items() if other.is_sure})
        others = (c for c in self.candidates(question) if not sure.holder(c.piece))
        for other in islice(others, MOST_TRIED):
            if claim and (other.piece == claim.piece or self.works(question.id, claim.piece)):
                continue
            if self.is_free(other.piece, question) and self.works(question.id, other.piece):
                while holder := self.claims.holder(other.piece):
                    del self.claims[holder]
                if claim and not overlap(claim.piece, other.piece):
                    self.displaced[question.id] = claim
                self.claims[question.id] = other
                return
        if not claim and question.kind == "function":
            self.guess(question)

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
        scripts = Scripts(contents, question, self.claims.firm.pieces)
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

    def likelihood(self, definition: Definition, question: Question) -> tuple[object, ...]:
        contents = self.contents
        own, asked = definition.name.casefold(), question.id.casefold()
        is_evocative = len(own) > 2 and any(
            word[:4] in asked for word in own.split("_") if word[2:]
        )
        is_elsewhere = contents.is_under_another(definition, question)
        is_under = contents.is_under(definition, question)
        return is_under, is_evocative, not is_elsewhere, definition.first

    def guess(self, question: Question) -> None:
        """With its name, a wrong answer is not held against those that use it."""
        contents, leftovers = self.contents, Leftovers(self.contents, self.claims)
        zone = leftovers.zone(question)
        free = [d for d in contents.own_functions if not self.claims.holder(d)]
        for definition in sorted(free, key=lambda d: not self.likelihood(d, question)[1]):
            _, is_evocative, is_here, _ = self.likelihood(definition, question)
            is_left = definition in leftovers.functions and not leftovers.is_draft(definition)
            is_likely = is_left and (is_evocative or definition.first in zone)
            is_used = definition in leftovers.helpers and definition.first in zone
            if contents.fits(definition, question) and is_here and (is_likely or is_used):
                self.claims[question.id] = Claim(definition, "guess")
                return

    def written_value(self, question: Question, leftovers: Leftovers) -> Doubt | None:
        """The remark that gives the right value of a short answer, wherever it is."""
        contents = self.contents
        if question.kind != "answer" or contents.is_untouched(question):
            return None
        for value, doubt in islice(leftovers.values(), MOST_TRIED):
            parsed = ParsedCopy.of_text(f"{question.id} = {value}", contents.parsed.exercise)
            if self.passes(question, parsed):
                return doubt
        return None

    def weighed(self) -> Claims:
        """An answer that only its behaviour points to may have passed by luck, or among many."""
        leftovers, claims = Leftovers(self.contents, self.claims), Claims(self.claims)
        for name, claim in self.claims.items():
            displaced = self.displaced.get(name)
            is_contested = displaced and not leftovers.firm.holder(displaced.piece)
            if claim.grounds == "heading" and self.is_gainsaid(name, leftovers):
                claims[name] = replace(claim, grounds="guess")
            if claim.grounds != "behaviour":
                continue
            if isinstance(claim.piece, Definition):
                is_clear = not self.has_rivals(claim.piece, self.questions[name], leftovers)
            else:
                is_clear = self.is_clear(claim.piece, self.questions[name], leftovers)
            if is_contested or not is_clear:
                claims[name] = replace(claim, grounds="guess")
        return claims

    def is_gainsaid(self, name: str, leftovers: Leftovers) -> bool:
        """Under its heading, a script turns out to be a trial call, or a remark says otherwise."""
        piece, question = self.claims[name].piece, self.questions[name]
        if isinstance(piece, Definition):
            return False
        if not Scripts(self.contents, question, leftovers.firm.pieces).resembles(piece.whole):
            return True
        return bool(self.written_value(question, leftovers)) and not self.works(name, piece)

    def has_rivals(self, winner: Definition, question: Question, leftovers: Leftovers) -> bool:
        contents = self.contents
        rivals = [
            definition
            for definition in leftovers.functions
            if contents.fits(definition, question)
            and not (definition.name == winner.name and definition.first < winner.first)
            and not contents.is_under_another(definition, question)
        ]
        elsewhere = set(contents.outline.foreign) - contents.program.bound
        unanswered = len(self.questions.keys() - leftovers.firm.keys()) + len(elsewhere)
        drafts = len(contents.by_name[winner.name]) - len(self.questions) - len(elsewhere)
        if max(len(rivals) - unanswered, drafts) > _SPARE_FUNCTIONS:
            return True
        return any(self.are_alike(winner, rival) for rival in rivals)

    def is_clear(self, script: Script, question: Question, leftovers: Leftovers) -> bool:
        contents = self.contents
        scripts = Scripts(contents, question, leftovers.firm.pieces)
        if scripts.is_value and not scripts.is_query:
            return False  # any number of the copy may be the right one
        rivals = [
            passage
            for passage in leftovers.passages
            if scripts.resembles(passage) and not contents.is_under_another(passage, question)
        ]
        is_alone = not any(self.are_alike(script, Script((rival,), None)) for rival in rivals)
        return is_alone and scripts.resembles(script.whole)

    def are_alike(self, one: Piece, other: Piece) -> bool:
        def words(piece: Piece) -> list[str]:
            text = "\n".join(self.contents.parsed.lines[piece.first - 1 : piece.last])
            return [token.text for token in tokens(text[:3000])]

        return SequenceMatcher(None, words(one), words(other), autojunk=False).ratio() >= _ALIKE
