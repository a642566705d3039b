"""`grader grade`: mark one file, one student or a class."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli import scale, summary
from grader.cli.parser import positive
from grader.cli.progress import progress_bar
from grader.course.marks.review import grader_errors
from grader.errors import GraderError, UsageError
from grader.exchange.results_json import document
from grader.exercise.bank import Bank
from grader.intake.folders import is_archive
from grader.messages import Language
from grader.services.copies.grading import mark_class
from grader.services.copies.source import GradeRequest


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
    scale.add_arguments(parser, say)
    for word in ("same", "new"):
        add(f"--{word}-assignment", action="store_true", help=say(f"grade.{word}_assignment"))


def run(args: Namespace, say: Language) -> int:
    request = _request(args)
    with progress_bar(say, quiet=args.json) as progress:
        graded = mark_class(request, say, progress)
    book = graded.book
    said = [*graded.moves, *map(say.text, [*graded.notices, *book.faults])]
    if args.json:
        print(json.dumps(document(book, graded.students, say), indent=1))
        for line in said:
            print(line, file=sys.stderr)
    else:
        if graded.out and request.scope == "class":
            summary.show_class(book, say)
        else:
            summary.show_details(book, graded.students, say)
        summary.show_ending(said, graded, say)
    if graded.out:
        from grader.services.stored.updating import confirm_shown

        sys.stdout.flush()
        confirm_shown(graded.out, book)
    errors = grader_errors(graded.marked)
    for error in errors:
        print(say("error.prefix", cause=error), file=sys.stderr)
    if errors:
        return GraderError.status
    return 0 if graded.marked else UsageError.status


def _request(args: Namespace) -> GradeRequest:
    if args.same_assignment and args.new_assignment:
        raise UsageError("grade.same_or_new")
    out = args.out
    if out is None and not (args.json or args.student) and is_archive(args.source):
        out = Path("results")
    return GradeRequest(
        source=args.source,
        bank=Bank.open(args.bank),
        student=args.student,
        exercise=args.exercise,
        exam=args.exam,
        roster=args.roster,
        out=out,
        jobs=args.jobs,
        inputs=not args.no_inputs,
        show_mends=args.show_mends,
        scale=scale.choice(args),
        assignment="same" if args.same_assignment else "new" if args.new_assignment else None,
    )
