"""Helpers that exercise authors import in their checks. docs/checks.md describes each."""

from grader.attempts.failure import Failure, Picture
from grader.checks.agreement import agrees
from grader.checks.closeness import close, is_close
from grader.checks.constructs import avoids, uses
from grader.checks.growth import grows_at_most
from grader.checks.likeness import same_effect, same_figure, same_output
from grader.checks.output import numbers_in, prints_lines, prints_numbers
from grader.checks.plots import plots_bars, plots_curve, plots_histogram, plots_points
from grader.checks.short import short_answer
from grader.checks.simulations.continuous import continuous_law, joint_law
from grader.checks.simulations.discrete import discrete_law
from grader.checks.simulations.estimators import estimates, frequency
from grader.checks.simulations.two_samples import same_law
from grader.checks.sql import same_rows, same_tables

__all__ = [
    "Failure",
    "Picture",
    "agrees",
    "avoids",
    "close",
    "continuous_law",
    "discrete_law",
    "estimates",
    "frequency",
    "grows_at_most",
    "is_close",
    "joint_law",
    "numbers_in",
    "plots_bars",
    "plots_curve",
    "plots_histogram",
    "plots_points",
    "prints_lines",
    "prints_numbers",
    "same_effect",
    "same_figure",
    "same_law",
    "same_output",
    "same_rows",
    "same_tables",
    "short_answer",
    "uses",
]
