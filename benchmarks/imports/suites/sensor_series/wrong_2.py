import numpy as np


def moving_mean(values, window=3):
    if not 1 <= window <= len(values):
        raise ValueError("window does not fit")
    return np.convolve(values, np.ones(window) / window, mode="valid")


def rescale(values):
    values = np.asarray(values, dtype=float)
    spread = values.max() - values.min()
    if spread == 0:
        return np.zeros_like(values)
    return (values - values.min()) / spread


def summary(values):
    return {"mean": np.mean(values), "sd": np.std(values)}
