"""Lesson 05."""

from collections.abc import Iterator

from benchmarks import entities, open_extraction, relations
from benchmarks.measuring import Row
from benchmarks.notebooks import notebook_rows


def rows() -> Iterator[Row]:
    for part in entities, relations, open_extraction:
        yield from part.rows()
    yield from notebook_rows("05", "2 min, 2 GB")
