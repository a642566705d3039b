"""The `grader` command: parses arguments, calls a service, prints."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from grader import __version__
from grader.cli.parser import Parser, chosen_language
from grader.errors import UsageError, explained, suggestion
from grader.messages import Language
from grader.messages import Message as Message

COMMANDS = (
    *("list", "start", "check", "hint"),
    *("app", "grade", "decide", "export", "sheet", "handout", "site"),
    *("new", "build", "verify"),
)


def script() -> int:
    """`main`, in a process of its own, whose start and end are most of the time of one copy."""
    gc.set_threshold(500_000)
    status = main()
    gc.freeze()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    say = chosen_language(words)
    for stream in (sys.stdout, sys.stderr):
        # A cp1252 console cannot show everything that a student types.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        return _run(words, say)
    except KeyboardInterrupt:
        print(say("error.interrupted"), file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if os.environ.get("GRADER_DEBUG"):
            raise
        told = explained(error)
        print(say("error.prefix", cause=told.message), file=sys.stderr)
        return told.status


def _run(words: Sequence[str], say: Language) -> int:
    if words[:1] == ["--version"]:
        print(f"grader {__version__}")
        return 0
    if not words or words[0] in ("-h", "--help"):
        print(say("cli.help", **{name: say(f"cli.{name}") for name in COMMANDS}))
        return 0
    name = words[0]
    if name not in COMMANDS:
        raise UsageError("cli.unknown_command", name=name, hint=suggestion(name, COMMANDS))
    # Only the command that is asked for is imported, since start-up is most of a short run.
    command = importlib.import_module(f"grader.cli.commands.{name}")
    parser = Parser(name, say)
    command.add_arguments(parser, say)
    parser.add_common_options()
    return int(command.run(parser.parse_intermixed_args(words[1:]), say))
