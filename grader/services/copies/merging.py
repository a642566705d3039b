"""Joining a marked source to the assignment that it belongs to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from grader.course.arrival import Arrival, staying
from grader.course.marks.terms import with_scale
from grader.course.names import directory_of
from grader.course.records.assignment import Assignment, MarkedCopy, SkippedFile, Submission
from grader.course.records.paper import Paper, PaperExercise, known_lines
from grader.course.replacing import with_earlier_work
from grader.course.sources import is_same_source, source_of
from grader.course.unread import kept_path
from grader.course.versions import text_key
from grader.exercise.model import ScaleChoice
from grader.intake.folders import Unusable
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
    copies_of, versions_of, rivals_of = map(_by_student, (marked, versions, rivals))
    skipped_of = _skipped_by_student(source)
    submissions = staying(before, arrival)
    for name, moodle in arrival.students.items():
        new = Submission(
            name=name,
            source=arrival.source,
            moodle=moodle,
            copies=copies_of[name],
            skipped=skipped_of[name],
            versions=versions_of[name],
            rivals=rivals_of[name],
        )
        submissions[name] = with_earlier_work(new, before, arrival)
    paths = {"bank": request.bank.roots[0], "exam": request.exam, "roster": request.roster}
    if request.is_drop and "roster" in before.paths:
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
        attachments=skipped_of[""] or (before.attachments if arrival.is_partial else ()),
        roster=source.roster,
        sources=tuple(dict.fromkeys([*before.sources, arrival.source])),
        paths={key: str(path.resolve()) for key, path in paths.items() if path},
    )


def _by_student(copies: Sequence[MarkedCopy]) -> dict[str, tuple[MarkedCopy, ...]]:
    found: dict[str, tuple[MarkedCopy, ...]] = defaultdict(tuple)
    for marked in copies:
        found[marked.copy.student] += (marked,)
    return found


def _skipped_by_student(source: ReadSource) -> dict[str, tuple[SkippedFile, ...]]:
    """The teacher's own attachments are under an empty name."""
    found: dict[str, tuple[SkippedFile, ...]] = defaultdict(tuple)
    for file in source.skipped:
        if file.reason.key != "sources.no_file":
            digest = file.digest if isinstance(file, Unusable) else ""
            found[file.student] += (
                SkippedFile(file.file, file.reason, digest, kept_path(file), source.arrival.source),
            )
    return found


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
    directory = directory_of(others)
    for name in arrival.students:
        earlier = before.submissions.get(name)
        if earlier is None and (alike := directory.alike(name)):
            remarks.append(Message("classroom.same_name", name=name, other=alike[0]))
        for path in _replaced_sources(earlier, now.submissions[name], arrival) if earlier else ():
            remarks.append(Message("classroom.replaced", name=name, path=path))
    keeping = [name for name in arrival.students if _keeps_a_copy(now.submissions[name], arrival)]
    if keeping and not arrival.gives_way:
        remarks.append(Message("classroom.still_counts", count=len(keeping), name=keeping[0]))
    if not now.paper.exam and len(now.paper.sections) > 1:
        remarks.append(Message("classroom.several", names=", ".join(now.paper.slugs)))
    return remarks


def _replaced_sources(earlier: Submission, now: Submission, arrival: Arrival) -> list[str]:
    """The other sources whose work for this student no longer counts."""
    texts, digests = set(map(text_key, now.copies)), {file.digest for file in now.skipped}
    gone = [source_of(earlier, m) for m in earlier.copies if text_key(m) not in texts]
    gone += [source_of(earlier, file) for file in earlier.skipped if file.digest not in digests]
    return [source for source in dict.fromkeys(gone) if not is_same_source(source, arrival.source)]


def _keeps_a_copy(submission: Submission, arrival: Arrival) -> bool:
    sources = (source_of(submission, marked) for marked in submission.copies)
    return any(not is_same_source(source, arrival.source) for source in sources)
