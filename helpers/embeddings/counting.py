"""Vectors from counts: which words occur near which, weighted by PPMI and shortened by SVD."""

from itertools import pairwise
from typing import Self

import numpy as np
from scipy.sparse import csr_array, vstack

from helpers.compiling import njit
from helpers.embeddings.corpus import Corpus, Sentences, encode
from helpers.embeddings.sampling import noise_distribution
from helpers.embeddings.vectors import WordVectors
from helpers.parallel import in_threads
from helpers.validation import Model, require_at_least, require_at_most


def cooccurrences(
    corpus: Corpus, window: int, by_distance: bool = False, n_jobs: int | None = None
) -> csr_array:
    """X[i, j] counts word j within `window` tokens of word i: as 1, or as 1 / distance."""
    require_at_least(1, window=window)
    require_at_most(200, window=window)
    V, ends = len(corpus.words), np.concatenate([[0], corpus.counts.cumsum()])
    weights = (1 / np.arange(1, window + 1) if by_distance else np.ones(window)).astype(float)
    opens = np.zeros(len(corpus.ids) + 1, bool)
    opens[corpus.starts] = True
    places = _places_by_word(corpus.ids, ends)

    def some_rows(words: tuple[int, int]) -> csr_array:
        parts = _count_rows(corpus.ids, opens, places, ends[words[0] : words[1] + 1], weights, V)
        return csr_array(parts, shape=(words[1] - words[0], V))

    cuts = np.unique([*np.searchsorted(ends, np.arange(0, ends[-1], 10**6 // window)), V]).tolist()
    X = vstack(in_threads(some_rows, list(pairwise(cuts)), n_jobs), format="csr")
    if X.nnz == 0:
        raise ValueError("No word has a neighbour to learn from.")
    return X


@njit(cache=True)
def _places_by_word(ids: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The positions of word 0, then those of word 1, and so on."""
    places, filled = np.empty(ends[-1], np.uint32), ends.copy()
    for position, word in enumerate(ids):
        if word >= 0:
            places[filled[word]] = position
            filled[word] += 1
    return places


@njit(cache=True, nogil=True)
def _count_rows(
    ids: np.ndarray, opens: np.ndarray, places: np.ndarray, ends: np.ndarray, weights: np.ndarray, V: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Add up one word's row at a time in a dense array, and keep the entries that were touched."""
    room = min((ends[-1] - ends[0]) * 2 * len(weights), V * len(ends)) + 1
    values, columns, rows = (
        np.empty(room, np.float32),
        np.empty(room, np.int32),
        np.zeros(len(ends), np.int32),
    )
    row, n = np.zeros(V), 0
    for r in range(len(ends) - 1):
        for place in places[ends[r] : ends[r + 1]]:
            for side in (-1, 1):
                at = np.int64(place)
                for weight in weights:
                    if opens[at + (side == 1)]:  # the next step would leave the sentence
                        break
                    at += side
                    if ids[at] >= 0:
                        columns[n] = ids[at]
                        n += row[ids[at]] == 0
                        row[ids[at]] += weight
        for k in range(rows[r], n):
            values[k], row[columns[k]] = row[columns[k]], 0
        rows[r + 1] = n
    return values[:n].copy(), columns[:n].copy(), rows


def ppmi(X: csr_array, power: float = 1.0) -> csr_array:
    """max(0, log P(j | i) / P(j)). A `power` under 1 stops rare neighbours from scoring so high."""
    X = X.tocoo()
    p_j_given_i = X.data / X.sum(axis=1)[X.row]
    p_j = noise_distribution(X.sum(axis=0), power)[X.col]
    pmi = np.log(p_j_given_i / p_j).astype(np.float32)
    return csr_array((pmi[pmi > 0], (X.row[pmi > 0], X.col[pmi > 0])), shape=X.shape)


class CountVectors(Model):
    """Each word's row of PPMI, shortened to at most `dim` numbers by the singular value decomposition."""

    def __init__(
        self, dim: int = 100, window: int = 3, min_count: int = 5, random_state: int | None = 0
    ) -> None:
        self.dim, self.window, self.min_count, self.random_state = dim, window, min_count, random_state

    def fit(self, sentences: Sentences) -> Self:
        """Learn `vectors_`."""
        from sklearn.utils.extmath import randomized_svd

        require_at_least(1, dim=self.dim)
        corpus = encode(sentences, self.min_count)
        weighted = ppmi(cooccurrences(corpus, self.window), power=0.75)
        U, S, _ = randomized_svd(weighted, self.dim, n_iter=3, random_state=self.random_state)
        self.vectors_ = WordVectors(corpus.words, U * np.sqrt(S))
        return self
