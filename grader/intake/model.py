"""A copy, as every other part of the kit sees it."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from grader.messages import Message


@dataclass(frozen=True)
class Copy:
    """One file of one student, or several that make one piece of work, as Python text."""

    student: str
    file: str  # its path inside the source, with `/`
    source: str  # repaired, line for line; the code cells of a notebook, end to end
    notes: tuple[Message, ...] = ()
    cells: tuple[tuple[int, int], ...] = ()  # in a notebook: each cell's first line and number
    prose: tuple[tuple[int, str], ...] = ()  # in a notebook: the Markdown and raw cells, numbered
    modified: float = 0
    parts: tuple["Copy", ...] = ()  # the files that `source` holds end to end, if there are several

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]

    @property
    def all_text(self) -> str:
        """Its code, and its text cells."""
        return "\n".join([self.source, *(text for _, text in self.prose)])

    @property
    def files(self) -> list[tuple[int, "Copy"]]:
        """Each file, after the number of lines that come before it."""
        if not self.parts:
            return [(0, self)]
        sizes = (part.source.count("\n") + 1 for part in self.parts[:-1])
        return list(zip(accumulate(sizes, initial=0), self.parts, strict=True))

    def place(self, line: int) -> Message:
        """A line of `source`, as the student's editor numbers it."""
        if self.parts:
            before, part = next(file for file in reversed(self.files) if file[0] < max(line, 1))
            return Message("intake.in_file", place=part.place(line - before), file=part.name)
        index = bisect_right(self.cells, line, key=lambda cell: cell[0])
        if not index:
            return Message("intake.line", line=line)
        first, number = self.cells[index - 1]
        return Message("intake.cell_line", cell=number, line=line - first + 1)

    def text(self, line: int) -> str:
        lines = self.source.split("\n")
        return lines[line - 1].strip() if 0 < line <= len(lines) else ""


@dataclass(frozen=True)
class Skipped:
    """A file that is not marked, and why."""

    student: str
    file: str
    reason: Message
