"""The scripts of a file: which top-level statements go together, and which of them set a name.

Students and teachers use `n` again from one question to the next, so a name alone does not say
where a script ends.
"""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from grader.code.names import all_nodes, called_name, is_docstring
from grader.code.program import Program, Statement

_LOOPS = (ast.For, ast.While, ast.comprehension)
_PRINTING = {"print", "display"}
_SETTINGS = {"figure", "grid", "legend", "clf", "close", "seed", "input"}
_DRAWING = {"plot", "scatter", "bar", "barh", "hist", "step", "stem", "boxplot", "semilogy"}


@dataclass(frozen=True)
class Extent:
    """Where the script of one question is. With no line, the file has no such script.

    A function that has one is called at its end, rather than at the end of the file.
    """

    lines: Collection[int]  # its statements start on these
    result: int | None = None  # if it does not use the question's name: which of its `results`
    file: str = ""

    @property
    def is_nameless(self) -> bool:
        return self.result is not None

    def holds(self, statement: Statement) -> bool:
        return statement.file == self.file and statement.node.lineno in self.lines


Extents = Mapping[str, Extent]


@dataclass(eq=False)
class Passage:
    """Top-level statements that make one script, but for the definitions that they use."""

    statements: list[Statement] = field(default_factory=list)

    @property
    def first(self) -> int:
        return self.statements[0].node.lineno

    @property
    def last(self) -> int:
        node = self.statements[-1].node
        return node.end_lineno or node.lineno

    @cached_property
    def writes(self) -> set[str]:
        return {name for statement in self.statements for name in statement.now.writes}

    @cached_property
    def calls(self) -> set[str]:
        return {name for statement in self.statements for name in statement.now.calls}

    @cached_property
    def loops(self) -> bool:
        return any(map(_loops, self.statements))

    @cached_property
    def draws(self) -> bool:
        return any(calls(statement.node, _DRAWING) for statement in self.statements)

    @cached_property
    def prints(self) -> list[ast.Call]:
        return [call for statement in self.statements for call in calls(statement.node, _PRINTING)]

    @cached_property
    def printed(self) -> list[str]:
        """The values on the last line that prints any, the last one first."""
        for call in reversed(self.prints):
            if values := [part for argument in call.args for part in printed_values(argument)]:
                return [ast.unparse(value) for value in reversed(values)]
        return []

    @cached_property
    def results(self) -> list[str]:
        """What it may be said to give, as expressions: nothing, what it prints, its variables."""
        variables = (name for statement in self.statements for name in sorted(statement.now.writes))
        return ["None", *self.printed, *dict.fromkeys(variables)]

    @cached_property
    def is_table(self) -> bool:
        """It ends by printing at every turn of a loop, where any number may turn up."""
        printing = [s.node for s in self.statements if calls(s.node, _PRINTING)]
        if not printing or not isinstance(printing[-1], ast.For | ast.While):
            return False
        every_turn = (node for node in printing[-1].body if not isinstance(node, ast.If))
        return any(calls(node, _PRINTING) for node in every_turn)


def calls(node: ast.AST, names: Collection[str]) -> list[ast.Call]:
    """The calls of these functions or methods, in the order of the text."""
    found = (part for part in all_nodes(node) if isinstance(part, ast.Call))
    return sorted((call for call in found if called_name(call) in names), key=lambda c: c.lineno)


def printed_values(node: ast.expr) -> Iterator[ast.expr]:
    """Those in what is printed, without the words around them."""
    match node:
        case ast.Constant(str()) | ast.Starred():
            pass
        case ast.JoinedStr(parts) | ast.Call(ast.Attribute(ast.Constant(), "format"), parts):
            for part in parts:
                yield from printed_values(part)
        case ast.FormattedValue(value) | ast.Call(ast.Name("str"), [value]):
            yield value
        case ast.BinOp(left, ast.Add() | ast.Mod(), right) if _has_words(node):
            yield from printed_values(left)
            yield from printed_values(right)
        case _:
            yield node


def _has_words(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return _has_words(node.left) or _has_words(node.right)
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_plain(statement: Statement) -> bool:
    """It is neither a definition, an import nor a remark."""
    is_idle = is_docstring(statement.node) or isinstance(statement.node, ast.Pass)
    return not (statement.is_definition or statement.is_import or is_idle)


def passages(program: Program, cuts: Iterable[int] = ()) -> list[Passage]:
    """A passage never runs across the start of one of the lines `cuts`."""
    found: list[Passage] = []
    waiting, state = sorted(cuts, reverse=True), _OpenPassage()
    for statement in program.statements:
        is_cut = False
        while waiting and waiting[-1] <= statement.node.lineno:
            is_cut = waiting.pop() > 0
        if is_cut:
            state = _OpenPassage()
        if not is_plain(statement):
            state.has_worked = state.has_worked or statement.is_definition
            state.is_drawing = state.is_drawing and not statement.is_definition
            continue
        if state.ends_before(statement):
            found.append(Passage())
            state = _OpenPassage()
        found[-1].statements.append(statement)
        state.take(statement)
    return found


@dataclass
class _OpenPassage:
    """How far the passage under way has got."""

    is_begun: bool = False
    written: set[str] = field(default_factory=set)
    has_worked: bool = False  # it is past setting its variables up
    has_shown: bool = False  # its last statement prints a result, or shows a figure
    is_drawing: bool = False

    def ends_before(self, statement: Statement) -> bool:
        if not self.is_begun:
            return True
        goes_on = not statement.now.reads.isdisjoint(self.written)
        if self.has_shown:
            return not (goes_on and _shows(statement))
        return self.has_worked and not goes_on and not self.is_drawing

    def take(self, statement: Statement) -> None:
        self.is_begun = True
        if not isinstance(getattr(statement.node, "value", None), ast.Lambda):
            self.written |= statement.now.writes
        self.has_worked = self.has_worked or _loops(statement)
        self.has_shown = _shows(statement)
        self.is_drawing = self.is_drawing or bool(calls(statement.node, _DRAWING))


def _loops(statement: Statement) -> bool:
    return any(isinstance(part, _LOOPS) for part in statement.nodes)


def _shows(statement: Statement) -> bool:
    call = statement.node.value if isinstance(statement.node, ast.Expr) else None
    if isinstance(call, ast.Call) and called_name(call) in _PRINTING:
        return not all(isinstance(argument, ast.Constant) for argument in call.args)
    is_procedure = isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args
    return called_name(call) == "show" or (is_procedure and called_name(call) not in _SETTINGS)


def lives(name: str, found: list[Passage]) -> list[list[Passage]]:
    """The passages that write a variable, gathered from each time that it is started afresh."""
    gathered: list[list[Passage]] = []
    is_set = False  # cells are run in any order: a change may come above the first value
    for passage in (passage for passage in found if name in passage.writes):
        first = next(s for s in passage.statements if name in s.now.writes)
        is_afresh = name not in first.now.reads and name in first.always | _counters(first.node)
        if not gathered or (is_afresh and is_set):
            gathered.append([])
        gathered[-1].append(passage)
        is_set = is_set or any(name in s.now.binds for s in passage.statements)
    return gathered


def _counters(node: ast.stmt) -> set[str]:
    """The variables of its `for` loops, and those that a loop sets at each turn."""
    loops = [part for part in ast.walk(node) if isinstance(part, ast.For | ast.While)]
    targets = [loop.target for loop in loops if isinstance(loop, ast.For)]
    for inner in (inner for loop in loops for inner in loop.body):
        targets += inner.targets if isinstance(inner, ast.Assign) else []
    return {part.id for node in targets for part in ast.walk(node) if isinstance(part, ast.Name)}


def is_assigned(name: str, life: list[Passage]) -> bool:
    """It is more than the variable of a loop."""
    return any(name in s.always for passage in life for s in passage.statements)


def extent_of(life: list[Passage], others: Iterable[Passage], end: int) -> Extent:
    """From the start of a life up to the next of the `others`, or to the line `end`."""
    following = (passage.first for passage in others if passage.first > life[-1].first)
    return Extent(range(life[0].first, min([end, *following])), file=life[0].statements[0].file)


def shared_names(program: Program, order: list[str]) -> dict[str, Extent]:
    """In a solution or a skeleton, the script of each question whose variable another one uses.

    `order` holds the names that the questions ask for, in their order.
    """
    if not any(program.writers(name)[1:] and name not in program.functions for name in order):
        return {}
    found = passages(program)
    end = found[-1].last + 1 if found else 0
    all_lives = {name: lives(name, found) for name in order}
    places = {name: own[0][0].first for name, own in all_lives.items() if len(own) == 1}
    places |= {n: program.functions[n][-1][0].lineno for n in order if n in program.functions}
    extents = {}
    for name, own in all_lives.items():
        if own[1:] and name not in program.functions:
            best = max(own, key=lambda life: (*fitness(name, life, order, places), life[0].first))
            extents[name] = extent_of(best, (life[0] for life in own), end)
            places[name] = best[0].first
    return extents


def fitness(
    name: str, life: list[Passage], order: list[str], places: Mapping[str, int]
) -> tuple[bool, int, bool]:
    """How much a life looks like the question's own. `places` has the lines of other answers."""
    rank, first = order.index(name), life[0].first
    others = [(order.index(other), line) for other, line in places.items() if other != name]
    is_shared = any(p.first <= line <= p.last for p in life for _, line in others)
    out_of_order = sum((index < rank) != (line < first) for index, line in others)
    return not is_shared, -out_of_order, is_assigned(name, life)
