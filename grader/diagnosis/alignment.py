"""Laying an answer beside a model, statement by statement, whatever its spacing and its names."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from grader.code.tokens import HEADERS, Clause, Token, depths, word
from grader.code.trees import BLANK
from grader.diagnosis.answer import AnswerText

Span = tuple[int, int]
Pair = tuple[Clause | None, Clause | None]  # the model's, then the answer's

_AUGMENTED = ("+=", "-=", "*=", "/=", "//=", "%=", "**=")
_SAME_HEAD = {"elif": "if", "inner": "join"}
# What a match of two names proves, by where it is seen. A fill may use the wrong variable.
_PARAMETER, _GIVEN, _ASSIGNED, _SPELT_ALIKE, _USED = 1000, 100, 10, 5, 1


class Alignment:
    """`hidden` holds the blanks of the model. `names` gives the answer's name for each of its.

    With `by_use`, a parameter that the model changes is known by its uses, and not by its place.
    """

    def __init__(
        self,
        model: AnswerText,
        answer: AnswerText,
        hidden: Sequence[Span] = (),
        *,
        by_use: bool = False,
    ) -> None:
        self.unpinned = changed_parameters(model) if by_use else set()
        self.model, self.answer, self.hidden = model, answer, hidden
        self.theirs, self.mine = variables(model), variables(answer)
        self.names: dict[str, str] = {}
        self.pairs = self._paired()
        self.names = self._aliases() if answer.is_sql else self._renaming()
        if any(theirs != mine for theirs, mine in self.names.items()):
            self.pairs = self._paired()
        self.partner = {theirs: mine for theirs, mine in self.pairs if theirs and mine}

    def blanks_at(self, token: Token) -> list[int]:
        """The blanks that hide a token of the model."""
        spans = enumerate(self.hidden)
        return [index for index, (start, end) in spans if start < token.end and token.start < end]

    def is_given(self, theirs: Clause) -> bool:
        return not any(map(self.blanks_at, theirs.tokens))

    def words(self, theirs: Clause) -> tuple[str, ...]:
        """Those of a clause of the model, under the answer's names."""
        renamed = (Token(text, 0, 0) for text in self._renamed(theirs.tokens))
        return tuple(word(token, is_sql=theirs.is_sql) for token in renamed)

    def borrowed(self, run: Sequence[Token]) -> str:
        """The text of some tokens of the model, under the answer's names."""
        text, position = "", run[0].start
        for token, name in zip(run, self._renamed(run), strict=True):
            text += self.model.text[position : token.start] + name
            position = token.end
        return text

    def is_same(self, theirs: Clause, mine: Clause) -> bool:
        return _spelt_out(self.words(theirs)) == _spelt_out(mine.words)

    def is_in_place(self, theirs: Clause) -> bool:
        """It has a partner, which is in the same block."""
        mine, above = self.partner.get(theirs), self.their_parents[theirs]
        if mine is None:
            return False
        # A nested function may have been moved to the top level.
        return mine.words[0] == "def" or self.my_parents[mine] is self.partner.get(above)  # type: ignore[arg-type]

    def margin(self, theirs: Clause) -> str:
        """The indentation that a clause of the model would have in the answer."""
        above = self.their_parents[theirs]
        if above is None:
            return self.answer.margin(self.answer.clauses[0].start)
        header = self.partner.get(above)
        inside = [mine for mine, parent in self.my_parents.items() if header and parent is header]
        if inside:
            return self.answer.margin(inside[0].start)
        return (self.answer.margin(header.start) if header else self.margin(above)) + "    "

    @cached_property
    def their_parents(self) -> dict[Clause, Clause | None]:
        return _parents(self.model.clauses)

    @cached_property
    def my_parents(self) -> dict[Clause, Clause | None]:
        return _parents(self.answer.clauses)

    def _renamed(self, run: Sequence[Token]) -> list[str]:
        texts = ["", *(token.text for token in run), ""]
        triples = zip(texts, texts[1:], texts[2:], strict=False)
        if self.answer.is_sql:
            return [self._aliased(*triple) for triple in triples]
        return [
            text if before == "." else self.names.get(text, text) for before, text, _ in triples
        ]

    def _aliased(self, before: str, text: str, after: str) -> str:
        alias = self.names.get(text.lower())
        if alias and after == ".":
            return alias
        is_declared = before.lower() in ("from", "join") or after.lower() == "on"
        return f"{text} {alias}" if alias and is_declared else text

    def _paired(self) -> list[Pair]:
        """The pairing in order that has the greatest likeness."""
        model, answer = self.model.clauses, self.answer.clauses
        depth = _depths(model) | _depths(answer)
        best: list[list[tuple[float, tuple[Pair, ...]]]] = [[(0, ())]]
        for mine in answer:
            best[0].append((0, (*best[0][-1][1], (None, mine))))
        for theirs in model:
            above, words = best[-1], self.words(theirs)
            row = [(0.0, (*above[0][1], (theirs, None)))]
            for j, mine in enumerate(answer):
                options = [(*above[j + 1], (theirs, None)), (*row[j], (None, mine))]
                if likeness := self._likeness(words, mine.words, depth[theirs] == depth[mine]):
                    options.append((above[j][0] + likeness, above[j][1], (theirs, mine)))
                score, pairs, last = max(options, key=lambda option: option[0])
                row.append((score, (*pairs, last)))
            best.append(row)
        return list(best[-1][-1][1])

    def _likeness(self, theirs: Sequence[str], mine: Sequence[str], is_as_deep: bool) -> float:
        """0 if they cannot stand for each other."""
        heads = self._head(theirs), self._head(mine)
        is_open = BLANK in (theirs[0], mine[0]) and not set(heads) & set(HEADERS)
        if heads[0] != heads[1] and not is_open:
            return 0
        theirs, mine = _spelt_out(theirs), _spelt_out(mine)
        shapes = _shape(theirs, [*self.theirs, *self.names.values()]), _shape(mine, self.mine)
        same_start = theirs[:2] == mine[:2]
        return 0.1 + is_as_deep + _overlap(*shapes) + _overlap(theirs, mine) + same_start / 2

    def _head(self, words: Sequence[str]) -> str:
        is_keyword = self.answer.is_sql or words[0] in (*HEADERS, "return")
        return _SAME_HEAD.get(words[0], words[0]) if is_keyword else ""

    def _votes(self) -> Counter[tuple[str, str]]:
        """How strongly each name of the model goes with each name of the answer."""
        common = (name for name in self.theirs if name in self.mine and name not in self.unpinned)
        votes = Counter({(name, name): _SPELT_ALIKE for name in common})
        for theirs, mine in self.pairs:
            if not (theirs and mine):
                continue
            one, other = _spelt_out(theirs.words), _spelt_out(mine.words)
            weight = _GIVEN if self.hidden and self.is_given(theirs) else _USED
            matcher = SequenceMatcher(None, _shape(one, self.theirs), _shape(other, self.mine))
            for i, j, size in matcher.get_matching_blocks():
                for pair in zip(one[i : i + size], other[j : j + size], strict=True):
                    votes[pair] += weight
            if self.hidden and self.blanks_at(theirs.tokens[0]):
                continue
            weight = _GIVEN if self.hidden else _ASSIGNED
            for pair in zip(_bound(theirs), _bound(mine), strict=False):
                if one[0] != "def":
                    votes[pair] += weight
                elif pair[0] not in self.unpinned:
                    votes[pair] += _PARAMETER
        return votes

    def _renaming(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for (their_name, my_name), _ in self._votes().most_common():
            is_free = their_name not in names and my_name not in names.values()
            if is_free and their_name in self.theirs and my_name in self.mine:
                names[their_name] = my_name
        taken = [name for name in self.theirs if name not in names and name in names.values()]
        return names | {name: f"{name}_bis" for name in taken}

    def _aliases(self) -> dict[str, str]:
        """The other name that the query gives to each table."""
        pairs = (token.text.split() for token in self.answer.tokens if not token.is_string)
        return {pair[0].lower(): pair[1] for pair in pairs if len(pair) == 2}


def variables(answer: AnswerText) -> list[str]:
    """The names that an answer chooses for itself, in order."""
    found = dict.fromkeys(name for clause in answer.clauses for name in _bound(clause))
    return [name for name in found if name not in answer.parsed.loader.program.asked]


def changed_parameters(answer: AnswerText) -> set[str]:
    parameters = {name for c in answer.clauses if c.words[0] == "def" for name in _bound(c)}
    return {name for c in answer.clauses if c.words[0] != "def" for name in _bound(c)} & parameters


def _bound(clause: Clause) -> list[str]:
    """The names that a statement defines, assigns or loops over."""
    words, levels = clause.words, depths(clause.tokens)
    if clause.is_sql:
        return []
    if words[0] == "def":
        triples = zip(words, clause.tokens[1:], strict=False)
        return [token.text for before, token in triples if token.is_name and before in "def(,"]
    found = []
    if "=" in words and words[0] not in HEADERS and not levels[words.index("=")]:
        found += [w for w in words[: words.index("=")] if w != ","]
        found = found if all(map(str.isidentifier, found)) else []
    for start in (index for index, text in enumerate(words) if text == "for"):
        if "in" in words[start:]:
            found += filter(str.isidentifier, words[start + 1 : words.index("in", start)])
    return [name for name in found if name != BLANK]


def _spelt_out(words: Sequence[str]) -> tuple[str, ...]:
    """`x = x + 1` for `x += 1`, and `JOIN` for `INNER JOIN`."""
    for index, text in enumerate(words):
        if text in _AUGMENTED:
            return (*words[:index], "=", *words[:index], text[:-1], *words[index + 1 :])
    return tuple(words[1:] if tuple(words[:2]) == ("inner", "join") else words)


def _shape(words: Sequence[str], names: Sequence[str]) -> tuple[str, ...]:
    return tuple("$" if text in names else text for text in words)


@lru_cache(maxsize=10_000)  # a class's answers, and their drafts, have most lines in common
def _overlap(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    return 2 * (Counter(one) & Counter(other)).total() / (len(one) + len(other))


def _parents(clauses: Sequence[Clause]) -> dict[Clause, Clause | None]:
    found, above = {}, list[Clause]()
    for clause in clauses:
        while above and above[-1].indent >= clause.indent:
            above.pop()
        found[clause] = above[-1] if above else None
        above.append(clause)
    return found


def _depths(clauses: Sequence[Clause]) -> dict[Clause, int]:
    found: dict[Clause, int] = {}
    for clause, parent in _parents(clauses).items():
        found[clause] = found[parent] + 1 if parent else 0
    return found
