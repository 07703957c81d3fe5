"""Byte-pair encoding: build a vocabulary of subwords by merging the most frequent pair, again and again.

Sennrich, Haddow and Birch (2016), "Neural machine translation of rare words with subword units". As in the
paper, the first symbols are characters, not bytes, and merges stay inside words. A space marks the end of
a word. When pairs tie, the one that comes first in the text wins.
"""

import re
from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from itertools import chain, pairwise
from typing import Self

import numpy as np

from helpers.progress import progress
from helpers.storage import PathLike, load_json, save_json
from helpers.text.pair_index import PairIndex
from helpers.text.word_counts import WordCounts, count_words
from helpers.validation import Model, require_at_least, require_text, require_tokens

type Pair = tuple[str, str]

END = " "
# A single space between two words is implied by END. Any other white space is a token of its own.
WORD_OR_SPACING = re.compile(r"\S+|[^\S ]|(?<!\S) | (?!\S)")
IMPLIED_SPACE = re.compile(r"(?<=\S) (?!\S)")
MOST_REMEMBERED = 500_000  # words whose subwords `encode` keeps, so as to work them out only once


def learn_merges(words: WordCounts, n_merges: int) -> dict[Pair, int]:
    """The merges in the order learnt, each with its pair's count at the time."""
    corpus = PairIndex(words)
    merges = {}
    for _ in progress(range(n_merges), "Merging"):
        pair, count = corpus.most_frequent_pair()
        if count == 0:  # every word has become one symbol
            break
        left, right = corpus.merge(pair)
        merges[left, right] = count
    return merges


def segment(word: str, rank: dict[Pair, int]) -> list[str]:
    """Split a word into characters, then replay the merges on it, earliest first."""
    end_of = {i: i + 1 for i in range(len(word))}  # each symbol is word[start:end_of[start]]
    start_of = {i + 1: i for i in range(len(word))}
    queue = [(rank[pair], i, i + 1, i + 2) for i, pair in enumerate(pairwise(word)) if pair in rank]
    heapify(queue)
    while queue:
        _, start, middle, end = heappop(queue)
        if end_of.get(start) != middle or end_of[middle] != end:
            continue  # an earlier merge took one of the two symbols
        end_of[start], start_of[end] = end_of.pop(middle), start_of.pop(middle)
        for i, j, k in (start_of.get(start, start), start, end), (start, end, end_of.get(end, end)):
            if (pair := (word[i:j], word[j:k])) in rank:  # the new symbol and a neighbour
                heappush(queue, (rank[pair], i, j, k))
    return [word[start:end] for start, end in end_of.items()]


class BPE(Model):
    """A subword tokeniser. `decode(encode(text))` is the text, whatever it holds.

    >>> BPE(n_merges=3).fit(["low low lower"]).encode("low slow")
    ['low ', 's', 'low ']
    """

    segmented_: dict[str, list[str]]

    def __init__(self, n_merges: int = 8000) -> None:
        self.n_merges = n_merges

    def fit(self, texts: Iterable[str]) -> Self:
        """Learn `merges_`, their `counts_`, and the `alphabet_`. A small corpus may run out of pairs."""
        require_at_least(0, n_merges=self.n_merges)
        require_tokens(texts, "texts")
        words = count_words(texts)
        merges = learn_merges(words, self.n_merges)
        alphabet = [chr(code) for code in np.flatnonzero(np.bincount(words.letters))]
        return self._keep(alphabet, list(merges), list(merges.values()))

    @property
    def vocabulary_(self) -> list[str]:
        """The characters seen in training, then one symbol for each merge."""
        return self.alphabet_ + [left + right for left, right in self.merges_]

    def encode(self, text: str) -> list[str]:
        """The text's subwords. A character that training never saw comes out as itself."""
        require_text(text)
        pieces, known = WORD_OR_SPACING.findall(text), self.segmented_
        new = set(pieces).difference(known)
        if len(known) > MOST_REMEMBERED:
            self.segmented_ = {}
        known.update({word: [word] if word.isspace() else segment(word + END, self.rank_) for word in new})
        return list(chain.from_iterable(map(known.__getitem__, pieces)))

    def decode(self, tokens: Iterable[str]) -> str:
        """The text that was encoded."""
        return IMPLIED_SPACE.sub("", "".join(tokens))

    def truncated(self, n_merges: int) -> "BPE":
        """The model as it was after its first `n_merges` merges."""
        require_at_least(0, n_merges=n_merges)
        return BPE(n_merges)._keep(self.alphabet_, self.merges_[:n_merges], self.counts_[:n_merges])

    def save(self, path: PathLike) -> None:
        """Write the model as JSON."""
        learnt = {"alphabet": self.alphabet_, "merges": self.merges_, "counts": self.counts_}
        save_json(path, "BPE", {"n_merges": int(self.n_merges), **learnt})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_json(path, "BPE")
        merges = [(left, right) for left, right in saved["merges"]]
        return cls(saved["n_merges"])._keep(saved["alphabet"], merges, saved["counts"])

    def _keep(self, alphabet: list[str], merges: list[Pair], counts: list[int]) -> Self:
        self.alphabet_, self.merges_, self.counts_ = alphabet, merges, counts
        self.rank_ = {pair: rank for rank, pair in enumerate(merges)}
        self.segmented_ = {}
        return self
