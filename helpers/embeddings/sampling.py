"""Which words word2vec learns from, and which it draws as noise."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from helpers.embeddings.corpus import context_windows
from helpers.validation import require_at_least, require_same_length, require_tokens

FEWEST_THINNED = 10  # or a tiny corpus, where every word is "frequent", would be thinned to nothing


def noise_distribution(counts: ArrayLike, power: float = 0.75) -> np.ndarray:
    """P(w) is proportional to f(w) ** 0.75.

    >>> noise_distribution([81, 1]).round(2).tolist()
    [0.96, 0.04]
    """
    weights = _as_counts(counts) ** power
    return weights / weights.sum()


def keep_probability(counts: ArrayLike, t: float) -> np.ndarray:
    """The chance that subsampling keeps an occurrence of each word. A `t` of 0 keeps them all."""
    counts = _as_counts(counts)
    t_over_f = max(t * counts.sum(), FEWEST_THINNED) / counts
    return np.minimum(1, np.sqrt(t_over_f) + t_over_f) if t else np.ones(len(counts))


def labelled_pairs(
    tokens: Sequence[str],
    k: int,
    words: Sequence[str],
    counts: ArrayLike,
    negatives: int,
    random_state: int | None = 0,
) -> list[tuple[str, str, int]]:
    """Each (word, neighbour, 1), followed by its `negatives` pairs (word, noise, 0)."""
    require_tokens(words, "words")
    require_at_least(0, negatives=negatives)
    require_same_length(words=words, counts=np.asarray(counts))
    rng, p = np.random.default_rng(random_state), noise_distribution(counts)
    true_pairs = [(word, neighbour) for context, word in context_windows(tokens, k) for neighbour in context]
    noise = rng.choice(len(p), (len(true_pairs), negatives), p=p).tolist()
    pairs = []
    for (word, neighbour), draws in zip(true_pairs, noise):
        pairs += [(word, neighbour, 1), *((word, words[w], 0) for w in draws)]
    return pairs


def _as_counts(counts: ArrayLike) -> np.ndarray:
    array = np.asarray(counts, float)
    if not (array >= 0).all() or (array.size and not array.any()):
        raise ValueError("counts must be 0 or more, and not all 0.")
    return array
