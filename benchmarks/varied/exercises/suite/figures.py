import matplotlib.pyplot as plt
from solution import DEBUT, terme

def termes():
    plt.plot([terme(k) for k in range(5)], "o")
    plt.title(f"$u_0 = {DEBUT}$")
