"""Hands out 48 variants, answers them, and times their marking against that of a single variant.

Four copies in ten have a mistake, half are typed with no skeleton, and one is a classmate's.
"""

import json
import os
import random
import re
import sys
import tempfile
from pathlib import Path
from statistics import median

from classroom import measure, names

from grader.course.store.folder import Store
from grader.exercise.bank import Bank
from grader.exercise.model import Variant

BANK = Path(__file__).resolve().parent / "varied"
STUDENTS = [f"{last.upper()} {first}" for first, last in names(49)[:48]]
BORROWER, LENDER = STUDENTS[7], STUDENTS[30]
ROUNDS = 3
MISTAKES = [
    (r"range\(n\)", "range(n + 1)"),
    (r"<= a", "< a"),
    (r"u = (\S+) \* u (. \d+)", r"u = \1 * (u \2)"),
    (r"u3 = .*", "u3 = 0"),
]


def copy_of(student: str, variant: Variant) -> tuple[str, bool]:
    """Their file, and whether it is right."""
    chance = random.Random(student)
    code = Bank((BANK,)).with_variants({"suite": variant}).load("suite").solution or ""
    is_right = student == LENDER or chance.random() > 0.4
    if not is_right:
        code = re.sub(*chance.choice(MISTAKES), code, count=1)
    tag = f"# {variant.tag('suite')}\n" if chance.random() < 0.5 else ""
    return tag + re.sub(r"\bk\b", f"k{STUDENTS.index(student)}", code), is_right


def marked(folder: Path, versions: str) -> tuple[float, float]:
    """The seconds that it takes to hand out, and to mark. It stops if a mark or a lead is wrong."""
    folder.mkdir()
    (folder / "dm.toml").write_text(f'title = "DM"\nexercises = ["suite"]\n{versions}', "utf-8")
    (folder / "classe.csv").write_text("\n".join(["Élève", *STUDENTS]), "utf-8")
    options = "--bank", str(BANK), "--out", "dm"
    printing = measure(folder, "handout", "dm.toml", "--roster", "classe.csv", *options)[0]
    given = {row.name: row.variant for row in Store(folder / "dm").load().assignment.allotments}
    copies = {student: copy_of(student, given[student]) for student in STUDENTS}
    copies[BORROWER] = copies[LENDER]
    (folder / "copies").mkdir()
    for student, (text, _) in copies.items():
        (folder / "copies" / f"{student}.py").write_text(text, "utf-8")
    marking = measure(folder, "grade", "copies", *options)[0]
    students = json.loads((folder / "dm/results.json").read_bytes())["students"]
    leads = {s["name"]: s["leads"][0]["students"] for s in students if s["leads"]}
    final = (s for s in students if s["state"] == "marked")
    unfair = [s["name"] for s in final if (s["mark"] == 20) != copies[s["name"]][1]]
    if unfair or leads != ({} if versions else {BORROWER: [LENDER]}):
        sys.exit(f"wrong marks: {unfair}; leads: {leads}")
    if not versions and len({given[student] for student in STUDENTS}) < len(STUDENTS):
        sys.exit("two students have the same variant")
    return printing, marking


def main() -> None:
    times: dict[str, list[tuple[float, float]]] = {"versions = 1": [], "": []}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["GRADER_CACHE"] = scratch
            for index, versions in enumerate(times):
                times[versions].append(marked(Path(scratch, str(index)), versions))
    one, each = ([median(column) for column in zip(*rows, strict=True)] for rows in times.values())
    print("Every mark is right, and the borrowed copy is the only lead.")
    print(f"{'variants':>8}{'hand out (s)':>14}{'mark (s)':>10}")
    print(f"{1:>8}{one[0]:>14.1f}{one[1]:>10.1f}")
    print(f"{len(STUDENTS):>8}{each[0]:>14.1f}{each[1]:>10.1f}  ({each[1] / one[1]:.2f} times)")


if __name__ == "__main__":
    main()
