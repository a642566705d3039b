"""What an answer has written in each blank of the skeleton."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from grader.code.tokens import HEADERS, Clause, Token, balance
from grader.code.trees import BLANK
from grader.diagnosis.alignment import Alignment
from grader.diagnosis.draft import Splice

_COMMUTATIVE = [("and",), ("or",), ("+",), ("*",), ("==",)]
_MOST_EXTRA = 2  # statements that an answer may add, and still follow the skeleton


@dataclass(frozen=True)
class Fill:
    """A stretch of the answer, and what the solution has there."""

    start: int
    end: int
    lines: tuple[int, ...]  # of the copy
    right: str
    blanks: tuple[int, ...]  # none for given code that the student has changed
    head: str  # the first word of its statement or clause
    is_like_solution: bool = False
    is_empty: bool = False
    is_left_out: bool = False  # its whole statement or clause is

    def splice(self, text: str | None = None) -> Splice:
        return Splice(self.start, self.end, self.right if text is None else text)


def follows_skeleton(alignment: Alignment) -> bool:
    """Its blocks are the skeleton's, most of the given code is intact, and it adds little."""
    model, partner = alignment.model.clauses, alignment.partner
    given = [clause for clause in model if alignment.is_given(clause)]
    for clause in model:
        if clause in given and clause.words[0] not in HEADERS:
            continue
        may_be_left_out = clause not in partner and _is_all_hidden(alignment, clause)
        is_around = clause.words[0] == "def" and clause not in partner
        if not (alignment.is_in_place(clause) or may_be_left_out or is_around):
            return False
    intact = [c for c in given if c in partner and alignment.is_same(c, partner[c])]
    # The clauses of a query have no blocks, and its tables may take other names.
    is_mostly_intact = alignment.answer.is_sql or 3 * len(intact) >= 2 * len(given) - 1
    return is_mostly_intact and len(added(alignment)) <= _MOST_EXTRA


def added(alignment: Alignment) -> list[Clause]:
    """The statements that the skeleton has no place for, but for those that do nothing."""
    extra = (mine for theirs, mine in alignment.pairs if mine and not theirs)
    return [
        clause for clause in extra if clause.words[0] not in ("print", "pass", "import", "from")
    ]


def given_lines(alignment: Alignment) -> set[int]:
    """The lines of the copy that stand as the skeleton gave them.

    Other names are allowed for only if all of them are there: else the likeness may be chance.
    """
    draft, partner = alignment.answer.draft, alignment.partner
    model = [clause for clause in alignment.model.clauses if alignment.is_given(clause)]
    is_whole = all(c in partner and alignment.is_same(c, partner[c]) for c in model)
    given, own = set[int](), set[int]()
    for theirs, mine in alignment.pairs:
        if mine:
            is_intact = theirs and theirs in model and (is_whole or theirs.words == mine.words)
            lines = given if theirs and is_intact and alignment.is_in_place(theirs) else own
            lines.update(draft.origin_at(token.start) for token in mine.tokens)
    return given - own


def fills(alignment: Alignment) -> Iterator[Fill]:
    """In the order of the text."""
    answer, draft = alignment.answer, alignment.answer.draft
    end = answer.clauses[0].start
    for theirs, mine in alignment.pairs:
        if mine:
            end = mine.end if answer.is_sql else answer.line_end(draft.line_at(mine.end))
        if theirs is None:
            continue
        blanks = _blanks(alignment, theirs.tokens)
        right, head = alignment.borrowed(theirs.tokens), theirs.words[0]
        if mine is None:
            if blanks:
                gap = " " if answer.is_sql else "\n" + alignment.margin(theirs)
                yield Fill(
                    start=end,
                    end=end,
                    lines=draft.origins_of(end, end),
                    right=gap + right,
                    blanks=blanks,
                    head=head,
                    is_empty=True,
                    is_left_out=True,
                )
        elif blanks and (found := _in_holes(alignment, theirs, mine)):
            yield from found
        elif not (is_same := alignment.is_same(theirs, mine)) or blanks:
            if head == "inner" and mine.words[0] == "join":
                right = alignment.borrowed(theirs.tokens[1:])
            yield Fill(
                start=mine.start,
                end=mine.end,
                lines=draft.origins_of(mine.start, mine.end),
                right=right,
                blanks=blanks,
                head=head,
                is_like_solution=is_same,
                is_empty=BLANK in mine.words,
            )


def _is_all_hidden(alignment: Alignment, clause: Clause) -> bool:
    return all(map(alignment.blanks_at, clause.tokens))


def _blanks(alignment: Alignment, run: Sequence[Token]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(index for token in run for index in alignment.blanks_at(token)))


def _in_holes(alignment: Alignment, theirs: Clause, mine: Clause) -> list[Fill] | None:
    """None if the given parts of the line are not there."""
    words = alignment.words(theirs)
    first = 1 if words[0] == "inner" and mine.words[0] == "join" else 0  # INNER is optional
    pattern: list[str | range] = []
    indexes = range(first, len(words))
    for blanks, group in groupby(indexes, key=lambda i: alignment.blanks_at(theirs.tokens[i])):
        run = list(group)
        pattern += [range(run[0], run[-1] + 1)] if blanks else [words[index] for index in run]
    # A blank may have been erased, and nothing written there.
    places = _matched(pattern, mine, 0, fewest=1) or _matched(pattern, mine, 0, fewest=0)
    if not places:
        return None
    holes = [part for part in pattern if isinstance(part, range)]
    rights = [words[hole.start : hole.stop] for hole in holes]
    written = [mine.words[place.start : place.stop] for place in places]
    if len(holes) == 2 and words[holes[0].stop : holes[1].start] in _COMMUTATIVE:
        is_crossed = written[0] == rights[1] or written[1] == rights[0]
        holes = holes[::-1] if is_crossed else holes
    found = []
    for hole, place, own in zip(holes, places, written, strict=True):
        right = theirs.tokens[hole.start : hole.stop]
        start = mine.tokens[place.start].start if own else mine.tokens[place.start - 1].end
        end = mine.tokens[place.stop - 1].end if own else start
        found.append(
            Fill(
                start=start,
                end=end,
                lines=alignment.answer.draft.origins_of(start, end),
                right=alignment.borrowed(right) if own else f" {alignment.borrowed(right)}",
                blanks=_blanks(alignment, right),
                head=words[0],
                is_like_solution=own == words[hole.start : hole.stop],
                is_empty=not own or any(BLANK in text for text in own),
            )
        )
    return found


def _matched(
    pattern: Sequence[str | range], mine: Clause, start: int, fewest: int
) -> list[range] | None:
    """The tokens that each hole takes, at least `fewest`, from `start` to the end of the clause."""
    if not pattern:
        return [] if start == len(mine.words) else None
    if isinstance(pattern[0], str):
        is_there = mine.words[start : start + 1] == (pattern[0],)
        return _matched(pattern[1:], mine, start + 1, fewest) if is_there else None
    for end in range(max(start + fewest, 1), len(mine.words) + 1):
        if balance(mine.tokens[start:end]) == 0:
            rest = _matched(pattern[1:], mine, end, fewest)
            if rest is not None:
                return [range(start, end), *rest]
    return None
