"""What must be loaded into a worker before a name can be read or called."""

import ast
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from grader.code.names import Function, Scope
from grader.code.passages import Extent, Extents, Passage, is_plain
from grader.code.program import Program, Statement
from grader.code.slices import Slicer
from grader.code.trees import cut_to_inner, placed, with_function
from grader.sandbox.worker.protocol import INSIDE
from grader.sandbox.worker.surroundings import libraries


@dataclass(frozen=True)
class Goal:
    name: str
    called: bool
    given: frozenset[str] = frozenset()  # the names that stand-ins replace
    output: bool = False  # for a script: with the statements that show its results
    adapted: bool = False  # it is run by a function of the check, as an SQL query is


class StatementRole(NamedTuple):
    """What a statement is to a goal."""

    is_vital: bool  # it computes the variable that is read, and so must succeed
    is_aside: bool  # it only shows results, and gets a smaller budget
    is_outside: bool  # it belongs to another script


@dataclass(frozen=True)
class Plan:
    statements: list[Statement]
    nested: bool
    extent: Extent | None = None  # of a script: what is run outside it shows nothing

    @cached_property
    def libraries(self) -> tuple[str, ...]:
        return libraries.among({name for s in self.statements for name in s.modules})

    @cached_property
    def leaves_no_trace(self) -> bool:
        return all(statement.leaves_no_trace for statement in self.statements)

    def role(self, statement: Statement, goal: Goal) -> StatementRole:
        extent, writes = self.extent, statement.now.writes
        is_outside = extent is not None and not extent.holds(statement)
        is_nameless = extent is not None and extent.is_nameless
        computes = bool(writes) if is_nameless else goal.name in writes
        return StatementRole(
            is_vital=not goal.called and computes and not is_outside,
            is_aside=not goal.called and not writes and goal.output and not is_nameless,
            is_outside=is_outside,
        )


class Loader:
    """`outers` gives the function in which each nested question is expected, and `extents`
    where a script is, if its name is not enough to tell.

    With `bounded`, a value that grows out of all proportion stops the program.
    """

    def __init__(
        self, program: Program, outers: dict[str, str], extents: Extents, *, bounded: bool = False
    ) -> None:
        self.program, self.outers, self.extents, self.bounded = program, outers, extents, bounded
        self.slicer = Slicer(program)
        self.plans: dict[Goal, Plan] = {}
        # The top-level statements that passed a limit, each with the names that had stand-ins.
        self.too_slow: set[tuple[Statement, frozenset[str]]] = set()

    def path(self, name: str) -> list[Scope]:
        return self.program.path(name, self.outers.get(name, ""))

    def tree(self, name: str, model: Program) -> ast.Module:
        """An answer with its imports and helpers, but no other question of the `model`."""
        path, others = self.path(name), model.asked - {name}
        goal = Goal(name, called=not model.is_variable(name), given=others, output=not path)
        nodes = [statement.node for statement in self.plan(goal).statements]
        return ast.Module([*nodes[:-1], path[-1]] if path[1:] else nodes, [])

    def plan(self, goal: Goal) -> Plan:
        if goal not in self.plans:
            self.plans[goal] = self.work_out(goal)
        return self.plans[goal]

    def is_worth_loading(self, statement: Statement, goal: Goal, plan: Plan) -> bool:
        """One that was too slow is not tried again, unless it is now part of the answer."""
        was_too_slow = (statement, goal.given) in self.too_slow
        return not was_too_slow or plan.role(statement, goal).is_vital

    def work_out(self, goal: Goal) -> Plan:
        program, name = self.program, goal.name
        for given in sorted(goal.given):
            # Once the nested definition is gone, its name finds the stand-in.
            path = program.path(given, self.outers.get(given, ""))
            if len(path) < 2 or not isinstance(path[0], Function):
                continue
            if path[0].name not in goal.given or self.outers.get(name):
                program = program.with_node(path[0], with_function(path[0], given, None))
        path = program.path(name, self.outers.get(name, ""))
        functions = [scope for scope in path if isinstance(scope, Function)]
        is_nested = len(functions) > 1
        if is_nested:
            file = next(s.file for s in program.statements if path[0] in s.inner)
            outer = Statement(cut_to_inner(functions), file)
            program = Program([*program.statements, outer], program.asked)
            name = INSIDE
        elif path[1:]:  # a method is reached through its class
            name = path[0].name
        extent = self.extents.get(name)
        if extent and extent.is_nameless:
            program = _with_value(program, name, extent)
        slicer = self.slicer if program is self.program else Slicer(program)
        needed = slicer.needs(
            name, goal.called, given=goal.given, output=goal.output, extents=self.extents
        )
        return Plan(needed, nested=is_nested, extent=extent)


def _with_value(program: Program, name: str, extent: Extent) -> Program:
    """A script with variables of its own ends by giving its result to the question's name."""
    statements = list(program.statements)
    if inside := [index for index, statement in enumerate(statements) if extent.holds(statement)]:
        line = statements[inside[-1]].node.lineno
        results = Passage([statements[i] for i in inside if is_plain(statements[i])]).results
        value = dict(enumerate(results)).get(extent.result or 0, "None")
        result = placed(ast.parse(f"{name} = {value}").body[0], line)
        statements.insert(inside[-1] + 1, Statement(result, extent.file))
    return Program(statements, program.asked)
