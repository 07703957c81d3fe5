"""Read one column of a table as spreadsheets save it: with any usual separator, a title, or totals."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from helpers.storage import PathLike

SEPARATORS = ",;\t|"
HEADER_WITHIN = 20  # rows from the top
TOTAL = re.compile(r"(?:grand )?totals?:?|sum:?", re.IGNORECASE)


class Header(NamedTuple):
    """A row that may head the columns, as one separator cuts it."""

    separator: str
    line: int
    names: list[str]


def read_column(text: str, column: str, path: PathLike) -> list[str]:
    """The cells under a heading, as text. An empty cell gives "". Empty rows and the totals are skipped."""
    if not text.strip():
        return []
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    errors = []
    # A lone heading shows no separator. The cells are then read by the first one that leaves them whole.
    for header in _headers(text, column, path):
        try:
            return _cells(text, header, column, path)
        except ValueError as error:
            errors.append(error)
    raise errors[0]


def match_column(names: Sequence[str], column: str, place: PathLike) -> int | None:
    """The position of a column. Case and surrounding spaces count only where they settle a tie."""
    matches = [i for i, name in enumerate(names) if _plain(name) == _plain(column)]
    if len(matches) > 1:
        matches = [i for i in matches if names[i] == column]
        if len(matches) != 1:
            raise ValueError(f"{place}: more than one column is called {column!r}. Rename one of them.")
    return matches[0] if matches else None


def _plain(name: str) -> str:
    return name.strip().casefold()


def _rows(text: str, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the number of its first line."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(cell.strip() for cell in row):
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f'line {line}: a quotation mark is out of place ({error}). Write " as "".') from None


def _headers(text: str, column: str, path: PathLike) -> list[Header]:
    """The readings of the header row that name the column. It is the first row as full as any other."""
    tops = [
        [Header(separator, *row) for row in islice(_rows(text, separator), HEADER_WITHIN)]
        for separator in SEPARATORS
    ]
    found = [row for top in tops for row in _heading_rows(top, column)]
    if not found:
        names = max((row for top in tops for row in top[:3]), key=_n_filled, default=Header(",", 1, [])).names
        raise ValueError(
            f"{path} has no column called {column!r}. Pass column= with a name from its header row, "
            f"which seems to be {[name[:40] for name in names]}."
        )
    return [row for row in found if _n_filled(row) == max(map(_n_filled, found))]


def _heading_rows(top: list[Header], column: str) -> list[Header]:
    """The row that heads the column, if any. A row directly under one as full as itself is data."""
    data = {b.line for a, b in pairwise(top) if b.line == a.line + 1 and _n_filled(a) >= _n_filled(b) > 1}
    rows = [row for row in top if row.line not in data and _plain(column) in map(_plain, row.names)]
    return ([row for row in rows if _n_filled(row) > 1] or rows)[:1]


def _n_filled(row: Header) -> int:
    return sum(bool(cell.strip()) for cell in row.names)


def _cells(text: str, header: Header, column: str, path: PathLike) -> list[str]:
    index = match_column(header.names, column, path) or 0
    width = len(header.names)
    cells, row = [], header.names
    try:
        for line, row in _rows(text, header.separator, strict=True):
            if line <= header.line:
                continue
            if any(cell.strip() for cell in row[width:]):
                raise ValueError(
                    f"line {line}: {len(row)} cells under {width} headings. "
                    f"Put quotation marks round any text that holds {header.separator!r}."
                )
            cells.append(row[index].strip() if index < len(row) else "")
    except ValueError as error:
        raise ValueError(f"{path}, {error}") from None
    return cells[:-1] if _is_totals(row) else cells


def _is_totals(row: list[str]) -> bool:
    """Whether the row is "Total", and then only figures."""
    label, *figures = filter(None, map(str.strip, row))
    has_words = any(re.search(r"[^\W\d]", figure) for figure in figures)
    return bool(TOTAL.fullmatch(label) and figures) and not has_words
