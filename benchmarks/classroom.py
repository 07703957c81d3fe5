"""Starting up, and marking a class."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from inspect import getsource
from pathlib import Path
from subprocess import DEVNULL, PIPE

import nbformat

from benchmarks.measuring import Row, duration, timed
from benchmarks.notebooks import notebook_rows
from helpers.course import registry, solution
from helpers.course.exercises import Calculation
from helpers.course.workspace import lesson_path

LESSON, N_STUDENTS = "02", 200
WORKBOOK = str(Path(sys.executable).with_name("workbook"))


def rows() -> Iterator[Row]:
    for package in "text", "english", "plots", "neural":
        run = timed(partial(subprocess.check_call, [sys.executable, "-c", f"import helpers.{package}"]))
        yield Row(f"Starting Python and importing helpers.{package}", "", duration(run.seconds))
    yield Row("Starting workbook lab in a new folder, until it is serving", "", duration(seconds_to_serve()))
    yield from notebook_rows("00", "1 min from make lab")
    with tempfile.TemporaryDirectory() as folder:
        notebook = answered(LESSON)
        for number in range(N_STUDENTS):
            Path(folder, f"{number}.ipynb").write_text(notebook, "utf-8")
        command = [WORKBOOK, "mark", folder, "--out", f"{folder}/marks"]
        seconds = timed(partial(subprocess.check_output, command)).seconds
        feedback = [path.read_text("utf-8") for path in Path(folder, "marks", "feedback").iterdir()]
    right = sum(text.count("✓") for text in feedback)
    quality = f"{right:,} of {N_STUDENTS * len(registry.exercises(LESSON)):,} right answers accepted"
    yield Row(
        f"Marking {N_STUDENTS} submissions of lesson {LESSON}", quality, duration(seconds), target="15 min"
    )


def seconds_to_serve() -> float:
    """Copying the lessons and starting JupyterLab. The browser's own time is left out."""
    command = [WORKBOOK, "lab", "--no-browser", "--allow-root", "--port=0"]
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=folder, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE) as server:
            started = any(b"is running at" in line for line in server.stderr or [])
            seconds = time.perf_counter() - start
            server.terminate()
            server.communicate()
    if not started:
        raise RuntimeError("workbook lab did not start.")
    return seconds


def answered(lesson: str) -> str:
    """The lesson with every exercise solved."""
    notebook = nbformat.read(lesson_path(lesson), as_version=4)
    for cell in notebook.cells:
        if id := cell.metadata.get("exercise"):
            answer = solution(id)
            if isinstance(registry.exercise(id), Calculation):
                cell.source = f"check({id!r}, {answer!r})"
            else:
                imports = f"from {answer.__module__} import *"
                cell.source = f"{imports}\n{getsource(answer)}\ncheck({id!r}, {answer.__name__})"
    return str(nbformat.writes(notebook))
