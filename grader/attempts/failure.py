"""What a check may raise to say more than `assert` does."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from grader.messages import Message


class Unset(Enum):
    UNSET = 0


UNSET = Unset.UNSET


@dataclass(frozen=True)
class Picture:
    """A grid of short texts, such as a board or a table. `marked` holds (row, column) pairs."""

    rows: Sequence[Sequence[object]]
    marked: Sequence[Sequence[int]] = ()
    caption: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(tuple(map(str, row)) for row in self.rows))
        object.__setattr__(self, "marked", tuple(tuple(map(int, cell)) for cell in self.marked))

    def text(self) -> str:
        """For a terminal: the marked cells are in brackets."""
        widths: dict[int, int] = {}
        for row in self.rows:
            for column, cell in enumerate(row):
                widths[column] = max(widths.get(column, 0), len(str(cell)))
        lines = [
            "".join(
                ("[{}]" if (i, j) in self.marked else " {} ").format(str(cell).rjust(widths[j]))
                for j, cell in enumerate(row)
            )
            for i, row in enumerate(self.rows)
        ]
        return "\n".join([*filter(None, [self.caption]), *(f"  {line}".rstrip() for line in lines)])


class Failure(AssertionError):
    """The student's answer is wrong. It is shown with the last call of the student's code.

    `behaviour` is what two answers share when they make the same mistake. By default it is
    `obtained`, or else the values that the student's code returned.
    """

    def __init__(
        self,
        reason: Message | str = "",
        *,
        expected: object = UNSET,
        obtained: object = UNSET,
        picture: Picture | None = None,
        behaviour: object = UNSET,
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.expected = expected
        self.obtained = obtained
        self.picture = picture
        self.behaviour = obtained if behaviour is UNSET else behaviour


class FalseComparison(AssertionError):
    """An `assert` such as `a < b` or `x in y`. A chain stops at its first false link."""

    def __init__(self, message: object, values: list[object], signs: tuple[str, ...]) -> None:
        super().__init__(message)
        self.values, self.signs = values, signs[: len(values) - 1]
