"""`grader hint`: one more hint each time."""

import shutil
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path

from grader.cli.parser import positive
from grader.errors import UsageError
from grader.markup.macros import Macros
from grader.markup.plain import plain_text
from grader.messages import Language
from grader.practice.banks import nearest_bank
from grader.practice.hints import Memory, find_question
from grader.practice.spelling import spelled


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("exercise", metavar="EXERCISE", help=say("practice.exercise"))
    add("question", metavar="QUESTION", help=say("practice.question"))
    add("--number", type=positive, metavar="N", help=say("practice.number"))
    add("--console", action="store_true", help=SUPPRESS)


def run(args: Namespace, say: Language) -> int:
    exercise = nearest_bank(args.bank).load(args.exercise.removesuffix(".py"))
    question = find_question(exercise, args.question)
    total, memory = len(question.hints), Memory(Path.cwd())
    if not total:
        print(say("practice.no_hint", label=question.label))
        return 0
    if (args.number or 0) > total:
        raise UsageError("practice.few_hints", label=question.label, count=total)
    number = args.number or memory.count(exercise, question) + 1
    width = min(shutil.get_terminal_size().columns - 1, 86)
    for shown in [number] if number <= total else range(1, total + 1):
        print(say("practice.hint", label=question.label, number=shown, total=total))
        print(plain_text(question.hints[shown - 1].markdown, width, Macros.of(exercise.bank)))
        print()
    remembered = memory.remember(exercise, question, min(number, total))
    if number >= total:
        print(say("practice.last_hint"))
        return 0
    follows = remembered and memory.count(exercise, question) == number
    words = exercise.slug, question.label if question.letter else question.number
    following = None if follows else number + 1
    command = spelled("hint", *words, console=args.console, number=following, bank=args.bank)
    print(say("practice.next_hint", command=command))
    return 0
