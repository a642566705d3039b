"""`grader handout`: each student of a class gets their own statement."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli.progress import progress_bar
from grader.exercise.bank import Bank
from grader.exercise.model import LEVELS
from grader.messages import Language
from grader.services import handouts


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("source", metavar="EXERCISE", help=say("variants.help_source"))
    add("--roster", type=Path, required=True, metavar="FILE", help=say("variants.help_roster"))
    add("--out", type=Path, default=Path("results"), metavar="DIR", help=say("variants.help_out"))
    add("--notebook", action="store_true", help=say("practice.notebook"))
    add("--level", choices=LEVELS, help=say("sheet.help_level"))
    add("--points", action="store_true", help=say("sheet.help_points"))
    add("--space", action="store_true", help=say("sheet.help_space"))


def run(args: Namespace, say: Language) -> int:
    request = handouts.HandoutRequest(
        source=args.source,
        bank=Bank.open(args.bank),
        out=args.out,
        roster=args.roster,
        level=args.level,
        as_notebook=args.notebook,
        points=args.points,
        space=args.space,
    )
    with progress_bar(say) as progress:
        done = handouts.hand_out(request, say, progress)
    print(say("variants.handed_out", count=done.variants, students=done.students))
    for name, key in handouts.DESCRIBED.items():
        if (done.folder / name).is_file():
            print(f"  {say(key, path=done.folder / name)}")
    if not (done.folder / handouts.MOODLE).is_file():
        print(f"  {say('variants.no_moodle')}")
    for notice in done.notices:
        print(say.text(notice))
    print(say("variants.next", path=args.out))
    return 0
