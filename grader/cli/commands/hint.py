"""`grader hint`: one more hint each time."""

import shutil
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from grader.cli.parser import positive
from grader.markup.macros import Macros
from grader.markup.plain import plain_text
from grader.messages import Language
from grader.practice.banks import nearest_bank
from grader.practice.finding import as_started
from grader.practice.spelling import spelled
from grader.services.practising import next_hint


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("exercise", metavar="EXERCISE", help=say("practice.exercise"))
    add("question", metavar="QUESTION", help=say("practice.question"))
    add("--number", type=positive, metavar="N", help=say("practice.number"))
    add("--console", action="store_true", help=SUPPRESS)


def run(args: Namespace, say: Language) -> int:
    exercise = as_started(nearest_bank(args.bank), args.exercise.removesuffix(".py"))
    hints = next_hint(exercise, args.question, Path.cwd(), args.number)
    question, width = hints.question, min(shutil.get_terminal_size().columns - 1, 86)
    for number in hints.numbers:
        print(say("practice.hint", label=question.label, number=number, total=len(question.hints)))
        print(plain_text(question.hints[number - 1].markdown, width, Macros.of(exercise.bank)))
        print()
    if not hints.numbers:
        print(say("practice.no_hint", label=question.label))
    elif hints.following is None:
        print(say("practice.last_hint"))
    else:
        words = exercise.slug, question.label if question.letter else question.number
        following = None if hints.is_remembered else hints.following
        command = spelled("hint", *words, console=args.console, number=following, bank=args.bank)
        print(say("practice.next_hint", command=command))
    return 0
