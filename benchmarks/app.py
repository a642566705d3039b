"""Times the pages of `grader app`, on a course of 48 students and 20 assignments.

python benchmarks/app.py [--assignments N] [--keep DIR]

One invented class is marked, ruled on, and copied under other names. Times are in milliseconds,
from the request to the last byte of the answer.
"""

import argparse
import contextlib
import itertools
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import quote, urlencode

from classroom import write_class

from grader.course.marks.gradebook import Gradebook
from grader.messages import Language
from grader.services.course import preparing
from grader.services.course.folder import Course
from grader.services.course.receiving import Upload, receive
from grader.services.stored.deciding import Entry, record, with_entries
from grader.services.stored.updating import refresh

STUDENTS = 48
ROUNDS = 7
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def write_course(folder: Path, assignments: int) -> None:
    """Every answer that lost points has a comment of the teacher's."""
    folder.mkdir(parents=True, exist_ok=True)
    write_class(folder, STUDENTS)
    course = Course.open(folder / "course", Language())
    course.load_roster(folder / "classe.csv")
    first = course.create("TP 1")
    preparing.add_exercise(course, first.name, "n_reines")
    receive(course, first.name, [Upload("export.zip", folder / "export.zip")])
    entries = [
        Entry(student.name, target, comment="À revoir.")
        for student in course.assignment(first.name).book.students
        for target, question in student.questions.items()
        if question.score < question.max
    ]
    record(first, partial(with_entries, entries=entries), course.say)
    refresh(first)
    unread = shutil.ignore_patterns("copies-received")
    for number in range(2, assignments + 1):
        shutil.copytree(first, course.folder / f"tp-{number}", ignore=unread)
        for path in (course.folder / f"tp-{number}/copies").glob("*.json"):
            path.write_bytes(path.read_bytes() + b" " * number)  # or they would be read only once


def pages(book: Gradebook) -> dict[str, str]:
    student = book.students[0]
    return {
        "assignments": "",
        "paper": "a/tp-1/paper",
        "copies": "a/tp-1/drops",
        "settle": "a/tp-1/settle",
        "review": "a/tp-1/review/n_reines/est_securisee",
        "student": f"a/tp-1/student?name={quote(student.name)}",
        "grid": "a/tp-1/grid",
        "marks": "a/tp-1/marks",
        "history": "a/tp-1/history",
        "hand back": "a/tp-1/hand-back",
        "similar copies": "a/tp-1/similar",
        "year": "year",
        "student's year": f"year/student?name={quote(student.id.name)}",
    }


@contextlib.contextmanager
def running(course: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "grader", "app", course, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as app:
        try:
            yield app.stdout.readline().decode().strip()
        finally:
            app.terminate()


def timed(address: str, **form: str) -> float:
    start = time.perf_counter()
    with OPENER.open(address, urlencode(form).encode() if form else None) as answer:
        answer.read()
    return 1000 * (time.perf_counter() - start)


def measure(course: Path) -> None:
    paths = pages(Course.open(course, Language()).assignment("tp-1").book)
    bonuses, decisions = itertools.cycle(["1", "0"]), []
    start = time.perf_counter()
    with running(course) as link:
        print(f"from the command to its link: {1000 * (time.perf_counter() - start):.0f}")
        first = {name: timed(link + path) for name, path in paths.items()}
        print(f"{'page':<16}{'first visit':>12}{'again':>8}{'after a decision':>18}{'slowest':>9}")
        for name, path in paths.items():
            again, after = [timed(link + path) for _ in range(ROUNDS)], []
            for _ in range(ROUNDS):
                decisions.append(timed(f"{link}a/tp-1/order", action="bonus", value=next(bonuses)))
                after.append(timed(link + path))
            slowest = max(first[name], *again, *after)
            medians = f"{median(again):>8.0f}{median(after):>18.0f}"
            print(f"{name:<16}{first[name]:>12.0f}{medians}{slowest:>9.0f}", flush=True)
    print(f"a decision, on disk: {median(decisions):.0f}, at most {max(decisions):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--assignments", type=int, default=20)
    parser.add_argument(
        "--keep", type=Path, help="a folder in which to leave the course, or find it"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        if not (folder / "course").is_dir():
            write_course(folder, args.assignments)
        measure(folder / "course")


if __name__ == "__main__":
    main()
