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
    rng, K, documents = np.random.default_rng(random_state), len(phi), []
    for _ in range(n_documents):
        theta = rng.dirichlet([alpha] * K)  # this document's mixture
        z = rng.choice(K, length, p=theta)  # a topic for each token
        documents.append([words[rng.choice(len(words), p=phi[k])] for k in z])  # and a word from that topic
    return documents
