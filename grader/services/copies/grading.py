"""Marking a file, a student or a class."""

from grader.errors import UsageError
from grader.messages import Language
from grader.services.copies.source import GradeRequest, read_source
from grader.services.copies.unstored import Graded, mark_unstored
from grader.services.progress import Progress, unwatched


def mark_class(request: GradeRequest, say: Language, progress: Progress = unwatched) -> Graded:
    out = request.out
    if request.exam and request.exercise:
        raise UsageError("grade.exam_or_exercise")
    if out is None:
        return mark_unstored(request, read_source(request), say, progress)
    if request.source.is_dir() and out.resolve() == request.source.resolve():
        raise UsageError("grade.out_is_source", path=out)
    # A folder that exists may hold the exam and the roster, so it is opened first. A new one is
    # made only for a source that has copies.
    source = None if out.exists() else read_source(request)
    if source and not source.arrival.copies:
        return mark_unstored(request, source, say, progress)
    # Not at the top: most of the time of one copy is start-up, and it needs no store.
    from grader.services.copies.transaction import mark_into

    return mark_into(out, request, source, say, progress)
