"""LDA's story of how documents are written, run forwards."""

from collections.abc import Sequence

import numpy as np

from helpers.validation import require_tokens


def generate(
    phi: np.ndarray,
    words: Sequence[str],
    n_documents: int,
    length: int,
    alpha: float,
    random_state: int | None = 0,
) -> list[list[str]]:
    """Documents drawn from the topics in the rows of phi."""
    require_tokens(words, "words")
    rng, K = np.random.default_rng(random_state), len(phi)
    thetas = rng.dirichlet([alpha] * K, n_documents)  # a mixture for each document
    z = np.array([rng.choice(K, length, p=theta) for theta in thetas])  # a topic for each token
    w = np.zeros_like(z)
    for k in range(K):
        w[z == k] = rng.choice(len(words), np.sum(z == k), p=phi[k])  # and a word from that topic
    return [[words[number] for number in document] for document in w]
