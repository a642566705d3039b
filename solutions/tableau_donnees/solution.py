import numpy as np
import matplotlib.pyplot as plt
import pandas as pd


def charger_annonces():
    table = pd.read_csv("annonces.csv")  # blank
    table["prix_m2"] = table["loyer"] / table["surface"]  # blank
    return table


seuil_loyer_atypique = 905  # blank


def annonces_atypiques(table):
    x = table["loyer"]
    resume = x.describe()
    Q1, Q3 = resume["25%"], resume["75%"]
    bas = Q1 - 1.5 * (Q3 - Q1)  # blank
    haut = Q3 + 1.5 * (Q3 - Q1)  # blank
    return table[(x < bas) | (x > haut)]  # blank(2)


def tracer_nuage_loyers(table):
    x, y = table["surface"], table["loyer"]
    a, b = np.polyfit(x, y, 1)  # blank
    bornes = np.array([np.min(x), np.max(x)])
    plt.plot(x, y, "o")  # blank: x, y, "o"
    plt.plot(bornes, a * bornes + b)  # blank: a * bornes + b
    plt.show()


def meilleure_annonce(table, q):
    t = table[table["quartier"] == q]
    a, b = np.polyfit(t["surface"], t["loyer"], 1)
    surcouts = np.array(t["loyer"] - a * t["surface"] - b)
    p = 0
    for i in range(len(surcouts)):
        if surcouts[i] < surcouts[p]:
            p = i
    return np.array(t["ref"])[p]
