"""The HMM alignment model of Vogel, Ney and Tillmann (1996): a word's link tends to follow the last one.

The hidden state is a position i in the given sentence, from 1 to l, or 0 before the first link. Each word
either jumps to a new position and translates the word there, or comes from NULL and stays where it is.
"""

import numpy as np

from helpers.compiling import njit
from helpers.translation.grids import Grids, grid_of

P_NULL = 0.2
FARTHEST = 10  # longer jumps share the weight of this one

compiled = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")


@compiled
def jump_kind(start: int, end: int) -> int:
    """Where the jump's weight is kept."""
    return min(max(end - start, -FARTHEST), FARTHEST) + FARTHEST


@compiled
def transitions(jumps: np.ndarray, length: int) -> np.ndarray:
    """P(next position | position), which depends only on the distance. Position length + 1 is the end."""
    p = np.zeros((length + 1, length + 2))
    for start in range(length + 1):
        for end in range(1, length + 2):
            far_ahead, far_back = length + 2 - start - FARTHEST, start - FARTHEST
            sharing = far_ahead if end - start >= FARTHEST else far_back if start - end >= FARTHEST else 1
            p[start, end] = jumps[jump_kind(start, end)] / sharing
        p[start] *= 1 / p[start].sum()
    return p


@compiled
def forward(t: np.ndarray, move: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """P(position after word j | words up to j), the part of it that arrived by a jump, and each scale."""
    m, width = t.shape
    alpha, jumped, scale = np.zeros((m, width)), np.zeros((m, width)), np.ones(m)
    alpha[0, 0] = 1
    for j in range(1, m):
        for start in range(width):
            here = alpha[j - 1, start]
            for i in range(width):
                jumped[j, i] += here * move[start, i]
        for i in range(width):
            jumped[j, i] *= (1 - P_NULL) * t[j, i]
            alpha[j, i] = jumped[j, i] + P_NULL * t[j, 0] * alpha[j - 1, i]
        scale[j] = 1 / alpha[j].sum()  # or long sentences would underflow
        for i in range(width):
            alpha[j, i] *= scale[j]
            jumped[j, i] *= scale[j]
    return alpha, jumped, scale


@compiled
def link_posteriors(t: np.ndarray, jumps: np.ndarray, jump_counts: np.ndarray) -> np.ndarray:
    """P(word j comes from word i), from t[j, i], by forward-backward. Adds to the expected jump counts."""
    m, width = t.shape
    move = transitions(jumps, width - 1)
    alpha, posterior, scale = forward(t, move)
    beta = move[:, width] / (alpha[m - 1] * move[:, width]).sum()
    onward, used = np.empty(width), np.zeros((width, width))
    for j in range(m - 1, 0, -1):
        for i in range(width):
            posterior[j, i] *= beta[i]
            onward[i] = (1 - P_NULL) * t[j, i] * beta[i] * scale[j]
        for start in range(width):
            here, by_jumping = alpha[j - 1, start], 0.0
            for i in range(width):
                by_jumping += move[start, i] * onward[i]
                used[start, i] += here * onward[i]
            beta[start] = by_jumping + P_NULL * t[j, 0] * beta[start] * scale[j]
    for start in range(width):
        for i in range(1, width):
            jump_counts[jump_kind(start, i)] += used[start, i] * move[start, i]
    return posterior


@compiled
def model1_posteriors(t: np.ndarray) -> np.ndarray:
    """The same when positions play no part."""
    posterior = np.zeros(t.shape)
    for j in range(1, len(t)):
        share = 1 / t[j].sum()
        for i in range(1, t.shape[1]):
            posterior[j, i] = t[j, i] * share
    return posterior


@compiled
def both_ways(
    grid: np.ndarray, t: np.ndarray, jumps: np.ndarray, jump_counts: np.ndarray, positions: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Each link's probability under t(f | e), which is t[:, 0], and under t(e | f), which is t[:, 1]."""
    m, width = grid.shape
    f_given_e, e_given_f = np.empty((m, width)), np.empty((width, m))
    for j in range(m):
        for i in range(width):
            f_given_e[j, i], e_given_f[i, j] = t[grid[j, i], 0], t[grid[j, i], 1]
    if not positions:
        return model1_posteriors(f_given_e), model1_posteriors(e_given_f).T
    one = link_posteriors(f_given_e, jumps[0], jump_counts[0])
    return one, link_posteriors(e_given_f, jumps[1], jump_counts[1]).T


@compiled
def agreed_counts(
    grids: Grids, first: int, last: int, t: np.ndarray, jumps: np.ndarray, positions: bool
) -> tuple[np.ndarray, np.ndarray]:
    """The E-step for some pairs: a link counts as far as both directions believe it. NULL gets the rest."""
    counts, jump_counts = np.zeros(grids.starts[last] - grids.starts[first]), np.zeros_like(jumps)
    for k in range(first, last):
        grid = grid_of(grids, k)
        one, other = both_ways(grid, t, jumps, jump_counts, positions)
        count = counts[grids.starts[k] - grids.starts[first] :][: grid.size].reshape(grid.shape)
        count[1:, 0], count[0, 1:] = 1, 1
        for j in range(1, grid.shape[0]):
            for i in range(1, grid.shape[1]):
                count[j, i] = one[j, i] * other[j, i]
                count[j, 0] -= count[j, i]
                count[0, i] -= count[j, i]
    return counts, jump_counts
