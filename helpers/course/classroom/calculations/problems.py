"""What a calculation question is made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Problem(NamedTuple):
    """A question and its worked answer, in Markdown."""

    text: str
    working: str


def markdown_table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table, to follow a paragraph."""
    lines = [header, ["---"] * len(header), *rows]
    return "\n\n" + "\n".join(f"| {' | '.join(map(str, cells))} |" for cells in lines)
