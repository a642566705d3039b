"""`grader sheet`: the statement or the correction of exercises and exams, ready to print."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli.progress import progress_bar
from grader.exercise.bank import Bank
from grader.exercise.model import LEVELS
from grader.messages import Language
from grader.publish.document import SheetOptions
from grader.publish.sheet import FORMATS
from grader.services.printing import PrintRequest, print_sheets


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    parser.add_argument("sources", nargs="+", metavar="EXERCISE", help=say("sheet.help_sources"))
    parser.add_argument("--correction", action="store_true", help=say("sheet.help_correction"))
    parser.add_argument("--format", choices=FORMATS, default="pdf", help=say("sheet.help_format"))
    parser.add_argument("--level", choices=LEVELS, help=say("sheet.help_level"))
    parser.add_argument("--student", metavar="NAME", help=say("variants.help_student"))
    parser.add_argument("--points", action="store_true", help=say("sheet.help_points"))
    parser.add_argument("--space", action="store_true", help=say("sheet.help_space"))
    parser.add_argument(
        "--out", type=Path, default=Path("sheets"), metavar="DIR", help=say("sheet.help_out")
    )


def run(args: Namespace, say: Language) -> int:
    request = PrintRequest(
        sources=args.sources,
        bank=Bank.open(args.bank),
        out=args.out,
        options=SheetOptions(correction=args.correction, points=args.points, space=args.space),
        format=args.format,
        level=args.level,
        student=args.student,
    )
    with progress_bar(say) as progress:
        written = print_sheets(request, say, progress)
    for path in written:
        print(say("sheet.written", path=path))
    return 0
