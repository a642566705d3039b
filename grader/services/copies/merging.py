"""Joining a marked source to the assignment that it belongs to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.course.arrival import Arrival, staying, untouched_copies
from grader.course.marks.terms import with_scale
from grader.course.names import Directory
from grader.course.records.assignment import Assignment, MarkedCopy, SkippedFile, Submission
from grader.course.records.paper import Paper, PaperExercise, known_lines
from grader.course.unread import kept_path
from grader.course.versions import distinct
from grader.exercise.model import ScaleChoice
from grader.messages import Language, Message
from grader.services.copies.source import GradeRequest, ReadSource


def merged(
    before: Assignment,
    request: GradeRequest,
    source: ReadSource,
    marked: list[MarkedCopy],
    say: Language,
    versions: Sequence[MarkedCopy] = (),
    rivals: Sequence[MarkedCopy] = (),
) -> Assignment:
    """The assignment, once the source has joined it."""
    arrival = source.arrival
    copies, skipped = defaultdict(list), defaultdict(list)
    untouched = untouched_copies(before, arrival)
    for each in [*marked, *untouched]:
        copies[each.copy.student].append(each)
    others = defaultdict(list)
    for each in versions:
        others[each.copy.student].append(each)
    rivals_of = defaultdict(list)
    for each in rivals:
        rivals_of[each.copy.student].append(each)
    for file in source.skipped:
        if file.reason.key != "sources.no_file":
            digest = getattr(file, "digest", "")
            skipped[file.student].append(
                SkippedFile(file.file, file.reason, digest, kept_path(file))
            )
    submissions = staying(before, arrival)
    for name, moodle in arrival.students.items():
        earlier = before.submissions.get(name, Submission(name))
        own = Submission(
            name, arrival.source, moodle or earlier.moodle, (*copies[name],), (*skipped[name],)
        )
        marked_now = {each.result.exercise for each in own.copies if each not in untouched}
        kept = (each for each in earlier.rivals if each.result.exercise not in marked_now)
        own = replace(own, rivals=(*rivals_of[name], *kept))
        submissions[name] = _with_versions(own, others[name], earlier)
    paths = {"bank": request.bank.roots[0], "exam": request.exam, "roster": request.roster}
    if request.as_before and "roster" in before.paths:
        paths["roster"] = Path(before.paths["roster"])
    return replace(
        with_asked_scale(before, request, source),
        paper=_with_varied_lines(_paper(before, source, submissions), before.paper, source),
        allotments=source.allotments or before.allotments,
        submissions=dict(sorted(submissions.items())),
        language=say.code,
        inputs=request.inputs,
        show_mends=request.show_mends,
        exam_scale=source.exam.scale if source.exam else ScaleChoice(),
        attachments=tuple(skipped[""]) or (before.attachments if arrival.is_partial else ()),
        roster=source.roster,
        sources=tuple(dict.fromkeys([*before.sources, arrival.source])),
        paths={key: str(path.resolve()) for key, path in paths.items() if path},
    )


def _with_versions(own: Submission, versions: list[MarkedCopy], earlier: Submission) -> Submission:
    """A copy that came from another source stays, as a version of the one that replaces it."""
    replaced = earlier.copies if earlier.source != own.source else ()
    slugs = {marked.result.exercise for marked in own.copies}
    every = (m for m in (*versions, *replaced, *earlier.versions) if m.result.exercise in slugs)
    return replace(own, versions=distinct(every, own.copies))


def with_asked_scale(before: Assignment, request: GradeRequest, source: ReadSource) -> Assignment:
    """It stays as it is until the teacher changes it, in the exam file or in the command."""
    if source.exam and source.exam.scale != before.exam_scale:
        before = with_scale(before, source.exam.scale)
    return with_scale(before, request.scale)


def _paper(before: Assignment, source: ReadSource, submissions: dict[str, Submission]) -> Paper:
    if source.exam:
        return Paper.of((entry.exercise for entry in source.exam.entries), source.exam.title)
    sections = {section.slug: section for section in before.paper.sections}
    sections |= {slug: PaperExercise.of(exercise) for slug, exercise in source.exercises.items()}
    used = {marked.result.exercise for own in submissions.values() for marked in own.copies}
    return Paper(tuple(sections[slug] for slug in sorted(used & sections.keys())))


def _with_varied_lines(paper: Paper, before: Paper, source: ReadSource) -> Paper:
    """A line of the solution is no likeness between two copies, whatever its numbers."""
    known = defaultdict[str, set[str]](set)
    for (slug, _), exercise in source.varied.items():
        known[slug] |= known_lines(exercise)
    for section in (*paper.sections, *before.sections):
        if section.slug in known:
            known[section.slug] |= set(section.known)
    sections = (
        replace(section, known=tuple(sorted(known.get(section.slug, section.known))))
        for section in paper.sections
    )
    return replace(paper, sections=tuple(sections))


def remarks_on_merge(before: Assignment, now: Assignment, arrival: Arrival) -> list[Message]:
    remarks = [
        Message("classroom.dropped", option=f"--{key}", path=before.paths[key])
        for key in ("exam", "roster")
        if key in before.paths and key not in now.paths
    ]
    others = now.submissions.keys() - arrival.students.keys()
    if others and not arrival.is_partial:
        remarks.append(Message("classroom.kept", count=len(others)))
    directory = Directory((name, name) for name in others)
    for name in arrival.students:
        earlier, own = before.submissions.get(name), now.submissions[name]
        if earlier is None and (alike := directory.alike(name)):
            remarks.append(Message("classroom.same_name", name=name, other=alike[0]))
        is_from_elsewhere = earlier and earlier.source != own.source
        if earlier and is_from_elsewhere and earlier.fingerprint("") != own.fingerprint(""):
            remarks.append(Message("classroom.replaced", name=name, path=earlier.source))
    if not now.paper.exam and len(now.paper.sections) > 1:
        remarks.append(Message("classroom.several", names=", ".join(now.paper.slugs)))
    return remarks
