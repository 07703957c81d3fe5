"""Word vectors as features for a CRF: words with similar vectors share a cluster."""

from collections.abc import Sequence

import numpy as np

from helpers.embeddings.vectors import WordVectors
from helpers.validation import require_at_least


def word_clusters(
    vectors: WordVectors, sizes: Sequence[int] = (100, 30, 300, 1000), random_state: int | None = 0
) -> dict[str, list[str]]:
    """Each word's cluster in each of several k-means clusterings, with `sizes` clusters, by cosine."""
    from sklearn.cluster import MiniBatchKMeans  # here, because it takes a second to import

    if not isinstance(vectors, WordVectors):
        raise TypeError(f"vectors must be WordVectors, not {type(vectors).__name__}.")
    if len(sizes) == 0 or len(vectors) == 0:
        raise ValueError("It takes at least one size and one word to make clusters.")
    columns = []
    for k in sizes:
        require_at_least(1, size=k)
        means = MiniBatchKMeans(
            min(k, len(vectors)),
            init="random",
            n_init=1,
            batch_size=4096,
            max_iter=10,
            random_state=random_state,
        )
        columns.append(
            [f"{label} of {k}" for label in np.asarray(means.fit_predict(vectors.directions)).tolist()]
        )
    return {word: list(names) for word, names in zip(vectors.words, zip(*columns))}
