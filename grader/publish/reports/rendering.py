"""Reports as HTML and PDF, from templates/reports/."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from grader.course.marks.gradebook import Gradebook, Student
from grader.course.store.outputs import Printing
from grader.exercise.bank import Bank
from grader.messages import Language
from grader.publish.pdf import pdf_bytes
from grader.publish.reports.overview import overview
from grader.publish.reports.student import copies_in_full, student_report
from grader.publish.templates import environment, render


class Renderer:
    def __init__(self, book: Gradebook, bank: Bank, say: Language) -> None:
        self.book, self.say = book, say
        self.env = environment(bank, say)
        self.env.auto_reload = False
        self.typst = render(environment(bank, say, "typ"), "reports/student.typ")
        self.students = {student.name: student for student in book.students}
        # Each is shown three times: as a page, as a PDF, and in its volume.
        self.report = lru_cache(maxsize=128)(self._report)

    def _report(self, name: str) -> dict[str, Any]:
        return student_report(self.students[name], self.book.paper, self.say)

    def student_html(self, student: Student) -> str:
        copies = copies_in_full(student, self.say)
        report = self.report(student.name)
        return render(self.env, "reports/student.html", report=report, copies=copies)

    def printing(self, students: Sequence[Student]) -> Printing:
        """What students wrote reaches Typst as a data file, so it is never read as markup."""
        reports = [self.report(student.name) for student in students]
        data = json.dumps(reports, ensure_ascii=False).encode("utf-8", "replace")
        return partial(pdf_bytes, self.typst, {"reports.json": data})

    def class_html(self, links: Mapping[str, str], volumes: Sequence[str]) -> str:
        shown = overview(self.book, links, self.say)
        return render(self.env, "reports/class.html", volumes=volumes, **shown)
