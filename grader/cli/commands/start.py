"""`grader start`: write the file to fill in, in the current folder."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from grader.exercise.model import LEVELS
from grader.messages import Language
from grader.practice.banks import nearest_bank
from grader.practice.spelling import spelled
from grader.services.practising import exercise_for, start_exercise


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("exercise", metavar="EXERCISE", help=say("practice.exercise"))
    add("--notebook", action="store_true", help=say("practice.notebook"))
    add("--level", choices=LEVELS, default=LEVELS[0], help=say("practice.level"))
    add("--student", metavar="NAME", help=say("variants.help_student"))
    add("--console", action="store_true", help=SUPPRESS)


def run(args: Namespace, say: Language) -> int:
    exercise = exercise_for(
        nearest_bank(args.bank), args.exercise.removesuffix(".py"), args.student
    )
    path = start_exercise(exercise, Path.cwd(), say, level=args.level, as_notebook=args.notebook)
    command = spelled("check", console=args.console, bank=args.bank)
    print(say("practice.created", path=path, command=command))
    return 0
