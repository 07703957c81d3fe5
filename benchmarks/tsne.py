"""Exact t-SNE beside the approximations in scikit-learn and openTSNE, on pretrained word vectors."""

from collections.abc import Iterator

import numpy as np
import openTSNE
from sklearn.manifold import TSNE, trustworthiness

from benchmarks.measuring import Row, compare
from helpers import datasets
from helpers.embeddings.maps import tsne

THREADS = 2
ITERATIONS = 750  # ours and openTSNE's default; scikit-learn's is 1,000


def rows() -> Iterator[Row]:
    vectors = datasets.pretrained_vectors().matrix
    for n in 300, 3_000:
        yield from map_rows(vectors[np.random.default_rng(0).choice(len(vectors), n, replace=False)])


def map_rows(matrix: np.ndarray) -> list[Row]:
    return compare(
        f"t-SNE, {len(matrix):,} word vectors, {ITERATIONS} iterations",
        lambda: tsne(matrix, n_iterations=ITERATIONS, n_jobs=THREADS),
        {
            "scikit-learn": lambda: TSNE(max_iter=ITERATIONS, n_jobs=THREADS, random_state=0).fit_transform(
                matrix
            ),
            "openTSNE": lambda: np.asarray(openTSNE.TSNE(n_jobs=THREADS, random_state=0).fit(matrix)),
        },
        lambda layout: f"trustworthiness {trustworthiness(matrix, layout, n_neighbors=10):.3f}",
        target="2x the faster",
    )
