"""What a function or a script does beside its value, against the reference's own."""

import contextlib
import math
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from grader.attempts.failure import Failure
from grader.attempts.fixtures import Answer, Run
from grader.checks.closeness import close
from grader.checks.output import numbers_in, prints_lines, prints_numbers
from grader.checks.plots import plots_bars, plots_curve, plots_points
from grader.checks.values import arguments
from grader.messages import Message

_SMOOTH = 50  # points; from there on, a student may choose other abscissas


def same_effect(answer: Answer, reference: Answer, inputs: Iterable[Any]) -> None:
    """Both leave their arguments in the same state."""
    for args in map(arguments, inputs):
        expected, obtained = reference.run(*args).args, answer.run(*args).args
        for own, wanted in zip(obtained, expected, strict=True):
            try:
                close(own, wanted, rel=1e-6)
            except Failure as failure:
                failure.reason = Message("checks.in_place")
                raise


def same_output(answer: Answer, reference: Answer, inputs: Iterable[Any] = ((),)) -> None:
    """The numbers that the reference prints are printed in order. If it has none, its lines."""
    for args in map(arguments, inputs):
        expected, run = reference.run(*args).output, answer.run(*args)
        if numbers := numbers_in(expected):
            prints_numbers(run, numbers)
        else:
            prints_lines(run, filter(str.strip, expected.splitlines()))


def same_figure(answer: Answer, reference: Answer, inputs: Iterable[Any] = ((),)) -> None:
    """Each curve, cloud and set of bars of the reference is drawn. Straight marks are left out."""
    for args in map(arguments, inputs):
        expected, run = reference.run(*args), answer.run(*args)
        for axes in expected.figures:
            for x, y in _curves(axes):
                _require_curve(run, x, y)
            if bars := axes["bars"]:
                middles = (bar["x"] + bar["width"] / 2 for bar in bars)
                plots_bars(run, middles, (bar["height"] for bar in bars))


def _curves(axes: dict[str, Any]) -> list[tuple[list[float], list[float]]]:
    """The abscissas and ordinates of each. Points that were drawn one at a time make one curve."""
    series = [(line["x"].tolist(), line["y"].tolist()) for line in axes["lines"]]
    series += [tuple(cloud.T.tolist()) for cloud in axes["points"]]
    curves = [(x, y) for x, y in series if len(x) > 2 and len(set(y)) > 1]
    singles = [(x[0], y[0]) for x, y in series if len(x) == 1]
    if len(singles) > 2:
        curves.append(([x for x, _ in singles], [y for _, y in singles]))
    return curves


def _require_curve(run: Run, x: list[float], y: list[float]) -> None:
    import numpy

    try:
        plots_points(run, x, y)
    except Failure:
        is_graph = all(a < b for a, b in pairwise(x)) and not all(float(a).is_integer() for a in x)
        if not is_graph or len(x) < _SMOOTH or not all(map(math.isfinite, y)):
            raise
        if numpy.allclose(y, numpy.interp(x, (x[0], x[-1]), (y[0], y[-1]))):
            with contextlib.suppress(Failure):  # two points make a straight line
                plots_points(run, (x[0], x[-1]), (y[0], y[-1]))
                return
        slack = 0.002 * (max(y) - min(y)) + float(numpy.abs(numpy.diff(y, 2)).max())

        def graph(at: float) -> float:
            return float(numpy.interp(at, x, y))

        plots_curve(run, graph, (x[0], x[-1]), abs=slack)
