"""The inverted index: for each term, the documents that hold it, and its weight in each."""

from collections.abc import Mapping, Sequence
from itertools import chain, count, repeat
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from helpers.compiling import inner_loop
from helpers.retrieval.selection import keep_best
from helpers.validation import require_at_least, require_same_length

type Query = Mapping[str, float]  # each term's weight

UNKNOWN = -1  # as a term, it has no postings: they would run from the last start to the first


class Results(NamedTuple):
    """A row for each query, best first. Where too few documents match, a row ends in -1s that score 0."""

    documents: np.ndarray
    scores: np.ndarray


class InvertedIndex:
    """Built from a matrix with a row for each document, and a column for each of the `terms`.

    >>> InvertedIndex(csr_array([[1.0, 0.0], [2.0, 3.0]]), ["tea", "pot"]).postings("tea")
    [(0, 1.0), (1, 2.0)]
    """

    def __init__(self, matrix: csr_array, terms: Sequence[str]) -> None:
        require_same_length(columns=range(matrix.shape[1]), terms=terms)
        by_term = matrix.tocsc()
        self.n_documents = matrix.shape[0]
        self.columns = dict(zip(terms, count()))
        # Term t's postings are at starts[t] up to starts[t + 1] in the other two arrays.
        self.starts, self.documents, self.weights = by_term.indptr, by_term.indices, by_term.data

    def postings(self, term: str) -> list[tuple[int, float]]:
        """Each document that holds the term, with the term's weight there."""
        if term not in self.columns:
            return []
        run = slice(*self.starts[self.columns[term] :][:2])
        return list(zip(self.documents[run].tolist(), self.weights[run].tolist()))

    def scores(self, query: Query) -> np.ndarray:
        """Each document's dot product with a query, which gives each of its terms a weight."""
        scores = np.zeros(self.n_documents)
        add_postings(scores, *self._numbered([query]), self.starts, self.documents, self.weights)
        return scores

    def search(self, queries: Sequence[Query], k: int) -> Results:
        """The k best documents for each query, or all of them if there are fewer."""
        require_at_least(1, k=k)
        shape = len(queries), min(int(k), self.n_documents)
        results = Results(np.empty(shape, np.int64), np.empty(shape))
        postings, scores = (self.starts, self.documents, self.weights), np.zeros(self.n_documents)
        size = 1 + 10**7 // self.n_documents  # few enough queries that an interrupt is soon noticed
        for first in range(0, len(queries), size):
            rows = slice(first, first + size)
            bounds = np.cumsum([0, *map(len, queries[rows])])
            terms, query_weights = self._numbered(queries[rows])
            _search(
                scores, terms, query_weights, bounds, postings, results.documents[rows], results.scores[rows]
            )
        return results

    def _numbered(self, queries: Sequence[Query]) -> tuple[np.ndarray, np.ndarray]:
        """The queries' terms, as columns, and their weights, end to end."""
        terms = map(self.columns.get, chain.from_iterable(queries), repeat(UNKNOWN))
        query_weights = chain.from_iterable([query.values() for query in queries])
        return np.fromiter(terms, np.int64), np.fromiter(query_weights, np.float64)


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


@inner_loop
def _search(
    scores: np.ndarray,
    terms: np.ndarray,
    query_weights: np.ndarray,
    bounds: np.ndarray,
    postings: tuple[np.ndarray, np.ndarray, np.ndarray],
    best_documents: np.ndarray,
    best_scores: np.ndarray,
) -> None:
    for q in range(len(bounds) - 1):
        own = slice(bounds[q], bounds[q + 1])
        add_postings(scores, terms[own], query_weights[own], *postings)
        keep_best(scores, best_documents[q], best_scores[q])
        for d in range(len(scores)):
            scores[d] = 0
