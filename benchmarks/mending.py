"""How near the concours scale comes to a marker, on the labelled answers of `mends/`.

python benchmarks/mending.py [SET...] [--misses]
"""

import argparse
import statistics
import textwrap
import time
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from grader.exercise.bank import Bank
from grader.exercise.model import Exercise, Scale
from grader.feedback.worded import WordedQuestion, as_numbered, worded
from grader.intake.model import Copy
from grader.intake.reading import read_copy
from grader.marking.marker import Marker
from grader.marking.result import Result
from grader.marking.scale import Marksheet
from grader.messages import Language

FOLDER = Path(__file__).parent / "mends"
SMALL_MEND = 4  # lines


@dataclass(frozen=True)
class Outcome:
    label: dict[str, Any]
    question: WordedQuestion
    faulty: set[int]  # the labelled lines, in the copy
    costs_another: bool
    seconds: float  # that mending adds
    mend_fails: bool
    shows_reference: bool

    @property
    def share(self) -> float:
        return float(self.question.score / self.question.max)


def copy_of(exercise: Exercise, label: dict[str, Any]) -> tuple[Copy, set[int]]:
    """The solution with the labelled answer in its place, and the faulty lines."""
    solution = exercise.solution or ""
    start, end = next(q.span for q in exercise.questions if q.id == label["question"])
    line_start = solution.rfind("\n", 0, start) + 1
    code = textwrap.indent(label["code"].rstrip("\n"), solution[line_start:start])
    copy = read_copy("", "copie.py", (solution[:line_start] + code + solution[end:]).encode())
    assert isinstance(copy, Copy)
    return copy, {line + solution.count("\n", 0, start) for line in label["lines"]}


def timed(marker: Marker, copy: Copy) -> tuple[Result, float]:
    start = time.perf_counter()
    return marker.mark(copy), time.perf_counter() - start


def outcomes(exercise: Exercise, labels: Sequence[dict[str, Any]]) -> Iterator[Outcome]:
    wording = as_numbered(exercise, Language())
    with Marker(exercise) as marker, Marker(exercise, mends=False) as plain:
        for label in labels:
            copy, faulty = copy_of(exercise, label)
            (marked, seconds), (_, without) = timed(marker, copy), timed(plain, copy)
            result = worded(Marksheet(Scale()).scaled(marked), copy, wording)
            own = next(q for q in result.questions if q.id == label["question"])
            others = (q for q in result.questions if q is not own and not q.pending)
            fails = shown = False
            if mend := own.mend:
                mended = plain.mark(Copy("", "", mend.text)).questions
                fails = not next(q for q in mended if q.id == own.id).is_right
                new = {line.strip() for edit in mend.edits for line in edit.now.split("\n")}
                new = {line for line in new if len(line) > 8 and line not in copy.source}
                is_slip = any(mistake.is_slip for mistake in mend.mistakes)
                shown = not is_slip and any(line in own.feedback for line in new)
            costs_another = any(q.score < q.max for q in others)
            yield Outcome(label, own, faulty, costs_another, seconds - without, fails, shown)


def figures(found: Sequence[Outcome]) -> dict[str, str]:
    def mean(values: Sequence[float], style: str) -> str:
        return f"{statistics.mean(values):{style}} ({len(values)})" if values else "-"

    right = [o for o in found if o.label["kind"] == "right"]
    worthless = [o for o in found if o.label["kind"] == "wrong"]
    near = [o for o in found if o.label["kind"] not in ("right", "wrong")]
    shown = [line in o.faulty for o in near for line in o.question.lines]
    small = [0 < len(o.question.mend.edits if o.question.mend else ()) <= SMALL_MEND for o in near]
    seconds = sorted(o.seconds for o in (*near, *worthless))
    median, ninth = statistics.median(seconds), seconds[len(seconds) * 9 // 10]
    return {
        "mean error in the share": mean([abs(o.share - o.label["share"]) for o in near], ".3f"),
        "mean share of worthless answers": mean([o.share for o in worthless], ".3f"),
        "right answers that lose a point": f"{sum(o.share < 1 for o in right)} ({len(right)})",
        "mistakes that cost another question": str(sum(o.costs_another for o in found)),
        "lines shown that are faulty": mean(shown, ".0%"),
        "answers with a small mend": mean(small, ".0%"),
        "mends that fail the checks": str(sum(o.mend_fails for o in found)),
        "mends shown unasked": str(sum(o.shows_reference for o in found)),
        "seconds added: median, 9th decile, most": f"{median:.2f}, {ninth:.2f}, {seconds[-1]:.2f}",
    }


def show_miss(outcome: Outcome) -> None:
    label, question = outcome.label, outcome.question
    is_off = abs(outcome.share - label["share"]) > 0.25 or not outcome.faulty >= {*question.lines}
    if is_off or outcome.costs_another or outcome.mend_fails or outcome.shows_reference:
        print(f"  {question.id}: {outcome.share:.2f} for {label['share']}. {label['why']}")
        for edit in question.mend.edits if question.mend else ():
            print(f"    {edit.was.strip()!r} -> {edit.now.strip()!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=Path, default=sorted(FOLDER.glob("*.toml")))
    parser.add_argument("--misses", action="store_true", help="list where it is off")
    args, bank = parser.parse_args(), Bank.open(FOLDER)
    for path in args.sets:
        labels = tomllib.loads(path.read_text(encoding="utf-8"))["answer"]
        labels.sort(key=lambda label: label["exercise"])
        groups = groupby(labels, key=lambda label: label["exercise"])
        found = [o for slug, group in groups for o in outcomes(bank.load(slug), list(group))]
        print(path.stem)
        for outcome in found if args.misses else ():
            show_miss(outcome)
        for name, value in figures(found).items():
            print(f"  {name:<42} {value}", flush=True)


if __name__ == "__main__":
    main()
