"""`grader decide`: a decision on a stored assignment, or the list of those that were made."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path

from grader.analysis.history import history
from grader.analysis.statistics import spread
from grader.cli.progress import progress_bar
from grader.course.marks import review
from grader.course.marks.gradebook import Gradebook, gradebook
from grader.messages import Language, printable
from grader.services.stored.adjusting import ACTIONS, Order, carried_out
from grader.services.stored.deciding import record
from grader.services.stored.reading import read_current
from grader.services.stored.updating import confirm_shown, refresh


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("action", nargs="?", metavar="ACTION", help=say("course.help_action"))
    add("values", nargs="*", metavar="VALUE", help=say("course.help_values"))
    add("--out", type=Path, default=Path("results"), metavar="DIR", help=say("export.help_out"))
    add("--student", action="append", metavar="NAME", help=say("course.help_student"))
    add("--exercise", default="", metavar="SLUG", help=say("course.help_exercise"))
    add("--comment", metavar="TEXT", help=say("course.help_comment"))
    add("--dry-run", action="store_true", help=say("course.help_dry_run"))
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "\n".join(f"  {say(f'course.usage_{action}')}" for action in ACTIONS)


def run(args: Namespace, say: Language) -> int:
    before = read_current(args.out, say).book
    if args.action is None:
        _show_history(before, say)
        return 0
    order = Order(args.action, args.values, args.student or (), args.exercise, args.comment)
    if args.dry_run:
        after = gradebook(carried_out(before, order), say)
        said = [*review.moves(review.marks(before), review.marks(after), say)]
        said += [*_means(before, after, say), say("course.dry_run")]
        print(*map(printable, said), sep="\n")
        return 0
    with progress_bar(say) as progress:
        id = record(args.out, lambda book: carried_out(book, order), say, progress)
        done = refresh(args.out, progress)
    said = [*done.moves, *map(say.text, [*done.notices, *done.book.faults])]
    said += _means(before, done.book, say)
    said.append(say("course.decided", id=id, path=args.out) if id else say("course.done"))
    print(*map(printable, said), sep="\n", flush=True)
    confirm_shown(args.out, done.book)
    return 0


def _means(before: Gradebook, after: Gradebook, say: Language) -> list[str]:
    old, new = spread(before), spread(after)
    if not (old and new):
        return []
    return [say("course.means", old=say.number(old.mean), new=say.number(new.mean))]


def _show_history(book: Gradebook, say: Language) -> None:
    events = history(book.assignment, say)
    for event in reversed(events):
        text = say("course.is_undone", text=event.text) if event.is_undone else event.text
        print(f"{event.id:>4}  {printable(' '.join(text.splitlines()))}")
    if not events:
        print(say("course.no_history"))
