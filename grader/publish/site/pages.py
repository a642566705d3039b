"""The whole site, as the content of each of its files."""

import hashlib
import os
import re
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from grader.code.letters import bare
from grader.errors import UsageError
from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.exam import Exam
from grader.exercise.model import LEVELS, Exercise, Level, Scale
from grader.exercise.notions import Notions
from grader.exercise.skills import skills_of
from grader.exercise.variants.drawing import versions
from grader.files import read_text
from grader.messages import Language, catalogue
from grader.publish.code_process import processes_kept
from grader.publish.document import SheetOptions
from grader.publish.sheet import Sheet, sheet_bytes
from grader.publish.site.archives import exercise_archive, kit
from grader.publish.site.offline import SERVICE_WORKER, service_worker
from grader.publish.site.revision import revision_facts
from grader.publish.site.runtime import Runtime, from_page
from grader.publish.site.views import View
from grader.publish.templates import environment, render
from grader.publish.text import spaced

STATEMENTS = 6  # of an exercise that varies
_CORRECTION = SheetOptions(correction=True)


class Site:
    """With `hidden`, it also holds the hidden checks, the diagnoses and the corrections."""

    def __init__(self, bank: Bank, say: Language, runtime: Runtime, hidden: bool = False) -> None:
        self.bank, self.say, self.runtime, self.hidden = bank, say, runtime, hidden
        self.env = environment(bank, say)
        self.env.globals["word"] = lambda key, **params: spaced(say(f"site.{key}", **params), say)
        self.env.filters["spaced"] = lambda text: spaced(text, say)
        self.env.filters["alphabetical"] = lambda texts: sorted(texts, key=bare)
        self.files: dict[str, bytes] = dict(runtime.files)
        self.pdfs: dict[str, Future[bytes]] = {}
        self.printers = ThreadPoolExecutor(os.cpu_count())  # Typst lets other threads run
        self.kit = "../static/" + self.versioned("static", "kit.zip", kit())

    @processes_kept()
    def build(
        self,
        title: str,
        exercises: list[Exercise],
        exams: list[Exam],
        on_exercise: Callable[[int], object],
    ) -> dict[str, bytes]:
        """`on_exercise` is told how many are done."""
        self.env.globals.update(site_title=title, hidden=self.hidden)
        # One exercise's pages are made while another waits for its figures.
        makers = ThreadPoolExecutor(2)
        try:
            self.add_static()
            cards = []
            for card in makers.map(self.add_exercise, sorted(exercises, key=_order)):
                cards.append(card)
                on_exercise(len(cards))
            papers = [self.add_exam(exam) for exam in exams]
            settings: dict[str, object] = {"words": self.words(), "language": self.say.code}
            settings |= {"exercises": [card["revision"] for card in cards], "exams": papers}
            self.page("index.html", "catalogue.html", settings=settings, cards=cards, exams=papers)
            files = self.files | {name: pdf.result() for name, pdf in self.pdfs.items()}
            return files | {SERVICE_WORKER: service_worker(files, self.runtime)}
        finally:
            makers.shutdown(cancel_futures=True)
            self.printers.shutdown(cancel_futures=True)

    def add_static(self) -> None:
        for folder in reversed([*self.bank.templates(), BUILT_IN / "templates"]):
            for path in folder.glob("site/static/[!.]*.*"):
                is_text = path.suffix in (".js", ".css")
                content = read_text(path).encode() if is_text else path.read_bytes()
                self.files[f"static/{path.name}"] = content
        for name in ("base.css", "math.css"):
            self.files[f"static/{name}"] = render(self.env, f"shared/{name}").encode()

    def add_exercise(self, exercise: Exercise) -> dict[str, object]:
        """For self-study, one that varies has more pages, each of which leads to the next."""
        slug = exercise.slug
        parameters = self.bank.parameters(slug) if self.hidden else None
        variants = dict.fromkeys(versions(parameters, slug, STATEMENTS) if parameters else [])
        others = [self.bank.with_variants({slug: each}).load(slug) for each in variants][1:]
        folders = [slug, *(f"{slug}~{other.variant.code}" for other in others if other.variant)]
        following = [*folders[1:], slug] if others else [""]
        pages = zip(folders, [exercise, *others], following, strict=True)
        notions = Notions.of(self.bank, slug)
        statements = [self.add_statement(*page) for page in pages]
        return {
            "folder": slug,
            "exercise": exercise,
            "theme": next(iter(exercise.themes), ""),
            "notions": notions,
            "facts": _filtered_by(exercise, notions),
            "revision": revision_facts(exercise, folders, statements),
        }

    def add_statement(self, folder: str, exercise: Exercise, following: str) -> list[View]:
        slug, say = exercise.slug, self.say
        archive = self.archive(folder, exercise, exercise, Scale())
        views: list[View] = []
        for level in _levels(exercise):
            name = slug + say("sheet.suffix_write") if level == "write" else slug
            sheet = Sheet.of_exercise(exercise, self.bank, say, level, SheetOptions())
            pdf, label = self.pdf(folder, name, sheet), say(f"site.level_{level}")
            views.append(View(f"{folder}:{level}", label, exercise, level, archive, pdf))
        if self.hidden:
            sheet = Sheet.of_exercise(exercise, self.bank, say, "complete", _CORRECTION)
            self.add_correction(folder, slug, sheet)
        self.workspace(folder, exercise.title, views, following=following)
        return views

    def add_exam(self, exam: Exam) -> dict[str, object]:
        say, name = self.say, re.sub(r"(?i)\.toml.*", "", exam.path.name)
        folder = "exam-" + re.sub(r"[^\w-]+", "-", name)
        if f"{folder}/index.html" in self.files:
            raise UsageError("sheet.same_name", name=folder)
        sheet = Sheet.of_exam(exam, self.bank, say, SheetOptions(points=True))
        pdf, views = self.pdf(folder, folder, sheet), []
        for number, entry in enumerate(exam.entries, 1):
            slug, label = entry.exercise.slug, say("sheet.exercise", number=number)
            archive = self.archive(
                folder, self.bank.load(slug), entry.exercise, Scale().chosen(exam.scale)
            )
            views.append(View(f"{folder}:{slug}", label, entry.exercise, entry.level, archive, pdf))
        if self.hidden:
            self.add_correction(folder, folder, Sheet.of_exam(exam, self.bank, say, _CORRECTION))
        timing = {"key": folder, "minutes": minutes(exam)}
        self.workspace(folder, exam.title, views, timing, sheet)
        return {"folder": folder, "title": exam.title, "count": len(views), **timing}

    def add_correction(self, folder: str, name: str, sheet: Sheet) -> None:
        pdf = self.pdf(folder, name + self.say("sheet.suffix_correction"), sheet)
        self.page(f"{folder}/correction.html", "correction.html", sheet=sheet, pdf=pdf)

    def workspace(
        self,
        folder: str,
        title: str,
        views: Sequence[View],
        exam: dict[str, object] | None = None,
        sheet: Sheet | None = None,
        following: str = "",
    ) -> None:
        settings = {
            "words": self.words(),
            "language": self.say.code,
            "hidden": self.hidden,
            "pyodide": from_page("../", self.runtime.pyodide),
            "kit": self.kit,
            "exam": exam,
            "views": [view.settings(self.say, self.hidden) for view in views],
        }
        values = {"title": title, "views": views, "exam": exam, "sheet": sheet}
        values["following"] = following
        self.page(f"{folder}/index.html", "workspace.html", settings=settings, **values)

    def words(self) -> dict[str, str]:
        """The sentences that JavaScript fills in and shows."""
        words = catalogue(self.say.code, "site")["page"]
        return {key: spaced(text, self.say) for key, text in words.items()}

    def page(self, name: str, template: str, **values: object) -> None:
        root = "../" * name.count("/")
        values |= {"root": root, "import_map": self.runtime.import_map(root)}
        self.files[name] = render(self.env, f"site/{template}", **values).encode()

    def pdf(self, folder: str, name: str, sheet: Sheet) -> str:
        job = self.printers.submit(sheet_bytes, sheet, "pdf", self.bank, self.say)
        self.pdfs[f"{folder}/{name}.pdf"] = job
        return f"{name}.pdf"

    def archive(self, folder: str, exercise: Exercise, shown: Exercise, scale: Scale) -> str:
        content = exercise_archive(exercise, shown, scale, self.say, self.hidden)
        return self.versioned(folder, f"{exercise.slug}.zip", content)

    def versioned(self, folder: str, name: str, content: bytes) -> str:
        """Its address changes with it, so that no browser marks with last week's checks."""
        self.files[f"{folder}/{name}"] = content
        return f"{name}?v={hashlib.sha256(content).hexdigest()[:10]}"


def minutes(exam: Exam) -> int:
    """The exam's duration, or else the sum of its exercises'."""
    if isinstance(exam.duration, int):
        return exam.duration
    if exam.duration:
        form = r"(?i)(?:(\d+)\s*h(?:eures?|ours?)?)?\s*(?:(\d+)\s*(?:min(?:utes?)?|mn)?)?"
        found = re.fullmatch(form, exam.duration.strip())
        total = 60 * int(found[1] or 0) + int(found[2] or 0) if found else 0
    else:
        durations = [entry.exercise.duration or 0 for entry in exam.entries]
        total = sum(durations) if all(durations) else 0
    if not total:
        raise UsageError("site.no_duration", path=exam.path)
    return total


def _filtered_by(exercise: Exercise, notions: Notions) -> dict[str, list[str]]:
    """For each filter of the catalogue, the choices that show this exercise."""
    skills = (skill for question in exercise.questions for skill in skills_of(exercise, question))
    return {
        "theme": [theme.lower() for theme in exercise.themes],
        "skill": list(dict.fromkeys(skills)),
        "difficulty": [str(exercise.difficulty)],
        "programme": list(notions.front.programmes),
        "year": [str(notions.front.year)],
    }


def _levels(exercise: Exercise) -> tuple[Level, ...]:
    """Only the first level, if both give the same skeleton."""
    return LEVELS if exercise.code("complete") != exercise.code("write") else LEVELS[:1]


def _order(exercise: Exercise) -> tuple[int, str]:
    """The easiest first, then as in a dictionary."""
    return exercise.difficulty or 4, bare(exercise.title)
