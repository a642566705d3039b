"""`grader new SLUG`: a small working exercise, in the teacher's own bank."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.messages import Language
from grader.services.authoring import new_exercise


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    parser.add_argument("slug", metavar="SLUG", help=say("verify.new_slug"))


def run(args: Namespace, say: Language) -> int:
    for path in new_exercise(args.bank or Path(), args.slug, say):
        print(say("build.written", path=path))
    print(say("verify.next", slug=args.slug, bank=f' --bank "{args.bank}"' if args.bank else ""))
    return 0
