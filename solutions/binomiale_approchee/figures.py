import matplotlib.pyplot as plt
import numpy as np
from solution import binomiale_reponses, gauss_reponses, poisson_reponses


def comparaison():
    figure, axes = plt.subplots(1, 2, figsize=(7.5, 2.6), width_ratios=(2, 3))
    figure.subplots_adjust(0.06, 0.1, 0.99, 0.9, wspace=0.17)
    for ax, p, k in zip(axes, (0.02, 0.6), (np.arange(7), np.arange(18, 43)), strict=True):
        ax.bar(k, binomiale_reponses(50, p)[k], color="0.8")
        ax.plot(k, gauss_reponses(50, p)[k], "ko", markersize=4, fillstyle="none")
        ax.plot(k, poisson_reponses(50, p)[k], "kx", markersize=4)
        ax.set_title(f"p = {p}".replace(".", ","))
    return figure
