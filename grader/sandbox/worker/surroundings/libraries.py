"""The libraries that students import, made repeatable and fit to run without a screen."""

import contextlib
import importlib
import random
import sys
from collections.abc import Iterator
from typing import Any

from grader.sandbox.worker.surroundings import figures

# What to load, outside any limit, when code imports the key.
HEAVY = {
    "numpy": ("numpy", "numpy.random", "numpy.linalg"),
    "scipy": ("numpy.random", "scipy.special"),
    "scipy.stats": ("numpy.random", "scipy.stats"),
    "pandas": ("numpy.random", "pandas"),
    "matplotlib": ("numpy.random", "matplotlib.pyplot"),
    "pylab": ("numpy.random", "matplotlib.pyplot", "pylab"),
}
_ENTROPY = random.Random(0)  # what a generator gets when it asks for fresh entropy
_REAL_SEED = random.Random.seed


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
    """Make every draw repeatable, even from a generator that asks for fresh entropy.

    It holds for the whole process: anywhere but in a worker, call it under `own_draws`.
    """
    _ENTROPY.seed(number + 1)
    random.Random.seed = _repeatable_seed  # type: ignore[method-assign]
    random.seed = _repeatable_seed.__get__(random.random.__self__)  # type: ignore[attr-defined]
    random.seed(number)
    vars(random)["_urandom"] = _ENTROPY.randbytes  # behind `SystemRandom`
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.bit_generator.randbits = _ENTROPY.getrandbits
        numpy_random.seed(number)


class GeneratorState:
    """All that `seed` changes, as it is now."""

    def __init__(self) -> None:
        self.states = _ENTROPY.getstate(), random.getstate()
        self.seeders = random.Random.seed, random.seed
        self.urandom = vars(random)["_urandom"]
        numpy_random = sys.modules.get("numpy.random")
        self.numpy = numpy_random and (
            numpy_random.get_state(),
            numpy_random.bit_generator.randbits,
        )

    def restore(self) -> None:
        _ENTROPY.setstate(self.states[0])
        random.setstate(self.states[1])
        random.Random.seed, random.seed = self.seeders  # type: ignore[method-assign]
        vars(random)["_urandom"] = self.urandom
        numpy_random = sys.modules.get("numpy.random")
        if numpy_random and self.numpy:
            state, numpy_random.bit_generator.randbits = self.numpy
            numpy_random.set_state(state)
        elif numpy_random:  # it was loaded since: back to the system's entropy
            numpy_random.bit_generator.randbits = random.SystemRandom().getrandbits
            numpy_random.seed()


@contextlib.contextmanager
def own_draws() -> Iterator[None]:
    """Whatever is seeded or drawn meanwhile, the program's generators end as they began."""
    before = GeneratorState()
    try:
        yield
    finally:
        before.restore()


def _repeatable_seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    _REAL_SEED(self, _ENTROPY.getrandbits(64) if a is None else a, version)
