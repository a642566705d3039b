"""`grader app`: a course, in the teacher's browser."""

import contextlib
import gc
import signal
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from grader.app.server import serving
from grader.messages import Language
from grader.services.course.folder import Course


def add_arguments(parser: ArgumentParser, say: Language) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, default=".", metavar="FOLDER", help=say("app.help_folder"))
    add("--port", type=int, default=0, metavar="N", help=say("app.help_port"))
    add("--no-browser", action="store_true", help=say("app.help_no_browser"))


def run(args: Namespace, say: Language) -> int:
    course = Course.open(args.folder, say, args.bank)
    with serving(course, args.port) as app:
        gc.freeze()  # or a page would now and then wait while the whole course is gone through
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(app.link, flush=True)
        print(say("app.serving", path=course.folder), file=sys.stderr, flush=True)
        if not args.no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(app.link,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            while not app.is_over.wait(0.5):  # on Windows, an endless wait is deaf to Ctrl+C
                pass
    return 0
