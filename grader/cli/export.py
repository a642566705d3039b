"""`grader export`: the stored marks, with the teacher's overrides, for a spreadsheet or Moodle."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from grader.cli.summary import progress
from grader.course.register import Register
from grader.course.review import concerns
from grader.course.roster import read_roster
from grader.course.store import Store
from grader.errors import UsageError
from grader.exchange import moodle
from grader.exchange.spreadsheets import marks_column
from grader.exercise.bank import Bank
from grader.files import write_atomically
from grader.messages import Language, Message
from grader.publish.reports.folder import Update, update_folder


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("results"), metavar="DIR", help=say("export.help_out"))
    add("--moodle", type=Path, metavar="FILE", help=say("export.help_moodle"))
    add("--feedback", action="store_true", help=say("export.help_feedback"))
    add("--column", action="store_true", help=say("export.help_column"))
    add("--roster", type=Path, metavar="FILE", help=say("export.help_roster"))


def run(args: Namespace, say: Language) -> int:
    store = Store(args.out)
    before = register = _stored(store)
    notices: list[Message] = []
    if args.roster:
        roster, notices = read_roster(args.roster)
        paths = register.paths | {"roster": str(args.roster.resolve())}
        register = replace(register, roster=roster, paths=paths)
    # The reports stay in the language of their feedback, and with the templates of their bank.
    write = say if args.lang else Language(register.language)
    used = Path(register.paths["bank"])
    bank = Bank.open(args.bank or (used if (used / "exercises").is_dir() else None))
    update = update_folder(store, register, before, bank, write, progress(say("grade.writing")))
    book = update.book
    said = [*update.moves, *map(say.text, [*notices, *update.notices, *book.faults])]
    said += [
        say("grade.about", names=student.shown, text=" ".join(remarks))
        for student in book.students
        if (remarks := list(concerns(student, book, say, with_copy=student.state != "marked")))
    ]
    print(*said, sep="\n", end="\n" * bool(said), file=sys.stderr)
    if book.faults:
        raise UsageError("export.faults", count=len(book.faults))
    if update.locked:
        raise UsageError("export.incomplete")
    files, notices = _extras(args, update, write)
    for name, content in files.items():
        try:
            write_atomically(args.out / name, content)
        except PermissionError:
            raise UsageError("classroom.locked", path=args.out / name) from None
    for notice in notices:
        print(say.text(notice), file=sys.stderr)
    # With --column, standard output holds the column alone, to be piped to the clipboard.
    for name in files or ("marks.csv", "marks.xlsx"):
        stream = sys.stderr if args.column else sys.stdout
        print(say("export.written", path=args.out / name), file=stream)
    if args.column:
        print(*marks_column(book, write), sep="\n")
    return 0


def _stored(store: Store) -> Register:
    register, damaged = store.load()
    if register is None:
        raise UsageError("export.no_results", path=store.folder)
    if damaged:
        raise UsageError("classroom.damaged_results", names=", ".join(sorted(damaged)))
    return register


def _extras(
    args: Namespace, update: Update, say: Language
) -> tuple[dict[str, bytes], list[Message]]:
    """What the options ask for. All of it is made before any is written."""
    files, notices, book = {}, [], update.book
    if args.moodle:
        files["moodle-worksheet.csv"], left = moodle.worksheet(args.moodle, book, say)
        notices += left
    if args.feedback:
        files["moodle-feedback.zip"], left = moodle.feedback_zip(book, update.reports, say)
        notices += left
    if args.column:
        files["marks-column.txt"] = "".join(f"{x}\r\n" for x in marks_column(book, say)).encode()
    return files, notices
