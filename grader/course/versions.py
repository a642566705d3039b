"""A student's versions of one exercise. All are marked, and one counts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from grader.course.records.adjustments import ChooseVersion
from grader.course.records.assignment import MarkedCopy, Submission, digest


def text_key(marked: MarkedCopy) -> str:
    return digest(marked.result.exercise, marked.copy.source, marked.copy.prose)


def distinct(versions: Iterable[MarkedCopy], used: Iterable[MarkedCopy]) -> tuple[MarkedCopy, ...]:
    """One for each text that is not in use, the first if there are several."""
    seen, kept = set(map(text_key, used)), []
    for version in versions:
        if text_key(version) not in seen:
            seen.add(text_key(version))
            kept.append(version)
    return tuple(kept)


def versions_of(submission: Submission, slug: str) -> list[MarkedCopy]:
    """The one that counts comes first."""
    every = (*submission.copies, *submission.versions)
    return [marked for marked in every if marked.result.exercise == slug]


def choice_of(submission: Submission, version: MarkedCopy) -> ChooseVersion:
    among = digest(sorted(map(text_key, versions_of(submission, version.result.exercise))))
    return ChooseVersion(submission.name, version.copy.name, among, text_key(version))


def choice_made(
    submission: Submission, slug: str, choices: Sequence[ChooseVersion]
) -> MarkedCopy | None:
    """The version that the teacher has chosen, if they have."""
    versions = versions_of(submission, slug)
    for choice in reversed(choices):
        if choice.copy == submission.name:
            for version in versions:
                possible = choice_of(submission, version)
                if (possible.among, possible.chosen) == (choice.among, choice.chosen):
                    return version
    return None


def as_chosen(submission: Submission, choices: Sequence[ChooseVersion]) -> Submission:
    if not submission.versions:
        return submission
    used = [choice_made(submission, m.result.exercise, choices) or m for m in submission.copies]
    others = distinct((*submission.copies, *submission.versions), used)
    return replace(submission, copies=tuple(used), versions=others)


def joined(submissions: Sequence[Submission], name: str) -> Submission:
    """One student's copies that came under several names. For each exercise, the first counts."""
    used: dict[str, MarkedCopy] = {}
    for marked in (marked for own in submissions for marked in own.copies):
        used.setdefault(marked.result.exercise, marked)
    every = (marked for own in submissions for marked in (*own.copies, *own.versions))
    return replace(
        submissions[0],
        name=name,
        copies=tuple(used.values()),
        versions=distinct(every, used.values()),
        rivals=tuple(rival for own in submissions for rival in own.rivals),
        skipped=tuple(file for own in submissions for file in own.skipped),
    )
