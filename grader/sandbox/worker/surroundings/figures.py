"""Real matplotlib figures, read into plain data: one dict for each set of axes."""

import sys
from typing import Any


class _Show:
    """Replaces `plt.show`. As on a screen, what is drawn afterwards goes to a new figure."""

    def __init__(self, pyplot: Any) -> None:
        self.pyplot = pyplot
        self.shown: list[Any] = []
        self.close = pyplot.close

    def __call__(self, *args: object, **kwargs: object) -> None:
        self.shown += [self.pyplot.figure(number) for number in self.pyplot.get_fignums()]
        self.close("all")


def prepare(pyplot: Any) -> None:
    if not isinstance(pyplot.show, _Show):
        pyplot.switch_backend("agg")
        pyplot.show = _Show(pyplot)
        pyplot.close = pyplot.show  # a figure that is closed was drawn all the same
        pyplot.pause = lambda interval: None
    if pylab := sys.modules.get("pylab"):
        vars(pylab)["show"] = pyplot.show


def take() -> list[Any]:
    """The figures drawn since the last call, which are closed."""
    show = getattr(sys.modules.get("matplotlib.pyplot"), "show", None)
    if not isinstance(show, _Show):
        return []
    show()
    drawn, show.shown = show.shown, []
    return drawn


def describe(drawn: list[Any]) -> list[dict[str, Any]]:
    return [_axes(axes) for figure in drawn for axes in figure.axes]


def _axes(axes: Any) -> dict[str, Any]:
    import numpy
    from matplotlib.collections import PathCollection
    from matplotlib.patches import Rectangle

    # The bars of one call of `bar` or `hist` share a group.
    groups = {id(bar): index for index, bars in enumerate(axes.containers) for bar in bars}
    return {
        "title": axes.get_title(),
        "xlabel": axes.get_xlabel(),
        "ylabel": axes.get_ylabel(),
        "lines": [
            {
                "x": numpy.array(line.get_xydata()[:, 0]),
                "y": numpy.array(line.get_xydata()[:, 1]),
                "style": line.get_linestyle(),
                "marker": str(line.get_marker()),
                "label": str(line.get_label()),
            }
            for line in axes.lines
        ],
        "points": [
            numpy.array(cloud.get_offsets())
            for cloud in axes.collections
            if isinstance(cloud, PathCollection)
        ],
        "bars": [
            {
                "x": float(bar.get_x()),
                "width": float(bar.get_width()),
                "height": float(bar.get_height()),
                "group": groups.get(id(bar), -1),
            }
            for bar in axes.patches
            if isinstance(bar, Rectangle)
        ],
    }
