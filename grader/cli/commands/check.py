"""`grader check`: run the checks on the student's own work, once or at each save."""

import contextlib
import io
import json
import sys
import time
from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from grader.attempts.failure import Picture
from grader.cli.terminal import console, indented
from grader.errors import UsageError
from grader.messages import Language
from grader.practice.finding import Finder, work_files
from grader.services.checking import Review, Reviewer, work_of_session

_STYLES = {
    "passed": "green",
    "failed": "red",
    "started": "yellow",
    "waiting": "yellow",
    "to_do": "dim",
    "unchecked": "cyan",
    "on_paper": "dim",
    "error": "magenta",
}


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=say("practice.file"))
    add("--exercise", metavar="SLUG", help=say("grade.exercise"))
    add("--all", action="store_true", help=say("practice.all"))
    add("--table", action="store_true", help=say("stepping.help_table"))
    add("--call", default="", metavar="CALL", help=say("stepping.help_call"))
    # `grader.check()` says on standard input what was run, and reads JSON back.
    add("--console", action="store_true", help=SUPPRESS)
    add("--watch", action="store_true", help=say("practice.watch"))


def run(args: Namespace, say: Language) -> int:
    finder, path = Finder(args.bank, args.exercise), args.file or Path()
    reviewer = Reviewer(
        say,
        hidden=args.all,
        console=args.console,
        bank=args.bank,
        tables=args.table,
        call=args.call,
    )
    with reviewer:
        if args.console:
            return _for_console(json.load(sys.stdin), args.file, finder, reviewer)
        if args.watch:
            return _watch(path, finder, reviewer)
        return _show(console(), reviewer.reviews(finder.file(path)), say)


def _watch(path: Path, finder: Finder, reviewer: Reviewer) -> int:
    from watchfiles import watch

    def stamps() -> list[tuple[Path, int, int]]:
        found = []
        for file in work_files(path) if path.is_dir() else [path]:
            with contextlib.suppress(OSError):
                found.append((file, file.stat().st_mtime_ns, file.stat().st_size))
        return found

    out, say, seen = console(), reviewer.say, None
    finder.file(path)  # a wrong call is refused at once, rather than watched
    # The folder is watched, as editors save by replacing the file. The timeout is for
    # network and synchronised drives, which send no event.
    folder = path if path.is_dir() else path.parent
    with contextlib.suppress(KeyboardInterrupt):
        for _ in watch(folder, recursive=False, rust_timeout=300, yield_on_timeout=True):
            if (now := stamps()) == seen:
                continue
            seen = now
            try:
                reviews = reviewer.reviews(finder.file(path))
                out.clear()
                _show(out, reviews, say)
            except UsageError as error:
                indented(out, say("error.prefix", cause=error.message), 0)
            indented(out, "\n" + say("practice.watching", time=time.strftime("%X")), 0, "dim")
    return 0


def _for_console(
    session: dict[str, Any], file: Path | None, finder: Finder, reviewer: Reviewer
) -> int:
    found = finder.file(file) if file else work_of_session(session, finder)
    reviews, text, html = reviewer.reviews(found), io.StringIO(), ""
    out = Console(file=text, width=80, markup=False, highlight=False, color_system=None)
    status = _show(out, reviews, reviewer.say)
    if session["notebook"]:
        from grader.publish.templates import environment, render

        env = environment(found.bank, reviewer.say)
        html = render(env, "practice/review.html", reviews=reviews)
    print(json.dumps({"text": text.getvalue(), "html": html}))
    return status


def _show(out: Console, reviews: list[Review], say: Language) -> int:
    for index, review in enumerate(reviews):
        if index:
            out.print()
        out.print(Text.assemble((review.title, "bold"), f" ({review.source})"))
        for note in review.notes:
            indented(out, note, 2, "dim")
        out.print()
        _show_rows(out, review)
        for table in review.tables:
            out.print()
            _show_table(out, table, 2)
        out.print()
        out.print(review.summary, style="bold")
        for advice in review.advice:
            out.print(advice, soft_wrap=True)  # a command must be pasted whole
        for caveat in review.caveats:
            indented(out, caveat, 0, "dim")
        for error in review.errors:
            print(say("error.prefix", cause=error), file=sys.stderr)
    return max(review.status for review in reviews)


def _show_rows(out: Console, review: Review) -> None:
    names = max((len(row.question.id) for row in review.rows), default=0)
    points = max((len(row.points) for row in review.rows), default=0)
    for row in review.rows:
        heading = f"  {row.question.label:<4} {row.question.id:<{names}}  "
        heading += f"{row.points:^{points}}  " if points else ""
        out.print(Text.assemble(heading, (row.status, _STYLES[row.state])))
        if row.detail:
            indented(out, row.detail, 7)
        if row.picture:
            indented(out, row.picture.text(), 7)
        for table in row.tables:
            _show_table(out, table, 7)


def _show_table(out: Console, table: Picture, margin: int) -> None:
    """Its rows are not wrapped, which would break the columns."""
    indented(out, table.caption, margin)
    for line in replace(table, caption="").text().splitlines():
        out.print(" " * margin + line, soft_wrap=True)
