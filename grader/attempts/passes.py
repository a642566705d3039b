"""The code that has passed each case, so that the alike answers of a class are run once.

Checks and workers give the same results on every run, so the same code would pass again. Only
passes are kept: a failure is explained from the copy's own lines and names.
"""

import ast
import hashlib
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from grader.attempts.attempt import CaseRun, Subject
from grader.attempts.driver.pytest_session import Case
from grader.attempts.loader import Goal, Loader
from grader.code.program import Program, Statement
from grader.sandbox.worker.limits import Limits


class Conditions(NamedTuple):
    """All that decides how a case ends, but for the code under test."""

    case: Case
    limits: Limits
    salt: str


class _Needs(NamedTuple):
    """What a case asked of a program: names to run, and answers whose code it read."""

    goals: tuple[Goal, ...]
    trees: tuple[str, ...]
    sees_local_names: bool

    @classmethod
    def of(cls, run: CaseRun) -> "_Needs":
        goals = sorted(run.goals, key=lambda goal: goal.name)
        return cls(tuple(goals), tuple(sorted(run.trees)), run.sees_local_names)


@dataclass(frozen=True)
class _Pass:
    run: CaseRun
    confinement: str
    fallback: str


class KnownPasses:
    """`model` is the solution, or without it the skeleton."""

    def __init__(self, model: Program) -> None:
        self.model = model
        self.passes: dict[Conditions, dict[_Needs, dict[bytes, _Pass]]] = {}
        # The cases of an attempt mostly ask the same of its program.
        self.fingerprint = lru_cache(maxsize=8)(self._fingerprint)

    def find(self, conditions: Conditions, subject: Subject) -> CaseRun | None:
        """The run that this program would have, if one like it has passed."""
        worker = subject.worker
        for needs, passes in self.passes.get(conditions, {}).items():
            code = self.fingerprint(needs, subject.loader)
            if code and (found := passes.get(code)):
                if not worker.confinement:  # a result tells how its code was confined
                    worker.confinement, worker.fallback = found.confinement, found.fallback
                return found.run
        return None

    def keep(self, conditions: Conditions, subject: Subject, run: CaseRun) -> None:
        needs, worker = _Needs.of(run), subject.worker
        if code := self.fingerprint(needs, subject.loader):
            passes = self.passes.setdefault(conditions, {}).setdefault(needs, {})
            passes[code] = _Pass(run, worker.confinement, worker.fallback)

    def _fingerprint(self, needs: _Needs, loader: Loader) -> bytes | None:
        """Of the code that a case runs or reads. None if that code may leave a trace."""
        plans = [loader.plan(goal) for goal in needs.goals]
        if not all(plan.leaves_no_trace for plan in plans):
            return None
        # Statements are numbered, since one that two plans share is loaded only once.
        ranks: dict[Statement, int] = {}
        layouts = []
        for goal, plan in zip(needs.goals, plans, strict=True):
            loaded = [
                (ranks.setdefault(s, len(ranks)), plan.role(s, goal)) for s in plan.statements
            ]
            layouts.append((plan.nested, loaded))
        by_name = needs.sees_local_names or any(statement.passes_by_name for statement in ranks)
        texts = [statement.dump if by_name else statement.shape for statement in ranks]
        trees = [
            ast.dump(loader.tree(name, self.model), include_attributes=True) for name in needs.trees
        ]
        return hashlib.sha256(repr((loader.bounded, layouts, texts, trees)).encode()).digest()
