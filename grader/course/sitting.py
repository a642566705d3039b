"""One run of `grader grade`: from a source to a register, marking only what has changed."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course.names import Directory
from grader.course.paper import Paper, Section
from grader.course.register import Aside, Marked, Record, Register, digest
from grader.course.roster import Listed, read_roster
from grader.course.store import Store, exercise_digest, grader_digest
from grader.errors import UsageError, suggestion
from grader.exercise.bank import Bank
from grader.exercise.exam import Exam
from grader.intake.folders import HandedIn, handed_in, is_archive
from grader.intake.model import Copy, Skipped
from grader.marking.pool import Options, Task, mark_all
from grader.marking.recognition import Recogniser
from grader.messages import Message

Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Request:
    source: Path
    bank: Bank
    options: Options
    student: str | None = None
    exercise: str | None = None
    exam: Path | None = None
    roster: Path | None = None
    out: Path | None = None

    @property
    def is_one_file(self) -> bool:
        return self.source.is_file() and not is_archive(self.source)

    @property
    def is_partial(self) -> bool:
        """It is about one student, and says nothing of the others."""
        return self.student is not None or self.is_one_file


class Sitting:
    """Reads the source when it is made; then `mark`, then `register`."""

    def __init__(self, request: Request) -> None:
        self.store = Store(request.out) if request.out else None
        self.before, self.damaged = self.store.load() if self.store else (None, set[str]())
        self.notices: list[Message] = []
        self.request = request = self._completed(request)
        self.exam = Exam.read(request.exam, request.bank) if request.exam else None
        self.roster: tuple[Listed, ...] = ()
        if request.roster:
            self.roster, ignored = read_roster(request.roster)
            self.notices += ignored
        recogniser = Recogniser(request.bank, self._slugs())
        own = [path for path in (request.out, request.exam, request.roster) if path]
        files = _of_student(handed_in(request.source, own), request.student)
        if not files:
            raise UsageError("grade.nothing", path=request.source)
        # Every student of this run, with how Moodle names their files, if it does.
        self.students = {file.student: "" for file in files if file.student}
        self.students |= {file.student: file.moodle for file in files if file.moodle}
        read = [found for file in files for found in file.unpacked()]
        self.files = {(file.student, file.file) for file in read}
        self.copies, self.skipped = recogniser.assign(read, request.is_one_file)
        self.exercises = {slug: request.bank.load(slug) for slug in dict(self.copies)}
        self.marked: list[Marked] = []
        self.reused = 0

    def mark(self, progress: Progress) -> None:
        if self.store:
            self.store.prepare()
            self._make_room(self.store)
        keys, done = self._keys(), dict[int, Marked]()
        records = self.before.records.values() if self.before else ()
        loaded = {marked.key: marked for record in records for marked in record.copies}
        for index, (_, copy) in enumerate(self.copies):
            stored = loaded.get(keys[index])
            if self.store and not stored:  # it may have been marked by a run that was killed
                stored = self.store.fetch(copy.student, keys[index])
            if stored and all(q.status != "grader_error" for q in stored.result.questions):
                done[index] = stored
        self.reused = len(done)
        waiting = [index for index in range(len(self.copies)) if index not in done]
        tasks = [Task(self.exercises[self.copies[i][0]], self.copies[i][1]) for i in waiting]
        with (
            progress(len(tasks)) as advance,
            closing(mark_all(tasks, self.request.options)) as marking,
        ):
            for position, result in marking:
                index = waiting[position]
                done[index] = Marked(tasks[position].copy, result, keys[index])
                if self.store:
                    self.store.keep(done[index])
                advance()
        self.marked = [done[index] for index in sorted(done)]

    def register(self) -> Register:
        request, say = self.request, self.request.options.say
        copies, skipped = defaultdict(list), defaultdict(list)
        for marked in [*self.marked, *self._kept_copies()]:
            copies[marked.copy.student].append(marked)
        for file in self.skipped:
            if file.reason.key != "sources.no_file":
                skipped[file.student].append(_aside(file, say.text(file.reason)))
        records = self._kept_records()
        if records and not request.is_partial:
            self.notices.append(Message("classroom.kept", count=len(records)))
        for name, moodle in self.students.items():
            earlier = self.before.records.get(name) if self.before else None
            moodle = moodle or (earlier.moodle if earlier else "")
            records[name] = Record(name, self._source, moodle, (*copies[name],), (*skipped[name],))
        paper = self._paper(records)
        if not self.exam and paper.sections[1:] and self.store:
            self.notices.append(Message("classroom.several", names=", ".join(paper.slugs)))
        paths = {"bank": request.bank.roots[0], "exam": request.exam, "roster": request.roster}
        attachments = self.before.attachments if self.before and request.is_partial else ()
        return Register(
            paper,
            dict(sorted(records.items())),
            say.code,
            tuple(skipped[""]) or attachments,
            self.roster,
            {key: str(path.resolve()) for key, path in paths.items() if path},
        )

    @property
    def _source(self) -> str:
        return str(self.request.source.resolve())

    def _completed(self, request: Request) -> Request:
        """One late copy joins the class on the same terms as the others."""
        paths = self.before.paths if self.before else {}
        exam, roster = (Path(paths[key]) if key in paths else None for key in ("exam", "roster"))
        if request.is_partial:
            return replace(request, exam=request.exam or exam, roster=request.roster or roster)
        for option, earlier, now in (
            ("--exam", exam, request.exam),
            ("--roster", roster, request.roster),
        ):
            if earlier and not now:
                self.notices.append(Message("classroom.dropped", option=option, path=earlier))
        return request

    def _slugs(self) -> list[str]:
        wanted = self.request.exercise
        slugs = [entry.exercise.slug for entry in self.exam.entries] if self.exam else []
        if wanted and slugs and wanted not in slugs:
            raise UsageError("classroom.no_exercise", name=wanted, hint=suggestion(wanted, slugs))
        return [wanted] if wanted else slugs

    def _keys(self) -> list[str]:
        if not self.store:
            return [""] * len(self.copies)
        options = self.request.options
        shared = grader_digest(), options.say.code, options.inputs
        exercises = {slug: exercise_digest(exercise) for slug, exercise in self.exercises.items()}
        return [
            digest(shared, slug, exercises[slug], _timeless(copy)) for slug, copy in self.copies
        ]

    def _make_room(self, store: Store) -> None:
        """Last month's marks and overrides must not run into another piece of work."""
        if not self.before or self.request.is_partial or any(self._kept_copies()):
            return
        is_other_class = all(
            record.source == self._source and name not in self.students
            for name, record in self.before.records.items()
        )
        if is_other_class or self.exercises.keys().isdisjoint(self.before.paper.slugs):
            self.notices = [n for n in self.notices if n.key != "classroom.dropped"]
            self.notices.append(Message("classroom.set_aside", path=store.set_aside()))
            self.before, self.damaged = None, set()

    def _kept_records(self) -> dict[str, Record]:
        """The stored students who are not in this run, unless they were taken out of its source."""
        is_partial, source = self.request.is_partial, self._source
        records = {
            name: record
            for name, record in (self.before.records if self.before else {}).items()
            if name not in self.students and (is_partial or record.source != source)
        }
        if damaged := sorted(self.damaged & records.keys()):
            raise UsageError("classroom.damaged_results", names=", ".join(damaged))
        return records

    def _kept_copies(self) -> Iterator[Marked]:
        """The stored copies of this run's students, for the exercises that it is not about."""
        request, fresh = self.request, {(copy.student, slug) for slug, copy in self.copies}
        is_one_file = request.is_one_file
        for name in self.students if self.before else ():
            record = self.before.records.get(name) if self.before else None
            for marked in record.copies if record else ():
                slug = marked.result.exercise
                is_there = (name, marked.copy.file) in self.files
                is_apart = is_one_file or (request.exercise not in (None, slug) and is_there)
                if is_apart and (name, slug) not in fresh:
                    yield marked

    def _paper(self, records: dict[str, Record]) -> Paper:
        if self.exam:
            return Paper.of((entry.exercise for entry in self.exam.entries), self.exam.title)
        sections = {s.slug: s for s in self.before.paper.sections} if self.before else {}
        sections |= {slug: Section.of(exercise) for slug, exercise in self.exercises.items()}
        used = {marked.result.exercise for record in records.values() for marked in record.copies}
        return Paper(tuple(sections[slug] for slug in sorted(used & sections.keys())))


def _timeless(copy: Copy) -> Copy:
    """A new download of the same file has a new date."""
    return replace(copy, modified=0)


def _aside(file: Skipped, reason: str) -> Aside:
    return Aside(file.file, reason, getattr(file, "digest", ""))


def _of_student(files: list[HandedIn], name: str | None) -> list[HandedIn]:
    if name is None:
        return files
    names = {file.student for file in files} - {""}
    found = [name] if name in names else sorted(Directory((n, n) for n in names).alike(name))
    if len(found) > 1:
        raise UsageError("classroom.namesakes", name=name, names=", ".join(found))
    if not found:
        raise UsageError("grade.unknown_student", name=name, hint=suggestion(name, names))
    return [file for file in files if file.student == found[0]]
