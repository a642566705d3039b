"""Making and undoing a decision, without a row of the overrides."""

from pathlib import Path

from grader.course.deciding import decided, typed_ruling, undone
from grader.course.students import Members
from grader.messages import Language
from grader.services.progress import Progress, unwatched
from grader.services.updating import Updated, as_typed, bank_of, opened, update


def decide(
    folder: Path,
    student: str,
    question: str = "total",
    *,
    exercise: str = "",
    points: str = "",
    comment: str = "",
    progress: Progress = unwatched,
) -> Updated:
    """Each text is read as its column of the overrides is. The new decision comes last."""
    with opened(folder, progress) as (store, before, _):
        before = as_typed(before, store)  # what was typed in the overrides came first
        member, target = Members(before).named(student), before.paper.target(exercise, question)
        worth = before.paper.worth(target)
        assert worth is not None
        ruling = typed_ruling({"points": points, "comment": comment}, target, worth)
        assignment = decided(before, member, target, ruling, worth)
        return update(
            store, assignment, assignment, bank_of(before), Language(before.language), progress
        )


def undo(folder: Path, decision: int, progress: Progress = unwatched) -> Updated:
    with opened(folder, progress) as (store, before, _):
        assignment = undone(before, decision)
        return update(
            store, assignment, assignment, bank_of(before), Language(before.language), progress
        )
