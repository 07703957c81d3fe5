"""Corpora with tags, chunks and trees. All use the tags of Universal Dependencies."""

from collections.abc import Sequence
from typing import NamedTuple

from helpers.datasets import penn
from helpers.datasets.conll import Sentence, read_conll, read_conllu
from helpers.datasets.documents import read_lines
from helpers.datasets.head_rules import to_dependencies
from helpers.datasets.splits import SPLITS, split_files
from helpers.datasets.store import fetch
from helpers.validation import require_choice

type Lists = list[list[str]]


class Columns(NamedTuple):
    """A treebank as `fit` takes it: one list of sentences for each kind of annotation."""

    words: Lists
    tags: Lists
    heads: list[list[int]]
    labels: Lists


def columns(sentences: Sequence[Sentence]) -> Columns:
    """The words, tags, heads and labels of the sentences."""
    return Columns(*([getattr(sentence, field) for sentence in sentences] for field in Columns._fields))


def treebank(name: str, split: str) -> list[Sentence]:
    """The trees of "ud-ewt" or "gum"; or of "treebank", derived by rule from its phrase structures."""
    require_choice(["treebank", "ud-ewt", "gum"], name=name)
    if name != "treebank":
        return [sentence for path in split_files(name, "*.conllu", split) for sentence in read_conllu(path)]
    return [to_dependencies(tree) for path in split_files(name, "*.mrg", split) for tree in penn.trees(path)]


def chunked(split: str) -> tuple[Lists, Lists, Lists]:
    """The words, tags and IOB chunks of CoNLL-2000. "dev" is the last tenth of its training file."""
    require_choice(SPLITS, split=split)
    sentences = read_conll(fetch("conll2000") / ("test.txt" if split == "test" else "train.txt"))
    cut = len(sentences) * 9 // 10
    sentences = {"train": sentences[:cut], "dev": sentences[cut:], "test": sentences}[split]
    words, tags, chunks = ([[row[column] for row in rows] for rows in sentences] for column in range(3))
    return [list(map(penn.printed, s)) for s in words], list(map(penn.ud_tags, words, tags)), chunks


def masc(split: str) -> tuple[Lists, Lists]:
    """The words and tags of MASC's written texts: letters, fiction, blogs, e-mail and more."""
    lines = (line for path in split_files("masc_tagged", "written/*.txt", split) for line in read_lines(path))
    rows = ([token.rpartition("_") for token in line.split()] for line in lines)
    sentences = [row for row in rows if row and all(word and tag for word, _, tag in row)]
    words, tags = ([[token[column] for token in row] for row in sentences] for column in (0, 2))
    return words, list(map(penn.ud_tags, words, tags))
