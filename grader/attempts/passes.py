"""The programs that have passed a series of checks, so that a class's alike answers are run once.

Checks and workers give the same results on every run, so the same code would pass again. Only
passes are kept: a failure is explained from the copy's own lines and names.
"""

import ast
import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from grader.attempts.attempt import CaseRun, Subject
from grader.attempts.calls import Model
from grader.attempts.driver.pytest_session import Case
from grader.attempts.loader import Goal
from grader.code.program import Statement
from grader.sandbox.worker.limits import Limits

Runs = dict[Case, CaseRun]


class Series(NamedTuple):
    """Some cases in the order in which they are run, each under its limits."""

    cases: tuple[tuple[Case, Limits], ...]
    salt: str


class _Needs(NamedTuple):
    """All that a series asked of a program."""

    goals: tuple[Goal, ...]
    trees: tuple[str, ...]
    sees_local_names: bool

    @classmethod
    def of(cls, runs: Runs) -> "_Needs":
        goals = {goal for run in runs.values() for goal in run.goals}
        trees = {name for run in runs.values() for name in run.trees}
        sees_local_names = any(run.sees_local_names for run in runs.values())
        return cls(tuple(sorted(goals, key=repr)), tuple(sorted(trees)), sees_local_names)


@dataclass(frozen=True)
class _Pass:
    runs: Runs
    confinement: str
    fallback: str


class KnownPasses:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.passes: dict[Series, dict[_Needs, dict[bytes, _Pass]]] = {}

    def find(self, series: Series, subject: Subject) -> Runs | None:
        """The runs that this program would have, if one like it has passed."""
        worker = subject.worker
        for needs, passes in self.passes.get(series, {}).items():
            code = self.fingerprint(needs, subject)
            if code and (found := passes.get(code)):
                if not worker.confinement:  # a result tells how its code was confined
                    worker.confinement, worker.fallback = found.confinement, found.fallback
                return found.runs
        return None

    def keep(self, series: Series, subject: Subject, runs: Runs) -> None:
        needs, worker = _Needs.of(runs), subject.worker
        if code := self.fingerprint(needs, subject):
            passes = self.passes.setdefault(series, {}).setdefault(needs, {})
            passes[code] = _Pass(runs, worker.confinement, worker.fallback)

    def fingerprint(self, needs: _Needs, subject: Subject) -> bytes | None:
        """Of the code that the series runs or reads. None if more than that could count."""
        loader = subject.loader
        if loader.too_slow or not subject.worker.is_clean:
            return None
        plans = [loader.plan(goal) for goal in needs.goals]
        if not all(plan.leaves_no_trace for plan in plans):
            return None
        ranks: dict[Statement, int] = {}  # one that two plans share is loaded once
        layouts = [
            (
                plan.nested,
                [(ranks.setdefault(s, len(ranks)), plan.role(s, goal)) for s in plan.statements],
            )
            for goal, plan in zip(needs.goals, plans, strict=True)
        ]
        by_name = needs.sees_local_names or any(s.passes_by_name for s in ranks)
        texts = [statement.dump if by_name else statement.shape for statement in ranks]
        trees = [
            ast.dump(loader.tree(name, self.model.program), include_attributes=True)
            for name in needs.trees
        ]
        return hashlib.sha256(repr((loader.bounded, layouts, texts, trees)).encode()).digest()
