"""Which report files an assignment has, and how each is made."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING

from grader.course.marks.gradebook import AWAY, Gradebook, Student
from grader.course.names import file_stems
from grader.course.records.assignment import digest
from grader.course.store.digests import files_digest
from grader.course.store.outputs import Output, Printing
from grader.exercise.bank import Bank
from grader.messages import Language

if TYPE_CHECKING:
    from grader.publish.reports.rendering import Renderer

VOLUME = 100  # reports in one PDF: Typst holds a whole document in memory


def report_links(book: Gradebook) -> dict[str, str]:
    """The path of each student's report, without its extension."""
    names = (s.name for s in book.students if s.state not in (*AWAY, "unmatched"))
    return {name: f"reports/{stem}" for name, stem in file_stems(names).items()}


def report_files(
    book: Gradebook, bank: Bank, say: Language, stamps: Mapping[str, str], whole: str
) -> Iterator[Output]:
    """`stamps` changes with what each student is shown, and `whole` with the class."""

    @cache
    def renderer() -> "Renderer":
        # Not at the top: Jinja and Typst are slow to import, and an unchanged run needs neither.
        from grader.publish.reports.rendering import Renderer

        return Renderer(book, bank, say)

    def html(student: Student) -> str:
        return renderer().student_html(student)

    def pdf(*students: Student) -> Printing:
        return renderer().printing(students)

    def stamp(*students: Student) -> str:
        return digest(looks, [stamps[student.name] for student in students])

    looks = files_digest(
        *(top / part for top in bank.templates() for part in ("reports", "shared"))
    )
    links = report_links(book)
    reported = [student for student in book.students if student.name in links]
    batches = [reported[start : start + VOLUME] for start in range(0, len(reported), VOLUME)]
    volumes = [f"reports-{number:02}.pdf" for number in range(1, len(batches) + 1)]
    if len(batches) == 1:
        volumes = ["reports.pdf"]
    # The longest first, so that Typst has work to do while the pages are made.
    for volume, batch in zip(volumes, batches, strict=True):
        yield Output(volume, stamp(*batch), partial(pdf, *batch))
        for student in batch:
            yield Output(f"{links[student.name]}.pdf", stamp(student), partial(pdf, student))
        for student in batch:
            yield Output(f"{links[student.name]}.html", stamp(student), partial(html, student))
    yield Output("class.html", digest(looks, whole), lambda: renderer().class_html(links, volumes))
