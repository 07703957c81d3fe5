"""Documents as vectors: a row for each document, and a column for each word or n-gram."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
from scipy.sparse import csr_array, hstack

from helpers.ngrams.counting import count_matrix, extended, require_order
from helpers.text.vocabulary import Vocabulary
from helpers.validation import Model

type Documents = Iterable[Sequence[str]]


class BagOfWords(Model):
    """Counts of the n-grams, of one word up to `n`, that training saw at least `min_count` times.

    With `binary`, a count is 1 however often the n-gram occurs. What training did not see is ignored.

    >>> BagOfWords().fit_transform([["go", "go"], ["go", "home"]]).toarray().tolist()
    [[2.0, 0.0], [1.0, 1.0]]
    """

    def __init__(self, n: int = 1, min_count: int = 1, binary: bool = False) -> None:
        self.n, self.min_count, self.binary = n, min_count, binary

    def fit(self, documents: Documents) -> Self:
        """Choose the columns."""
        self.fit_transform(documents)
        return self

    def fit_transform(self, documents: Documents) -> csr_array:
        """Choose the columns, and return the documents' sparse matrix."""
        require_order(self.n)
        vocabulary = Vocabulary(self.min_count)
        words, starts = vocabulary.fit_encode(documents)
        if len(vocabulary) == 1:
            raise ValueError(f"There is nothing to count: no word reaches min_count={self.min_count}.")
        keys: list[np.ndarray] = []  # for each length above 1, the sorted keys of its n-grams
        counts = self._count(words, starts, len(vocabulary), keys)
        self.vocabulary_, self.keys_ = vocabulary, keys
        return counts

    def transform(self, documents: Documents) -> csr_array:
        """The documents' sparse matrix, with the columns that `fit` chose."""
        return self._count(*self.vocabulary_.encode_corpus(documents), len(self.vocabulary_), self.keys_)

    @property
    def terms_(self) -> list[str]:
        """The name of each column."""
        words = self.vocabulary_.words_
        levels = [words[1:]]
        for keys in self.keys_:
            prefixes, lasts = np.divmod(keys, len(words))
            levels.append([f"{levels[-1][p]} {words[w]}" for p, w in zip(prefixes.tolist(), lasts.tolist())])
        return [term for level in levels for term in level]

    def _count(
        self, words: np.ndarray, starts: np.ndarray, n_words: int, keys: list[np.ndarray]
    ) -> csr_array:
        """The matrix of counts. Where there are no `keys` yet, these documents choose them."""
        column = words - 1  # of the n-gram that ends at each position, or -1. UNK is word 0
        blocks = [_block(column, starts, n_words - 1)]
        for level in range(self.n - 1):
            ends, found = extended(column, words, starts, n_words)
            distinct, index, counts = np.unique(found, return_inverse=True, return_counts=True)
            if level == len(keys):
                keys.append(distinct[(counts >= self.min_count) & (distinct % n_words > 0)])
            column = np.full(len(words), -1, np.int32)
            column[ends] = _places(distinct, keys[level])[index]
            blocks.append(_block(column, starts, len(keys[level])))
        matrix = hstack(blocks, format="csr") if self.n > 1 else blocks[0]
        return matrix.sign() if self.binary else matrix


def _places(keys: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Where each key is among the sorted known ones, or -1."""
    places = np.searchsorted(known, keys)
    return np.where(np.searchsorted(known, keys, side="right") > places, places, -1)


def _block(column: np.ndarray, starts: np.ndarray, n_columns: int) -> csr_array:
    """How often each document has each column. Going by way of columns sorts them in linear time."""
    return count_matrix(column, starts, n_columns).tocsc().tocsr()


def inverse_document_frequency(counts: csr_array) -> np.ndarray:
    """idf = 1 + log((1 + N) / (1 + df)), where df of the N documents hold the term."""
    df = np.bincount(counts.indices, minlength=counts.shape[1])
    return 1 + np.log((1 + counts.shape[0]) / (1 + df))


def tf_idf(counts: csr_array, idf: np.ndarray) -> csr_array:
    """Weight each count by (1 + log tf) * idf, then scale each row to length 1."""
    weights = counts.copy()
    weights.data = (1 + np.log(counts.data)) * idf[counts.indices]
    lengths = np.sqrt(weights.power(2).sum(axis=1))
    weights.data /= np.repeat(lengths, np.diff(weights.indptr))  # a row with no terms has no entries
    return weights


class TfIdf(BagOfWords):
    """A bag of words in which rare terms weigh more. The dot product of two rows is their cosine."""

    def fit_transform(self, documents: Documents) -> csr_array:
        """Choose the columns, learn their `idf_`, and return the documents' sparse matrix."""
        counts = super().fit_transform(documents)
        self.idf_ = inverse_document_frequency(counts)
        return tf_idf(counts, self.idf_)

    def transform(self, documents: Documents) -> csr_array:
        """The documents' sparse matrix, with the columns and weights that `fit` chose."""
        return tf_idf(super().transform(documents), self.idf_)
