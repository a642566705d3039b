"""Where a student's files came from. One submission may hold those of several sources."""

from dataclasses import replace
from pathlib import PureWindowsPath

from grader.course.records.assignment import MarkedCopy, SkippedFile, Submission

RECEIVED = "copies-received"  # in an assignment: what was dropped on the app, to be marked again


def source_key(source: str) -> str:
    """A drop is known by its place in the assignment, so that the course can be moved."""
    parts = PureWindowsPath(source).parts[-3:]
    return "/".join(parts) if parts[:1] == (RECEIVED,) else source


def is_same_source(first: str, second: str) -> bool:
    return source_key(first) == source_key(second)


def source_of(submission: Submission, file: MarkedCopy | SkippedFile) -> str:
    """An assignment that was stored without the source of each file has only the student's."""
    if isinstance(file, SkippedFile):
        return file.source or submission.source
    return submission.copy_sources.get(file.result.exercise, submission.source)


def sources_of(submission: Submission) -> list[str]:
    """The student's latest source comes last."""
    files: list[MarkedCopy | SkippedFile] = [*submission.copies, *submission.skipped]
    others = dict.fromkeys(source_of(submission, file) for file in files)
    return [*(source for source in others if source != submission.source), submission.source]


def comes_from(submission: Submission, source: str) -> bool:
    """Wholly or in part."""
    return any(is_same_source(each, source) for each in sources_of(submission))


def without_source(submission: Submission, source: str) -> Submission | None:
    """What came from elsewhere, if anything did."""
    others = [each for each in sources_of(submission) if not is_same_source(each, source)]
    if not others:
        return None
    copies = [m for m in submission.copies if source_of(submission, m) in others]
    slugs = {marked.result.exercise for marked in copies}
    return replace(
        submission,
        source=others[-1],
        copies=tuple(copies),
        skipped=tuple(f for f in submission.skipped if source_of(submission, f) in others),
        versions=tuple(m for m in submission.versions if m.result.exercise in slugs),
        rivals=tuple(m for m in submission.rivals if m.result.exercise in slugs),
        copy_sources={m.result.exercise: source_of(submission, m) for m in copies},
    )
