"""What an author asks for: a new exercise, its skeletons, and the proof that it is sound."""

import json
import keyword
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from grader.authoring.verdict import Verdict
from grader.errors import ExerciseError, UsageError
from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.model import Exercise
from grader.exercise.skeleton import generated_files, stale_files
from grader.files import read_text, write_atomically
from grader.messages import Language
from grader.sandbox.pool import in_parallel, process_count

_NEW_FILES = {
    "exercises": ("statement.md", "test_public.py"),
    "solutions": ("solution.py", "test_hidden.py", "answers.toml"),
}
DOMAINS = ".domains.json"  # beside the solution of an imported exercise
_LIBRARIES = ("numpy", "scipy", "pandas", "matplotlib", "grader")


def check_slug(slug: str) -> None:
    if not re.fullmatch(r"[^\W_][\w-]*", slug) or keyword.iskeyword(slug):
        raise UsageError("verify.bad_slug", slug=slug)
    # The skeleton is `SLUG.py`: in the student's folder it would hide the module of that name.
    if slug in sys.stdlib_module_names or slug in _LIBRARIES:
        raise UsageError("verify.module_slug", slug=slug)


def new_exercise(root: Path, slug: str, say: Language) -> list[Path]:
    """Write a small working exercise into the bank at `root`. Returns the files to edit."""
    check_slug(slug)
    for folder in _NEW_FILES:
        if (root / folder / slug).exists():
            raise UsageError("verify.exists", path=root / folder / slug)
    paths = [root / folder / slug / name for folder, names in _NEW_FILES.items() for name in names]
    for path in paths:
        write_atomically(path, read_text(BUILT_IN / "templates" / "new" / path.name))
    build_skeletons(Bank.open(root), [slug], say)
    return paths


def build_skeletons(
    bank: Bank, slugs: Sequence[str], say: Language, *, check_only: bool = False
) -> dict[str, list[Path]]:
    """By exercise, the skeletons that were out of date, as paths inside its bank."""
    exercises = [bank.load(slug) for slug in _chosen(bank, slugs)]
    stale = [(exercise, stale_files(exercise)) for exercise in exercises]
    for exercise, paths in stale:
        if paths and not check_only:
            files = generated_files(exercise, say)
            for path in paths:
                write_atomically(path, files[path])
    return {e.slug: [path.relative_to(e.bank) for path in paths] for e, paths in stale}


def verify_exercises(
    bank: Bank,
    slugs: Sequence[str],
    say: Language,
    jobs: int | None = None,
    progress: Callable[[Verdict], object] = lambda verdict: None,
    *,
    deep: bool = False,
) -> list[Verdict]:
    """`progress` is given each verdict, in the order of the exercises."""
    job = _Verification(bank, _chosen(bank, slugs), say, deep)
    indices = range(len(job.slugs))
    processes = process_count(jobs, len(indices))
    if processes == 1:
        outcomes = ((index, job.run(index)) for index in indices)
    else:
        outcomes = in_parallel(job, indices, processes, fork=False)  # type: ignore[assignment]
    ready: dict[int, Verdict] = {}
    verdicts: list[Verdict] = []
    with closing(outcomes):
        for index, verdict in outcomes:
            ready[index] = verdict or Verdict(job.slugs[index], error=say("verify.crashed"))
            while len(verdicts) in ready:
                verdicts.append(ready[len(verdicts)])
                progress(verdicts[-1])
    return verdicts


def _chosen(bank: Bank, slugs: Sequence[str]) -> list[str]:
    """By default, all the user's own. An unknown one is told before any work is done."""
    chosen = list(slugs or bank.slugs(own=True))
    if not chosen:
        raise UsageError("build.no_exercise", path=bank.roots[0])
    for slug in chosen:
        bank.root(slug)
    return chosen


@dataclass(frozen=True)
class _Verification:
    bank: Bank
    slugs: list[str]
    say: Language
    deep: bool

    def run(self, index: int) -> Verdict:
        from grader.authoring.verification import verify

        try:
            return verify(self.bank, self.slugs[index], self.say, deep=self.deep)
        except ExerciseError as error:
            return Verdict(self.slugs[index], error=self.say.text(error.message))

    def close(self) -> None:
        pass


def domains_of(exercise: Exercise) -> dict[str, str]:
    """The values on which each function of an imported exercise is tried, in words."""
    try:
        return dict(
            json.loads((exercise.bank / "solutions" / exercise.slug / DOMAINS).read_bytes())
        )
    except (OSError, ValueError, TypeError):
        return {}
