"""Making the practice site."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.messages import Language
from grader.publish.site.folder import write_site
from grader.publish.site.pages import Site
from grader.publish.site.runtime import Runtime
from grader.publish.site.views import libraries
from grader.services.progress import Progress, Step, unwatched


@dataclass(frozen=True, kw_only=True)
class SiteRequest:
    bank: Bank
    out: Path
    title: str
    slugs: Sequence[str] = ()  # by default the user's own exercises, or else all
    exams: Sequence[Path] = ()
    self_study: bool = False
    runtime: Path | None = None


@dataclass(frozen=True)
class BuiltSite:
    exercises: int
    lacking: dict[str, list[str]]  # each library that the runtime lacks, and who needs it


def build_site(request: SiteRequest, say: Language, progress: Progress = unwatched) -> BuiltSite:
    """The whole site is made before any of it is written: a fault leaves the folder as it was."""
    bank, runtime = request.bank, Runtime.open(request.runtime)
    slugs = dict.fromkeys(request.slugs or bank.slugs(own=True) or bank.slugs())
    exercises = [bank.load(slug) for slug in slugs]
    exams = [Exam.read(path, bank) for path in dict.fromkeys(request.exams)]
    site = Site(bank, say, runtime, hidden=request.self_study)
    files = site.build(
        request.title, exercises, exams, lambda done: progress(Step("writing", done, len(slugs)))
    )
    write_site(files, request.out)
    lacking: dict[str, set[str]] = {}
    for exercise in [*exercises, *(entry.exercise for exam in exams for entry in exam.entries)]:
        for name in set(libraries(exercise, hidden=request.self_study)) - set(runtime.libraries):
            lacking.setdefault(name, set()).add(exercise.slug)
    return BuiltSite(len(exercises), {name: sorted(lacking[name]) for name in sorted(lacking)})
