"""Let GloVe learn from pairs that were never seen.

Its loss skips zeros, so nothing says that two words do not go together. Here a sample of the zeros joins in.
They have no logarithm, so every count is first smoothed, by adding the count that chance would give.
"""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from helpers.embeddings.sampling import noise_distribution
from helpers.parallel import in_threads

ZERO = 1e-20  # a sparse matrix would drop a true 0
LEAST_COUNT = 1e-3  # below any real one
PAIRS_A_PIECE = 500_000  # so that an interrupt never waits long


def chance_shares(X: csr_array) -> np.ndarray:
    """If words met by chance, X[i, j] would be share[i] * share[j]."""
    totals = np.maximum(X.sum(axis=1).astype(float), LEAST_COUNT)  # a word may have no neighbour
    return (totals / np.sqrt(totals.sum())).astype(np.float32)


def with_zeros(
    X: csr_array, share: np.ndarray, noise: float, rng: np.random.Generator, n_jobs: int | None
) -> list[csr_array]:
    """X with `noise` random pairs stored for each real one, in pieces of a few rows each."""
    V, p = X.shape[0], noise_distribution(share, power=0.5)
    starts = np.concatenate([[0], rng.multinomial(int(noise * X.nnz), p).cumsum()])
    ends = starts + X.indptr
    cuts = np.unique([*np.searchsorted(ends, np.arange(0, ends[-1], PAIRS_A_PIECE)), V]).tolist()

    def piece(job: tuple[tuple[int, int], np.random.Generator]) -> csr_array:
        (first, last), own_rng = job
        rows = (starts[first : last + 1] - starts[first]).astype(np.int32)
        others = np.repeat(np.arange(V, dtype=np.int32), own_rng.multinomial(rows[-1], p))
        own_rng.shuffle(others)
        zeros = csr_array((np.full(len(others), ZERO, np.float32), others, rows), shape=(last - first, V))
        return X[first:last] + zeros

    return in_threads(piece, list(zip(pairwise(cuts), rng.spawn(len(cuts)))), n_jobs)


def zeros_as_ones(x: np.ndarray) -> np.ndarray:
    """The counts to weigh by: a sampled zero matters as much as a pair that was seen once."""
    return np.where(x < LEAST_COUNT, np.float32(1), x)
