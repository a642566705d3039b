"""The variants that each copy is marked on: its author's, and those that it may fit."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from grader.course.records.allotments import Allotment, name_key
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.students import Members
from grader.exercise.model import Variant, tags_in
from grader.exercise.variants.parameters import Parameters
from grader.intake.model import Copy
from grader.locating.variant_clues import Clues
from grader.marking.result import Result
from grader.messages import Language, Message
from grader.services.allotting import Allotter
from grader.services.copies.merging import merged
from grader.services.copies.source import GradeRequest, ReadSource

_FEW = 4  # variants: a copy is tried on each that it shows as well as its own


def with_variants(
    source: ReadSource, request: GradeRequest, before: Assignment, say: Language
) -> ReadSource:
    slugs = {*source.exercises, *source.arrival.exam_slugs, *before.paper.slugs}
    allotter = Allotter(request.bank, sorted(slugs & {*request.bank.slugs()}), source.exam, before)
    unmarked = [
        MarkedCopy(copy, Result(copy.student, slug, copy.file, ()))
        for slug, copy in source.arrival.copies
    ]
    members = Members(merged(before, request, source, unmarked, say)).all
    authors, suspects = defaultdict(list), defaultdict(list)  # by the name on the copy
    for member in members:
        for name in member.copies:
            authors[name].append(member.author)
        for name in member.doubts:
            suspects[name].append(member.author)
    variants, rows = {}, {}
    for slug in allotter.parameters:
        rows[slug] = {member.author: allotter.of(member.author, slug) for member in members}
    for slug, copy in (each for each in source.arrival.copies if each[0] in allotter.parameters):
        parameters, of = allotter.parameters[slug], rows[slug]
        known = [*of.values(), *allotter.lettered[slug], *before.allotments]
        pool = {row.variant.code: row.variant for row in known if row.slug == slug}
        tagged = _tagged(copy, slug, parameters, pool)
        if request.scope == "file" and name_key(copy.student) in (name_key(slug), "solution"):
            # A file that is tried by itself, and bears no one's name.
            of[copy.student] = Allotment(copy.student, slug, next(iter(tagged), parameters.default))
        names = [*authors[copy.student], *suspects[copy.student]]
        own = [of[name].variant for name in names] or [allotter.of(copy.student, slug).variant]
        fitting = _fitting(copy, parameters, own[0], list(pool.values()), allotter.lettered[slug])
        if slug in allotter.open and not tagged:
            own, fitting = [parameters.default, *own], []
        elif slug in allotter.open and tagged[0].code == parameters.default.code:
            own, fitting = tagged, []
        elif not tagged and not allotter.handed_out.of(copy.student, slug):
            fitting.append(parameters.default)  # a short answer alone is no clue to it
        distinct = {variant.code: variant for variant in (*own, *tagged, *fitting)}
        variants[copy.student, slug] = list(distinct.values())
    versions = (row for found in allotter.lettered.values() for row in found)
    common = (
        Allotment("", slug, own.default, is_open=slug in allotter.open)
        for slug, own in allotter.parameters.items()
    )
    given = (row for found in rows.values() for row in found.values())
    return replace(
        source,
        variants=variants,
        varied={
            (slug, variant): request.bank.with_variants({slug: variant}).load(slug)
            for slug, variant in {(s, v) for (_, s), found in variants.items() for v in found}
        },
        allotments=tuple(dict.fromkeys([*allotter.handed_out.rows, *versions, *given, *common])),
        notices=[*source.notices, *allotter.edits(), *_changes(before, rows)],
    )


def _changes(before: Assignment, rows: dict[str, dict[str, Allotment]]) -> list[Message]:
    """Of the exercises in which a name no longer gives the variant that it was marked on."""
    pairs = ((old, rows.get(old.slug, {}).get(old.name)) for old in before.allotments)
    slugs = {old.slug for old, new in pairs if new and new.variant.code != old.variant.code}
    return [Message("variants.changed", slug=slug) for slug in sorted(slugs)]


def _tagged(
    copy: Copy, slug: str, parameters: Parameters, pool: dict[str, Variant]
) -> list[Variant]:
    """That of the skeleton which the copy was made from."""
    codes = tags_in(copy.all_text, slug)[:1]
    return [found for code in codes if (found := pool.get(code) or parameters.numbered(code))]


def _fitting(
    copy: Copy,
    parameters: Parameters,
    own: Variant,
    pool: list[Variant],
    lettered: Sequence[Allotment],
) -> list[Variant]:
    """The class's variant that the copy's numbers point to, and any other that they fit better."""
    clues = Clues(copy.source, parameters)
    others = [variant for variant in (*pool, parameters.default) if variant.code != own.code]
    if lettered and len(lettered) <= _FEW:
        return [variant for variant in others if clues.weight(variant) >= clues.weight(own)]
    found = [own]
    for variant in (max(others, key=clues.weight, default=None), clues.likeliest(own)):
        if variant and clues.weight(variant) > clues.weight(found[-1]):
            found.append(variant)
    return found[1:]
