import matplotlib.pyplot as plt
import numpy as np


def _portrait(rate, starts):
    """The exact solutions: E + p exp(rate t) (1, 1) + q exp(-3t) (1, -1), for each (p, q)."""

    def point(p, q, t):
        along, across = p * np.exp(rate * t), q * np.exp(-3 * t)
        return 3 + along + across, 2 + along - across

    plt.figure(figsize=(3.2, 2.5))
    arrow = {"arrowstyle": "-|>", "color": "black", "linewidth": 0.5}
    for p, q in starts:
        plt.plot(*point(p, q, np.linspace(-6, 6, 1200)), "k-", linewidth=0.7)
        plt.annotate("", point(p, q, 0.02), point(p, q, 0), arrowprops=arrow)
    plt.plot([3], [2], "ko", markersize=4)
    plt.axis([0, 6, 0, 4])
    plt.gca().set_aspect("equal")
    plt.xlabel("$x$")
    plt.ylabel("$y$", rotation=0)


def _starts(pairs):
    signed = [(i * p, j * q) for p, q in pairs for i in (1, -1) for j in (1, -1)]
    return [(1.3, 0), (-1.3, 0), (0, 1.2), (0, -1.2), *signed]


def portrait_p():
    _portrait(-1, _starts([(0.5, 1.0), (1.1, 0.55)]))


def portrait_q():
    _portrait(1, _starts([(0.4, 0.8), (0.9, 0.6)]))
