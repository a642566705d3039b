import matplotlib.pyplot as plt
import numpy as np


def moyennes():
    draws, k = np.random.RandomState(4), np.arange(1, 2001)
    samples = 3 + draws.standard_cauchy((3, 2000)), draws.gamma(3, 1, (3, 2000))
    figure, axes = plt.subplots(1, 2, figsize=(7.5, 2.5), sharey=True)
    figure.subplots_adjust(0.05, 0.18, 0.98, 0.9, wspace=0.08)
    for ax, name, rows in zip(axes, "AB", samples, strict=True):
        for row, color in zip(rows, ("0", "0.4", "0.65"), strict=True):
            ax.plot(k, np.cumsum(row) / k, color=color, linewidth=1)
        ax.set(title=name, xlabel="k", ylim=(-1, 7), yticks=range(-1, 8, 2))
        ax.set_xticks(range(0, 2001, 500))
    return figure
