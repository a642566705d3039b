import matplotlib.pyplot as plt
import numpy as np
from solution import PALIER, SEUIL, escalier_abonnes, evolution_abonnes


def _escalier(start, end, tick):
    x = np.linspace(0, end, 200)
    plt.figure(figsize=(3, 3))
    plt.plot(x, evolution_abonnes(x), "k-", linewidth=1.5)
    plt.plot(x, x, "k--", linewidth=0.7)
    plt.plot(*escalier_abonnes(start, 8), "k-", linewidth=0.7)
    plt.plot([start], [0], "ko", markersize=4, clip_on=False)
    plt.xticks(np.arange(0, end + 1, tick))
    plt.yticks(np.arange(0, end + 1, tick))
    plt.axis([0, end, 0, end])
    plt.grid(linewidth=0.3)


def declin():
    _escalier(SEUIL - 0.25, SEUIL + 1, 1)


def essor():
    _escalier(SEUIL + 0.25, PALIER + 2, 2)
