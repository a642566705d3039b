import matplotlib.pyplot as plt
import numpy as np
from solution import RETARD, intervalle_minimum_navette, intervalle_moyenne_navette


def intervalles():
    """The same intervals miss θ whatever the mean delay, which only sets the scale."""
    samples = 30 + RETARD * np.random.RandomState(1).exponential(1, (40, 20))
    figure, axes = plt.subplots(1, 2, figsize=(7.5, 2.6), sharey=True)
    figure.subplots_adjust(0.05, 0.18, 0.99, 0.9, wspace=0.06)
    methods = intervalle_minimum_navette, intervalle_moyenne_navette
    for ax, name, method in zip(axes, "AB", methods, strict=True):
        low, high = np.transpose([method(sample, 0.1) for sample in samples])
        colors = np.where((low <= 30) & (high >= 30), "0.65", "0").tolist()
        ax.vlines(range(1, 41), low, high, colors=colors, linewidth=2.5)
        ax.axhline(30, color="black", linewidth=0.5)
        ax.set(title=name, xlabel="numéro de l'échantillon", xticks=[1, 20, 40])
    return figure
