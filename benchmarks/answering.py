"""Lesson 06."""

from collections.abc import Iterator

from benchmarks import reading, retrieving, semantic_parsing
from benchmarks.measuring import Row
from benchmarks.notebooks import notebook_rows


def rows() -> Iterator[Row]:
    for part in retrieving, reading, semantic_parsing:
        yield from part.rows()
    yield from notebook_rows("06", "2 min, 2 GB")
