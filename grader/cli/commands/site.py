"""`grader site`: a bank as a static site, where students practise with nothing to install."""

import contextlib
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.cli.progress import progress_bar
from grader.exercise.bank import Bank
from grader.messages import Language
from grader.publish.site.folder import server
from grader.services.site import SiteRequest, build_site


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("slugs", nargs="*", metavar="EXERCISE", help=say("site.help_slugs"))
    add("--exam", type=Path, action="append", metavar="FILE", help=say("site.help_exam"))
    add("--self-study", action="store_true", help=say("site.help_self_study"))
    add("--title", default=say("site.title"), metavar="TEXT", help=say("site.help_title"))
    add("--runtime", type=Path, metavar="DIR", help=say("site.help_runtime"))
    add("--out", type=Path, default=Path("site"), metavar="DIR", help=say("site.help_out"))
    add("--serve", action="store_true", help=say("site.help_serve"))
    add("--port", type=int, default=8000, metavar="N", help=say("site.help_port"))


def run(args: Namespace, say: Language) -> int:
    request = SiteRequest(
        bank=Bank.open(args.bank),
        out=args.out,
        title=args.title,
        slugs=args.slugs,
        exams=args.exam or (),
        self_study=args.self_study,
        runtime=args.runtime,
    )
    # The port is taken first, so that a busy one is told before the long part.
    with server(args.out, args.port) if args.serve else contextlib.nullcontext() as showing:
        with progress_bar(say) as progress:
            built = build_site(request, say, progress)
        print(say("site.written", count=built.exercises, path=args.out))
        print(say("site.self_study" if args.self_study else "site.public"))
        for name, slugs in built.lacking.items():
            print(say("site.lacking", name=name, slugs=", ".join(slugs)), file=sys.stderr)
        if showing is None:
            print(say("site.next"))
            return 0
        print(say("site.serving", url=f"http://localhost:{showing.server_port}/"), flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            showing.serve_forever()
    return 0
