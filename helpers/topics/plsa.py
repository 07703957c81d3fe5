"""Probabilistic latent semantic analysis, by EM: Hofmann (1999)."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from helpers.compiling import njit
from helpers.progress import progress
from helpers.topics.documents import Documents, count_matrix
from helpers.topics.lda import TopicModel, normalised
from helpers.validation import require_at_least

TINY = 1e-100  # gives an empty document a distribution too


def em_step(n: csr_array, theta: np.ndarray, phi: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """Better estimates of theta and phi, and the log likelihood of the old ones."""
    p = word_probabilities(n.indptr, n.indices, theta, np.ascontiguousarray(phi.T))  # P(w | d), where n > 0
    ratio = csr_array((n.data / p, n.indices, n.indptr), shape=n.shape)
    # Topic k's share of n[d, w] is theta[d, k] * phi[k, w] * ratio[d, w]. Sum it both ways.
    by_document, by_word = theta * (ratio @ phi.T), phi * (theta.T @ ratio)
    return normalised(by_document + TINY), normalised(by_word + TINY), float(n.data @ np.log(p))


@njit(cache=True, fastmath=True)
def word_probabilities(
    starts: np.ndarray, words: np.ndarray, theta: np.ndarray, by_word: np.ndarray
) -> np.ndarray:
    """The entries of theta @ phi for the words that each document has. The whole would be far too large."""
    p = np.zeros(len(words))
    for d in range(len(theta)):
        for i in range(starts[d], starts[d + 1]):
            for k in range(theta.shape[1]):
                p[i] += theta[d, k] * by_word[words[i], k]
    return p


class PLSA(TopicModel):
    """A topic model with no priors."""

    def __init__(self, n_topics: int = 20, n_iterations: int = 50, random_state: int | None = 0) -> None:
        self.n_topics, self.n_iterations, self.random_state = n_topics, n_iterations, random_state

    def fit(self, documents: Documents, words: Sequence[str] | None = None) -> Self:
        """Learn `topic_word_` and `document_topic_`. `log_likelihoods_` traces the mean for a token."""
        require_at_least(1, n_iterations=self.n_iterations)
        names, tokens = self._tokens(documents, words)
        n, rng, trace = count_matrix(tokens, len(names)), np.random.default_rng(self.random_state), []
        theta, phi = (
            normalised(rng.random(shape))
            for shape in [(n.shape[0], self.n_topics), (self.n_topics, len(names))]
        )
        for _ in progress(range(self.n_iterations), "Running EM"):
            theta, phi, log_likelihood = em_step(n, theta, phi)
            trace.append(log_likelihood / len(tokens.words))
        self.words_, self.topic_word_, self.document_topic_, self.log_likelihoods_ = names, phi, theta, trace
        return self
