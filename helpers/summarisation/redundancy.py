"""Maximal marginal relevance: choose sentences that matter, and that do not repeat one another.

Jaime Carbonell and Jade Goldstein (1998), "The use of MMR, diversity-based reranking for reordering
documents and producing summaries".
"""

from collections.abc import Iterator
from itertools import islice
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array, diags_array

from helpers.validation import require_at_least


def mmr_order(relevance: np.ndarray, X: csr_array, lambda_: float, ceiling: float) -> Iterator[int]:
    """The sentences, in the order that MMR chooses them. The rows of X have length 1."""
    redundancy = np.zeros(len(relevance))  # the cosine with the nearest sentence chosen so far
    available = np.ones(len(relevance), bool)
    while available.any():
        marginal = lambda_ * relevance - (1 - lambda_) * redundancy
        best = int(np.where(available, marginal.round(12), -np.inf).argmax())  # the earliest wins a tie
        yield best
        redundancy = np.maximum(redundancy, X @ X[[best]].toarray()[0])
        available[best] = False
        available[redundancy > ceiling] = False


def mmr(
    relevance: ArrayLike,
    vectors: ArrayLike | csr_array,
    k: int,
    lambda_: float = 0.7,
    ceiling: float = np.inf,
) -> list[int]:
    """The positions of up to k sentences, in the order chosen. `vectors` has a dense or sparse row for each.

    A `lambda_` of 1 heeds only relevance, and 0 only novelty. Relevance is weighed against cosines, so
    scale it to about 0..1. A negative cosine counts as 0. A sentence whose cosine with one already chosen
    is above `ceiling` is dropped.

    >>> mmr([1.0, 0.9, 0.5], [[1, 0], [1, 0], [0, 1]], k=2, lambda_=0.5)
    [0, 2]
    """
    require_at_least(0, k=k)
    if not isinstance(lambda_, Real) or not 0 <= lambda_ <= 1:
        raise ValueError(f"lambda_ must be a number from 0 to 1, not {lambda_!r}.")
    scores = np.asarray(relevance, float)
    if scores.size == 0:
        return []
    X = csr_array(vectors, dtype=float)
    if X.ndim != 2 or scores.shape != X.shape[:1]:
        raise ValueError(
            f"There must be a vector for each score, but the shapes are {X.shape} and {scores.shape}."
        )
    if not (np.isfinite(scores).all() and np.isfinite(X.data).all()):
        raise ValueError("relevance and vectors must be finite numbers.")
    lengths = np.sqrt(X.power(2).sum(axis=1))
    X = diags_array(1 / np.where(lengths > 0, lengths, 1)) @ X
    return list(islice(mmr_order(scores, X, lambda_, ceiling), min(k, len(scores))))
