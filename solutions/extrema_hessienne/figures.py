import matplotlib.pyplot as plt
import numpy as np
from solution import CREUX, LIEN, gradient_four


def descentes():
    x, y = np.meshgrid(np.linspace(-2, CREUX + 1, 90), np.linspace(-2, CREUX + 1, 90))
    z = 3 * x**4 - 4 * (CREUX - 1) * x**3 - 6 * CREUX * x**2 + LIEN * (y - x) ** 2
    levels = [*np.linspace(z.min(), 0, 7)[1:-1], -2.5, 0, 10, 25, 50]
    figure, axes = plt.subplots(figsize=(3.2, 3))
    axes.contour(x, y, z, sorted(levels), colors="0.6", linewidths=0.6, linestyles="solid")
    for start in (-1, 1):
        path = [np.array([start, 0])]
        for _ in range(500):
            path.append(path[-1] - 0.005 * np.array(gradient_four(*path[-1])))
        axes.plot(*np.transpose(path), "k-")
    for name, a in {"A": -1, "O": 0, "B": CREUX}.items():
        axes.plot(a, a, "ko", markersize=4)
        axes.text(a + 0.12, a, name, style="italic")
    return figure
