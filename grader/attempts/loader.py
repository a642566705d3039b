"""What must be loaded into a worker before a name can be read or called."""

from dataclasses import dataclass
from functools import cached_property

from grader.code.names import Function
from grader.code.program import Program, Statement
from grader.code.slices import Slicer
from grader.code.trees import cut, with_function
from grader.sandbox.worker import libraries
from grader.sandbox.worker.protocol import INSIDE


@dataclass(frozen=True)
class Goal:
    name: str
    called: bool
    given: frozenset[str] = frozenset()  # the names that stand-ins replace
    output: bool = False  # for a script: with the statements that show its results
    adapted: bool = False  # it is run by a function of the check, as an SQL query is


@dataclass(frozen=True)
class Plan:
    statements: list[Statement]
    nested: bool

    @cached_property
    def libraries(self) -> tuple[str, ...]:
        return libraries.among({name for s in self.statements for name in s.modules})


class Loader:
    """`outers` gives the function in which each nested question is expected.

    With `bounded`, a value that grows out of all proportion stops the program.
    """

    def __init__(self, program: Program, outers: dict[str, str], *, bounded: bool = False) -> None:
        self.program, self.outers, self.bounded = program, outers, bounded
        self.slicer = Slicer(program)
        self.plans: dict[Goal, Plan] = {}
        self.too_slow: set[Statement] = set()  # top-level statements not worth trying again

    def path(self, name: str) -> list[Function]:
        return self.program.path(name, self.outers.get(name, ""))

    def plan(self, goal: Goal) -> Plan:
        if goal not in self.plans:
            self.plans[goal] = self.work_out(goal)
        return self.plans[goal]

    def work_out(self, goal: Goal) -> Plan:
        program, name = self.program, goal.name
        for given in sorted(goal.given):
            # Once the nested definition is gone, its name finds the stand-in.
            path = program.path(given, self.outers.get(given, ""))
            if path[1:] and (path[0].name not in goal.given or self.outers.get(name)):
                program = program.with_node(path[0], with_function(path[0], given, None))
        path = program.path(name, self.outers.get(name, ""))
        if path[1:]:
            file = next(s.file for s in program.statements if path[0] in s.inner)
            program = Program([*program.statements, Statement(cut(path), file)], program.asked)
            name = INSIDE
        slicer = self.slicer if program is self.program else Slicer(program)
        return Plan(slicer.needs(name, goal.called, goal.given, goal.output), nested=bool(path[1:]))
