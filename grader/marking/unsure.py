"""When the grader may be wrong about an answer, the teacher has the last word."""

import importlib.util
from dataclasses import replace
from fractions import Fraction

from grader.attempts.attempt import Attempt
from grader.locating.claims import Claim
from grader.locating.contents import Definition
from grader.locating.doubts import Doubt
from grader.locating.rewriting import Restorer
from grader.marking import facts
from grader.marking.result import QuestionResult
from grader.messages import Message

# The check found nothing to judge: the student may have shown their result in another way.
_NOTHING_SEEN = {"silent", "no_figure", "no_curve", "no_bars", "not_literal", "sql_not_text"}


def for_review(result: QuestionResult, *why: facts.Fact) -> QuestionResult:
    """It earns nothing yet. What the checks saw is kept for the teacher to read."""
    seen = [fact for fact in result.facts if not isinstance(fact, facts.Assisted)]
    return replace(result, status="to_review", score=Fraction(), facts=(*why, *seen), mend=None)


def doubt_fact(doubt: Doubt) -> facts.Fact:
    if doubt.cell:
        return facts.InTextCell(doubt.cell)
    return facts.SetAside(doubt.first) if doubt.is_remark else facts.MayBeMeant(doubt.first)


def is_settled(result: QuestionResult, claim: Claim) -> bool:
    """Whether this verdict stands, given how the answer was found."""
    if claim.grounds == "guess":
        return result.pending
    raised = (fact.type for fact in result.facts if isinstance(fact, facts.Raised))
    is_typed = any(isinstance(f, facts.FailingInput) and f.typed for f in result.facts)
    if "EOFError" in raised and not is_typed and not isinstance(claim.piece, Definition):
        return False  # it asks at the keyboard for what the statement gives
    if claim.grounds == "name" or result.is_right or result.pending:
        return True
    if isinstance(claim.piece, Definition):
        return result.mend is not None
    # To mend a value is to replace it, which shows nothing of what the student meant.
    is_near = result.mend and (result.mend.size or result.mend.kind == "slip")
    return bool(is_near) or _shows_a_wrong_result(result)


def _shows_a_wrong_result(result: QuestionResult) -> bool:
    is_shown = False
    for fact in result.facts:
        match fact:
            case facts.FailingInput() if fact.stand_ins or fact.typed:
                return False
            case facts.Reason(message) if message.key.removeprefix("checks.") in _NOTHING_SEEN:
                return False
            case facts.Raised():
                return False
            case facts.Values(obtained=obtained) if obtained == "None":
                return False
            case facts.Values() | facts.OverLimit():
                is_shown = True
    return is_shown


def missing_library(attempt: Attempt) -> facts.MissingLibrary | None:
    """One that the answer needs, and that is not installed here."""
    for _, _, failed in attempt.failures:
        faults = [failed.fault] if failed.fault else []
        if failed.fault and failed.fault.type == "NameError":  # after `from library import *`
            program = attempt.subject.loader.program
            starred = {s.node.lineno for s in program.statements if "*" in s.always}
            faults += [fault for fault in failed.load_faults if fault.line in starred]
        for fault in faults:
            name = fault.name.partition(".")[0]
            is_absent = fault.type == "ModuleNotFoundError" and name.isidentifier()
            if is_absent and not importlib.util.find_spec(name):
                return facts.MissingLibrary(name, fault.line)
    return None


def note_on(name: str, claim: Claim, place: Message) -> Message | None:
    """For an answer that was not found under its name."""
    if claim.grounds in ("name", "guess"):
        return None
    if not isinstance(claim.piece, Definition):
        return Message("marking.other_script", id=name, place=place)
    key = "marking.this_definition" if claim.piece.name == name else "marking.other_name"
    return Message(key, id=name, name=claim.piece.name, place=place)


def in_own_words(result: QuestionResult, restore: Restorer) -> QuestionResult:
    """With the student's names in all the code that it quotes."""
    if not restore.lines:
        return result
    told = [
        replace(fact, code=restore(fact.code)) if isinstance(fact, facts.EndlessLoop) else fact
        for fact in result.facts
    ]
    told = [replace(f, text=restore(f.text)) if isinstance(f, facts.Raised) else f for f in told]
    mend = result.mend and replace(
        result.mend,
        edits=tuple(replace(e, was=restore(e.was), now=restore(e.now)) for e in result.mend.edits),
        text=restore(result.mend.text),
        mistakes=tuple(replace(m, code=restore(m.code)) for m in result.mend.mistakes),
    )
    return replace(result, facts=tuple(told), mend=mend)
