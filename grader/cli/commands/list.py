"""`grader list`: the exercises."""

import shutil
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace

from grader.errors import ExerciseError
from grader.exercise.front_matter import FrontMatter
from grader.messages import Language
from grader.practice.banks import nearest_bank
from grader.practice.spelling import spelled
from grader.services.practising import Wanted, list_exercises


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("word", nargs="?", default="", metavar="WORD", help=say("practice.word"))
    add("--programme", default="", metavar="NAME", help=say("practice.programme"))
    add("--year", type=int, choices=(1, 2), help=say("practice.year"))
    add("--skill", default="", metavar="NAME", help=say("practice.skill"))
    add("--console", action="store_true", help=SUPPRESS)


def run(args: Namespace, say: Language) -> int:
    wanted = Wanted(words=args.word, programme=args.programme, skill=args.skill, year=args.year)
    found = list_exercises(nearest_bank(args.bank), wanted)
    if found.exercises:
        print(_table(found.exercises, say))
        command = spelled(
            "start", next(iter(found.exercises)), console=args.console, bank=args.bank
        )
        print("\n" + say("practice.to_start", command=command))
    for fault in found.faults:
        print(say("error.prefix", cause=fault), file=sys.stderr)
    return ExerciseError.status if found.faults else 0


def _table(fronts: dict[str, FrontMatter], say: Language) -> str:
    """The themes and the programme go under the title when the terminal is too narrow for them."""
    rows = [say("practice.columns").split("|")]
    for slug, front in fronts.items():
        duration = f"{front.duration} min" if front.duration else "-"
        level = str(front.difficulty or "-")
        year = [say(f"practice.year_{front.year}")] if front.year else []
        programme = ", ".join([*front.programmes, *year])
        rows.append([slug, level, duration, front.title, ", ".join(front.themes), programme])
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    if sum(widths) > shutil.get_terminal_size().columns:
        wide, rows = rows[1:], [rows[0][:4]]
        for *row, themes, programme in wide:
            rows += [row, *(["", "", "", f"({text})"] for text in (themes, programme) if text)]
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)
