"""A stretch of a copy, highlighted and numbered as in the student's own editor."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any

from grader.intake.model import Copy
from grader.messages import Language
from grader.publish.highlight import listing

MAX_LINES = 70
MAX_WIDTH = 240  # characters
CONTEXT = 2  # lines around a marked one that lies outside the stretch


def excerpt(
    copy: Copy,
    span: tuple[int, ...],
    marked: Collection[int],
    say: Language,
    *,
    ticked: Collection[int] = (),
    gaps: Collection[int] = (),
) -> list[dict[str, Any]]:
    """Blocks of consecutive lines, each within one file and one cell of a notebook.

    After each line of `gaps`, a row of its own is marked in its place.
    """
    lines = copy.source.split("\n")
    wanted = set(range(span[0], span[1] + 1)[:MAX_LINES]) if span else set()
    for line in sorted(set(marked) - wanted)[:MAX_LINES]:
        wanted.update(range(line - CONTEXT, line + CONTEXT + 1))
    runs: list[list[int]] = []
    starts = list(_starts(copy, say))
    firsts = [first for first, _ in starts]
    for line in sorted(n for n in wanted if 0 < n <= len(lines)):
        if not runs or runs[-1][-1] != line - 1 or line in firsts:
            runs.append([])
        runs[-1].append(line)
    blocks = []
    for run in runs:
        first, place = starts[bisect_right(firsts, run[0]) - 1]
        coloured = _coloured("\n".join(_tidy(lines[line - 1]) for line in run))
        rows = []
        for line, pieces in zip(run, coloured, strict=False):
            is_marked = line in marked and line not in gaps
            rows.append(_row(line - first + 1, pieces, marked=is_marked, ticked=line in ticked))
            if line in gaps:
                margin = re.split(r"\S", _tidy(lines[line - 1]))[0]
                rows.append(_row("", [(margin + say("report.gap"), "comment")], marked=True))
        blocks.append({"place": place, "lines": rows})
    return blocks


def _starts(copy: Copy, say: Language) -> Iterator[tuple[int, str]]:
    """Each line at which the student's editor counts from 1, and what starts there."""
    for before, file in copy.files:
        for first, cell in file.cells or ((1, 0),):
            names = file.name if copy.parts else "", say("report.cell", number=cell) if cell else ""
            yield before + first, " · ".join(filter(None, names))


def _row(
    number: int | str, runs: list[tuple[str, str]], *, marked: bool, ticked: bool = False
) -> dict[str, Any]:
    return {"number": number, "marked": marked, "ticked": ticked, "runs": runs}


def whole_copy(copy: Copy, say: Language) -> list[dict[str, Any]]:
    """Every cell in order, the text cells too: that is where written answers are."""
    lines = copy.source.rstrip("\n").split("\n")
    cells = copy.cells or ((1, 0),)
    ends = [*(first - 1 for first, _ in cells[1:]), len(lines)]
    parts = [(n, True, lines[first - 1 : end]) for (first, n), end in zip(cells, ends, strict=True)]
    parts += [(number, False, text[:20_000].split("\n")) for number, text in copy.prose]
    return [
        {"place": say("report.cell", number=number) if number else "", "code": code, "lines": text}
        for number, code, text in sorted(parts)
        if any(text)
    ]


def _tidy(line: str) -> str:
    text = line.expandtabs(4)
    if len(text) > MAX_WIDTH:
        text = text[:MAX_WIDTH] + "..."
    return re.sub(r"[\0-\x1f\x7f]", "\ufffd", text)


@lru_cache(maxsize=512)  # right answers are much alike
def _coloured(code: str) -> list[list[tuple[str, str]]]:
    return [[(run.text, run.style) for run in line] for line in listing(code).attrs["lines"]]
