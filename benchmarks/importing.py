"""How well `grader new --from` marks, on the lab sheets and the suites of `imports/`.

python benchmarks/importing.py [NAME...] [--misses] [--folder FOLDER]
"""

import argparse
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.exercise.bank import Bank
from grader.exercise.model import Scale
from grader.feedback.worded import WordedQuestion, as_numbered, worded
from grader.intake.reading import read_copy
from grader.marking.marker import Marker
from grader.marking.scale import Marksheet
from grader.messages import Language
from grader.services.importing import import_exercise

FOLDER = Path(__file__).parent / "imports"
Outcomes = Iterator[tuple[str, str]]  # what became of an answer, and what to show if it is a miss


@contextmanager
def imported(source: Path, tests: Path | None = None) -> Iterator[Marker]:
    with tempfile.TemporaryDirectory() as bank:
        done = import_exercise(Path(bank), "essai", source, tests, Language())
        for notice in done.notices:
            print(f"  {source.parent.name}: {Language().text(notice)}")
        with Marker(Bank.open(Path(bank)).load("essai")) as marker:
            yield marker


def mark(marker: Marker, text: str) -> list[WordedQuestion]:
    """The questions that ask for code."""
    copy = read_copy("élève", "copie.py", text.encode())
    scaled = Marksheet(Scale("concours")).scaled(marker.mark(copy))
    result = worded(scaled, copy, as_numbered(marker.exercise, Language()))
    coded = {question.id for question in marker.coded}
    return [question for question in result.questions if question.id in coded]


def loses_points(question: WordedQuestion) -> bool:
    return not question.pending and question.score < question.max


def sheet_outcomes(folder: Path) -> Outcomes:
    """Right answers are marked together. A wrong one takes the place of one of them."""
    data = tomllib.loads((folder / "answers.toml").read_text(encoding="utf-8"))
    questions = data["question"]

    def copy_of(answers: list[str]) -> str:
        parts = (f"{q['heading']}\n{text}" for q, text in zip(questions, answers, strict=True))
        return "\n\n".join([data["preamble"], *parts])

    with imported(next(folder.glob("corrige.*"))) as marker:
        rights = [list(answers) for answers in zip(*(q["right"] for q in questions), strict=True)]
        results = [mark(marker, copy_of(answers)) for answers in rights]
        for question in (question for result in results for question in result):
            if loses_points(question):
                yield "right, loses points", f"{question.id}: {question.feedback}"
            else:
                yield "right, to review" if question.pending else "right, full marks", ""
        lost = {question.id for question in results[0] if loses_points(question)}
        for index, question in enumerate(questions):
            before, after = rights[0][:index], rights[0][index + 1 :]
            without = zip(mark(marker, copy_of([*before, "", *after])), results[0], strict=True)
            own = {each.id for each, was in without if each.feedback != was.feedback}
            own = own or {each.id for each in results[0] if each.pending}
            for wrong in question["wrong"]:
                result = mark(marker, copy_of([*before, wrong, *after]))
                if any(loses_points(each) and each.id not in lost for each in result):
                    yield "wrong, loses points", ""
                elif any(each.pending and each.id in own for each in result):
                    yield "wrong, to review", ""
                else:
                    yield "wrong, full marks", wrong


def suite_outcomes(folder: Path) -> Outcomes:
    """A suite marks right if its right files earn everything, and its wrong ones do not."""
    solution = folder / f"{folder.name}.py"
    with imported(solution, folder / f"{folder.name}_test.py") as marker:
        misses = []
        for path in (solution, folder / "right.py", *sorted(folder.glob("wrong_*.py"))):
            result = mark(marker, path.read_text(encoding="utf-8"))
            is_full = all(question.score == question.max for question in result)
            if not (any(map(loses_points, result)) if "wrong" in path.name else is_full):
                told = (q.feedback for q in result if q.score < q.max)
                misses.append("\n".join([path.name, *told]))
    yield "suite marks wrong" if misses else "suite marks right", "\n".join(misses)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="laid out as imports/")
    options = parser.parse_args()
    counts = Counter[str]()
    for kind, outcomes in (("sheets", sheet_outcomes), ("suites", suite_outcomes)):
        for folder in sorted((options.folder / kind).glob("*/")):
            if options.names and not {folder.name, kind} & set(options.names):
                continue
            for outcome, detail in outcomes(folder):
                counts[outcome] += 1
                if options.misses and detail:
                    print(f"{folder.name}: {outcome}\n{detail}\n")
    for outcome, count in sorted(counts.items()):
        print(f"{count:4}  {outcome}")


if __name__ == "__main__":
    main()
