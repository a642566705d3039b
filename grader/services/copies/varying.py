"""The variants that each copy is marked on: its author's, and those that it may fit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.course.records.allotments import Allotment, name_key
from grader.course.records.assignment import Assignment, MarkedCopy
from grader.course.students import Member, Members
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
    members = _members(source, request, before, say)
    authors = _possible_authors(members)
    rows = {
        slug: {member.author: allotter.of(member.author, slug) for member in members}
        for slug in allotter.parameters
    }
    variants = {}
    for slug, copy in (each for each in source.arrival.copies if each[0] in allotter.parameters):
        parameters, by_author = allotter.parameters[slug], rows[slug]
        known = [*by_author.values(), *allotter.lettered[slug], *before.allotments]
        pool = {row.variant.code: row.variant for row in known if row.slug == slug}
        tagged = _tagged(copy, slug, parameters, pool)
        if request.scope == "file" and name_key(copy.student) in (name_key(slug), "solution"):
            # A file that is tried by itself, and bears no one's name.
            by_author[copy.student] = Allotment(copy.student, slug, tagged or parameters.default)
        own = [by_author[name].variant for name in authors[copy.student]]
        own = own or [allotter.of(copy.student, slug).variant]
        found = _to_mark_on(copy, slug, allotter, own=own, tagged=tagged, pool=pool.values())
        variants[copy.student, slug] = list({variant.code: variant for variant in found}.values())
    versions = (row for found in allotter.lettered.values() for row in found)
    common = map(allotter.common_statement, allotter.parameters)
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


def _members(
    source: ReadSource, request: GradeRequest, before: Assignment, say: Language
) -> list[Member]:
    """The class as it will be with these copies, which are not marked yet."""
    unmarked = [
        MarkedCopy(copy, Result(copy.student, slug, copy.file, ()))
        for slug, copy in source.arrival.copies
    ]
    return Members(merged(before, request, source, unmarked, say)).all


def _possible_authors(members: list[Member]) -> dict[str, list[str]]:
    """By the name on a copy: its authors, then those who may be."""
    sure = [(name, member.author) for member in members for name in member.copies]
    doubtful = [(name, member.author) for member in members for name in member.doubts]
    authors = defaultdict(list)
    for name, author in sure + doubtful:
        authors[name].append(author)
    return authors


def _to_mark_on(
    copy: Copy,
    slug: str,
    allotter: Allotter,
    *,
    own: list[Variant],
    tagged: Variant | None,
    pool: Iterable[Variant],
) -> list[Variant]:
    """The likeliest first. `own` are those of its authors, and `pool` those of the class."""
    common = allotter.common_statement(slug)
    if common.is_open and tagged is None:
        return [common.variant, *own]
    if common.is_open and tagged and tagged.code == common.variant.code:
        return [tagged]
    fitting = _fitting(copy, allotter.parameters[slug], own[0], pool, allotter.lettered[slug])
    if tagged:
        return [*own, tagged, *fitting]
    if allotter.handed_out.of(copy.student, slug):
        return [*own, *fitting]
    return [*own, *fitting, common.variant]  # a short answer alone is no clue to it


def _changes(before: Assignment, rows: dict[str, dict[str, Allotment]]) -> list[Message]:
    """Of the exercises in which a name no longer gives the variant that it was marked on."""
    pairs = ((old, rows.get(old.slug, {}).get(old.name)) for old in before.allotments)
    slugs = {old.slug for old, new in pairs if new and new.variant.code != old.variant.code}
    return [Message("variants.changed", slug=slug) for slug in sorted(slugs)]


def _tagged(
    copy: Copy, slug: str, parameters: Parameters, pool: dict[str, Variant]
) -> Variant | None:
    """That of the skeleton which the copy was made from."""
    codes = tags_in(copy.all_text, slug)
    return (pool.get(codes[0]) or parameters.numbered(codes[0])) if codes else None


def _fitting(
    copy: Copy,
    parameters: Parameters,
    own: Variant,
    pool: Iterable[Variant],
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
