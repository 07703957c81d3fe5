"""The inverted index: for each term, the documents that hold it, and its weight in each."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from helpers.compiling import inner_loop, njit
from helpers.validation import require_at_least, require_same_length


class InvertedIndex:
    """Built from a matrix with a row for each document, and a column for each of the `terms`.

    >>> InvertedIndex(csr_array([[1.0, 0.0], [2.0, 3.0]]), ["tea", "pot"]).postings("tea")
    [(0, 1.0), (1, 2.0)]
    """

    def __init__(self, matrix: csr_array, terms: Sequence[str]) -> None:
        require_same_length(columns=range(matrix.shape[1]), terms=terms)
        by_term = matrix.tocsc()
        self.n_documents = matrix.shape[0]
        self.columns = {term: column for column, term in enumerate(terms)}
        # Term t's postings are at starts[t] up to starts[t + 1] in the other two arrays.
        self.starts, self.documents, self.weights = by_term.indptr, by_term.indices, by_term.data

    def postings(self, term: str) -> list[tuple[int, float]]:
        """Each document that holds the term, with the term's weight there."""
        if term not in self.columns:
            return []
        run = slice(*self.starts[self.columns[term] :][:2])
        return list(zip(self.documents[run].tolist(), self.weights[run].tolist()))

    def scores(self, query: Mapping[str, float]) -> np.ndarray:
        """Each document's dot product with a query, which gives each of its terms a weight."""
        known = [term for term in query if term in self.columns]
        terms = np.array([self.columns[term] for term in known], np.int64)
        query_weights = np.array([query[term] for term in known], np.float64)
        scores = np.zeros(self.n_documents)
        add_postings(scores, terms, query_weights, self.starts, self.documents, self.weights)
        return scores


@inner_loop
def add_postings(
    scores: np.ndarray,
    terms: np.ndarray,
    query_weights: np.ndarray,
    starts: np.ndarray,
    documents: np.ndarray,
    weights: np.ndarray,
) -> None:
    """Walk along each query term's postings. A document with none of the terms is never visited."""
    for term, query_weight in zip(terms, query_weights):
        for posting in range(starts[term], starts[term + 1]):
            scores[documents[posting]] += query_weight * weights[posting]


def best(scores: np.ndarray, k: int) -> list[tuple[int, float]]:
    """The k highest scores above zero, each after its position. Ties stay in order of position.

    >>> best(np.array([0.0, 2.0, 5.0, 2.0]), 10)
    [(2, 5.0), (1, 2.0), (3, 2.0)]
    """
    require_at_least(1, k=k)
    top = _highest(scores, min(int(k), len(scores) + 1))
    return list(zip(top.tolist(), scores[top].tolist()))


@njit(cache=True, nogil=True)
def _highest(scores: np.ndarray, k: int) -> np.ndarray:
    """Gather what beats the k-th best so far, and cut back to k whenever there are twice as many."""
    kept = np.empty(2 * k, np.int64)
    n, to_beat = 0, 0.0
    for position in range(len(scores)):
        if scores[position] > to_beat:
            kept[n] = position
            n += 1
            if n == len(kept):
                _sort(kept, scores)
                n, to_beat = k, scores[kept[k - 1]]
    _sort(kept[:n], scores)
    return kept[: min(n, k)]


@njit(cache=True, nogil=True)
def _sort(positions: np.ndarray, scores: np.ndarray) -> None:
    for i, position in enumerate(positions[np.argsort(-scores[positions], kind="mergesort")]):
        positions[i] = position
