"""Pick the k highest scores without sorting the rest: a heap holds the best so far, the worst on top."""

import numpy as np
from numpy.typing import ArrayLike

from helpers.compiling import inner_loop
from helpers.validation import require_at_least


def best(scores: ArrayLike, k: int) -> list[tuple[int, float]]:
    """The k highest scores above zero, each after its position. Ties stay in order of position.

    >>> best([0.0, 2.0, 5.0, 2.0], 10)
    [(2, 5.0), (1, 2.0), (3, 2.0)]
    """
    require_at_least(1, k=k)
    scores = np.asarray(scores, np.float64)
    if scores.ndim != 1:
        raise ValueError(f"scores must be one list of numbers, not an array of shape {scores.shape}.")
    size = min(int(k), len(scores))
    positions, highest = np.empty(size, np.int64), np.empty(size)
    n_found = keep_best(scores, positions, highest)
    return list(zip(positions.tolist()[:n_found], highest.tolist()))


@inner_loop
def keep_best(scores: np.ndarray, positions: np.ndarray, highest: np.ndarray) -> int:
    """Fill `positions` and `highest`, best first, and then with -1 and 0. Return how many were found."""
    k, n_found = len(positions), 0
    for i in range(k):
        positions[i], highest[i] = -1, 0.0
    to_beat = 0.0
    for position in range(len(scores)):
        if scores[position] > to_beat:
            _replace_worst(positions, highest, k, position, scores[position])
            to_beat, n_found = highest[0], n_found + 1
    for last in range(k - 1, 0, -1):  # move the worst to the end, again and again
        position, score = positions[last], highest[last]
        positions[last], highest[last] = positions[0], highest[0]
        _replace_worst(positions, highest, last, position, score)
    return min(n_found, k)


@inner_loop
def _replace_worst(
    positions: np.ndarray, highest: np.ndarray, size: int, position: int, score: float
) -> None:
    """Put an entry on top of the heap, and let it sink below any that are worse."""
    parent, child = 0, 1
    while child < size:
        other = min(child + 1, size - 1)
        child += _is_worse(highest[other], positions[other], highest[child], positions[child])
        if not _is_worse(highest[child], positions[child], score, position):
            break
        positions[parent], highest[parent] = positions[child], highest[child]
        parent, child = child, 2 * child + 1
    positions[parent], highest[parent] = position, score


@inner_loop
def _is_worse(score: float, position: int, other_score: float, other_position: int) -> bool:
    return (score < other_score) | ((score == other_score) & (position > other_position))
