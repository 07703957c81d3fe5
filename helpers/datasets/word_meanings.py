"""Text to learn word vectors from, people's judgements to score them by, and vectors ready made."""

import random
import re
from collections.abc import Iterator
from itertools import chain
from sys import intern

from helpers.datasets.corpora import PLAIN_TEXT, europarl, movie_reviews, texts
from helpers.datasets.documents import read_lines, read_text
from helpers.datasets.store import fetch, files
from helpers.embeddings.vectors import WordVectors
from helpers.validation import require_choice

WORD = re.compile(r"[^\W_]+(?:'(?!s\b)[^\W_]+)*|(?<=\w)'s\b")  # "don't" is one word, and "cat's" is two
BROWN_TAG = re.compile(r"/[^/\s]+(?!\S)")
PAIR_FILES = {"wordsim353": "wordsim353.tsv", "simlex999": "simlex999.txt"}


def training_text() -> list[list[str]]:
    """Seven corpora of English as lower-cased words, a sentence or paragraph a list, in a fixed shuffle."""
    # Interning keeps one copy of each word, so that a token costs only a pointer.
    passages = [list(map(intern, words)) for text in _passages() if (words := WORD.findall(text.lower()))]
    random.Random(0).shuffle(passages)
    return passages


def word_pairs(name: str) -> list[tuple[str, str, float]]:
    """Pairs of words with people's mean rating, 0 to 10: "wordsim353" (related) or "simlex999" (alike)."""
    require_choice(PAIR_FILES, name=name)
    lines = read_lines(fetch(name) / PAIR_FILES[name])
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [(a, b, float(rating)) for a, b, rating in rows]


def analogies() -> list[tuple[str, str, str, str]]:
    """Google's analogy questions: a is to b as c is to d."""
    lines = read_lines(fetch("analogies") / "questions-words.txt")
    return [(a, b, c, d) for a, b, c, d in (line.split() for line in lines if not line.startswith(":"))]


def pretrained_vectors() -> WordVectors:
    """NLTK's sample of the Google News vectors. It keeps capitals, and is not in order of frequency."""
    return WordVectors.load(fetch("word2vec_sample") / "pruned.word2vec.txt")


def _passages() -> Iterator[str]:
    for name in PLAIN_TEXT:
        for text in texts(name).values():
            # Gutenberg's books wrap their lines, so there a blank line ends a paragraph.
            yield from re.split(r"\n\s*\n", text) if name == "gutenberg" else text.split("\n")
    brown = (BROWN_TAG.sub("", read_text(path)) for path in files("brown") if path.name != "README")
    for text in chain(brown, movie_reviews()[0]):
        yield from text.split("\n")
    for tokens in europarl("english"):
        yield " ".join(tokens).replace(" ' s ", "'s ")
