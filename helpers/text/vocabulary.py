"""The vocabulary: a number for each word that is common enough, and one for all the rest."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Self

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
        ranked = Counter(counts).most_common()
        kept = {word: count for word, count in ranked if count >= self.min_count and word != UNK}
        self.words_ = [UNK, *kept]
        self.counts_ = [sum(counts.values()) - sum(kept.values()), *kept.values()]
        self.ids_ = {word: number for number, word in enumerate(self.words_)}
        return self

    def encode(self, tokens: Iterable[str]) -> list[int]:
        """Each token's number."""
        require_tokens(tokens)
        ids = self.ids_
        return [ids.get(token, 0) for token in tokens]

    def decode(self, ids: Iterable[int]) -> list[str]:
        """Each number's word."""
        return [self.words_[number] for number in ids]

    def oov_rate(self, sentences: Iterable[Sequence[str]]) -> float:
        """The share of the tokens that are out of vocabulary, and so become UNK."""
        ids = self.encode(chain.from_iterable(as_sentences(sentences)))
        return ids.count(0) / len(ids) if ids else 0.0

    def __len__(self) -> int:
        return len(self.words_)

    def __contains__(self, word: object) -> bool:
        return word in self.ids_
