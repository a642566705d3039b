"""`grader build`: write the skeletons of the user's bank."""

from argparse import ArgumentParser, Namespace

from grader.exercise.bank import Bank
from grader.messages import Language
from grader.services.authoring import build_skeletons


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help=say("build.slugs"))
    parser.add_argument("--check", action="store_true", help=say("build.check"))


def run(args: Namespace, say: Language) -> int:
    stale = build_skeletons(Bank.open(args.bank), args.slugs, say, check_only=args.check)
    paths = [path for own in stale.values() for path in own]
    for path in paths:
        print(say("build.stale" if args.check else "build.written", path=path))
    if not paths:
        print(say("build.current", count=len(stale)))
    return 1 if args.check and paths else 0
