import numpy as np
import pytest
from pytest import approx

import sensor_series as ss


@pytest.fixture(scope="module")
def readings():
    return np.array([1.0, 2.0, 4.0, 8.0, 10.0])


def test_moving_mean(readings):
    np.testing.assert_allclose(ss.moving_mean(readings), [7 / 3, 14 / 3, 22 / 3])


@pytest.mark.parametrize("window", [1, 2, 5])
def test_shape(readings, window):
    assert ss.moving_mean(readings, window=window).shape == (6 - window,)


@pytest.mark.parametrize("window", [0, 6])
def test_bad_window(readings, window):
    with pytest.raises(ValueError, match="^window"):
        ss.moving_mean(readings, window)


def test_rescale():
    result = ss.rescale([10, 15, 30])
    assert isinstance(result, np.ndarray)
    assert result == approx([0, 0.25, 1])


def test_flat_signal():
    assert np.array_equal(ss.rescale([4, 4]), np.zeros(2))


def test_summary(readings):
    assert ss.summary(readings) == approx({"mean": 5.0, "sd": 3.873}, abs=1e-3)
