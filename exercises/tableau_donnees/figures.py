from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd

QUARTIERS = ["centre", "gare", "campus"]


def _boites(values):
    table = pd.read_csv(Path(__file__).with_name("annonces.csv"))
    plt.figure(figsize=(3.2, 2.4))
    groups = [values(table[table["quartier"] == name]) for name in QUARTIERS]
    plt.boxplot(groups, widths=0.5, medianprops={"color": "black", "linewidth": 1.8})
    plt.xticks([1, 2, 3], QUARTIERS)
    plt.grid(axis="y", linewidth=0.3)


def boites_loyers():
    _boites(lambda table: table["loyer"])


def boites_prix():
    _boites(lambda table: table["loyer"] / table["surface"])
