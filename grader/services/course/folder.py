"""What a course holds: its roster, its bank and its assignments."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from grader.course.marks.gradebook import Gradebook, has_work
from grader.course.names import Directory, file_stem
from grader.course.people.roster import RosterLine, read_roster
from grader.course.records.allotments import name_key
from grader.course.records.assignment import Assignment
from grader.course.records.paper import Paper
from grader.course.store.folder import Store
from grader.errors import GraderError, UsageError, explained
from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.model import Scale
from grader.files import write_atomically
from grader.messages import Language, Message
from grader.services.stored.deciding import record
from grader.services.stored.reading import Current, read_current

_ROSTERS = ("roster.xlsx", "roster.csv")
_SET_ASIDE = "set-aside"
_NOT_ASSIGNMENTS = ("exercises", "solutions", "templates", _SET_ASIDE)
MAX_NAME = 120  # characters


@dataclass(frozen=True)
class Course:
    folder: Path
    say: Language
    other_bank: Path | None = None

    @classmethod
    def open(cls, folder: Path, say: Language, bank: Path | None = None) -> "Course":
        """Nothing is written until the teacher has something to keep."""
        folder = folder.resolve()
        if folder.is_file():
            raise UsageError("classroom.not_a_folder", path=folder)
        if Store(folder).exists:
            raise UsageError("course.is_assignment", path=folder, parent=folder.parent)
        return cls(folder, say, Bank.open(bank).roots[0] if bank else None)

    def folders(self) -> list[Path]:
        return [path for path in sorted(self.folder.glob("[!.]*/")) if Store(path).exists]

    def assignment(self, id: str) -> Current:
        if id.startswith(".") or Path(id).name != id or not Store(self.folder / id).exists:
            raise UsageError("course.no_assignment", name=id)
        return read_current(self.folder / id, self.say)

    def assignments(self) -> tuple[list[Current], dict[str, Message]]:
        """The oldest first, and why the others cannot be read."""
        found, faults = [], {}
        for folder in self.folders():
            try:
                found.append(read_current(folder, self.say))
            except (GraderError, OSError) as error:
                faults[folder.name] = explained(error).message
        return sorted(found, key=date_of), faults

    def bank(self, assignment: Assignment | None = None) -> Bank:
        """The course's exercises first, unless the assignment was marked on others."""
        roots = [self.folder, self.other_bank, BUILT_IN]
        if assignment and "bank" in assignment.paths:
            used = Path(assignment.paths["bank"])
            own = Bank((self.folder,)).slugs()
            elsewhere = set(assignment.paper.slugs).difference(own)
            if used != BUILT_IN and elsewhere.intersection(Bank((used,)).slugs()):
                roots.insert(0, used)
        banks = (root for root in roots if root and (root / "exercises").is_dir())
        return Bank(tuple(dict.fromkeys(banks)))

    def roster(self) -> tuple[RosterLine, ...]:
        paths = [path for name in _ROSTERS if (path := self.folder / name).is_file()]
        return read_roster(paths[0])[0] if paths else ()

    def has_other_roster(self, book: Gradebook) -> bool:
        """Whether giving its roster to this assignment would change the list of its students."""
        roster = self.roster()
        old, new = book.assignment.roster, with_roster(book, roster).roster
        return bool(roster) and [line.name for line in old] != [line.name for line in new]

    def load_roster(self, path: Path) -> list[Message]:
        """An assignment that is under way keeps its own, since a class changes over a year."""
        roster, notices = read_roster(path)
        data = path.read_bytes()
        for name in _ROSTERS:
            if (self.folder / name).is_file():
                self._set_aside(self.folder / name)
        name = "roster.xlsx" if data.startswith(b"PK") else "roster.csv"
        write_atomically(self.folder / name, data, durable=True)
        for current in self.assignments()[0]:
            book = current.book
            if not (book.assignment.roster and any(map(has_work, book.students))):
                record(current.folder, lambda book: with_roster(book, roster), self.say)
        return notices

    def create(self, name: str, *, on_paper: bool = False) -> Path:
        name, stem = checked_name(name), file_stem(name)
        stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        taken = {*_NOT_ASSIGNMENTS, *(path.name.casefold() for path in self.folder.glob("*"))}
        assignment = Assignment(
            Paper((), name if on_paper else ""),
            {},
            language=self.say.code,
            scale=Scale(),
            roster=self.roster(),
            paths={"bank": str(self.bank().roots[0])},
            name=name,
            date=datetime.date.today().isoformat(),
            on_paper=on_paper,
        )
        store = Store(self.folder / next(stem for stem in stems if stem not in taken))
        with store.locked():
            store.ignore_in_git()
            store.commit(assignment)
        return store.folder

    def remove(self, id: str) -> Path:
        """It leaves the course, and stays on disk."""
        return self._set_aside(self.assignment(id).folder)

    def _set_aside(self, path: Path) -> Path:
        (self.folder / _SET_ASIDE).mkdir(exist_ok=True)
        places = (self.folder / _SET_ASIDE / f"{path.stem}-{n}{path.suffix}" for n in count(1))
        return path.rename(next(place for place in places if not place.exists()))


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not name or len(name) > MAX_NAME:
        raise UsageError("course.bad_name", limit=MAX_NAME)
    return name


def date_of(current: Current) -> str:
    """One that was marked by a command is dated by its oldest result."""
    if date := current.book.assignment.date:
        return date
    paths = [*(current.folder / "copies").glob("*.json")] or [current.folder]
    return datetime.date.fromtimestamp(min(path.stat().st_mtime for path in paths)).isoformat()


def with_roster(book: Gradebook, roster: tuple[RosterLine, ...]) -> Assignment:
    """The copies that the old one named stay with their students, and so do their points."""
    assignment = book.assignment
    linked = Directory((line.name, line.copy) for line in assignment.roster if line.copy)
    old, alike, lines = _by_name(assignment.roster), _by_name(roster), []
    for line in roster:
        copies, namesakes = linked.find(line.name), alike[name_key(line.name)]
        if not line.copy and len(copies) == len(namesakes) == 1:
            line = replace(line, copy=copies[0])
        lines.append(line)
    # Namesakes are known by the number of their line: each keeps theirs, by their order.
    for key, namesakes in _by_name(lines).items():
        if len(namesakes) > 1:
            for new, earlier in zip(namesakes, old.get(key, ()), strict=False):
                lines[lines.index(new)] = replace(new, line=earlier.line)
    # A mark with no copy rests on its line alone, which stays even if the new roster differs.
    for student in (s for s in book.students if s.line and has_work(s) and not s.copies):
        key = name_key(student.author)
        if len(_by_name(lines).get(key, ())) != len(old[key]):
            lines = [line for line in lines if name_key(line.name) != key] + old[key]
    paths = {key: path for key, path in assignment.paths.items() if key != "roster"}
    return replace(assignment, roster=tuple(lines), paths=paths)


def _by_name(lines: Iterable[RosterLine]) -> dict[str, list[RosterLine]]:
    found: dict[str, list[RosterLine]] = {}
    for line in lines:
        found.setdefault(name_key(line.name), []).append(line)
    return found
