"""Sentences as the BiLSTM-CRF reads them: a number for each word, and for each of its characters."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from helpers.text import Vocabulary
from helpers.validation import require_at_most

MOST_CHARACTERS = 12  # each direction reads this many, finishing at its end of the word
LONGEST_SENTENCE = 10_000  # tokens


class Batch(NamedTuple):
    """Sentences of one length, T, as numbers."""

    words: Tensor  # (sentences, T)
    spellings: Tensor  # (2, different words, MOST_CHARACTERS): forwards and backwards, padded at the front
    which: Tensor  # (sentences, T): each token's spelling


def plain(word: str) -> str:
    """The form in which a word is looked up: lower case, with 0 for every digit."""
    return re.sub(r"\d", "0", word.lower())


class SpeltCorpus:
    """A corpus as numbers. Each different word is spelt out once."""

    def __init__(
        self, sentences: Sequence[Sequence[str]], vocabulary: Vocabulary, alphabet: Vocabulary, spelt: bool
    ) -> None:
        require_at_most(LONGEST_SENTENCE, **{"A sentence's length": max(map(len, sentences), default=0)})
        types = Vocabulary()
        self.tokens, self.starts = types.fit_encode(sentences)
        self.words = torch.tensor(vocabulary.encode(map(plain, types.words_)))
        self.spellings = np.full((2, len(types), MOST_CHARACTERS), len(alphabet))
        for i, word in enumerate(types.words_ if spelt else []):
            ids = alphabet.encode(list(word))
            for side, read in enumerate((ids[-MOST_CHARACTERS:], ids[::-1][-MOST_CHARACTERS:])):
                self.spellings[side, i, MOST_CHARACTERS - len(read) :] = read

    def batch(self, numbers: Sequence[int]) -> Batch:
        """The sentences of those numbers, which must have one length."""
        tokens = np.stack([self.tokens[self.starts[i] : self.starts[i + 1]] for i in numbers])
        types, which = np.unique(tokens, return_inverse=True)
        spellings = torch.from_numpy(self.spellings[:, types])
        return Batch(self.words[tokens], spellings, torch.from_numpy(which.reshape(tokens.shape)))
