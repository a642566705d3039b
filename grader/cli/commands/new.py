"""`grader new SLUG`: an exercise in the teacher's own bank, from their file or from a sample."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.errors import UsageError
from grader.messages import Language
from grader.services.authoring import new_exercise


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("slug", metavar="SLUG", help=say("verify.new_slug"))
    add("--from", dest="source", type=Path, metavar="FILE", help=say("importing.source"))
    add("--tests", type=Path, metavar="FILE", help=say("importing.tests"))


def run(args: Namespace, say: Language) -> int:
    root, bank = args.bank or Path(), f' --bank "{args.bank}"' if args.bank else ""
    if args.source:
        _import(root, args, say)
        print(say("importing.next", slug=args.slug, bank=bank))
        return 0
    if args.tests:
        raise UsageError("importing.tests_alone")
    for path in new_exercise(root, args.slug, say):
        print(say("build.written", path=path))
    print(say("verify.next", slug=args.slug, bank=bank))
    return 0


def _import(root: Path, args: Namespace, say: Language) -> None:
    from grader.services.importing import import_exercise

    done = import_exercise(root, args.slug, args.source, args.tests, say)
    print(say("importing.made", slug=args.slug, path=root / "exercises" / args.slug))
    width = max(len(question.id) for question in done.questions)
    for question in done.questions:
        how = say(f"importing.{question.marking}")
        print(f"  {question.label:<5}{question.id:<{width}}  {how}")
    if domains := [question for question in done.questions if question.domain]:
        print(say("importing.domains"))
        for question in domains:
            print(f"  {say('importing.domain', id=question.id, domain=question.domain)}")
    for notice in done.notices:
        print(say("verify.warning", text=notice))
