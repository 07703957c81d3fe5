"""How each public call's time and memory grow, from a lesson's amount of input to ten times that.

Each module here is named after a package of helpers. Its `calls(scale)` prepares input of that scale, 1 or
10, and gives the calls by name. `python -m benchmarks.growth text` prints one package's figures.
"""

import gc
import pkgutil
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import NamedTuple

from benchmarks.measuring import Row, duration, megabytes, peak_bytes, timed

type Calls = dict[str, Callable[[], object]]

NOISE_SECONDS, NOISE_BYTES = 1e-3, 1e6  # a ratio of two figures below these says nothing


class Growth(NamedTuple):
    call: str
    seconds: float  # on the larger input
    peak: int
    time_ratio: float
    memory_ratio: float

    def __str__(self) -> str:
        time, memory = duration(self.seconds), megabytes(self.peak)
        return f"{self.call:<44}{time:>9} {self.time_ratio:5.1f}x {memory:>9} {self.memory_ratio:5.1f}x"


def measure(package: str) -> Iterator[Growth]:
    small, large = map(import_module(f"{__name__}.{package}").calls, (1, 10))
    gc.freeze()  # or every run would wait for the collector to go through all the input
    for name in small:
        # The collector's passes over a large result would hide how the call's own work grows.
        gc.disable()
        before, after = (timed(calls[name], enough_seconds=0.2).seconds for calls in (small, large))
        gc.enable()
        low, high = (peak_bytes(calls[name]) for calls in (small, large))
        yield Growth(name, after, high, after / max(before, NOISE_SECONDS), high / max(low, NOISE_BYTES))
    gc.unfreeze()


def rows() -> Iterator[Row]:
    for package in sorted(module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"):
        found = list(measure(package))
        time, memory = max(found, key=lambda g: g.time_ratio), max(found, key=lambda g: g.memory_ratio)
        yield Row(
            f"{len(found)} calls of {package}, on ten times the input",
            f"At worst {time.time_ratio:.0f}x the time ({time.call}), "
            f"and {memory.memory_ratio:.0f}x the memory ({memory.call})",
            duration(sum(growth.seconds for growth in found)),
            memory=megabytes(max(growth.peak for growth in found)),
        )
