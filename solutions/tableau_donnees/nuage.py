import matplotlib.pyplot as plt
from solution import charger_annonces, tracer_nuage_loyers


def nuage():
    plt.figure(figsize=(4.5, 2.8))
    plt.xlabel("surface")
    plt.ylabel("loyer")
    tracer_nuage_loyers(charger_annonces())
