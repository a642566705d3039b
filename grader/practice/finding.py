"""Finding the student's work, and the exercise that it answers."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from grader.errors import UsageError, suggestion
from grader.exercise.bank import Bank
from grader.exercise.model import Exercise, tags_in
from grader.intake.folders import HandedIn
from grader.intake.model import Copy, Skipped
from grader.locating.recognition import Recogniser
from grader.practice.banks import nearest_bank


@dataclass(frozen=True)
class FoundWork:
    copy: Copy
    bank: Bank
    slugs: list[str]
    others: tuple[str, ...] = ()  # the files that might have been chosen instead


@dataclass(frozen=True)
class Finder:
    """`bank` and `exercise` are the values of the options, if they were given."""

    bank: Path | None = None
    exercise: str | None = None

    def file(self, path: Path) -> FoundWork:
        """The file that the student named, or the latest work in a folder."""
        if path.is_dir():
            return self.latest(path)
        if not path.exists():
            hint = suggestion(path.name, [file.name for file in work_files(path.parent)])
            raise UsageError("practice.no_file", path=path, hint=hint)
        copy = _read(path)
        if isinstance(copy, Skipped):
            raise UsageError("practice.unusable", path=path, reason=copy.reason)
        if found := self.recognised(copy, path.parent):
            return found
        if not self.exercise:
            raise UsageError("practice.unrecognised", path=path)
        return FoundWork(copy, nearest_bank(self.bank, path.parent), [self.exercise])

    def latest(self, folder: Path, also: Sequence[Path] = (), console: bool = False) -> FoundWork:
        """The work saved last. Files that clearly answer an exercise are preferred."""
        paths = {path.resolve(): path for path in [*also, *work_files(folder)]}
        found = list(self.among(paths.values()))
        found = [work for work in found if _is_clear_match(work)] or found
        if not found:
            key = "practice.no_work_console" if console else "practice.no_work"
            raise UsageError(key, folder=folder.resolve())
        found.sort(key=lambda work: work.copy.modified, reverse=True)
        return replace(found[0], others=tuple(work.copy.file for work in found[1:]))

    def among(self, paths: Iterable[Path]) -> Iterable[FoundWork]:
        """Those of these files that exist and answer an exercise."""
        for path in paths:
            copy = _read(path) if path.suffix and path.is_file() else None
            if isinstance(copy, Copy) and (found := self.recognised(copy, path.parent)):
                yield found

    def recognised(self, copy: Copy, folder: Path) -> FoundWork | None:
        bank = nearest_bank(self.bank, folder)
        slugs = Recogniser(bank, [self.exercise] if self.exercise else []).exercises(copy)
        return FoundWork(copy, bank, slugs) if slugs else None


def work_files(folder: Path) -> list[Path]:
    """The scripts and notebooks of a folder, and not of its sub-folders."""
    return [
        path
        for path in sorted(folder.glob("*"))
        if re.search(r"(?i)\.(py|ipynb)(\.txt)?$", path.name) and path.name[0] != "."
    ]


def _read(path: Path) -> Copy | Skipped:
    return HandedIn(path.stem, path.name, path.read_bytes, path.stat().st_mtime).read()


def _is_clear_match(work: FoundWork) -> bool:
    slug = work.slugs[0]
    ids = work.bank.question_ids(slug)
    named = ids & set(re.findall(r"\w+", work.copy.source))
    functions = ids & set(re.findall(r"def +(\w+)", work.copy.source))
    return slug in work.copy.file or bool(functions) or 2 * len(named) > len(ids)


def as_started(bank: Bank, slug: str, copy: Copy | None = None) -> Exercise:
    """With the values of the skeleton that this copy, or else the folder's latest work, is from."""
    parameters = bank.parameters(slug)
    if parameters is None:
        return bank.load(slug)
    paths = [] if copy and copy.file else sorted(work_files(Path()), key=os.path.getmtime)
    copies = (each for each in [copy, *map(_read, reversed(paths))] if isinstance(each, Copy))
    code = next((code for each in copies for code in tags_in(each.all_text, slug)), None)
    variant = parameters.numbered(code) if code else parameters.default
    if variant is None:
        raise UsageError("variants.old_skeleton", slug=slug)
    return bank.with_variants({slug: variant}).load(slug)
