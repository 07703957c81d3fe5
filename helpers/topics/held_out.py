"""The topics of unseen documents, and how well a model predicts their words."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from helpers.parallel import batches, in_threads
from helpers.progress import progress
from helpers.topics.documents import Documents, Tokens, known_tokens
from helpers.topics.gibbs import infer
from helpers.validation import as_sentences, require_positive, require_same_length, require_tokens

N_SWEEPS = 30


def document_topics(
    tokens: Tokens,
    topic_word: np.ndarray,
    alpha: float,
    random_state: int | None = 0,
    n_jobs: int | None = None,
) -> np.ndarray:
    """A distribution over the topics for each document. It does not depend on the other documents."""
    phi, seed = (
        np.ascontiguousarray(topic_word.T, float),
        np.random.default_rng(random_state).integers(2**63, dtype=np.uint64),
    )
    theta = np.empty((len(tokens.starts) - 1, len(topic_word)))

    def fill(documents: Sequence[int]) -> None:
        for d in documents:
            theta[d] = infer(
                tokens.words[tokens.starts[d] : tokens.starts[d + 1]], phi, float(alpha), N_SWEEPS, seed
            )

    for jobs in progress(batches(batches(range(len(theta)), 32), 64), "Inferring topics"):
        in_threads(fill, jobs, n_jobs)
    return theta


def perplexity(
    topic_word: ArrayLike, document_topic: ArrayLike, documents: Iterable[Sequence[int] | np.ndarray]
) -> float:
    """exp of the mean of -log Σ_k P(w | k) P(k | d), over all the tokens. Words are given by number."""
    phi, theta, documents = np.asarray(topic_word), np.asarray(document_topic), as_sentences(documents)
    require_same_length(topic_word=phi, columns_of_document_topic=theta.T)
    require_same_length(document_topic=theta, documents=documents)
    if not any(map(len, documents)):
        raise ValueError("There are no known words to score.")
    if any(len(words) and not 0 <= np.min(words) <= np.max(words) < phi.shape[1] for words in documents):
        raise ValueError(f"Words must be numbered from 0 to {phi.shape[1] - 1}.")
    p = np.concatenate([theta[d] @ phi[:, words] for d, words in enumerate(documents) if len(words)])
    with np.errstate(divide="ignore"):  # a word that no topic has is infinitely surprising
        return float(np.exp(-np.log(p).mean()))


def completion_perplexity(
    topic_word: ArrayLike,
    words: Sequence[str],
    documents: Documents,
    alpha: float = 0.1,
    flattering: bool = False,
    random_state: int | None = 0,
) -> float:
    """Infer each document's topics from half of its tokens, and score the other half.

    `flattering` infers them from the very tokens that are scored. Unknown words are left out.
    """
    require_tokens(words, "words")
    phi = np.asarray(topic_word, float)
    require_same_length(words=words, columns=phi.T)
    require_positive(alpha=alpha)
    tokens = known_tokens(documents, words)
    # Shuffle within each document, and then take every other token.
    shuffled = np.argsort(tokens.documents + np.random.default_rng(random_state).random(len(tokens.words)))
    is_scored = np.zeros(len(shuffled), bool)
    is_scored[shuffled[::2]] = True
    scored = tokens.where(is_scored)
    theta = document_topics(scored if flattering else tokens.where(~is_scored), phi, alpha, random_state)
    return perplexity(phi, theta, [scored.words[a:b] for a, b in zip(scored.starts, scored.starts[1:])])
