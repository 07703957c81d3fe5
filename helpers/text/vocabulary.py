"""The vocabulary: a number for each word that is common enough, and one for all the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, islice, repeat
from struct import Struct
from typing import Self

import numpy as np

from helpers.validation import Model, as_sentences, require_at_least, require_tokens

UNK = "<unk>"


class Vocabulary(Model):
    """Words seen at least `min_count` times, most frequent first, after UNK, which is number 0.

    >>> vocabulary = Vocabulary(min_count=2).fit([["the", "cat"], ["the", "dog"]])
    >>> vocabulary.words_, vocabulary.encode(["the", "cat"])
    (['<unk>', 'the'], [1, 0])
    """

    def __init__(self, min_count: int = 1) -> None:
        self.min_count = min_count

    def fit(self, sentences: Iterable[Sequence[str]]) -> Self:
        """Learn `words_`, their `counts_` and their `ids_`. Words that tie stay in the order first seen."""
        return self.fit_counts(Counter(chain.from_iterable(as_sentences(sentences))))

    def fit_counts(self, counts: Mapping[str, int]) -> Self:
        """The same, from words that are already counted."""
        require_at_least(1, min_count=self.min_count)
        kept = [word for word, n in counts.items() if n >= self.min_count and word != UNK]
        kept.sort(key=counts.__getitem__, reverse=True)
        kept_counts = [counts[word] for word in kept]
        self.words_ = [UNK, *kept]
        self.counts_ = [sum(counts.values()) - sum(kept_counts), *kept_counts]
        self.ids_ = {word: number for number, word in enumerate(self.words_)}
        return self

    def encode(self, tokens: Iterable[str]) -> list[int]:
        """Each token's number."""
        require_tokens(tokens)
        ids = self.ids_
        return [ids.get(token, 0) for token in tokens]

    def encode_corpus(self, sentences: Iterable[Sequence[str]]) -> tuple[np.ndarray, np.ndarray]:
        """All the tokens' numbers in one array, and where each sentence starts, and the last one ends."""
        tokens, starts = flattened(sentences)
        return np.fromiter(map(self.ids_.get, tokens, repeat(0)), np.int32, starts[-1]), starts

    def fit_encode(self, sentences: Iterable[Sequence[str]]) -> tuple[np.ndarray, np.ndarray]:
        """`fit` and `encode_corpus`, in one pass over the strings."""
        ids, starts, first_seen = numbered(sentences)
        pieces = np.array_split(
            ids, 1 + len(ids) // max(2**16, len(first_seen))
        )  # so there is no second copy
        counts = np.zeros(len(first_seen), np.int64)
        for piece in pieces:
            counts += np.bincount(piece, minlength=len(counts))
        self.fit_counts(dict(zip(first_seen, counts.tolist())))
        renumbered, _ = self.encode_corpus([first_seen])
        for piece in pieces:
            piece[:] = renumbered.take(piece)
        return ids, starts

    def as_counts(self) -> dict[str, int]:
        """Each word's count. `Vocabulary().fit_counts` makes the same vocabulary from it."""
        return dict(zip(self.words_, self.counts_))

    def decode(self, ids: Iterable[int]) -> list[str]:
        """Each number's word."""
        words, numbers = self.words_, list(ids)
        if any(isinstance(number, str) for number in numbers[:1]):
            raise TypeError("decode takes the words' numbers. For words, use encode.")
        if numbers and not 0 <= min(numbers) <= max(numbers) < len(words):
            raise ValueError(f"This vocabulary's words are numbered from 0 to {len(words) - 1}.")
        return [words[number] for number in numbers]

    def oov_rate(self, sentences: Iterable[Sequence[str]]) -> float:
        """The share of the tokens that are out of vocabulary, and so become UNK."""
        ids = self.encode(chain.from_iterable(as_sentences(sentences)))
        return ids.count(0) / len(ids) if ids else 0.0

    def __len__(self) -> int:
        return len(self.words_)

    def __contains__(self, word: object) -> bool:
        return word in self.ids_


def flattened(sentences: Iterable[Sequence[str]]) -> tuple[Iterator[str], np.ndarray]:
    """Every token in turn, and where each sentence starts, and the last one ends."""
    listed = as_sentences(sentences)
    return chain.from_iterable(listed), np.fromiter(chain([0], map(len, listed)), np.int64).cumsum()


def numbered(sentences: Iterable[Sequence[str]]) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """Each token's number, where the sentences start, and the words, which are numbered as first seen."""
    tokens, starts = flattened(sentences)
    # Each number is kept as its four bytes, because joining bytes is faster than converting integers.
    numbers: dict[str, bytes] = defaultdict(map(Struct("i").pack, count()).__next__)
    found, ids = map(numbers.__getitem__, tokens), np.empty(starts[-1], np.int32)
    for start in range(0, len(ids), 4096):
        ids[start : start + 4096] = np.frombuffer(b"".join(islice(found, 4096)), np.int32)
    return ids, starts, list(numbers)
