import matplotlib.pyplot as plt
import numpy as np

# The data is invented. At the second counter, 120 travellers out of 400 do not wait.
ATTENTES_A = np.random.RandomState(1).exponential(4, 400)
ATTENTES_B = np.append(np.zeros(120), np.random.RandomState(3).exponential(4 / 0.7, 280))


def _repartition(waits):
    t = np.linspace(0, 16, 200)
    plt.figure(figsize=(3.4, 2.4))
    plt.step([-1, *np.sort(waits)], np.arange(401) / 400, "k-", where="post", linewidth=1)
    plt.plot(t, 1 - np.exp(-t / 4), "k--", linewidth=0.8)
    plt.axis([-1, 16, -0.02, 1])
    plt.xticks(range(0, 17, 4))
    plt.xlabel("attente (minutes)")
    plt.grid(linewidth=0.3)


def guichet_a():
    _repartition(ATTENTES_A)


def guichet_b():
    _repartition(ATTENTES_B)
