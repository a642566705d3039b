"""`make bench`: the same class marked by us, by a pytest loop and, on request, by nbgrader."""

import argparse
import csv
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import assignment
from measure import Command, Timing, peak_megabytes, timed

from grader.exercise.bank import BUILT_IN

GRADER = str(Path(sys.executable).with_name("grader"))
NBGRADER = "nbgrader==0.9.6"
Copies = dict[str, tuple[str, bool]]


@dataclass
class Contender:
    name: str
    commands: list[Command]
    right: Callable[[Timing], set[str]] | None = None  # the students that it gives full marks
    env: dict[str, str] | None = None

    def timed(self) -> Timing:
        """With nothing left of an earlier run."""
        for cwd in {cwd for _, cwd in self.commands}:
            for cache in ("__pycache__", ".pytest_cache"):
                shutil.rmtree(cwd / cache, ignore_errors=True)
        return timed(self.commands, self.env)


def ours(name: str, folder: Path, copies: Copies, *options: str) -> Contender:
    for student, (code, _) in copies.items():
        assignment.write(folder / student / "reines.py", code)

    def right(timing: Timing) -> set[str]:
        report = json.loads(timing.runs[0].stdout)
        if report["confinement"] != "landlock":
            print(f"note: the confinement was {report['confinement']}", file=sys.stderr)
        return {copy["student"] for copy in report["copies"] if copy["score"] == copy["max"]}

    return Contender(name, [([GRADER, "grade", ".", "--json", *options], folder)], right)


def pytest_loop(folder: Path, copies: Copies) -> Contender:
    for student, (code, _) in copies.items():
        assignment.write(folder / student / "reines.py", code)
        assignment.write(folder / student / "test_reines.py", assignment.test_file(ours=False))
    commands = [([sys.executable, "-m", "pytest", "-q"], folder / student) for student in copies]

    def right(timing: Timing) -> set[str]:
        return {name for name, run in zip(copies, timing.runs, strict=True) if run.returncode == 0}

    # Bare: the plugins that our own tests install would more than double its start-up.
    return Contender(
        "pytest loop", commands, right, {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    )


def nbgrader(folder: Path, copies: Copies, environment: Path) -> Contender:
    program = str(environment / "bin/nbgrader")
    if not Path(program).exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([environment / "bin/pip", "install", "-q", NBGRADER], check=True)
    env = {**os.environ, "PATH": f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"}

    def run(*words: str) -> None:
        subprocess.run([program, *words], cwd=folder, env=env, check=True, capture_output=True)

    source = assignment.notebook("\n".join(assignment.ANSWERS.values()))
    assignment.write(folder / "source/tp/reines.ipynb", source)
    run("generate_assignment", "tp")
    for student, (code, _) in copies.items():
        assignment.write(folder / f"submitted/{student}/tp/reines.ipynb", assignment.notebook(code))

    def right(timing: Timing) -> set[str]:
        run("export")
        with (folder / "grades.csv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        return {row["student_id"] for row in rows if row["score"] == row["max_score"]}

    return Contender("nbgrader", [([program, "autograde", "tp", "--force"], folder)], right, env)


def race(title: str, contenders: list[Contender], copies: Copies, rounds: int) -> None:
    """Rounds are interleaved, so that a change in the machine's load falls on everyone."""
    timings: dict[str, list[Timing]] = {contender.name: [] for contender in contenders}
    expected = {student for student, (_, is_right) in copies.items() if is_right}
    for _ in range(rounds):
        for contender in contenders:
            timing = contender.timed()
            if contender.right and contender.right(timing) != expected:
                sys.exit(f"{contender.name} disagrees on which copies are right")
            timings[contender.name].append(timing)
    print(f"\n| {title} | Wall (s) | CPU (s) | Peak memory (MB) | Against the first |")
    print("|---|--:|--:|--:|--:|")
    walls = {name: statistics.median(t.wall for t in runs) for name, runs in timings.items()}
    for contender in contenders:
        wall, cpu = walls[contender.name], statistics.median(t.cpu for t in timings[contender.name])
        memory = peak_megabytes(contender.commands[:2], contender.env)
        ratio = wall / walls[contenders[0].name]
        print(
            f"| {contender.name} | {wall:.2f} | {cpu:.2f} | {memory:.0f} | {ratio:.1f}× |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--nbgrader", type=Path, metavar="DIR", help="its environment, made if absent"
    )
    parser.add_argument("--rounds", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        assignment.write_bank(root / "bank")
        small = "\n".join(assignment.ANSWERS.values())
        for count in (1, 20):
            copies, here = assignment.copies(small, count, count // 4), root / str(count)
            contenders = [
                ours("grader", here / "ours", copies, "--bank", str(root / "bank")),
                pytest_loop(here / "pytest", copies),
            ]
            if args.nbgrader:
                contenders.append(nbgrader(here / "nbgrader", copies, args.nbgrader.resolve()))
            race(f"15 checks, class of {count}", contenders, copies, args.rounds)

        alone = [["--help"], ["list"], ["grade", "--student", "alice"]]
        contenders = [
            Contender(" ".join(["grader", *w]), [([GRADER, *w], BUILT_IN)]) for w in alone
        ]
        race("Command", contenders, {}, args.rounds)


if __name__ == "__main__":
    main()
