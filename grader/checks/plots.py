"""What a call drew, read from real matplotlib figures."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

from grader.attempts.failure import Failure, Picture
from grader.attempts.fixtures import Run
from grader.checks.closeness import is_close
from grader.checks.values import elements, number_text, real
from grader.messages import Message

Point = tuple[float, float]
Bar = tuple[float, float, float]  # left edge, width, height
_REL, _ABS = 1e-6, 1e-9
_ROWS = 8
_SMOOTH = 10  # the fewest points that make a curve


def plots_points(
    run: Run,
    x: Iterable[float] | None,
    y: Iterable[float],
    *,
    rel: float = _REL,
    abs: float = _ABS,
) -> None:
    """These points are drawn, joined or not, in any order. With `x=None`, any abscissas do."""
    heights = [float(value) for value in y]
    series = _series(run)
    wanted = list(zip(range(len(heights)) if x is None else map(float, x), heights, strict=True))
    candidates = [sorted(points) for points in series]
    if x is None:
        candidates = [[(i, b) for i, (_, b) in enumerate(points)] for points in series]
    _require_among(candidates, sorted(wanted), "points", rel, abs)


def plots_curve(
    run: Run,
    function: Callable[[float], float],
    between: tuple[float, float],
    *,
    rel: float = _REL,
    abs: float = _ABS,
) -> None:
    """The graph of `function` is drawn over this interval, through ten points or more."""

    def wrong(points: list[Point]) -> list[int]:
        return _wrong_places(points, graph(points), rel, abs)

    def graph(points: list[Point]) -> list[Point]:
        return [(x, _value(function, x)) for x, _ in points]

    def covers(points: list[Point]) -> bool:
        # `np.arange` stops one step short of its bound.
        margin = 1.001 * (high - low) / _SMOOTH
        xs = [low, *(x for x, _ in points if low <= x <= high), high]
        return len(points) >= _SMOOTH and all(b - a <= 1.2 * margin for a, b in pairwise(xs))

    low, high = between
    series = [sorted(points) for points in _series(run)]
    points = min(series, key=lambda points: (len(wrong(points)) / len(points), not covers(points)))
    if any(covers(other) and not wrong(other) for other in series):
        return
    if errors := wrong(points):
        table = _table(points, graph(points), errors[0])
        raise Failure(Message("checks.off_curve"), picture=table, behaviour=points)
    ends = {
        "first": number_text(points[0][0]),
        "last": number_text(points[-1][0]),
        "count": len(points),
    }
    reason = Message("checks.interval", low=number_text(low), high=number_text(high), **ends)
    raise Failure(reason, behaviour=points)


def plots_bars(
    run: Run,
    x: Iterable[float],
    heights: Iterable[float],
    *,
    rel: float = _REL,
    abs: float = _ABS,
) -> None:
    """Bars of these heights stand at these abscissas. Those of height 0 may be left out."""
    wanted = sorted((float(a), float(b)) for a, b in zip(x, heights, strict=True) if b)
    candidates = [
        [(left + share * width, height) for left, width, height in bars if height]
        for bars in _bars(run)
        for share in (0.5, 0)
    ]
    _require_among(candidates, wanted, "bars", rel, abs)


def plots_histogram(
    run: Run,
    data: Iterable[float],
    *,
    density: bool | None = None,
    bins: int | Sequence[float] | None = None,
) -> None:
    """The histogram of `data` is drawn. What is left as None is the student's choice."""
    values, failures = [float(value) for value in data], []
    for bars in _bars(run):
        failures.append(_histogram_failure(bars, values, density, bins))
        if failures[-1] is None:
            return
    raise next(filter(None, failures))


def _histogram_failure(
    bars: list[Bar], values: list[float], density: bool | None, bins: Any
) -> Failure | None:
    import numpy

    drawn = [(left + width / 2, height) for left, width, height in bars]
    edges = _class_edges([middle for middle, _ in drawn], [width for _, width, _ in bars])
    if not all(a < b for a, b in pairwise(edges)):
        return Failure(Message("checks.not_histogram"), behaviour=drawn)
    asked = elements(bins)
    has_asked_classes = is_close(edges, asked, rel=_REL, abs=_ABS) if asked else len(bars) == bins
    if bins is not None and not has_asked_classes:
        ends = {"first": number_text(edges[0]), "last": number_text(edges[-1]), "count": len(bars)}
        return Failure(Message("checks.classes", **ends), behaviour=edges)
    # The edges are rebuilt from the bars, so a value on an edge may have gone either way.
    tiny = 1e-9 * (edges[-1] - edges[0])
    ordered, widths = numpy.sort(values), numpy.diff(edges)
    least, most = (numpy.searchsorted(ordered, numpy.add(edges, side * tiny)) for side in (-1, 1))
    total = int(most[-1] - least[0])
    heights = numpy.array([height for _, height in drawn])

    def fits(counts: Any) -> bool:
        cumulated = least[0] + numpy.cumsum([0, *counts])
        is_whole = asked is not None or total >= 0.9 * len(values)
        within = numpy.all((least - 1e-3 <= cumulated) & (cumulated <= most + 1e-3))
        return bool(total and is_whole and within and abs(sum(counts) - total) < 1e-3)

    shows_counts, shows_density = fits(heights), fits(heights * widths * total)
    if not (shows_counts or shows_density):
        return Failure(Message("checks.not_histogram"), behaviour=drawn)
    if density is None or (shows_density if density else shows_counts):
        return None
    return Failure(Message("checks.density" if density else "checks.counts"), behaviour="scale")


def _class_edges(middles: list[float], widths: list[float]) -> list[float]:
    """With `rwidth`, bars are narrower than their classes, all by the same share."""
    share = 1.0
    if len(middles) > 1:
        share = (widths[0] + widths[1]) / 2 / (middles[1] - middles[0] or 1)
    halves = [width / 2 / (share or 1) for width in widths]
    lefts = [middle - half for middle, half in zip(middles, halves, strict=True)]
    return [*lefts, middles[-1] + halves[-1]]


def _value(function: Callable[[float], float], x: float) -> float:
    try:
        y = real(function(x))
    except (ArithmeticError, ValueError):
        return math.nan
    return math.nan if y is None else y


def _axes(run: Run) -> list[dict[str, Any]]:
    if not any(axes["lines"] or axes["points"] or axes["bars"] for axes in run.figures):
        raise Failure(Message("checks.no_figure"), behaviour="no figure")
    return run.figures


def _series(run: Run) -> list[list[Point]]:
    """Each line and each cloud, and the points that were drawn one or two at a time."""
    found: list[list[Point]] = []
    for axes in _axes(run):
        drawn = [zip(line["x"].tolist(), line["y"].tolist(), strict=True) for line in axes["lines"]]
        drawn += [cloud.tolist() for cloud in axes["points"]]
        series = [[(x, y) for x, y in points if math.isfinite(x + y)] for points in drawn]
        singles = [points[0] for points in series if len(points) == 1]
        segments = [point for points in series if len(points) == 2 for point in points]
        found += filter(None, [*series, singles, list(dict.fromkeys(segments))])
    if not found:
        raise Failure(Message("checks.no_curve"), behaviour="no curve")
    return found


def _bars(run: Run) -> list[list[Bar]]:
    """All the bars of each set of axes, then those of each call of `bar` or `hist` in it."""
    found: list[list[Bar]] = []
    for axes in _axes(run):
        groups: dict[int, list[Bar]] = {}
        for bar in axes["bars"]:
            groups.setdefault(bar["group"], []).append((bar["x"], bar["width"], bar["height"]))
        if len(groups) > 1:
            found.append(sorted(bar for group in groups.values() for bar in group))
        found += map(sorted, sorted(groups.values(), key=len, reverse=True))
    if not found:
        raise Failure(Message("checks.no_bars"), behaviour="no bars")
    return found


def _require_among(
    candidates: list[list[Point]], wanted: list[Point], kind: str, rel: float, abs: float
) -> None:
    points = min(candidates, key=lambda points: len(_wrong_places(points, wanted, rel, abs)))
    if errors := _wrong_places(points, wanted, rel, abs):
        reason = Message(f"checks.{kind}_differ")
        if len(points) != len(wanted):
            reason = Message(f"checks.{kind}_count", count=len(points), expected=len(wanted))
        elif is_close(sorted((y, x) for x, y in points), wanted, rel=rel, abs=abs):
            reason = Message("checks.swapped")
        raise Failure(reason, picture=_table(points, wanted, errors[0]), behaviour=points)


def _wrong_places(points: list[Point], wanted: list[Point], rel: float, abs: float) -> list[int]:
    """The indices at which they differ, then those that only the longer one has."""
    pairs = enumerate(zip(points, wanted, strict=False))
    different = [i for i, (a, b) in pairs if not is_close(a, b, rel=rel, abs=abs)]
    shorter, longer = sorted([len(points), len(wanted)])
    return [*different, *range(shorter, longer)]


def _table(points: list[Point], wanted: list[Point], marked: int) -> Picture:
    def cell(series: list[Point], index: int) -> str:
        return "({:.6g}, {:.6g})".format(*series[index]) if index < len(series) else "-"

    first = max(0, marked - 2)
    indices = range(first, min(first + _ROWS, max(len(points), len(wanted))))
    rows = [[cell(wanted, index), cell(points, index)] for index in indices]
    return Picture([["solution", "figure"], *rows], [(1 + marked - first, 1)])
