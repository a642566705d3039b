"""Whether an answer that passes may be believed: it may have passed by luck, or among many."""

import ast
from difflib import SequenceMatcher

from grader.code.passages import Passage, calls
from grader.code.tokens import tokens
from grader.exercise.model import Question
from grader.locating.contents import Contents, Definition, Piece, Script
from grader.locating.doubts import Leftovers
from grader.locating.scripts import ScriptReader

_SPARE_FUNCTIONS = 3  # that a copy may hold beyond its answers, with no suspicion of guessing
_ALIKE = 0.8


def has_rivals(winner: Definition, question: Question, leftovers: Leftovers) -> bool:
    contents = leftovers.contents
    rivals = [
        definition
        for definition in leftovers.functions
        if contents.fits(definition, question)
        and not (definition.name == winner.name and definition.first < winner.first)
        and not contents.is_under_another(definition, question)
    ]
    elsewhere = set(contents.outline.foreign) - contents.program.bound
    unanswered = sum(each.id not in leftovers.firm for each in contents.questions) + len(elsewhere)
    drafts = len(contents.by_name[winner.name]) - len(contents.questions) - len(elsewhere)
    if max(len(rivals) - unanswered, drafts) > _SPARE_FUNCTIONS:
        return True
    return any(_are_alike(winner, rival, contents) for rival in rivals)


def is_clear(script: Script, question: Question, leftovers: Leftovers) -> bool:
    contents, whole = leftovers.contents, script.whole
    scripts = ScriptReader(contents, question, leftovers.firm.pieces)
    if scripts.is_value and not scripts.is_query:
        return False  # any number of the copy may be the right one
    uses_answers = any(called in scripts.answers for called in contents.called_by(whole))
    is_slight = scripts.expected.loops and not (whole.loops or whole.draws)
    if is_slight and (uses_answers or contents.is_under_another(script, question)):
        return False
    rivals = [
        Script((passage,), None)
        for passage in leftovers.passages
        if scripts.resembles(passage) and not contents.is_under_another(passage, question)
    ]
    is_alone = not any(_are_alike(script, rival, contents) for rival in rivals)
    return is_alone and scripts.resembles(whole)


def loop_prints(passage: Passage) -> list[ast.Call]:
    """Its calls of `print` in a loop that goes on after them."""
    parts = (part for statement in passage.statements for part in ast.walk(statement.node))
    loops = [part for part in parts if isinstance(part, ast.For | ast.While)]
    branches = (part for loop in loops for part in ast.walk(loop) if isinstance(part, ast.If))
    leaving = [part for part in branches if isinstance(part.body[-1], ast.Break)]
    last = {call for branch in leaving for call in calls(branch, ["print"])}
    return [call for loop in loops for call in calls(loop, ["print"]) if call not in last]


def _are_alike(one: Piece, other: Piece, contents: Contents) -> bool:
    def words(piece: Piece) -> list[str]:
        text = "\n".join(contents.parsed.lines[piece.first - 1 : piece.last])
        return [token.text for token in tokens(text[:3000])]

    return SequenceMatcher(None, words(one), words(other), autojunk=False).ratio() >= _ALIKE
