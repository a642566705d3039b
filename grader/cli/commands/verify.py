"""`grader verify`: prove that exercises mark soundly."""

import textwrap
from argparse import ArgumentParser, Namespace

from grader.authoring.verdict import Verdict
from grader.cli.parser import positive
from grader.errors import ExerciseError
from grader.exercise.bank import Bank
from grader.messages import Language
from grader.services.authoring import verify_exercises


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help=say("verify.slugs"))
    parser.add_argument("--jobs", type=positive, metavar="N", help=say("verify.jobs"))
    parser.add_argument("--deep", action="store_true", help=say("verify.deep"))


def run(args: Namespace, say: Language) -> int:
    bank = Bank.open(args.bank)
    verdicts = verify_exercises(
        bank, args.slugs, say, args.jobs, lambda found: _show(found, say), deep=args.deep
    )
    sound = [verdict for verdict in verdicts if not verdict.error and not verdict.failures]
    if len(verdicts) > 1:
        print(say("verify.summary", count=len(sound), total=len(verdicts)))
    if any(verdict.error for verdict in verdicts):
        return ExerciseError.status
    return 0 if sound == verdicts else 1


def _show(verdict: Verdict, say: Language) -> None:
    counts = {"mutants": verdict.mutants, "entries": verdict.known_answers}
    key = "verify.unsound" if verdict.failures else "verify.sound"
    if verdict.error:
        key = "verify.malformed"
    lines = [
        say(key, slug=verdict.slug, cause=verdict.error, count=len(verdict.failures), **counts)
    ]
    details = [*verdict.failures, *(say("verify.warning", text=text) for text in verdict.warnings)]
    lines += ["  - " + textwrap.indent(detail, "    ").lstrip() for detail in details]
    lines += [f"    {points}" for points in (*verdict.blanks, verdict.variants) if points]
    print(*lines, sep="\n", flush=True)
