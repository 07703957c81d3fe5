"""Time a lesson from a fresh kernel to its last cell."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.measuring import Row, duration
from helpers.course.workspace import lessons


def notebook_rows(lesson: str, target: str) -> list[Row]:
    """A student's first run, which copies corpora, trains components and compiles; then a later one."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(next(path for path in lessons() if path.name.startswith(lesson)), folder)
        caches = {name: str(Path(folder, name)) for name in ("WORKBOOK_CACHE", "NUMBA_CACHE_DIR")}
        runs = {f"Notebook {lesson}, {run} run": _run(copy, caches) for run in ("first", "later")}
    return [
        Row(name, "", duration(s), memory=f"{peak / 1e6:,.0f} MB", target=target)
        for name, (s, peak) in runs.items()
    ]


def _run(notebook: str, caches: dict[str, str]) -> tuple[float, int]:
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "helpers.course.execution", notebook]
    process = psutil.Popen(command, env=os.environ | caches, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(kernel.memory_info().rss for kernel in process.children()))
        time.sleep(0.1)
    if process.returncode:
        raise RuntimeError(f"{notebook} failed.")
    return time.perf_counter() - start, peak
