"""The options on the scale, which `grade` and `export` share."""

from argparse import ArgumentParser, Namespace

from grader.errors import UsageError
from grader.exercise.model import SCALES, ScaleChoice, share_of
from grader.messages import Language


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    parser.add_argument("--scale", choices=SCALES, help=say("grade.scale"))
    parser.add_argument("--slip-cost", metavar="SHARE", help=say("grade.slip_cost"))
    parser.add_argument("--show-mends", action="store_true", help=say("grade.show_mends"))


def choice(args: Namespace) -> ScaleChoice:
    try:
        return ScaleChoice(args.scale, None if args.slip_cost is None else share_of(args.slip_cost))
    except ValueError:
        raise UsageError("grade.bad_share", text=args.slip_cost) from None
