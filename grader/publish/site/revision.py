"""What the catalogue must know of an exercise to plan a student's revision."""

from collections.abc import Sequence

from grader.exercise.model import Exercise, Question
from grader.exercise.skills import skills_of
from grader.publish.site.views import View

_USUAL_MINUTES, _MOST_MINUTES = 3, 5


def revision_facts(
    exercise: Exercise, folders: Sequence[str], statements: Sequence[Sequence[View]]
) -> dict[str, object]:
    """`folders` holds the page of each statement, the exercise's own first."""
    questions = [
        {
            "id": question.id,
            "label": question.label,
            "skills": skills_of(exercise, question),
            "minutes": _minutes(exercise, question),
            "hasWriteLevel": question.listing("write").blanked() != question.listing().blanked(),
        }
        for question in exercise.questions
        if question.kind != "written" and not question.is_reviewed
    ]
    return {
        "slug": exercise.slug,
        "title": exercise.title,
        "folders": folders,
        "archives": {view.key: view.archive for views in statements for view in views},
        "questions": questions,
    }


def _minutes(exercise: Exercise, question: Question) -> int:
    """Half of its share of the exercise's time, since the student has met it before."""
    if not exercise.duration or not exercise.points:
        return _USUAL_MINUTES
    share = exercise.duration * question.points / exercise.points
    return max(1, min(round(share / 2), _MOST_MINUTES))
