"""Two ways to weight the terms in an inverted index: TF-IDF with the cosine, and BM25."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from numbers import Real
from typing import Self

import numpy as np

from helpers.ngrams import TfIdf
from helpers.ngrams.counting import count_matrix
from helpers.retrieval.index import InvertedIndex, Query, Results
from helpers.retrieval.selection import best
from helpers.text.vocabulary import numbered
from helpers.validation import Model, as_sentences, require_positive, require_tokens

type Weights = Mapping[str, float] | None


class Ranker(Model, ABC):
    """Scores documents for a query. Both are lists of tokens, which must be prepared in the same way."""

    def fit(self, sentences: Iterable[Sequence[str]]) -> Self:
        """Build `index_`, with a document for each list of tokens."""
        documents = as_sentences(sentences)
        if not any(map(len, documents)):
            raise ValueError("There are no documents to search, or none of them has any words.")
        self.index_ = self._index(documents)
        return self

    def scores(self, tokens: Iterable[str], weights: Weights = None) -> np.ndarray:
        """Every document's score. `weights` multiplies the terms that it names: {"tambora": 2}."""
        require_tokens(tokens)
        index, [query] = self.index_, self._queries([list(tokens)])
        if weights:
            require_positive(**{f"The weight of {term!r}": weight for term, weight in weights.items()})
            query = {term: value * weights.get(term, 1) for term, value in query.items()}
        return index.scores(query)

    def search(self, tokens: Iterable[str], k: int = 10, weights: Weights = None) -> list[tuple[int, float]]:
        """Up to k documents' numbers and scores, best first. One that matches nothing is not a result."""
        return best(self.scores(tokens, weights), k)

    def search_all(self, queries: Iterable[Sequence[str]], k: int = 10) -> Results:
        """`search` for many queries at once, which is several times faster on a small collection.

        >>> BM25().fit([["red", "kite"], ["red"]]).search_all([["red"], ["kite"]]).documents.tolist()
        [[1, 0], [0, -1]]
        """
        return self.index_.search(self._queries(as_sentences(queries, "queries")), k)

    @abstractmethod
    def _index(self, documents: list[Sequence[str]]) -> InvertedIndex: ...

    @abstractmethod
    def _queries(self, queries: Sequence[Sequence[str]]) -> list[Query]: ...


class TfIdfSearch(Ranker):
    """The cosine between TF-IDF vectors of the n-grams of one word up to `n`. A bigram is named "a b"."""

    def __init__(self, n: int = 2) -> None:
        self.n = n

    def _index(self, documents: list[Sequence[str]]) -> InvertedIndex:
        vectoriser = TfIdf(self.n)
        matrix = vectoriser.fit_transform(documents)
        terms = vectoriser.terms_
        index = InvertedIndex(matrix, terms)
        self.vectoriser_, self.terms_ = vectoriser, terms
        return index

    def _queries(self, queries: Sequence[Sequence[str]]) -> list[Query]:
        rows = self.vectoriser_.transform(queries)
        weighted = [(self.terms_[column], weight) for column, weight in zip(rows.indices, rows.data)]
        return [dict(weighted[start:end]) for start, end in pairwise(rows.indptr)]


def bm25_weight(
    tf: np.ndarray, idf: np.ndarray, relative_length: np.ndarray, k1: float, b: float
) -> np.ndarray:
    """The weight of a term that occurs tf times, in a document `relative_length` times the mean length."""
    return idf * tf * (k1 + 1) / (tf + k1 * (1 - b + b * relative_length))


def bm25_idf(df: np.ndarray, n_documents: int) -> np.ndarray:
    """The 1 keeps this above zero, even for a term that is in every document."""
    return np.log(1 + (n_documents - df + 0.5) / (df + 0.5))


class BM25(Ranker):
    """Okapi BM25. Repeats of a term count for more as `k1` rises, and length for more as `b` nears 1.

    A term that is repeated in the query counts once.

    >>> [(n, round(score, 3)) for n, score in BM25().fit([["red", "kite"], ["boat", "x"]]).search(["kite"])]
    [(0, 0.693)]
    """

    def __init__(self, k1: float = 0.6, b: float = 0.75) -> None:
        self.k1, self.b = k1, b
        if not isinstance(k1, Real) or not 0 <= k1 < np.inf:
            raise ValueError(f"k1 must be a number of at least 0, not {k1!r}.")
        if not isinstance(b, Real) or not 0 <= b <= 1:
            raise ValueError(f"b must be a number from 0 to 1, not {b!r}.")

    def _index(self, documents: list[Sequence[str]]) -> InvertedIndex:
        words, starts, terms = numbered(documents)
        counts, lengths = count_matrix(words, starts, len(terms)), np.diff(starts)
        relative_lengths = np.repeat(lengths / lengths.mean(), np.diff(counts.indptr))
        idf = bm25_idf(np.bincount(counts.indices), len(documents))
        counts.data = bm25_weight(counts.data, idf.take(counts.indices), relative_lengths, self.k1, self.b)
        return InvertedIndex(counts, terms)

    def _queries(self, queries: Sequence[Sequence[str]]) -> list[Query]:
        return [dict.fromkeys(tokens, 1.0) for tokens in queries]
