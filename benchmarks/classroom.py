"""Times a whole class: `python benchmarks/classroom.py 48 480 4800`.

An invented class hands in distinct copies of n_reines, with mistakes and with the accidents of
real files, as a Moodle zip. It is marked, exported, then marked again with nothing changed.
"""

import argparse
import base64
import contextlib
import io
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.skeleton import script
from grader.messages import Language

FIRST = "Léa Noé Inès Maël Zoé Hugo Anaïs Loïc Chloé Yanis Maëlle Théo Sofia Jean-Noël Éva Idriss"
STARTS = "Bel Cour Dur Fon Gar Lan Mar Per Ro Val Ker Mon Ver Cha Bri Tal Sau Pré"
ENDS = "and ier ault ec ot in ard et ois on elle ac œuf y our euil enne"

# How often each mistake is made, and the edit of the solution that makes it.
MISTAKES = [
    (0.20, "solutions.append(solution[:])", "solutions.append(solution)"),
    (0.15, "abs(solution[i] - colonne) == ligne - i", "solution[i] - colonne == ligne - i"),
    (0.15, "range(1, 13)", "range(1, 12)"),
    (0.15, "solution[ligne] = -1", "pass"),
    (0.12, "range(i + 1, n)", "range(i, n)"),
    (0.10, "if verifier_diagonales(p):", "if verifier_diagonales(p) = True:"),
    (0.20, "sommes.remove(s)", "____"),
    (0.30, "nb_cases_testees = 15720", "nb_cases_testees = ____"),
    (0.25, 'cout_force_brute = "C"', 'cout_force_brute = "D"'),
    (0.04, "    return True\n\n\ndef brute", "    while True:\n        pass\n\n\ndef brute"),
    (0.04, "ligne - c, ligne + c", "ligne - c, ligne * c + {number}"),
]
TOP_LEVEL = ["n = int(input('n ? '))", "while True:\n    pass", "assert False", "import tkinterx"]


def names(count):
    last = ["".join(parts) for parts in itertools.product(STARTS.split(), ENDS.split())]
    pairs = list(itertools.product(FIRST.split(), last))
    random.Random(0).shuffle(pairs)
    chosen = [pairs[index % len(pairs)] for index in range(count)]
    return [*chosen[:-1], chosen[0]] if count > 10 else chosen  # two namesakes


def with_mistakes(solution, number, chance=None):
    chance = chance or random.Random(number)
    for rate, old, new in MISTAKES:
        assert old in solution, old
        if chance.random() < rate:
            solution = solution.replace(old, new.format(number=number // 2))
    return solution


def code(solution, statement, number):
    chance = random.Random(number)
    solution = with_mistakes(solution, number, chance)
    solution = re.sub(r"\bechiquiers\b", f"plateaux_{number}", solution)
    extra = chance.choice(TOP_LEVEL) if chance.random() < 0.15 else ""
    return f"{statement}\n{solution}\n{extra}\n"


def notebook(source, plot=0):
    cells = [
        {"cell_type": "code", "source": part, "outputs": []}
        for part in ["%matplotlib inline", *source.split("\n\n\n")]
    ]
    cells[0]["outputs"] = [{"data": {"image/png": base64.b64encode(bytes(plot)).decode()}}]
    return json.dumps({"nbformat": 4, "cells": cells}).encode()


def zipped(name, content):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
        archive.writestr("__MACOSX/._reines.py", b"\0\5\26\7")
    return data.getvalue()


def files(source, number):
    """Twelve students in every 48 have an accident, and a third of the others use a notebook."""
    accidents = [
        lambda: {"TP3 (1).PY": source.replace("\n", "\r\n").encode("cp1252", "replace")},
        lambda: {"reines.py.txt": source.encode("utf-16")},
        lambda: {"reines.py": source.replace("    return", "\xa0\xa0\xa0\xa0return").encode()},
        lambda: {"reines.py": source.replace("        ", "\t").encode("utf-8-sig")},
        lambda: {"rendu.zip": zipped("TP/reines.py", source)},
        lambda: {"reines.ipynb": notebook(source, plot=15_000_000), "reines.html": b"<html>"},
        lambda: {
            "brouillon.py": source[: len(source) * 9 // 10].encode(),
            "v2.py": source.encode(),
        },
        lambda: {"reines.json": notebook(source)},
        lambda: {"reines.py": source.encode(), "photo.jpg": b"\xff\xd8\xff\xe0"},
        lambda: {"reines.pdf": b"%PDF-1.7\n"},
        lambda: {"reines.ipynb": notebook(source)[:3000]},
        lambda: {"reines.py": b""},
    ]
    rank, rest = divmod(number % 48, 4)
    # 20 MB for one student in 48 would pass the size limit of a class's zip at 4,800.
    if rest == 1 and (rank != 5 or number % 96 < 48):
        return accidents[rank]()
    return {"n_reines.py": source.encode()} if number % 3 else {"reines.ipynb": notebook(source)}


def write_class(folder, count):
    """export.zip, and a roster with one more name than there are copies."""
    exercise = Bank((BUILT_IN,)).load("n_reines")
    statement = "\n".join(re.findall(r"(?m)^# (?!%%).*", script(exercise, Language())))
    students = names(count)
    with zipfile.ZipFile(folder / "export.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (first, last) in enumerate(students):
            start = f"{first} {last}_{1000 + number}_assignsubmission_file"
            for name, content in files(code(exercise.solution, statement, number), number).items():
                archive.writestr(f"{start}/{name}", content)
    lines = sorted(f"{last.upper()};{first}" for first, last in [*students, ("Aude", "Zénith")])
    (folder / "classe.csv").write_bytes("\r\n".join(["NOM;Prénom", *lines]).encode("cp1252"))


def measure(folder, *words):
    """Wall time, CPU time, and the peak memory of all the processes together, in MB."""
    start, spent, peak = time.perf_counter(), sum(os.times()[2:4]), 0
    command = [sys.executable, "-m", "grader", *words]
    with psutil.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [p.memory_full_info() for p in [run, *run.children(recursive=True)]]
                peak = max(peak, sum(getattr(memory, "pss", memory.rss) for memory in family))
            with contextlib.suppress(subprocess.TimeoutExpired, psutil.TimeoutExpired):
                run.wait(0.25)
    if run.returncode:
        sys.exit(f"grader {' '.join(words)} ended with status {run.returncode}")
    return time.perf_counter() - start, sum(os.times()[2:4]) - spent, peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[48])
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the classes")
    args = parser.parse_args()
    grade = ["grade", "export.zip", "--roster", "classe.csv"]
    steps = {"first run": grade, "export": ["export", "--feedback"], "unchanged": grade}
    print(f"{'copies':>6}  {'step':<10}{'wall s':>9}{'CPU s':>9}{'peak MB':>9}")
    for count in args.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(args.keep or scratch, str(count))
            folder.mkdir(parents=True)
            write_class(folder, count)
            for step, words in steps.items():
                wall, cpu, peak = measure(folder, *words)
                print(f"{count:>6}  {step:<10}{wall:>9.2f}{cpu:>9.2f}{peak:>9.0f}", flush=True)


if __name__ == "__main__":
    main()
