"""`grader export`: the stored marks, with the teacher's overrides, for a spreadsheet or Moodle."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli import scale
from grader.cli.progress import progress_bar
from grader.course.marks.review import concerns
from grader.messages import Language
from grader.services.stored.exporting import ExportRequest, export_marks
from grader.services.stored.updating import confirm_shown


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("results"), metavar="DIR", help=say("export.help_out"))
    add("--moodle", type=Path, metavar="FILE", help=say("export.help_moodle"))
    add("--feedback", action="store_true", help=say("export.help_feedback"))
    add("--column", action="store_true", help=say("export.help_column"))
    add("--roster", type=Path, metavar="FILE", help=say("export.help_roster"))
    scale.add_arguments(parser, say)


def run(args: Namespace, say: Language) -> int:
    request = ExportRequest(
        out=args.out,
        moodle=args.moodle,
        feedback=args.feedback,
        column=args.column,
        roster=args.roster,
        scale=scale.choice(args),
        show_mends=args.show_mends,
        bank=args.bank,
        language=args.lang,
    )
    with progress_bar(say) as progress:
        exported = export_marks(request, progress)
    book = exported.book
    said = [*exported.moves, *map(say.text, [*exported.notices, *book.faults])]
    for student in book.students:
        if remarks := " ".join(concerns(student, book, say, with_copy=student.state != "marked")):
            said.append(say("grade.about", names=student.shown, text=remarks))
    for line in said:
        print(line, file=sys.stderr, flush=True)
    confirm_shown(args.out, book)
    if exported.refusal:
        raise exported.refusal
    # With --column, standard output holds the column alone, to be piped to the clipboard.
    for path in exported.written:
        print(say("export.written", path=path), file=sys.stderr if args.column else sys.stdout)
    for line in exported.column:
        print(line)
    return 0
