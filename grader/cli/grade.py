"""`grader grade`: mark one file, one student or a class."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli import summary
from grader.cli.parser import positive
from grader.course import overrides
from grader.course.gradebook import gradebook
from grader.course.sitting import Request, Sitting
from grader.errors import GraderError, UsageError
from grader.exchange.results_json import document
from grader.exercise.bank import Bank
from grader.intake.folders import is_archive
from grader.marking.pool import Options
from grader.messages import Language


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add(
        "source",
        nargs="?",
        type=Path,
        default="submissions",
        metavar="SOURCE",
        help=say("grade.source"),
    )
    add("--student", metavar="NAME", help=say("grade.student"))
    add("--exercise", metavar="SLUG", help=say("grade.exercise"))
    add("--exam", type=Path, metavar="FILE", help=say("grade.exam"))
    add("--roster", type=Path, metavar="FILE", help=say("grade.roster"))
    add("--out", type=Path, metavar="DIR", help=say("grade.out"))
    add("--jobs", type=positive, metavar="N", help=say("grade.jobs"))
    add("--json", action="store_true", help=say("grade.json"))
    add("--no-inputs", action="store_true", help=say("grade.no_inputs"))


def run(args: Namespace, say: Language) -> int:
    request = _request(args, say)
    sitting = Sitting(request)
    # A source with nothing to mark is most likely the wrong one: it leaves no trace.
    store = sitting.store if sitting.copies else None
    if store:
        overrides.read_entries(store.folder)  # if it is damaged, say so before the long part
    if sitting.copies:
        sitting.mark(summary.progress(say("grade.progress"), args.json))
    register, moves = sitting.register(), list[str]()
    notices = sitting.notices
    if store:
        from grader.publish.reports.folder import update_folder

        bar = summary.progress(say("grade.writing"), args.json)
        update = update_folder(store, register, sitting.before, request.bank, say, bar)
        store.sweep(register, sitting.students if request.is_partial else None)
        book, moves, notices = update.book, update.moves, notices + update.notices
    else:
        book = gradebook(register, say)
    is_whole = store is not None and not request.is_partial
    students = [
        student
        for student in book.students
        if student.name in sitting.students or not (request.is_partial or student.record.source)
    ]
    if args.json:
        print(json.dumps(document(book, students), indent=1))
    elif is_whole:
        summary.show_class(book, say)
    else:
        summary.show_details(book, students, say)
    said = [*moves, *map(say.text, [*notices, *book.faults])]
    if args.json:
        print(*said, sep="\n", end="\n" * bool(said), file=sys.stderr)
    else:
        summary.show_ending(said, sitting, store.folder if store else None, say)
    errors = dict.fromkeys(error for marked in sitting.marked for error in marked.result.errors)
    for error in errors:
        print(say("error.prefix", cause=error), file=sys.stderr)
    return GraderError.status if errors else 0 if sitting.marked else UsageError.status


def _request(args: Namespace, say: Language) -> Request:
    if args.exam and args.exercise:
        raise UsageError("grade.exam_or_exercise")
    out = args.out
    if out is None and not (args.json or args.student) and is_archive(args.source):
        out = Path("results")
    if out and args.source.is_dir() and out.resolve() == args.source.resolve():
        raise UsageError("grade.out_is_source", path=out)
    options = Options(say, not args.no_inputs, args.jobs)
    chosen = args.student, args.exercise, args.exam, args.roster
    return Request(args.source, Bank.open(args.bank), options, *chosen, out)
