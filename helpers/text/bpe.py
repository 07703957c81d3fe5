"""Byte-pair encoding: build a vocabulary of subwords by merging the most frequent pair, again and again.

Sennrich, Haddow and Birch (2016), "Neural machine translation of rare words with subword units". As in the
paper, the first symbols are characters, not bytes, and merges stay inside words. A space marks the end of
a word. When pairs tie, the one that comes first in the text wins.
"""

import re
from collections.abc import Iterable
from typing import Self

import numpy as np

from helpers.progress import progress
from helpers.storage import PathLike, load_json, save_json
from helpers.text.pair_index import PairIndex
from helpers.text.subwords import rank_table, subwords
from helpers.text.word_counts import WordCounts, code_points, count_words
from helpers.validation import Model, require_at_least, require_text, require_tokens

type Pair = tuple[str, str]

# A single space between two words is implied by the first one's end. Other white space is a token of its own.
IMPLIED_SPACE = re.compile(r"(?<=\S) (?!\S)")
# A long text is encoded in parts, to bound the memory. They are cut between words, less any implied space.
PART = re.compile(r"(.{1,500000}\S*)(?:(?<=\S) (?=\S))?", re.DOTALL)
COMMON_CHARACTERS = [chr(code) for code in range(256)]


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


class BPE(Model):
    """A subword tokeniser. `decode(encode(text))` is the text, whatever it holds.

    >>> BPE(n_merges=3).fit(["low low lower"]).encode("low slow")
    ['low ', 's', 'low ']
    """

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
        """Split each word into characters and replay the merges, earliest first. No character is unknown."""
        require_text(text)
        table, tokens = self.ranks_, []
        for part in PART.findall(text):
            numbers = subwords(code_points(part + " "), table)
            symbols = self.symbols_.take(numbers, mode="clip")
            if len(rare := (numbers >= len(self.symbols_)).nonzero()[0]):
                symbols[rare] = [chr(code) for code in (numbers[rare] - table.n_merges).tolist()]
            tokens += symbols.tolist()
        return tokens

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
        self.ranks_ = rank_table(merges)
        self.symbols_ = np.array([left + right for left, right in merges] + COMMON_CHARACTERS, object)
        self.alphabet_, self.merges_, self.counts_ = alphabet, merges, counts
        return self
