"""What goes back to the students and to the school's tools, each as one file to save."""

import zipfile
from pathlib import Path
from typing import Literal

from grader.course.marks.gradebook import Gradebook
from grader.errors import UsageError
from grader.files import write_atomically
from grader.messages import Message
from grader.publish.reports.files import report_links
from grader.services.progress import Progress, unwatched
from grader.services.stored import exports
from grader.services.stored.exporting import ExportRequest, export_marks
from grader.services.stored.updating import confirm_shown

Parcel = Literal["reports", "each", "report", "workbook", "table", "worksheet", "feedback"]
FILES: dict[Parcel, str] = {
    "reports": "reports.pdf",
    "each": "reports.zip",
    "report": "report.pdf",
    "workbook": "marks.xlsx",
    "table": "marks.csv",
    "worksheet": exports.WORKSHEET,
    "feedback": exports.FEEDBACK,
}


def hand_back(
    folder: Path,
    parcel: Parcel,
    target: Path,
    progress: Progress = unwatched,
    *,
    worksheet: Path | None = None,
    student: str = "",
) -> list[Message | str]:
    """Write it at `target`, from the marks as they now are. Returns what it leaves out."""
    request = ExportRequest(out=folder, moodle=worksheet, feedback=parcel == "feedback")
    exported = export_marks(request, progress)
    confirm_shown(folder, exported.book)
    locked = [notice for notice in exported.notices if notice.key == "classroom.locked"]
    if locked:
        raise UsageError("course.locked", path=locked[0].params["path"])
    if exported.refusal:
        raise exported.refusal
    if parcel == "each":
        _zip_reports(exported.book, folder, target)
    else:
        name = FILES[parcel]
        if parcel == "report":
            name = f"{report_links(exported.book).get(student)}.pdf"
        if not (folder / name).is_file():
            raise UsageError("course.no_report")
        write_atomically(target, (folder / name).read_bytes())
    return [notice for notice in exported.notices if notice.key != "export.refreshed"]


def _zip_reports(book: Gradebook, folder: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for link in report_links(book).values():
            archive.write(folder / f"{link}.pdf", f"{Path(link).name}.pdf")
        for volume in folder.glob("reports-*.pdf"):
            archive.write(volume, volume.name)
