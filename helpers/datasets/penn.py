"""The Penn Treebank's bracketed trees."""

import re
from pathlib import Path

from helpers.datasets.documents import read_text

ESCAPES = {"``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}"}


def trees(path: Path) -> list[str]:
    """A file's trees, each as its bracketed text."""
    return [tree for tree in re.split(r"\n(?=\()", read_text(path)) if tree.strip()]


def tagged_words(tree: str) -> list[tuple[str, str]]:
    """A tree's words and their tags, without the traces that stand for words not said."""
    return [(word, tag) for tag, word in re.findall(r"\(([^\s()]+) ([^\s()]+)\)", tree) if tag != "-NONE-"]


def printed(word: str) -> str:
    """A token as the newspaper printed it."""
    return ESCAPES.get(word, word).replace("\\", "")
