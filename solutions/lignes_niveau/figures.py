import matplotlib.pyplot as plt
import numpy as np
from solution import BASE, COEF, altitude


def carte():
    x, y = np.meshgrid(np.linspace(-2.3, 2.4, 142), np.linspace(-1.5, 2.1, 109))
    figure, axes = plt.subplots(figsize=(5.2, 3.9))
    figure.subplots_adjust(0.09, 0.11, 0.99, 0.99)
    axes.contour(x, y, altitude(x, y), range(BASE + 4), colors="black", linewidths=0.6)
    box = {"facecolor": "white", "edgecolor": "none", "pad": 0.5}
    # Levels are named north and south of the summit in turn, then on the western slope.
    places = [(1, (1 + (-1) ** c * (BASE + 2 - c) ** 0.5) / COEF) for c in range(BASE + 2)]
    for a, b in [*places, (-(3**0.5), -(3**0.5) / COEF), (-2, -2 / COEF)]:
        axes.text(a, b, round(altitude(a, b)), size=8, ha="center", va="center", bbox=box)
    for name, a in {"S": 1, "C": -1, "O": 0, "A": 3**0.5}.items():
        axes.plot(a, a / COEF, "ko", markersize=4)
        axes.text(a - 0.04, a / COEF + 0.08, name, ha="center", style="italic", bbox=box)
    axes.set(aspect="equal", xlabel="x", ylabel="y", xticks=range(-2, 3), yticks=range(-1, 3))
    return figure
