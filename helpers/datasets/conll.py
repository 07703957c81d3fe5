"""Read annotated sentences in the two CoNLL formats: plain columns, and Universal Dependencies' CoNLL-U."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from helpers.datasets.documents import read_lines
from helpers.storage import PathLike

type Block = list[tuple[int, str]]

RANGE_OR_EMPTY_NODE = re.compile(r"\d+-\w+|\d+\.[1-9]\d*")  # a spreadsheet turns 1-2 into 1-Feb
QUOTED = re.compile(r'"(?:[^"]|"")++"')


class Sentence(NamedTuple):
    """A sentence of a treebank. `heads` counts words from 1, with 0 for the root; it is empty if unknown."""

    words: list[str]
    lemmas: list[str]
    tags: list[str]
    heads: list[int]
    labels: list[str]
    text: str
    starts_paragraph: bool


def read_conll(path: PathLike, encoding: str = "utf-8") -> list[list[tuple[str, ...]]]:
    """Sentences as lists of rows, such as ("Leeds", "B-LOC"). This format has no comments."""
    sentences, width = [], 0
    for block in _blocks(path, encoding):
        rows = []
        for number, line in block:
            # Not str.split(), which also breaks at a no-break space inside a word.
            cells = [cell.strip(" ") for cell in line.split("\t")] if "\t" in line else line.split(" ")
            row = tuple(filter(None, cells))
            if row[0] == "-DOCSTART-":
                continue
            width = width or len(row)
            if len(row) != width:
                raise ValueError(f"{path}, line {number}: {len(row)} columns, but earlier rows have {width}.")
            rows.append(row)
        if rows:
            sentences.append(rows)
    if width == 1 and all(re.search(r".[,;|]\w", word) for rows in sentences for (word,) in rows):
        raise ValueError(f"{path} seems to be CSV. Save it with tabs or spaces between its columns.")
    return sentences


def read_conllu(path: PathLike, encoding: str = "utf-8") -> list[Sentence]:
    """The sentences of a CoNLL-U file, without its multi-word ranges (1-2) and empty nodes (3.1)."""
    sentences = (_sentence(block, path) for block in _blocks(path, encoding))
    return [sentence for sentence in sentences if sentence.words]


def _blocks(path: PathLike, encoding: str) -> Iterator[Block]:
    """Each run of lines that are not blank, with their numbers."""
    # Files that were joined end to end keep their byte-order marks.
    lines = _unquoted([line.removeprefix("\ufeff") for line in read_lines(path, encoding)])
    for filled, block in groupby(enumerate(lines, start=1), key=lambda item: bool(item[1].strip())):
        if filled:
            yield list(block)


def _unquoted(lines: list[str]) -> list[str]:
    """Undo a spreadsheet's quoting of cells. One bare quotation mark shows that the file has none."""
    cells = [cell for line in lines if '"' in line for cell in line.split("\t") if '"' in cell]
    if not cells or not all(map(QUOTED.fullmatch, cells)) or not any("\t" in line for line in lines):
        return lines
    plain = {cell: cell[1:-1].replace('""', '"') for cell in cells}
    return ["\t".join(plain.get(cell, cell) for cell in line.split("\t")) for line in lines]


def _sentence(block: Block, path: PathLike) -> Sentence:
    comments: dict[str, str] = {}
    rows: dict[int, list[str]] = {}  # by line number
    for number, line in block:
        line = line.strip(" \t")
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            comments[key.strip().removesuffix(" id")] = value.strip()
            continue
        row = line.split("\t")
        if len(row) != 10:
            raise ValueError(f"{path}, line {number}: expected 10 columns separated by tabs, not {len(row)}.")
        if RANGE_OR_EMPTY_NODE.fullmatch(row[0]):
            continue
        if row[0] != str(len(rows) + 1):
            raise ValueError(f"{path}, line {number}: expected word {len(rows) + 1}, not {row[0]!r}.")
        rows[number] = row
    words, lemmas, tags, heads, labels = ([row[k] for row in rows.values()] for k in (1, 2, 3, 6, 7))
    possible = {"_", *map(str, range(len(words) + 1))}
    for number, head in zip(rows, heads):
        if head not in possible:
            raise ValueError(f"{path}, line {number}: the head must be 0 to {len(words)} or _, not {head!r}.")
    return Sentence(
        words,
        lemmas,
        tags,
        [] if "_" in heads else [int(head) for head in heads],
        labels,
        comments.get("text", " ".join(words)),
        starts_paragraph="newpar" in comments or "newdoc" in comments,
    )
