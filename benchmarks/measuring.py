"""Time a call beside its peer, and make a row of the table."""

import gc
import threading
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import psutil
from numba.core.event import install_timer

MOST_RUNS = 15
SLOW = 4.0  # seconds. Slower work is not run again just to trace its memory


class Timing(NamedTuple):
    result: Any
    seconds: float
    compile_seconds: float
    growth: int  # in the memory that the process holds, in bytes


class Row(NamedTuple):
    work: str
    quality: str
    time: str = ""
    peer: str = ""
    peer_quality: str = ""
    peer_time: str = ""
    speed_up: str = ""
    memory: str = ""
    compiling: str = ""
    target: str = ""


def timed(call: Callable[[], Any], enough_seconds: float = 2.0) -> Timing:
    """The best of several runs, or the one run of slow work. Numba's compiling is timed apart."""
    compiling: list[float] = []
    times: list[float] = []
    growth = 0
    while sum(times) < enough_seconds and len(times) < MOST_RUNS:
        gc.collect()
        before = sum(compiling)
        with install_timer("numba:compile", compiling.append), resident_memory() as sizes:
            start = time.perf_counter()
            result = call()
            elapsed = time.perf_counter() - start
        times.append(elapsed - (sum(compiling) - before))
        growth = max(growth, max(sizes) - sizes[0])
    return Timing(result, min(times), sum(compiling), growth)


@contextmanager
def resident_memory() -> Iterator[list[int]]:
    """The size of the process, sampled five times a second while the block runs."""
    process, done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def sample() -> None:
        while not done.wait(0.2):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=sample, daemon=True).start()
    try:
        yield sizes
    finally:
        done.set()


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f} MB" if size > 1e6 else "<1 MB"


def peak_bytes(call: Callable[[], Any]) -> int:
    """The most that Python, NumPy and Numba allocate during a run of its own, the result included."""
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def percent(share: float) -> str:
    return f"{100 * share:.2f}"


def compare(
    work: str,
    ours: Callable[[], Any],
    peers: dict[str, Callable[[], Any]],
    quality: Callable[[Any], str],
    target: str = "",
    peer_quality: Callable[[Any], str] | None = None,
) -> list[Row]:
    """A row for each peer, or one row if there is none."""
    mine = timed(ours)
    compiling = duration(mine.compile_seconds) if mine.compile_seconds else ""
    row = Row(
        work,
        quality(mine.result),
        duration(mine.seconds),
        memory=megabytes(peak_bytes(ours)) if mine.seconds < SLOW else "+" + megabytes(mine.growth),
        compiling=compiling,
        target=target,
    )
    rows: list[Row] = []
    for name, call in peers.items():
        theirs = timed(call)
        ratio = theirs.seconds / mine.seconds
        rows.append(
            (Row("", "") if rows else row)._replace(
                peer=name,
                peer_quality=(peer_quality or quality)(theirs.result),
                peer_time=duration(theirs.seconds),
                speed_up=f"{ratio:.1f}x" if ratio < 100 else f"{ratio:,.0f}x",
            )
        )
    return rows or [row]
