"""What marking finds out about an answer. `feedback/sentences.py` puts each fact into words.

Facts are stored under the names of their classes and fields: add to them, and rename none.
Values are kept as the student would type them. A `line` is one of `Copy.source`, or 0 for none.
"""

from dataclasses import dataclass
from typing import dataclass_transform

from grader.attempts.failure import Picture
from grader.messages import Message


@dataclass_transform()
class Fact:
    """One thing that is known of an answer. Each kind is a dataclass.

    They share these methods, since generating them for each would slow every start by a twentieth.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(**{vars(self)})"


# Why no check was run.


class Written(Fact):
    """A proof or an explanation, which the teacher reads."""


class Unchecked(Fact):
    """Code that no check marks: the teacher reads it."""


class InTextCell(Fact):
    cell: int


class MayBeMeant(Fact):
    """Some code that does not bear the question's name may be its answer."""

    line: int
    passes: bool = False


class SetAside(Fact):
    """What may be the answer is in a comment or in a string."""

    line: int


class MissingLibrary(Fact):
    name: str
    line: int


class NoPublicCheck(Fact):
    pass


class NotMarked(Fact):
    """Through a fault of the exercise or of the grader."""


class NotHandedIn(Fact):
    """None of the student's files answers this exercise."""


class MaybeElsewhere(Fact):
    """The answer may be on paper, or in a file that could not be read."""


class ChangedSince(Fact):
    """The question was added to the exercise after the copy was marked."""


class OtherVariant(Fact):
    """The copy seems to answer other values than its author's."""


# What is seen without running the code.


class Untouched(Fact):
    line: int


class Missing(Fact):
    name: str
    is_variable: bool


class Misspelt(Fact):
    """Found in stored results alone."""

    written: str
    wanted: str
    line: int


class BlankLeft(Fact):
    line: int


class BadSyntax(Fact):
    cause: str  # in Python's words
    line: int


# What the checks saw.


class FailedCheck(Fact):
    label: str
    rank: int  # among the checks of the question, from 1


class FailingInput(Fact):
    call: str = ""
    outer: str = ""  # the call of the function around a nested one
    stand_ins: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()


class Values(Fact):
    returned: str = ""  # the call's own value, when `obtained` is only a part or a view of it
    expected: str = ""
    obtained: str = ""
    condition: str = ""  # a comparison that is false, with its values
    remark: Message | None = None  # on how the values differ


class Reason(Fact):
    """What the check itself said."""

    message: Message
    line: int = 0  # of a query, where SQLite stopped


class Drawing(Fact):
    picture: Picture


class Raised(Fact):
    type: str
    text: str
    line: int


class OverLimit(Fact):
    limit: str
    amount: float
    line: int


class EndlessLoop(Fact):
    code: str
    line: int


class Crashed(Fact):
    line: int


# What explains it.


class KnownMistake(Fact):
    text: str  # the author's


class Assisted(Fact):
    """The answer is right, given the right answers to earlier questions."""


class RestsOn(Fact):
    """The answer is wrong, and also uses earlier answers that are."""

    was_assisted: bool


class ReadAsOnPaper(Fact):
    """A short answer that Python would not read as it was meant."""

    written: str
    meant: str


# How the points were counted, on the concours scale.


class Count(Fact):
    pass


class BlanksEarned(Count):
    right: int
    total: int
    share: tuple[int, int]  # of the points, as a fraction


class EditsEarned(Count):
    count: int
    share: tuple[int, int]


class SlipsCharged(Count):
    count: int
    share: tuple[int, int]


class AlreadyCharged(Count):
    """A slip or a wrong formula that an earlier question has paid for."""

    is_slip: bool
    question: str  # empty if it is in another exercise


class NotEverything(Count):
    """What is withheld from an answer whose only mistake of reasoning was charged earlier."""

    share: tuple[int, int]


class ChecksEarned(Count):
    """The checks that it passes are worth more than its mend."""


class StoredWords(Fact):
    """All that is known of a result that was stored as sentences, without its facts."""

    explanation: str
    diagnosis: str
    lines: tuple[int, ...]
    labels: dict[str, str]  # the numbers that these sentences give to other questions
