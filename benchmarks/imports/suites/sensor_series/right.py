import statistics

import numpy


def _floats(values):
    return [float(v) for v in values]


def moving_mean(values, window=3):
    data = _floats(values)
    if window < 1 or window > len(data):
        raise ValueError(f"window {window} is out of range")
    return numpy.array([statistics.fmean(data[i:i + window]) for i in range(len(data) - window + 1)])


def rescale(values):
    low, high = min(values), max(values)
    return numpy.array([(v - low) / ((high - low) or 1) for v in _floats(values)])


def summary(values):
    data = _floats(values)
    return dict(sd=statistics.stdev(data), mean=statistics.fmean(data))
