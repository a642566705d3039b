"""An invented class, to try the app on: three marked tests, and an evening's work left to do."""

import datetime
import io
import random
import tempfile
import textwrap
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path

from grader.course.records.paper import OWN
from grader.exercise.answers import read_known_answers
from grader.exercise.bank import Bank
from grader.exercise.model import Exercise
from grader.files import zipped
from grader.services.course import preparing
from grader.services.course.folder import Course
from grader.services.course.grid import with_cells
from grader.services.course.plans import Plan
from grader.services.course.receiving import Upload, receive
from grader.services.progress import Progress, unwatched
from grader.services.stored.deciding import Entry, record

_NAMES = """
    ABADIE Léa, BELKACEM Yanis, BOISSEAU Maëlle, CARRÈRE Hugo, CHAUVET Inès, DELAUNAY Noé,
    DIALLO Aïcha, ESCOFFIER Théo, FONTANEL Zoé, GAUDIN Loïc, HERVOUET Chloé, JOUVENEL Idriss,
    KERVELLA Anaïs, LACHAUD Maël, MARCILLAC Éva, NGUYEN Paul, OLLIVIER Sofia, PERRAULT Jules,
    QUÉRÉ Margot, ROUSSELIN Adam, SABATIER Lina, TESSON Victor, VALLADE Romane, WEISS Oscar
"""
_EXERCISE, _WRITTEN = "boucle_seuil", "existence_duree_emprunt"
_SKILLS = ("boucle for", "boucle while, suites", "listes", "simulation", "matrices", "SQL")
_PROOFS = (
    "La dette baisse chaque mois d'au moins m - t c, qui est strictement positif :\n"
    "elle finit donc par être négative.",
    "Par récurrence, la dette reste inférieure à c, donc elle diminue d'au moins m - t c > 0.\n"
    "Elle tend vers moins l'infini.",
    "La suite est décroissante, donc elle finit par passer sous 0.",
    "La suite est décroissante, donc elle finit par passer sous 0.",
    "On rembourse plus que les intérêts.",
    "",
)


def invent_course(course: Course, progress: Progress = unwatched) -> None:
    names = [name.strip() for name in _NAMES.split(",")]
    chance = random.Random(0)
    levels = {name: chance.uniform(0.35, 0.9) for name in names}
    with tempfile.TemporaryDirectory() as scratch:
        roster, export = Path(scratch, "liste.csv"), Path(scratch, "moodle.zip")
        roster.write_text("\n".join(["Élève", *names]), encoding="utf-8")
        course.load_roster(roster)
        for number in (1, 2, 3):
            _paper_test(course, number, levels, chance)
            levels[names[3]] -= 0.2  # one student is slipping
        id = course.create(course.say("course.trial_lab")).name
        preparing.add_exercise(course, id, _EXERCISE)
        preparing.change_plan(course, id, _with_proof)
        export.write_bytes(_copies(course.bank().load(_EXERCISE), levels, chance))
        receive(course, id, [Upload(export.name, export)], progress)


def _paper_test(
    course: Course, number: int, levels: dict[str, float], chance: random.Random
) -> None:
    name = course.say("course.trial_test", number=number)
    folder = course.create(name, on_paper=True)
    day = datetime.date.today() - datetime.timedelta(weeks=4 * (4 - number))
    preparing.describe(course, folder.name, name, day.isoformat(), "2")
    rows = [("", str(rank), "4", skill) for rank, skill in enumerate(_SKILLS[: 3 + number], 1)]
    own = preparing.own_questions(rows, set())
    preparing.change_plan(course, folder.name, lambda plan, _: replace(plan, own=own))
    cells = []
    for student, level in levels.items():
        for rank, question in enumerate(own):
            halves = round(8 * chance.gauss(level + 0.1 - 0.06 * rank, 0.15))
            cells.append(Entry(student, (OWN, question.id), str(min(max(halves, 0), 8) / 2)))
    record(folder, partial(with_cells, cells=cells), course.say)


def _with_proof(plan: Plan, bank: Bank) -> Plan:
    pick = plan.picks[0]
    return replace(plan, picks=(replace(pick, points=pick.points | {_WRITTEN: Fraction(2)}),))


def _copies(exercise: Exercise, levels: dict[str, float], chance: random.Random) -> bytes:
    """Moodle's zip, with one of each thing that needs the teacher."""
    names = list(levels)
    files = {name: {"emprunt.py": _copy(exercise, levels[name], chance).encode()} for name in names}
    files[names[5]]["emprunt_v2.py"] = _copy(exercise, 0.2, chance).encode()
    files[names[8]] = {"photo.png": _photo(exercise)}
    files[names[10]]["brouillon.png"] = _photo(exercise)
    files[names[12]]["emprunt.py"] = (
        f"# avec {names[13]}\n".encode() + files[names[12]]["emprunt.py"]
    )
    files["Margot Kéré"] = files.pop(names[18])
    del files[names[13]], files[names[21]]
    return zipped(
        {
            f"{name}_{number}_assignsubmission_file/{file}": data
            for number, (name, own) in enumerate(files.items(), 101)
            for file, data in own.items()
        }
    )


def _copy(exercise: Exercise, level: float, chance: random.Random) -> str:
    """The solution, with some of the exercise's known mistakes, under a written answer."""
    solution = exercise.solution or ""
    wrong = [answer for answer in read_known_answers(exercise) if answer.say]
    text = solution
    for question in reversed(exercise.questions):
        start, end = question.span
        tail = len(solution) - end
        sources = [answer.source for answer in wrong if answer.question == question.id][:2]
        fitting = [
            s for s in sources if s.startswith(solution[:start]) and s.endswith(solution[end:])
        ]
        if fitting and chance.random() > level:
            source = chance.choice(fitting)
            text = text[:start] + source[start : len(source) - tail] + text[end:]
    proof = textwrap.indent(chance.choice(_PROOFS), "# ")
    return f"# Question 1\n{proof}\n\n# Question 2\n{text}"


def _photo(exercise: Exercise) -> bytes:
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (720, 420), "#f4f1e8")
    code = "\n".join((exercise.solution or "").split("\n")[:14])
    ImageDraw.Draw(image).multiline_text((30, 24), code, fill="#22306b", font_size=20)
    image.rotate(1.5, fillcolor="#d8d4c8").save(content := io.BytesIO(), "PNG")
    return content.getvalue()
