"""Time a call beside its peer, and make a row of the table."""

import gc
import time
import tracemalloc
from collections.abc import Callable
from typing import Any, NamedTuple

from numba.core.event import install_timer

ENOUGH_SECONDS, MOST_RUNS = 3.0, 15


class Timing(NamedTuple):
    result: Any
    seconds: float
    compile_seconds: float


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


def timed(call: Callable[[], Any]) -> Timing:
    """The best of several runs, or the one run of slow work. Numba's compiling is timed apart."""
    compiling: list[float] = []
    times: list[float] = []
    while sum(times) < ENOUGH_SECONDS and len(times) < MOST_RUNS:
        gc.collect()
        before, start = sum(compiling), time.perf_counter()
        with install_timer("numba:compile", compiling.append):
            result = call()
        times.append(time.perf_counter() - start - (sum(compiling) - before))
    return Timing(result, min(times), sum(compiling))


def peak_memory(call: Callable[[], Any]) -> str:
    """The most that Python, NumPy and Numba allocate during a run of its own, the result included."""
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:,.0f} MB" if peak > 1e6 else "<1 MB"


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
        memory=peak_memory(ours),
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
