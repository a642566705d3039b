"""How often a copy with no skeleton gets a wrong mark, on the labelled classes of `classes/`.

python benchmarks/real_classes.py [CLASS...] [--misses]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from grader.course.marks.gradebook import Student
from grader.course.names import folded
from grader.exercise.bank import Bank
from grader.feedback.worded import WordedQuestion
from grader.messages import Language
from grader.services.copies.grading import mark_class
from grader.services.copies.source import GradeRequest

FOLDER = Path(__file__).parent / "classes"
WRONG_MARK = "wrong mark, not flagged"


def outcome(label: str, question: WordedQuestion) -> str:
    """`label` is right, wrong, absent or doubtful."""
    if question.pending:
        return f"{label}, to review"
    is_full = question.score == question.max
    is_unfair = {"right": not is_full, "wrong": is_full, "absent": question.score > 0}
    if is_unfair.get(label):
        return WRONG_MARK
    if label == "wrong" and question.status == "unanswered":
        return "wrong, not found"
    return f"{label}, marked"


def outcomes(student: Student, labels: dict[str, str]) -> Iterator[tuple[str, str]]:
    questions = {question.id: question for question in student.questions.values()}
    for id, label in labels.items():
        if id in questions:
            yield id, outcome(label, questions[id])
        else:
            yield id, WRONG_MARK if student.state == "absent" else f"student {student.state}"


def measure(folder: Path, *, show_misses: bool) -> Counter[str]:
    request = GradeRequest(
        source=folder / "copies.zip", bank=Bank.open(folder), roster=folder / "roster.csv"
    )
    students = {folded(s.shown): s for s in mark_class(request, Language()).book.students}
    counts = Counter[str]()
    for name, labels in json.loads((folder / "labels.json").read_bytes()).items():
        for id, found in outcomes(students[folded(name)], labels):
            counts[found] += 1
            if show_misses and found in (WRONG_MARK, "wrong, not found"):
                print(f"  {name}, {id}: {found}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("classes", nargs="*", default=sorted(p.name for p in FOLDER.glob("*/")))
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    for name in options.classes:
        counts = measure(FOLDER / name, show_misses=options.misses)
        print(
            f"{name}: {counts.total()} answers, {counts.pop(WRONG_MARK, 0)} wrong marks unflagged"
        )
        for found, count in sorted(counts.items()):
            print(f"  {count:4}  {found}")


if __name__ == "__main__":
    main()
