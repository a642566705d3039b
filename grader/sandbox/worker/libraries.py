"""The libraries that students import, made repeatable and fit to run without a screen."""

import contextlib
import importlib
import random
import sys
from functools import cache
from typing import Any

from grader.sandbox.worker import figures

# What to load, outside any limit, when code imports the key.
HEAVY = {
    "numpy": ("numpy", "numpy.random", "numpy.linalg"),
    "scipy": ("numpy.random", "scipy.special"),
    "scipy.stats": ("numpy.random", "scipy.stats"),
    "pandas": ("numpy.random", "pandas"),
    "matplotlib": ("numpy.random", "matplotlib.pyplot"),
    "pylab": ("numpy.random", "matplotlib.pyplot", "pylab"),
}


def among(modules: set[str]) -> tuple[str, ...]:
    """The slow libraries among these imports."""
    needed = (
        names for key, names in HEAVY.items() if any(f"{m}.".startswith(f"{key}.") for m in modules)
    )
    return tuple(dict.fromkeys(name for names in needed for name in names))


def load(names: tuple[str, ...]) -> None:
    for name in names:
        importlib.import_module(name)
    if linalg := sys.modules.get("numpy.linalg"):
        # The official programme lists `al.rank`, which NumPy calls `matrix_rank`.
        vars(linalg).setdefault("rank", linalg.matrix_rank)
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        figures.prepare(pyplot)


def seed(number: int) -> None:
    """Make every draw repeatable, even from a generator that asks for fresh entropy."""
    entropy = _entropy()
    entropy.seed(number + 1)
    random.seed(number)
    if numpy_random := sys.modules.get("numpy.random"):
        with contextlib.suppress(AttributeError):
            numpy_random.bit_generator.randbits = entropy.getrandbits
        numpy_random.seed(number)


def draws() -> tuple[Any, Any, Any]:
    """The state of every generator that `seed` sets."""
    numpy_random = sys.modules.get("numpy.random")
    return _entropy().getstate(), random.getstate(), numpy_random and numpy_random.get_state()


def resume(state: tuple[Any, Any, Any]) -> None:
    _entropy().setstate(state[0])
    random.setstate(state[1])
    if state[2]:
        sys.modules["numpy.random"].set_state(state[2])


@cache
def _entropy() -> random.Random:
    entropy, real_seed = random.Random(0), random.Random.seed

    def repeatable(self: random.Random, a: Any = None, version: int = 2) -> None:
        real_seed(self, entropy.getrandbits(64) if a is None else a, version)

    random.Random.seed = repeatable  # type: ignore[method-assign]
    random.seed = repeatable.__get__(random.random.__self__)  # type: ignore[attr-defined]
    return entropy
