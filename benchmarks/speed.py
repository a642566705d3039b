"""`make bench-speed`: this checkout against the first release, side by side, as ratios.

python benchmarks/speed.py [class] [windows] [wrong] [one] [site] [--rounds N]
"""

import argparse
import compileall
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import assignment
import classroom
from measure import Timing, timed
from peers import pytest_loop

from grader.exercise.bank import BUILT_IN, Bank

RELEASE = "0db77f0c8424627bc64cb71526e506753e490c39"
SOLUTION = BUILT_IN / "solutions/n_reines/solution.py"


@dataclass(frozen=True)
class Race:
    """Two ways to do one job. Each gives its seconds."""

    title: str
    ours: Callable[[], float]
    theirs: Callable[[], float]
    is_long: bool = False  # it is run once


def unpack_release(folder: Path) -> Path:
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=BUILT_IN, check=True, capture_output=True
    )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def run(tree: Path, folder: Path, *words: str, **variables: str) -> Timing:
    """The kit of a source tree, with no stored result and an empty cache."""
    for made in ("out", "cache"):
        shutil.rmtree(folder / made, ignore_errors=True)
    env = os.environ | {"PYTHONPATH": str(tree), "GRADER_CACHE": str(folder / "cache")} | variables
    timing = timed([([sys.executable, "-P", "-m", "grader", *words], folder)], env)
    if timing.runs[0].returncode:
        sys.exit(f"{tree}: grader {' '.join(words)} failed\n{timing.runs[0].stderr.decode()}")
    return timing


def against(release: Path, title: str, folder: Path, *words: str, **variables: str) -> Race:
    return Race(
        title,
        ours=lambda: run(BUILT_IN, folder, *words, **variables).wall,
        theirs=lambda: run(release, folder, *words, **variables).wall,
    )


def whole_class(release: Path, folder: Path, title: str = "", **variables: str) -> Race:
    classroom.write_class(folder, 48)
    words = "grade", "export.zip", "--roster", "classe.csv", "--out", "out"
    return against(release, title or "48 copies, from zip to reports", folder, *words, **variables)


def as_on_windows(release: Path, folder: Path) -> Race:
    title = "The same, with `GRADER_TRANSPORT=subprocess`"
    return whole_class(release, folder, title, GRADER_TRANSPORT="subprocess")


def mostly_wrong(release: Path, folder: Path) -> Race:
    """Each copy has variable names of its own. The loop gets as many wrong ones, and less work."""
    solution = Bank((BUILT_IN,)).load("n_reines").solution or ""
    codes = {f"eleve{n:02}": classroom.with_mistakes(solution, n) for n in range(40)}
    right = {name for name, code in codes.items() if code == solution}
    for number, (name, code) in enumerate(codes.items()):
        assignment.write(folder / "ours" / name / "reines.py", assignment.renamed(code, number))
    small = assignment.copies("\n".join(assignment.ANSWERS.values()), 40, wrong=40 - len(right))
    loop = pytest_loop(folder / "pytest", small)

    def ours() -> float:
        timing = run(BUILT_IN, folder / "ours", "grade", ".", "--json")
        copies = json.loads(timing.runs[0].stdout)["copies"]
        if {copy["student"] for copy in copies if copy["score"] == copy["max"]} != right:
            sys.exit("the grader is wrong on which copies are right")
        return timing.wall

    title = f"40 distinct copies, {40 - len(right)} of them wrong, against the pytest loop"
    return Race(title, ours, lambda: loop.timed().wall)


def one_copy(release: Path, folder: Path) -> Race:
    """Five runs make a round, since one is short."""
    shutil.copy(SOLUTION, folder / "reines.py")
    race = against(release, "One right copy", folder, "grade", "reines.py")
    return Race(
        race.title,
        ours=lambda: statistics.median(race.ours() for _ in range(5)),
        theirs=lambda: statistics.median(race.theirs() for _ in range(5)),
    )


def site(release: Path, folder: Path) -> Race:
    """Each tree publishes its own whole bank."""

    def seconds(tree: Path) -> float:
        timing = run(tree, folder, "site", "--self-study", "--out", "out")
        return timing.wall / len(Bank((tree,)).slugs())

    title = "The self-study site, cold, for each exercise"
    return Race(title, lambda: seconds(BUILT_IN), lambda: seconds(release), is_long=True)


RACES = {
    "class": whole_class,
    "windows": as_on_windows,
    "wrong": mostly_wrong,
    "one": one_copy,
    "site": site,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("races", nargs="*", default=list(RACES), metavar="|".join(RACES))
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    if unknown := set(args.races) - RACES.keys():
        parser.error(f"no such race: {', '.join(sorted(unknown))}")
    print(
        "| | This (s) | The other (s) | Share of its time | Times faster |\n|---|--:|--:|--:|--:|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        release = unpack_release(Path(scratch, "release"))
        for tree in (BUILT_IN, release):
            compileall.compile_dir(tree / "grader", quiet=1)
        for name in args.races:
            (folder := Path(scratch, name)).mkdir()
            race = RACES[name](release, folder)
            # Rounds are interleaved, so that a change in the machine's load falls on both.
            rounds = [
                (race.ours(), race.theirs()) for _ in range(1 if race.is_long else args.rounds)
            ]
            ours, theirs = map(statistics.median, zip(*rounds, strict=True))
            figures = f"{ours:.2f} | {theirs:.2f} | {ours / theirs:.2f} | {theirs / ours:.1f}"
            print(f"| {race.title} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
