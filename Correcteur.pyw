"""Starts the teacher's app from a double click, with no terminal. It installs the kit if need be.

It runs before the kit is installed, so it uses the standard library alone, and holds its own words.
"""

from __future__ import annotations  # an old Python must get as far as saying that it is too old

import hashlib
import os
import subprocess
import sys
import threading
import tkinter
import urllib.request
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tkinter import filedialog, messagebox, ttk

PROJECT = Path(__file__).resolve().parent
HOME = Path(os.environ.get("LOCALAPPDATA") or Path.home() / ".local/share", "prepa-grader")
PYTHON = HOME / "python" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG, INSTALLED, LAST_COURSE = HOME / "journal.txt", HOME / "installed", HOME / "last-course"
TITLE = "Correcteur"
# The app and its workers share one console, which is never shown.
HIDDEN = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Failure(Exception):
    """Its text is for the teacher."""


def start(*command: object, stdout: int | None = None) -> subprocess.Popen[str]:
    with LOG.open("ab") as log:
        return subprocess.Popen(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=stdout or log,
            stderr=log,
            cwd=HOME,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            creationflags=HIDDEN,
        )


def install(tell: Callable[[str], object]) -> None:
    """Again only if the project has moved, or needs other libraries."""
    needs = b"".join(
        (PROJECT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")
    )
    wanted = hashlib.sha256(needs + f"{PROJECT} {sys.version}".encode()).hexdigest()
    if PYTHON.is_file() and INSTALLED.is_file() and INSTALLED.read_text("ascii") == wanted:
        return
    tell("Installation, une seule fois. Elle demande Internet et quelques minutes…")
    pip = PYTHON, "-m", "pip", "install", "--constraint", PROJECT / "constraints.txt"
    venv = sys.executable, "-m", "venv", "--clear", HOME / "python"
    if start(*venv).wait() or start(*pip, "--editable", PROJECT).wait():
        raise Failure("L'installation a échoué. Vérifiez la connexion à Internet.")
    INSTALLED.write_text(wanted, "ascii")


class App:
    """`grader app`, on one course."""

    def __init__(self, course: Path) -> None:
        self.process = start(PYTHON, "-m", "grader", "app", course, stdout=subprocess.PIPE)
        assert self.process.stdout
        self.link = self.process.stdout.readline().strip()
        if not self.link:
            self.process.wait()
            raise Failure(LOG.read_text("utf-8", "replace").strip().rpartition("\n")[2])

    def stop(self) -> None:
        """As its own button does, so that it first brings its files up to date."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with suppress(OSError):
            direct.open(f"{self.link}quit", data=b"", timeout=10).close()
        self.process.wait()


class Window:
    """It stays for as long as the app runs. Slow work goes to a thread, which `watch` follows."""

    def __init__(self) -> None:
        self.root = tkinter.Tk()
        self.root.title(TITLE)
        self.root.protocol("WM_DELETE_WINDOW", self.leave)
        self.app: App | None = None
        self.worker: threading.Thread | None = None
        self.status, self.failure, self.is_leaving = "", "", False
        frame = ttk.Frame(self.root, padding=20)
        frame.pack()
        self.label = ttk.Label(frame, wraplength=420)
        self.label.pack(fill="x", pady=(0, 16))
        actions = {
            "Ouvrir le navigateur": self.show,
            "Autre classe…": self.choose,
            "Quitter": self.leave,
        }
        for text, action in actions.items():
            ttk.Button(frame, text=text, command=action).pack(side="left", padx=(0, 8))

    def run(self) -> None:
        last = Path(LAST_COURSE.read_text("utf-8")) if LAST_COURSE.is_file() else None
        if last and last.is_dir():
            self.work(lambda: self.open(last))
        else:
            self.status = "Choisissez le dossier de votre classe."
            self.root.after(100, self.choose)
        self.watch()
        self.root.mainloop()

    @property
    def is_busy(self) -> bool:
        return bool(self.worker and self.worker.is_alive())

    def work(self, task: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                task()
            except (Failure, OSError) as error:
                self.status, self.failure = "L'application n'est pas ouverte.", str(error)

        self.worker = threading.Thread(target=guarded, daemon=True)
        self.worker.start()

    def watch(self) -> None:
        self.label["text"] = self.status
        if self.failure:
            failure, self.failure = self.failure, ""
            messagebox.showerror(TITLE, f"{failure}\n\nLe détail est dans {LOG}.")
        has_ended = self.app is not None and self.app.process.poll() is not None
        if not self.is_busy and (has_ended or self.is_leaving):
            self.root.destroy()
        else:
            self.root.after(200, self.watch)

    def open(self, course: Path) -> None:
        self.close()
        install(lambda text: setattr(self, "status", text))
        self.status = "Ouverture…"
        self.app = App(course)
        LAST_COURSE.write_text(str(course), "utf-8")
        self.status = f"La classe {course.name} est ouverte dans votre navigateur."

    def close(self) -> None:
        app, self.app = self.app, None
        if app:
            self.status = "Mise à jour des rapports…"
            app.stop()

    def show(self) -> None:
        if self.app:
            webbrowser.open(self.app.link)

    def choose(self) -> None:
        title = "Dossier de la classe (créez-en un par classe et par année)"
        if not self.is_busy and (folder := filedialog.askdirectory(title=title)):
            self.work(lambda: self.open(Path(folder)))

    def leave(self) -> None:
        if not self.is_busy:
            self.is_leaving = True
            self.work(self.close)
        else:
            messagebox.showinfo(TITLE, "Un instant : un travail est en cours.")


def main() -> None:
    if sys.version_info < (3, 11) or sys.maxsize < 2**32:
        messagebox.showerror(TITLE, "Il faut Python 3.11 ou plus récent, en 64 bits (python.org).")
    elif not (PROJECT / "pyproject.toml").is_file():
        text = (
            "Décompressez tout le dossier du projet, et laissez-y ce fichier : un raccourci suffit."
        )
        messagebox.showerror(TITLE, text)
    else:
        HOME.mkdir(parents=True, exist_ok=True)
        LOG.write_bytes(b"")
        Window().run()


if __name__ == "__main__":
    main()
