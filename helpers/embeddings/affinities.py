"""The first half of t-SNE: how likely each pair of points is to be neighbours in the original space."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import issparse

from helpers.compiling import njit
from helpers.parallel import batches, in_threads
from helpers.validation import require_positive

MOST_POINTS = 5_000
NEIGHBOURS_PER_PERPLEXITY = 3
PAIRS_A_JOB = 1_200_000  # enough work to pay for handing it to a thread
NEGLIGIBLE = 1e-20  # smaller probabilities would lead to subnormal numbers, on which processors are slow


def as_points(matrix: ArrayLike, name: str = "matrix") -> NDArray[np.float64]:
    """The matrix as floats, checked to have a row of finite numbers for each of two or more points."""
    if issparse(matrix):
        raise TypeError(f"{name} is sparse. Reduce it with SVD first, or pass {name}.toarray().")
    points = np.asarray(matrix, np.float64)
    if points.ndim != 2 or len(points) < 2 or not points.size:
        raise ValueError(
            f"{name} must have a row of numbers for each of 2 or more points, but its shape is "
            f"{points.shape}."
        )
    if not (finite := np.isfinite(points).all(axis=1)).all():
        raise ValueError(f"Row {finite.argmin()} of {name} holds NaN or infinity.")
    return points


def row_blocks(n: int) -> list[slice]:
    """The rows of an n by n matrix, cut into jobs. The cuts do not depend on the number of threads."""
    return [slice(rows[0], rows[-1] + 1) for rows in batches(range(n), max(1, PAIRS_A_JOB // n))]


def squared_distances(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """|xᵢ - xⱼ|² for each pair, by one matrix product."""
    centred = points - points.mean(axis=0)  # far from the origin, the subtraction below would lose digits
    distances = centred @ centred.T
    lengths = distances.diagonal().copy()
    distances *= -2
    distances += lengths
    distances += lengths[:, None]
    return np.maximum(distances, 0, out=distances)


@njit(cache=True, nogil=True, fastmath=True)
def neighbour_probabilities(distances: NDArray[np.float64], perplexity: float) -> NDArray[np.float64]:
    """p(j|i) ∝ exp(-β dⱼ), from one point's squared distances to the others. β is 1 / 2σ².

    Bisection finds the β at which the point has, in effect, `perplexity` neighbours.
    """
    d = distances - distances.min()  # p is unchanged, and the largest weight is now 1
    low, high = -40.0, 80.0  # bounds on log β
    for _ in range(50):
        middle = (low + high) / 2
        beta = np.exp(middle)
        weights = np.exp(-beta * d)
        total = weights.sum()
        entropy = np.log(total) + beta * (weights * d).sum() / total  # -Σ p log p
        if abs(entropy - np.log(perplexity)) < 1e-5:
            break
        if entropy > np.log(perplexity):
            low = middle  # too many neighbours: narrow the Gaussian
        else:
            high = middle
    return weights / total


def joint_probabilities(
    matrix: ArrayLike, perplexity: float = 30, n_jobs: int | None = None
) -> NDArray[np.float32]:
    """P, where pᵢⱼ = (p(j|i) + p(i|j)) / 2n. It is symmetric, and sums to 1.

    As in scikit-learn and openTSNE, p(j|i) is 0 beyond a point's 3 × perplexity nearest neighbours.
    In many dimensions the rest add up to a pull from all sides, which makes the map less faithful.
    """
    points = as_points(matrix)
    n = len(points)
    _require_feasible(n, perplexity)
    # P does not depend on the units, and in these no square overflows.
    distances = squared_distances(points / (np.abs(points).max() or 1))
    conditional = np.zeros((n, n), np.float32)
    k = min(n - 1, int(NEIGHBOURS_PER_PERPLEXITY * perplexity))
    np.fill_diagonal(distances, np.inf)  # a point is not its own neighbour

    def fill(rows: slice) -> None:
        for i in range(n)[rows]:
            near = np.flatnonzero(distances[i] <= np.partition(distances[i], k - 1)[k - 1])
            p = neighbour_probabilities(distances[i, near], float(perplexity))
            conditional[i, near] = np.where(p > NEGLIGIBLE, p, 0)

    in_threads(fill, row_blocks(n), n_jobs)
    conditional /= 2 * n
    return np.add(conditional, conditional.T, order="C")


def _require_feasible(n: int, perplexity: float) -> None:
    if n > MOST_POINTS:
        raise ValueError(
            f"Exact t-SNE compares every pair, so it takes at most {MOST_POINTS:,} points, not {n:,}. "
            "Choose fewer, or use sklearn.manifold.TSNE, which approximates."
        )
    require_positive(perplexity=perplexity)
    if not 1 <= perplexity <= n - 1:
        raise ValueError(
            f"perplexity is a number of neighbours, so with {n} points it must be from 1 to {n - 1}, "
            f"not {perplexity}. Try perplexity={min(30, max(1, n // 3))}."
        )
