"""Run the benchmarks of the lessons named, or of all, and rewrite their rows in docs/benchmarks.md."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from helpers.course.registry import LESSONS

MODULES = LESSONS | {"00": "classroom", "growth": "growth"}
PAGE = Path(__file__).parents[1] / "docs" / "benchmarks.md"
HEADINGS = "Lesson|Work|Quality|Time|Peer|Its quality|Its time|Speed-up|Peak memory|Compiling|Target".split(
    "|"
)


def line(cells: list[str]) -> str:
    return "| " + " | ".join(cells) + " |\n"


def rewrite(lesson: str, rows: list[str]) -> None:
    """Replace one lesson's rows. The table is the last thing on the page."""
    prose, _, table = PAGE.read_text(encoding="utf-8").partition(line(HEADINGS))
    others = [row for row in table.splitlines(keepends=True)[1:] if row.split()[1] != lesson]
    body = sorted(others + rows, key=lambda row: row.split()[1])
    PAGE.write_text("".join([prose, line(HEADINGS), line(["---"] * len(HEADINGS)), *body]), encoding="utf-8")


def main(lessons: list[str]) -> None:
    if unknown := set(lessons) - set(MODULES):
        sys.exit(f"There are no benchmarks for {', '.join(unknown)}. Choose from: {', '.join(MODULES)}.")
    with tempfile.TemporaryDirectory() as empty:
        os.environ.update(NUMBA_CACHE_DIR=empty, TQDM_DISABLE="1")  # so that every kernel is compiled afresh
        for lesson in lessons:
            rows = []
            for row in import_module(f"benchmarks.{MODULES[lesson]}").rows():
                rows.append(line([lesson, *row]))
                print(rows[-1], end="", flush=True)
            rewrite(lesson, rows)


if __name__ == "__main__":
    main(sys.argv[1:] or list(MODULES))
