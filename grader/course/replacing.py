"""What stays of a student's stored work when more of it arrives.

A new source replaces a copy only for the exercises that it answers. A source that is read again
replaces all that came from it.
"""

from dataclasses import replace

from grader.course.arrival import Arrival, stored_exercises
from grader.course.records.adjustments import Discard
from grader.course.records.assignment import Assignment, MarkedCopy, SkippedFile, Submission
from grader.course.sources import is_same_source, source_of
from grader.course.versions import distinct, text_key


def with_earlier_work(new: Submission, stored: Assignment, arrival: Arrival) -> Submission:
    """`new` holds what the arrival brings for one student."""
    earlier = stored.submissions.get(new.name, Submission(new.name))
    is_discarded = Discard(new.name, earlier.fingerprint("")) in stored.changes(Discard)
    if is_discarded and not arrival.gives_way:
        earlier = Submission(new.name, moodle=earlier.moodle)
    expected = _expected_exercises(stored, arrival)
    kept = {
        old.result.exercise: old
        for old in earlier.copies
        if _stays(old, earlier, new, arrival, expected)
    }
    fresh = {m.result.exercise: m for m in new.copies if m.result.exercise not in kept}
    copies = fresh | kept
    # A copy that gives way to one from another source stays, as a version of it.
    displaced = [m for m in earlier.copies if _is_from_elsewhere(m, earlier, arrival)]
    versions = (*new.versions, *new.copies, *displaced, *earlier.versions)
    latest = earlier if arrival.gives_way and earlier.source else new
    is_all_answered = expected <= answered(new) and not arrival.gives_way
    return Submission(
        name=new.name,
        source=latest.source,
        moodle=latest.moodle or earlier.moodle or new.moodle,
        copies=tuple(copies.values()),
        skipped=new.skipped + (() if is_all_answered else _earlier_files(earlier, new, arrival)),
        versions=distinct((m for m in versions if m.result.exercise in copies), copies.values()),
        rivals=(
            *(rival for rival in new.rivals if rival.result.exercise in fresh),
            *(rival for rival in earlier.rivals if rival.result.exercise in kept),
        ),
        copy_sources=dict.fromkeys(fresh, new.source)
        | {slug: source_of(earlier, old) for slug, old in kept.items()},
    )


def answered(submission: Submission) -> set[str]:
    """The exercises for which there is a copy that is not blank."""
    return {marked.result.exercise for marked in submission.copies if not _is_blank(marked)}


def _is_blank(marked: MarkedCopy) -> bool:
    """In an exam, a file is also tried on the exercises that it does not name, often in vain."""
    statuses = {question.status for question in marked.result.questions}
    return bool(statuses) and statuses <= {"unanswered", "to_review"}


def _expected_exercises(stored: Assignment, arrival: Arrival) -> set[str]:
    """Without an exam, last week's file must leave: only the app can withdraw it by hand."""
    if arrival.exam_slugs:
        return set(arrival.exam_slugs)
    return set(stored.paper.slugs) if arrival.is_drop else stored_exercises(stored)


def _stays(
    old: MarkedCopy, earlier: Submission, new: Submission, arrival: Arrival, expected: set[str]
) -> bool:
    slug, is_from_elsewhere = old.result.exercise, _is_from_elsewhere(old, earlier, arrival)
    fresh = new.marked(slug)
    if fresh is None:
        is_in_arrival = any((f.student, f.file) == (new.name, old.copy.file) for f in arrival.files)
        was_not_asked = arrival.only not in (None, slug) and is_in_arrival
        return arrival.scope == "file" or was_not_asked or (is_from_elsewhere and slug in expected)
    if is_from_elsewhere and arrival.gives_way:
        return _is_blank(fresh) or not _is_blank(old)
    # A lone file may be saved over another, for another exercise.
    is_other_file = (is_from_elsewhere or arrival.scope == "file") and (
        text_key(fresh) != text_key(old)
    )
    return is_other_file and _is_blank(fresh) and not _is_blank(old)


def _earlier_files(
    earlier: Submission, new: Submission, arrival: Arrival
) -> tuple[SkippedFile, ...]:
    """Those that were not marked. One may be the photo of an exercise that has no new copy."""
    # A file of a register that was rebuilt has no digest, and is known by its name alone.
    given_again = {(file.name, digest) for file in new.skipped for digest in (file.digest, "")}
    return tuple(
        replace(file, source=source_of(earlier, file))
        for file in earlier.skipped
        if _is_from_elsewhere(file, earlier, arrival)
        if (file.name, file.digest) not in given_again
    )


def _is_from_elsewhere(file: MarkedCopy | SkippedFile, owner: Submission, arrival: Arrival) -> bool:
    return not is_same_source(source_of(owner, file), arrival.source)
