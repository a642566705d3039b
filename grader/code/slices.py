"""The top-level statements that an answer needs, and no others.

A demonstration call, an `input()` or a slow loop elsewhere in the file is never run. Those that
are run keep the order of the file, so the values are the ones that Python gives.
"""

import builtins
from bisect import bisect_left
from functools import cached_property

from grader.code.names import Effects, called_name, changes_a_parameter
from grader.code.passages import Extents, is_plain
from grader.code.program import Program, Statement


class Slicer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.statements = program.statements
        self.usages: dict[frozenset[str], _Usage] = {}

    def needs(
        self,
        name: str,
        called: bool,
        *,
        given: frozenset[str] = frozenset(),
        output: bool = False,
        extents: Extents | None = None,
    ) -> list[Statement]:
        """What to run before `name` is read or `called`, when stand-ins replace `given`.

        With `output`, a script also brings the statements that show its results. One that is among
        the `extents` ends with its own.
        """
        return _Slice(self, name, called, given).gather(output, extents or {})

    @cached_property
    def bodies(self) -> dict[str, Effects]:
        """What calling each name may do."""
        bodies: dict[str, Effects] = {}
        for statement in self.statements:
            if statement.later.reads or statement.later.binds:
                for name in statement.now.binds:
                    bodies[name] = bodies.get(name, Effects()) | statement.later
        return bodies

    @cached_property
    def in_place(self) -> set[str]:
        """The functions that may change what they are given."""
        paths = (path for found in self.program.functions.values() for path in found)
        return {path[0].name for path in paths if changes_a_parameter(path[-1])}

    @cached_property
    def modules(self) -> set[str]:
        return {name for s in self.statements if s.is_import for name in s.always}

    @cached_property
    def aliases(self) -> dict[str, set[str]]:
        """For each variable, the names that were given a value taken from it."""
        found: dict[str, set[str]] = {}
        for statement in reversed(self.statements):
            bound = statement.now.binds
            further = bound.union(*(found.get(name, ()) for name in bound))
            for name in statement.now.reads - self.modules - self.bodies.keys():
                found[name] = further | found.get(name, set())
        return found

    def usage(self, given: frozenset[str]) -> "_Usage":
        given = given.intersection(self.bodies)  # only the functions among them change anything
        if given not in self.usages:
            self.usages[given] = _Usage([self.effects(s, given) for s in self.statements])
        return self.usages[given]

    def effects(self, statement: Statement, given: frozenset[str]) -> Effects:
        """What running a statement may do, with the functions that it mentions."""
        if statement.is_definition:
            return statement.now
        found, followed = [statement.now, statement.later], set(given)
        for effects in found:  # the list grows meanwhile
            pending = (effects.reads & self.bodies.keys()) - followed
            followed |= pending
            found += (self.bodies[name] for name in pending)
        return Effects.union(found)


class _Usage:
    """What each statement may do, and for each name the statements that may change it."""

    def __init__(self, effects: list[Effects]) -> None:
        self.effects = effects
        self.touching: dict[str, list[int]] = {}
        for index, each in enumerate(effects):
            for name in each.writes | each.lends:
                self.touching.setdefault(name, []).append(index)


class _Slice:
    def __init__(self, slicer: Slicer, target: str, called: bool, given: frozenset[str]) -> None:
        self.slicer, self.statements = slicer, slicer.statements
        self.target, self.called, self.given = target, called, given
        self.answers = slicer.program.asked & slicer.program.functions.keys()
        self.taken: dict[int, set[int]] = {}  # each statement, and those to run before it
        self.end = len(self.statements)  # where the target is read or called
        self.wanted: list[tuple[str, int]] = []
        self.seen: set[tuple[str, int]] = set()
        usage = slicer.usage(given)
        self.effects, self.touching = usage.effects, usage.touching
        self.affecting: dict[str, tuple[list[int], list[int]]] = {}  # all, and those that bind

    def gather(self, output: bool, extents: Extents) -> list[Statement]:
        extent = extents.get(self.target)
        inside = [i for i, s in enumerate(self.statements) if not extent or extent.holds(s)]
        if not inside:
            return []
        self.end = inside[-1] + 1
        self.wanted.append((self.target, self.end))
        self.settle()
        plain = [index for index in inside if is_plain(self.statements[index])]
        if output and extent and extent.is_nameless:
            self.take_all(plain)
        elif output and self.taken:
            self.take_readers(plain, extents)
        if self.taken:
            self.take_settings()
        return self.in_running_order()

    def in_running_order(self) -> list[Statement]:
        """That of the file, but for a statement that is needed above its place."""
        order: dict[int, None] = {}

        def place(index: int, above: frozenset[int]) -> None:
            if index not in order and index not in above:
                for earlier in sorted(self.taken[index]):
                    place(earlier, above | {index})
                order[index] = None

        for index in sorted(self.taken):
            place(index, frozenset())
        return [self.statements[index] for index in order]

    def settle(self) -> None:
        while self.wanted:
            name, position = want = self.wanted.pop()
            if want not in self.seen and name not in self.given:
                self.seen.add(want)
                self.need(name, position)

    def need(self, name: str, position: int) -> None:
        """Take what gives `name` its value at `position`."""
        if name not in self.affecting:
            names = name, *self.slicer.aliases.get(name, ())
            touching = {index for other in names for index in self.touching.get(other, ())}
            found = [index for index in sorted(touching) if self.affects(index, name)]
            binders = [i for i in found if name in self.effects[i].binds]
            self.affecting[name] = found, binders
        found, binders = self.affecting[name]
        before = self.taken.get(position, set())
        for rank in reversed(range(bisect_left(found, position))):
            index, statement = found[rank], self.statements[found[rank]]
            self.take(index)
            before.add(index)
            # An import may fail and `input()` always does, so an earlier binding is still needed.
            may_fail = statement.is_import or "input" in statement.now.calls
            # Cells are run in any order: a change above the first binding may be meant to follow.
            may_follow = name == self.target and binders[:1] == [index]
            is_reset = name in statement.always and not may_fail and not may_follow
            if is_reset or name in self.effects[index].reads:
                break  # if it reads the name, `take` has already asked for the earlier bindings
        if not bisect_left(binders, position) and not hasattr(builtins, name):
            # Nothing above binds the name: take the first statement below that does.
            below = [i for i in binders if i > position and name in self.statements[i].always]
            if below:
                self.take(below[0])
                before.add(below[0])

    def affects(self, index: int, name: str) -> bool:
        statement, effects = self.statements[index], self.effects[index]
        if name in self.slicer.modules:
            return name in statement.now.binds
        is_lent = name in effects.lends and name not in self.slicer.bodies
        through_alias = effects.changes & self.slicer.aliases.get(name, set())
        if not (name in effects.writes or is_lent or through_alias):
            return False
        if statement.is_definition:
            return name in statement.always
        if self.called and self.target in effects.calls:
            return False
        # Trying out an answer may leave traces in a shared list. They are not part of the code.
        if name in statement.now.writes or not effects.calls & self.answers:
            return True
        in_place = effects.calls & self.slicer.in_place
        return name == self.target and bool(name in effects.writes or in_place)

    def take(self, index: int) -> None:
        if index not in self.taken:
            self.taken[index] = set()
            self.wanted += [(name, index) for name in self.effects[index].reads]
            if self.called:
                self.wanted += [(name, self.end) for name in self.statements[index].later.reads]

    def take_all(self, plain: list[int]) -> None:
        for index in plain:
            if self.given.isdisjoint(self.statements[index].always):
                self.take(index)
        self.settle()

    def take_readers(self, plain: list[int], extents: Extents) -> None:
        own = [index for index in plain if index in self.taken]
        results = {*self.given, *(name for i in own for name in self.statements[i].now.writes)}
        start = min(own, default=0)
        asked = self.slicer.program.asked - {self.target}
        for index in plain:
            effects, statement = self.effects[index], self.statements[index]
            written = effects.writes & asked
            is_anothers = any(
                name not in extents or extents[name].holds(statement) for name in written
            )
            if index > start and effects.reads & results and not is_anothers:
                self.take(index)
                results |= effects.writes - self.slicer.modules
        self.settle()

    def take_settings(self) -> None:
        """Take what matters without sharing a name: `import *`, the recursion limit, seeds."""
        last, seeded = max(self.taken), set[str]()
        for index, statement in enumerate(self.statements):
            effects = self.effects[index]
            called = called_name(getattr(statement.node, "value", None))
            in_script = not self.called and index < last
            if called == "seed" and in_script:
                seeded |= effects.reads & self.slicer.modules
            is_draw = in_script and effects.reads & seeded and not effects.calls & self.answers
            if "*" in statement.always or called == "setrecursionlimit" or is_draw:
                self.take(index)
        self.settle()
