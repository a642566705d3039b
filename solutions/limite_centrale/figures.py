import matplotlib.pyplot as plt
import numpy as np


def histogrammes():
    """The law of the standardised sum does not depend on the bounds of the masses."""
    x = np.linspace(-3.5, 3.5, 100)
    edges = np.arange(-24, 25) * 3**0.5 / 12
    figure, axes = plt.subplots(1, 3, figsize=(7.5, 2.2), sharey=True)
    figure.subplots_adjust(0.05, 0.12, 0.99, 0.88, wspace=0.06)
    for ax, name, n in zip(axes, "ABC", (2, 30, 1), strict=True):
        sums = (np.random.random((100_000, n)).sum(axis=1) - n / 2) / (n / 12) ** 0.5
        heights, _ = np.histogram(sums, edges, density=True)
        ax.stairs(heights, edges, fill=True, color="0.72")
        ax.plot(x, np.exp(-(x**2) / 2) / (2 * np.pi) ** 0.5, "k-", linewidth=1)
        ax.set(title=name, xticks=range(-3, 4), yticks=[0, 0.2, 0.4])
    return figure
