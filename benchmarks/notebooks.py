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

from benchmarks.measuring import Row, duration, megabytes
from helpers.course.workspace import lesson_path


def notebook_rows(lesson: str, target: str) -> list[Row]:
    """A student's first run, which copies corpora, trains components and compiles. Later ones are quicker."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copy(lesson_path(lesson), folder)
        seconds, peak = _run(
            copy, {name: str(Path(folder, name)) for name in ("WORKBOOK_CACHE", "NUMBA_CACHE_DIR")}
        )
    return [
        Row(f"Notebook {lesson}, first run", "", duration(seconds), memory=megabytes(peak), target=target)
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
