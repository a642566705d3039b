"""The process in which an exercise's own code runs, for `computed.py`."""

import ast
import importlib
import io
import json
import os
import random
import sys
import traceback
import types
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from grader.code.names import Effects, uses
from grader.code.passages import shared_names
from grader.code.program import Program, Statement
from grader.code.slices import Slicer
from grader.exercise.data import data_paths
from grader.sandbox.worker.surroundings.data_files import redirected

_STYLE = """
figure.figsize: 4.8, 3
font.size: 9
font.family: serif
mathtext.fontset: cm
savefig.bbox: tight
svg.hashsalt: sheet
"""


class Solution(types.ModuleType):
    """solution.py, of which only the statements that a name needs are ever run."""

    def __init__(self, text: str) -> None:
        super().__init__("solution")
        self._slicer = Slicer(Program.of(ast.parse(text).body, frozenset()))
        self._names: dict[str, Any] = {"__name__": "solution"}
        self._done: set[Statement] = set()

    def __getattr__(self, name: str) -> Any:
        if name not in self._slicer.program.bound:
            raise AttributeError(f"solution.py: {name}")
        return _scope(self, _needs(self, {name}))[name]


def _needs(solution: Solution, names: set[str]) -> list[Statement]:
    return [needed for name in names for needed in solution._slicer.needs(name, called=True)]


def _scope(
    solution: Solution, needed: Sequence[Statement], shown: Sequence[Statement] = ()
) -> dict[str, Any]:
    """Run the statements `needed` in silence and those `shown` aloud, in the file's order."""
    for statement in solution._slicer.statements:
        if statement in solution._done or statement not in {*needed, *shown}:
            continue
        solution._done.add(statement)
        aloud, drawn = statement in shown, _open_figures()
        with redirect_stdout(sys.stdout if aloud else io.StringIO()):
            exec(compile(ast.Module([statement.node], []), "solution.py", "exec"), solution._names)
        if not aloud:
            for number in _open_figures() - drawn:
                sys.modules["matplotlib.pyplot"].close(number)
    return solution._names


def _script(solution: Solution, name: str, *order: str) -> None:
    """Run what writes or reads a variable, and the calls that follow, but no other script.

    `order` holds the names that the questions ask for.
    """
    extents = shared_names(solution._slicer.program, list(order))
    shown, follows = [], False
    for statement in solution._slicer.statements:
        writes = statement.now.writes
        owners = {
            asked for asked in order if asked not in extents or extents[asked].holds(statement)
        }
        others = owners - {name}
        if name not in owners:
            continue
        about = name in writes or (name in statement.now.reads and writes.isdisjoint(others))
        if follows := about or (follows and isinstance(statement.node, ast.Expr)):
            shown.append(statement)
    before = solution._slicer.needs(name, called=False, output=True, extents=extents)
    read = {read for statement in shown for read in statement.now.reads}
    known = {name for s in (*before, *shown) if not s.is_definition for name in s.now.binds}
    _scope(solution, before + _needs(solution, read - known), shown)


def main() -> None:
    """Do the job of one file each time that a line asks for it."""
    job_file = Path(sys.argv[1])
    style = job_file.with_name("matplotlibrc")
    style.write_text(_STYLE, encoding="utf-8")
    os.environ["MATPLOTLIBRC"] = str(style)
    warnings.simplefilter("ignore")
    asked, sys.stdin, done = sys.stdin, io.StringIO(), os.dup(1)
    os.dup2(2, 1)  # nothing that the teacher's code prints is taken for the end of a job
    for _ in asked:
        job = json.loads(job_file.read_bytes())
        path = sys.path[:]
        job_file.write_text(json.dumps(_answer(job)), encoding="utf-8")
        os.write(done, b"\n")
        sys.path[:] = path
        _forget(job["folders"], style)


def _forget(folders: list[str], style: Path) -> None:
    """The next job imports the exercise's modules afresh, and finds the libraries as they were."""
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") or ""
        is_installed = file.startswith(tuple(sys.path)) and not file.startswith(tuple(folders))
        if file and not is_installed:
            del sys.modules[name]
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
        sys.modules["matplotlib"].rc_file(style)
    if numpy := sys.modules.get("numpy"):
        numpy.set_printoptions(precision=8, suppress=False, linewidth=75, threshold=1000)
    if pandas := sys.modules.get("pandas"):
        pandas.reset_option("^display")


def _answer(job: dict[str, Any]) -> dict[str, Any]:
    os.chdir(job["folders"][0])
    sys.path += [folder for folder in job["folders"] if folder not in sys.path]
    _seed(job)
    answer: dict[str, Any]
    try:
        public = [
            Path(folder) for folder in job["folders"] if Path(folder).parent.name == "exercises"
        ]
        data = [str(path) for folder in public for path in data_paths(folder)]
        with redirect_stdout(io.StringIO()) as output, redirected(data):
            figures = _figures(_do(job["task"], job["source"], job["solution"]))
        answer = {"output": output.getvalue(), "figures": figures}
    except (Exception, SystemExit) as error:
        answer = {"error": _described(error, job["folders"])}
    return answer


def _do(task: str, source: str, text: str) -> object:
    solution = sys.modules["solution"] = Solution(text)
    if task == "figure":
        file, _, function = source.partition("#")
        return getattr(importlib.import_module(Path(file).stem), function)()
    if task == "script":
        _script(solution, *source.split())
        return None
    names = _scope(solution, _needs(solution, Effects.of(uses(ast.parse(source))).reads))
    if task == "value":
        print(eval(source, names), end="")
    else:
        exec(compile(source, "<block>", "exec"), names)
    return None


def _seed(job: dict[str, Any]) -> None:
    """A sheet is the same each time that it is made. Importing numpy is slow, so only if named."""
    modules = [path for folder in job["folders"] for path in Path(folder).glob("*.py")]
    texts = [path.read_bytes() for path in modules if not path.name.startswith("test_")]
    random.seed(0)
    if "numpy" in job["source"] or any(b"numpy" in text for text in texts):
        import numpy

        numpy.random.seed(0)


def _open_figures() -> set[int]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    return set(pyplot.get_fignums()) if pyplot else set()


def _figures(returned: Any) -> list[str]:
    """The SVG text or the matplotlib figure that was returned, or else pyplot's figures."""
    if isinstance(returned, str):
        return [returned]
    figures = [sys.modules["matplotlib.pyplot"].figure(n) for n in sorted(_open_figures())]
    drawings = []
    for figure in [returned] if hasattr(returned, "savefig") else figures:
        figure.savefig(drawing := io.StringIO(), format="svg", metadata={"Date": None})
        drawings.append(drawing.getvalue())
    return drawings


def _described(error: BaseException, folders: list[str]) -> str:
    """The exception, and the last place in the teacher's files that it went through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith((*folders, "solution.py"))]
    place = f"{Path(own[-1].filename).name}:{own[-1].lineno}, " if own else ""
    return f"{place}{type(error).__name__}: {error}"
