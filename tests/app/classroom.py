"""An invented class with a copy in every state, and a course that has marked it."""

import io
from dataclasses import replace

from PIL import Image

from grader.messages import Language
from grader.services.course import preparing
from grader.services.course.folder import Course
from grader.services.course.receiving import Upload, receive
from grader.services.stored.adjusting import Order, carried_out
from grader.services.stored.deciding import Entry, record, with_entries
from tests.course.helpers import PROOF, RIGHT, WRONG, moodle, write_files, write_zip
from tests.support import SEUIL, edited, write_exercise

SAY = Language()
SEUIL_Q, PREUVE_Q, WHOLE = ("seuil", "seuil"), ("seuil", "preuve"), ("", "")
NEAR = edited(RIGHT, "u < a", "u <= a")  # two blanks out of three
GROWS = "# Question 2\n# La suite est croissante et non majorée.\n"
MARKUP = "<img src=x onerror=alert(1)>"
NAMES = [
    *("ABADIE Léa", "BOREL Noé", "CHAUVET Inès", "DIALLO Hugo", "ESTÈVE Zoé", "FAURE Yanis"),
    *("GAUDIN Éva", "HENRY Paul", "ISNARD Lina", "JOUVENEL Adam", "KLEIN Maël"),
]
ROSTER = "Nom;Prénom\n" + "".join(name.replace(" ", ";") + "\n" for name in NAMES)


def picture(kind):
    Image.new("RGB", (60, 40), "teal").save(content := io.BytesIO(), kind)
    return content.getvalue()


EXPORT = {
    moodle("Léa Abadie", 1): RIGHT + GROWS,
    moodle("Léa Abadie", 1, "chat.png"): picture("PNG"),  # a stray photo
    moodle("Noé Borel", 2): NEAR + GROWS,
    moodle("Inès Chauvet", 3): NEAR.replace("n, u", "n,u") + GROWS,
    moodle("Hugo Diallo", 4): NEAR + f"# Question 2\n# {MARKUP} Hugo Diallo\n",
    moodle("Zoé Estève", 5, "v1.py"): RIGHT,
    moodle("Zoé Estève", 5, "v2.py"): WRONG,
    moodle("Yanis Faure", 6, "copie.pdf"): picture("PDF"),
    moodle("Éva Gaudin", 7): "# avec Paul Henry\n" + RIGHT + GROWS,
    moodle("Lina Isnart", 9): RIGHT + GROWS,
    moodle("Adam Jouvenel", 10, "page.html"): "<html><script>alert(1)</script></html>",
}


def new_course(folder):
    """With its roster, and the exercise `seuil`, which has a written question."""
    write_exercise(folder / "ECG1", "seuil", **SEUIL | {"statement": PROOF})
    course = Course.open(folder / "ECG1", SAY)
    course.load_roster(write_files(folder, {"liste.csv": ROSTER}) / "liste.csv")
    return course


def marked_course(folder):
    course = new_course(folder)
    course.create("TP")
    preparing.add_exercise(course, "tp", "seuil")
    receive(course, "tp", [Upload("export.zip", write_zip(folder, EXPORT))])
    return course


def drop(course, files, **options):
    folder = write_files(course.folder.parent / "uploads", files)
    return receive(course, "tp", [Upload(name, folder / name) for name in files], **options)


def order(course, action, *values, students=(), id="tp"):
    given = Order(action, [str(value) for value in values], students)
    return record(course.folder / id, lambda book: carried_out(book, given), SAY)


def rule(course, names, target, points="", comment="", pile=""):
    entries = [Entry(student(course, n).name, target, points, comment, pile=pile) for n in names]
    return record(course.folder / "tp", lambda book: with_entries(book, entries), SAY)


def student(course, name, id="tp"):
    """By a word of their name."""
    (found,) = (s for s in course.assignment(id).book.students if name in s.shown.split())
    return found


def verdicts(course, *names, id="tp"):
    return [student(course, name, id).verdict(SAY) for name in names]


def paper_test(course, name="DS", questions=(("1", "4", "suites"), ("2.a", "6", "SQL"))):
    id = course.create(name, on_paper=True).name
    own = preparing.own_questions([("", *row) for row in questions], set())
    preparing.change_plan(course, id, lambda plan, _: replace(plan, own=own))
    return id
