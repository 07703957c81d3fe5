"""Inference in a chain of labels: the best sequence, and the sum over all of them.

`emissions[t, y]` scores label y at position t, and `transitions[x, y]` scores y straight after x. The
transitions have one more row and column, the last, for the edge of the sentence. A sequence's score is the
sum of its emissions and transitions, wherever they came from: counted features, or a neural network.
"""

from typing import NamedTuple

import numpy as np

from helpers.compiling import njit

EDGE = -1


class Marginals(NamedTuple):
    """What summing over all the sequences finds."""

    log_z: float  # the log of the sum of exp(score) over all sequences
    labels: np.ndarray  # P(label y at position t)
    transitions: np.ndarray  # how many times each transition is expected


@njit(cache=True, nogil=True)
def sizes(emissions: np.ndarray, transitions: np.ndarray) -> tuple[int, int]:
    """T positions and K labels. Compiled code does not check its indices, so the shapes are checked here."""
    T, K = emissions.shape
    if K == 0 or transitions.shape != (K + 1, K + 1):
        raise ValueError(
            "transitions must have a row and a column for each label, and one more for the edge."
        )
    return T, K


@njit(cache=True, nogil=True)
def viterbi(emissions: np.ndarray, transitions: np.ndarray) -> np.ndarray:
    """The sequence of labels with the highest score."""
    T, K = sizes(emissions, transitions)
    best = np.full((T, K), -np.inf)  # the best score of any path that reaches label y at position t
    came_from = np.zeros((T, K), np.int64)
    for t in range(T):
        for x in range(K if t else 1):
            for y in range(K):
                arriving = best[t - 1, x] + transitions[x, y] if t else transitions[EDGE, y]
                if arriving + emissions[t, y] > best[t, y]:
                    best[t, y], came_from[t, y] = arriving + emissions[t, y], x
    path = np.zeros(T, np.int64)
    for t in range(T - 1, -1, -1):
        path[t] = came_from[t + 1, path[t + 1]] if t < T - 1 else np.argmax(best[t] + transitions[:K, EDGE])
    return path


@njit(cache=True, fastmath={"reassoc", "contract"})
def forward(E: np.ndarray, A: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """alpha[t, y] sums the paths that reach y at t. Each row is divided by its total, to stay in range."""
    T, K = sizes(E, A)
    alpha, totals = np.zeros((T, K)), np.zeros(T)
    for t in range(T):
        for x in range(K if t else 1):
            for y in range(K):
                alpha[t, y] += alpha[t - 1, x] * A[x, y] if t else A[EDGE, y]
        for y in range(K):
            alpha[t, y] *= E[t, y]
            totals[t] += alpha[t, y]
        for y in range(K):
            alpha[t, y] /= totals[t]
    return alpha, totals


@njit(cache=True, fastmath={"reassoc", "contract"})
def forward_backward(emissions: np.ndarray, transitions: np.ndarray) -> Marginals:
    """log Z, and the probability of each label and transition, for a sentence of at least one word."""
    T, K = sizes(emissions, transitions)
    if T == 0:
        raise ValueError("emissions must have at least one row.")
    (E, shift), A = _exponentials(emissions), np.exp(transitions)
    alpha, totals = forward(E, A)
    ending = np.sum(alpha[-1] * A[:K, EDGE])
    beta = A[:K, EDGE] / ending  # sums the paths from each label to the end, scaled as alpha is
    labels, pairs, onward = np.empty((T, K)), np.zeros((K + 1, K + 1)), np.empty(K)
    for t in range(T - 1, -1, -1):
        for y in range(K):
            labels[t, y] = alpha[t, y] * beta[y]
            onward[y] = E[t, y] * beta[y] / totals[t]
        for x in range(K if t else 0):
            before, total = alpha[t - 1, x], 0.0
            for y in range(K):
                total += A[x, y] * onward[y]
                pairs[x, y] += before * A[x, y] * onward[y]
            beta[x] = total
    for y in range(K):
        pairs[EDGE, y], pairs[y, EDGE] = labels[0, y], labels[-1, y]
    return Marginals(shift + np.log(totals).sum() + np.log(ending), labels, pairs)


@njit(cache=True)
def _exponentials(emissions: np.ndarray) -> tuple[np.ndarray, float]:
    """exp of each row less its maximum, so that none overflows; and the sum of those maxima."""
    E, shift = np.empty(emissions.shape), 0.0
    for t in range(len(E)):
        top = emissions[t].max()
        shift += top
        for y in range(E.shape[1]):
            E[t, y] = np.exp(emissions[t, y] - top)
    return E, shift
