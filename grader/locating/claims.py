"""What can be said without running a copy: the answers that a name or a heading points to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from grader.code.names import Function
from grader.code.passages import Extent
from grader.errors import near_match
from grader.exercise.model import Question
from grader.locating.contents import Contents, Definition, Piece, overlap
from grader.locating.headings import DISTINCTIVE
from grader.locating.scripts import ScriptReader

# `guess`: it may be meant for the question, and only the teacher can say.
Grounds = Literal["name", "spelling", "heading", "behaviour", "guess"]

_MISSPELT = 0.7


@dataclass(frozen=True)
class Claim:
    """A piece of a copy, taken for the answer to a question."""

    piece: Piece
    grounds: Grounds
    is_sure: bool = False  # nothing else is tried, and no other question may take it
    extent: Extent | None = None  # of a function whose variables are given other values further on


class Claims(dict[str, Claim]):
    """By the name that is asked for."""

    def holder(self, piece: Piece) -> str | None:
        return next((name for name, claim in self.items() if overlap(claim.piece, piece)), None)

    @property
    def firm(self) -> "Claims":
        return Claims({name: claim for name, claim in self.items() if claim.grounds != "guess"})

    @property
    def pieces(self) -> set[Piece]:
        return {claim.piece for claim in self.values()}

    @property
    def places(self) -> dict[str, int]:
        return {name: claim.piece.first for name, claim in self.items()}


def first_claims(contents: Contents) -> Claims:
    claims = Claims()
    functions = [question for question in contents.questions if question.kind == "function"]
    absent = [question for question in functions if not _is_named(contents, question)]
    for question in absent:
        if found := _misspelt(contents, question.id, claims):
            claims[question.id] = Claim(found, "spelling")
    for question in absent:
        if question.id not in claims and (found := _under_heading(contents, question, claims)):
            claims[question.id] = Claim(found, "heading")
    is_complete = all(question.id in contents.by_name for question in functions)
    for question in functions:
        if question not in absent and (
            claim := _named(contents, question, claims, is_complete=is_complete)
        ):
            claims[question.id] = claim
    for question in functions:
        if question.outer and (found := _outer(contents, question, claims)):
            claims[question.outer] = Claim(found, "spelling", is_sure=True)
    variables = [question for question in contents.questions if question.kind != "function"]
    for find in (_named_script, _script_under_heading):
        for question in sorted(variables, key=lambda question: len(question.id) < DISTINCTIVE):
            if question.id not in claims and (claim := find(contents, question, claims)):
                claims[question.id] = claim
    return claims


def _is_named(contents: Contents, question: Question) -> bool:
    is_there = question.id in contents.by_name
    return is_there and not contents.is_untouched(question)


def _free(definitions: Iterable[Definition], claims: Claims) -> list[Definition]:
    return [definition for definition in definitions if not claims.holder(definition)]


def _misspelt(contents: Contents, name: str, claims: Claims) -> Definition | None:
    asked = contents.program.asked
    own = {d.name: d for d in _free(contents.own_functions, claims) if d.name not in asked}
    match = near_match(name, own, cutoff=_MISSPELT)
    is_nearest = match and near_match(match, asked, cutoff=_MISSPELT) == name
    return own[match] if match and is_nearest else None


def _under_heading(contents: Contents, question: Question, claims: Claims) -> Definition | None:
    """The last function there that no other calls, if it is not the answer that its name says."""
    under = [d for d in contents.own_functions if contents.is_under(d, question)]
    called = {name for d in under for name in d.statement.later.reads - {d.name}}

    def belongs_elsewhere(definition: Definition) -> bool:
        twins = [d for d in contents.by_name[definition.name] if d is not definition]
        if any(twin.statement.dump == definition.statement.dump for twin in twins):
            return True
        is_asked = definition.name in contents.program.asked
        return is_asked and (len(definition.name) >= DISTINCTIVE or not twins)

    found = [
        d for d in _free(under, claims) if contents.fits(d, question) and not belongs_elsewhere(d)
    ]
    return max(found, key=lambda d: (d.name not in called, d.first), default=None)


def _named(
    contents: Contents, question: Question, claims: Claims, *, is_complete: bool
) -> Claim | None:
    """The last definition counts, unless another is in the question's own file.

    With `is_complete`, the copy has a function of every name that is asked for.
    """
    named = _free(contents.by_name[question.id], claims)
    path = contents.parsed.loader.path(question.id)
    in_place = [d for d in named if not d.is_nested or (path and d.node is path[-1])]
    if path and question.outer:
        in_place = [d for d in named if d.node is path[-1]]
    if not in_place:
        return None
    own_files = {contents.file(d.first) for d in in_place if contents.is_under(d, question)}
    best = max(
        in_place,
        key=lambda d: (contents.file(d.first) in own_files, contents.fits(d, question), d.first),
    )
    has_rivals = len({d.statement.dump for d in in_place}) > 1 and not is_complete
    is_misplaced = len(question.id) < DISTINCTIVE and contents.is_under_another(best, question)
    if has_rivals and not contents.is_under(best, question):
        return Claim(best, "heading")
    copy = contents.parsed.copy
    is_aside = copy.parts and copy.parts[contents.file(best.first) - 1].file != copy.file
    is_draft = is_aside and not contents.is_under(best, question)
    return Claim(best, "name", is_sure=not is_draft and (is_complete or not is_misplaced))


def _outer(contents: Contents, question: Question, claims: Claims) -> Definition | None:
    """The function around a nested answer, if it is not under the name that the checks call."""
    if question.outer in contents.by_name or question.outer in claims:
        return None
    inner = claims[question.id].piece if question.id in claims else None
    if isinstance(inner, Definition) and inner.is_nested:
        around = inner.statement.node
        if isinstance(around, Function) and around.name not in contents.program.asked:
            return next(d for d in contents.by_name[around.name] if d.node is around)
    return _misspelt(contents, question.outer, claims)


def _named_script(contents: Contents, question: Question, claims: Claims) -> Claim | None:
    program, name = contents.program, question.id
    if name not in program.bound and not program.writers(name) and len(name) >= DISTINCTIVE:
        model = contents.model
        own = program.bound - model.bound - contents.by_name.keys() - contents.given
        name = near_match(name, sorted(own), cutoff=_MISSPELT) or name
        if near_match(name, program.asked, cutoff=_MISSPELT) != question.id:
            return None
    if not program.writers(name) or contents.is_untouched(question):
        return None
    script = ScriptReader(contents, question, claims.pieces).named(name, claims.places)
    if script is None:
        return None
    if script.variable:
        return Claim(script, "spelling")
    is_sure = len(name) >= DISTINCTIVE and (question.kind == "answer" or not script.extent)
    return Claim(script, "name", is_sure=is_sure)


def _script_under_heading(contents: Contents, question: Question, claims: Claims) -> Claim | None:
    under = [passage for passage in contents.own_passages if contents.is_under(passage, question)]
    if not under:
        return None
    scripts = ScriptReader(contents, question, claims.pieces)
    for passage in scripts.by_likelihood(under):
        if scripts.resembles(passage):
            for script in scripts.readings([passage]):
                if not claims.holder(script):
                    return Claim(script, "heading")
    return None
