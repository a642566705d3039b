"""The comments that a teacher may want to use again."""

from collections import Counter

from grader.analysis.history import comments_in_use
from grader.course.records.decisions import Target
from grader.services.course.folder import Course
from grader.services.stored.reading import Current

_MOST_OFFERED = 12  # comments from other assignments


def comments_to_offer(course: Course, current: Current, target: Target) -> list[tuple[str, str]]:
    """Each one, with the points that go with it on this question, if they agree."""
    book, say = current.book, current.say
    uses = comments_in_use(book)
    rulings = [r for student in book.students if (r := student.rulings.get(target))]
    offered = []
    for text in sorted(uses, key=lambda text: -uses[text][target]):
        points = {ruling.points for ruling in rulings if text in ruling.comment.split("\n")}
        agreed = points.pop() if len(points) == 1 else None
        offered.append((text, "" if agreed is None else say.number(agreed)))
    elsewhere = Counter[str]()
    for other in course.assignments()[0]:
        elsewhere.update(text for text in other.comments if text not in uses)
    return offered + [(text, "") for text, _ in elsewhere.most_common(_MOST_OFFERED)]
