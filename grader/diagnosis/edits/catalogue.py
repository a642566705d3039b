"""Every edit that may mend an answer, with how likely its kind is."""

from collections.abc import Callable, Iterator, Sequence

from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Splice
from grader.diagnosis.edits import containers, expressions, indices, statements
from grader.diagnosis.edits.donors import alignments, differences, fragments, transplants
from grader.diagnosis.edits.editor import Editor
from grader.diagnosis.edits.sql import query_edits

_LIKELIHOODS: dict[Callable[[Editor], Iterator[Change]], float] = {
    statements.classics: 1.2,
    containers.copies: 1,
    containers.in_place: 1,
    containers.arrays: 1,
    indices.bounds: 1,
    expressions.conditions: 1,
    statements.endings: 1,
    indices.guards: 0.9,
    expressions.absolute_values: 0.9,
    expressions.constants: 0.8,
    expressions.operators: 0.8,
    statements.rewordings: 0.8,
    expressions.calls: 0.7,
    statements.moves: 0.7,
    statements.repeats: 0.7,
    statements.records: 0.7,
    indices.offsets: 0.6,
    indices.other_ranges: 0.6,
    containers.elements: 0.6,
    containers.loops: 0.6,
    containers.parts: 0.6,
    containers.kinds_of_value: 0.6,
    statements.deletions: 0.6,
    expressions.variables: 0.5,
    expressions.values_for_constants: 0.45,
    statements.additions: 0.45,
    statements.special_cases: 0.45,
    expressions.own_expressions: 0.45,
    expressions.missing_terms: 0.3,
}
USUAL = 0.9
_COLUMN, _DIFFERENCE, _TRANSPLANT = 0.5, 0.45, 0.3


def edits(answer: AnswerText, donors: Sequence[AnswerText] = ()) -> Iterator[tuple[Change, float]]:
    editor = None if answer.is_sql or answer.problems else Editor(answer)
    if answer.is_sql:
        yield from ((c, _COLUMN if c.kind == "sql_column" else 1) for c in query_edits(answer))
    for source, likelihood in _LIKELIHOODS.items():
        changes = list(source(editor)) if editor else []
        yield from ((change, likelihood) for change in changes)
        yield from ((change, likelihood) for change in _everywhere(answer.text, changes))
    for alignment in alignments(donors, answer):
        yield from ((change, _DIFFERENCE) for change in fragments(alignment))
        yield from ((change, _DIFFERENCE) for change in differences(alignment))
        if editor:
            yield from ((change, _TRANSPLANT) for change in transplants(editor, alignment))


def _everywhere(text: str, changes: list[Change]) -> Iterator[Change]:
    """One mistake, made in several places: the same edit at all of them."""
    alike: dict[tuple[str, str], dict[Splice, Change]] = {}
    for change in changes:
        (start, end, new, _), *others = change.splices
        if not others and end > start + 1:
            alike.setdefault((text[start:end], new), {})[change.splices[0]] = change
    for group in alike.values():
        if len(group) > 1:
            yield next(iter(group.values()))._replace(splices=tuple(group))
