"""The time and the entropy that a copy sees, which are the same on every run.

The clock advances with steps and with `sleep`, and by a second between calls (`Handler.elapsed`).
Only the copy's own `import` finds these modules. Libraries keep the real ones.
"""

import builtins
import random
from collections.abc import Callable
from types import ModuleType
from typing import Any

_EPOCH = 1_800_000_000
_READING = 1.234e-6  # seconds; two readings are never the same
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time")


class Clock:
    """`elapsed` gives the time since `start`."""

    def __init__(self, seed: int, elapsed: Callable[[], float]) -> None:
        self.seed, self.elapsed = seed, elapsed
        self.start = self.last = _EPOCH + seed % 10**6 + 0.5
        self.modules: dict[str, ModuleType] = {}

    def now(self) -> float:
        self.last = max(self.last + _READING, self.start + self.elapsed())
        return self.last

    def importer(self, name: str, *args: Any, **kwargs: Any) -> ModuleType:
        module = builtins.__import__(name, *args, **kwargs)
        own = module.__name__
        if own not in ("time", "datetime", "os", "secrets"):
            return module
        if own not in self.modules:
            self.modules[own] = ModuleType(own)
            vars(self.modules[own]).update(vars(module), **self.replacements(module))
        return self.modules[own]

    def replacements(self, module: ModuleType) -> dict[str, Any]:
        entropy = random.Random(self.seed)
        match module.__name__:
            case "time":
                nanoseconds = {f"{name}_ns": lambda: int(self.now() * 1e9) for name in _CLOCKS}
                return {
                    **dict.fromkeys(_CLOCKS, self.now),
                    **nanoseconds,
                    "gmtime": lambda seconds=None: module.gmtime(seconds or self.now()),
                    "localtime": lambda seconds=None: module.gmtime(seconds or self.now()),
                }
            case "datetime":
                return {"datetime": self.steady_datetime(module)}
            case "os":
                return {"urandom": entropy.randbytes, "getpid": lambda: 1 + self.seed % 30_000}
        return {
            "randbits": entropy.getrandbits,
            "randbelow": entropy.randrange,
            "choice": entropy.choice,
            "token_bytes": lambda size=32: entropy.randbytes(size),
        }

    def steady_datetime(self, module: Any) -> type:
        def now(kind: Any, tz: Any = None) -> Any:
            moment = kind.fromtimestamp(self.now(), tz or module.UTC)
            return moment if tz else moment.replace(tzinfo=None)

        readers = dict.fromkeys(("now", "utcnow", "today"), classmethod(now))
        return type("datetime", (module.datetime,), readers)
