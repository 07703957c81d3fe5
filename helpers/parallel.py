"""Run compiled work on several cores. A kernel must be compiled with nogil=True to gain from it."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from helpers.validation import require_at_least


def n_threads(n_jobs: int | None) -> int:
    """`n_jobs`, or for None or -1, the number of cores that this process may use."""
    if n_jobs is None or n_jobs == -1:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    require_at_least(1, n_jobs=n_jobs)
    return n_jobs


def in_threads[T, R](work: Callable[[T], R], jobs: Sequence[T], n_jobs: int | None) -> list[R]:
    """The result of each job, in order. Keep the jobs short: an interrupt waits for those under way."""
    if n_threads(n_jobs) == 1 or len(jobs) < 2:
        return [work(job) for job in jobs]
    with ThreadPoolExecutor(n_threads(n_jobs)) as pool:
        return list(pool.map(work, jobs))


def batches[T](items: Sequence[T], size: int) -> list[Sequence[T]]:
    """The items, `size` at a time."""
    return [items[start : start + size] for start in range(0, len(items), size)]
