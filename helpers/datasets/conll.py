"""Read annotated sentences in the two CoNLL formats: plain columns, and Universal Dependencies' CoNLL-U."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from helpers.datasets.documents import read_lines
from helpers.storage import PathLike

type Block = list[tuple[int, str]]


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
    """Sentences as lists of rows, such as ("Leeds", "B-LOC"). This format has no comments or quoting."""
    sentences, width = [], 0
    for block in _blocks(path, encoding):
        rows = []
        for number, line in block:
            # Not str.split(), which also breaks at a no-break space inside a word.
            row = tuple(re.split(r" *\t[ \t]*" if "\t" in line else " +", line.strip(" \t")))
            if row[0] == "-DOCSTART-":
                continue
            width = width or len(row)
            if len(row) != width:
                raise ValueError(f"{path}, line {number}: {len(row)} columns, but earlier rows have {width}.")
            rows.append(row)
        if rows:
            sentences.append(rows)
    return sentences


def read_conllu(path: PathLike, encoding: str = "utf-8") -> list[Sentence]:
    """The sentences of a CoNLL-U file, without its multi-word ranges (1-2) and empty nodes (3.1)."""
    sentences = (_sentence(block, path) for block in _blocks(path, encoding))
    return [sentence for sentence in sentences if sentence.words]


def _blocks(path: PathLike, encoding: str) -> Iterator[Block]:
    """Each run of lines that are not blank, with their numbers."""
    lines = enumerate(read_lines(path, encoding), start=1)
    for filled, block in groupby(lines, key=lambda item: bool(item[1].strip())):
        if filled:
            yield list(block)


def _sentence(block: Block, path: PathLike) -> Sentence:
    comments: dict[str, str] = {}
    rows: list[list[str]] = []
    for number, line in block:
        line = line.strip(" \t")
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            comments[key.strip().removesuffix(" id")] = value.strip()
            continue
        row = line.split("\t")
        if len(row) != 10:
            raise ValueError(f"{path}, line {number}: expected 10 columns separated by tabs, not {len(row)}.")
        if "-" in row[0] or "." in row[0]:
            continue
        if row[0] != str(len(rows) + 1):
            raise ValueError(f"{path}, line {number}: expected word {len(rows) + 1}, not {row[0]!r}.")
        if not (row[6].isdecimal() or row[6] == "_"):
            raise ValueError(f"{path}, line {number}: the head must be a number or _, not {row[6]!r}.")
        rows.append(row)
    words, lemmas, tags, heads, labels = ([row[column] for row in rows] for column in (1, 2, 3, 6, 7))
    return Sentence(
        words,
        lemmas,
        tags,
        [] if "_" in heads else [int(head) for head in heads],
        labels,
        comments.get("text", " ".join(words)),
        starts_paragraph="newpar" in comments or "newdoc" in comments,
    )
