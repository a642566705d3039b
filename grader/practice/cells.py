"""A copy made of the cells that were run in a Jupyter kernel."""

import json
import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from grader.code.recovery import is_valid
from grader.intake.model import Copy
from grader.intake.reading import read_copy
from grader.intake.repairs import repair
from grader.messages import Message

# Cells with syntax errors are read too, so this cannot be left to `ast`.
_DEFINED = re.compile(r"(?m)^(?:[dD]ef +(\w+)|(\w+) *=(?!=))")
_STATEMENT = re.compile(r"(?m)^(?:for|while) ")


@dataclass(frozen=True)
class RunCells(Copy):
    """Its cells bear the number that Jupyter shows beside them, `[7]`."""

    def place(self, line: int) -> Message:
        return Message("practice.run_cell", **super().place(line).params)


def copy_of_cells(history: list[str]) -> Copy | None:
    """`history[n]` is the cell that was run as `[n]`. Only its last version is kept."""
    kept: dict[int, str] = {}
    for number, code in reversed(list(enumerate(history))):
        if not _is_obsolete(code, list(kept.values())):
            kept[number] = code
    cells = [{"source": kept[n]} if n in kept else None for n in range(1, len(history))]
    copy = read_copy("", "", json.dumps({"cells": cells}).encode())
    return RunCells("", "", copy.source, cells=copy.cells) if isinstance(copy, Copy) else None


def _is_obsolete(code: str, later: list[str]) -> bool:
    names, redefined = _names(code), {name for cell in later for name in _names(cell)}
    ran = is_valid(repair(code)[0])
    if names:
        return names <= redefined if ran else bool(names & redefined)
    if _STATEMENT.search(code):
        # A loop has no name: another version of it is known by its likeness.
        loops = (cell for cell in later if _STATEMENT.search(cell))
        return any(SequenceMatcher(a=code, b=cell, autojunk=False).ratio() > 0.6 for cell in loops)
    return not ran or code in later


def _names(code: str) -> set[str]:
    return {function or variable for function, variable in _DEFINED.findall(code)}
