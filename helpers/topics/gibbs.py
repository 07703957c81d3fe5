"""The compiled loops of collapsed Gibbs sampling: Griffiths and Steyvers (2004), "Finding scientific topics".

Counts are float32, and rows are padded with zeros, so that the processor can work on many topics at once.
"""

from typing import NamedTuple

import numpy as np
from numpy import float32, uint64

from helpers.compiling import njit, vector_loop
from helpers.topics.race import Luck, race, uniform

ONE = float32(1)


class Counts(NamedTuple):
    n_dk: np.ndarray  # tokens of document d in topic k
    n_wk: np.ndarray  # tokens of word w in topic k
    n_k: np.ndarray  # all tokens in topic k


class Priors(NamedTuple):
    alpha: float32
    beta: float32
    V_beta: float32


@vector_loop
def sweep(
    words: np.ndarray,
    starts: np.ndarray,
    z: np.ndarray,
    counts: Counts,
    priors: Priors,
    a: np.ndarray,
    luck: Luck,
) -> None:
    """Resample the topic z of each token. `a` is room for the part of the formula that needs no word."""
    (n_dk, n_wk, n_k), (alpha, beta, V_beta) = counts, priors
    for d in range(len(starts) - 1):
        for k in range(len(n_k)):
            a[k] = (n_dk[d, k] + alpha) / (float32(n_k[k]) + V_beta)
        for i in range(starts[d], starts[d + 1]):
            w, old = words[i], z[i]
            # Most tokens keep their topic. So take the token out of the formula, and not yet of the tables.
            a_old = (n_dk[d, old] - ONE + alpha) / (float32(n_k[old]) - ONE + V_beta)
            stay = a_old * (n_wk[w, old] - ONE + beta)
            new = race(a, n_wk, w, beta, old, stay, luck, i)  # a draw in proportion to the weights
            if new != old:
                z[i] = new
                move(n_dk, n_wk, n_k, d, w, old, new)
                a[old], a[new] = a_old, (n_dk[d, new] + alpha) / (float32(n_k[new]) + V_beta)


@njit(cache=True, inline="always")
def move(n_dk: np.ndarray, n_wk: np.ndarray, n_k: np.ndarray, d: int, w: int, old: int, new: uint64) -> None:
    """Count one token under a new topic."""
    n_dk[d, old] -= ONE
    n_wk[w, old] -= ONE
    n_k[old] -= 1
    n_dk[d, new] += ONE
    n_wk[w, new] += ONE
    n_k[new] += 1


@njit(cache=True, nogil=True)
def tally(rows: np.ndarray, z: np.ndarray, table: np.ndarray) -> None:
    """Count each token in its row of a table, under its topic."""
    for i in range(len(z)):
        table[rows[i], z[i]] += 1


@njit(cache=True, nogil=True, fastmath=True)
def infer(words: np.ndarray, phi: np.ndarray, alpha: float, n_sweeps: int, seed: uint64) -> np.ndarray:
    """One document's topics, with phi[w, k] = P(w | k) held fixed. It averages the later sweeps."""
    K = phi.shape[1]
    z, n_d, sums, theta = np.zeros(len(words), np.int64), np.zeros(K), np.zeros(K), np.zeros(K)
    for number in range(n_sweeps):
        for i, w in enumerate(words):
            n_d[z[i]] -= number > 0  # in the first sweep, it has no topic yet
            total = 0.0
            for k in range(K):
                total += (n_d[k] + alpha) * phi[w, k]
                sums[k] = total
            seed += uint64(1)
            z[i] = np.searchsorted(sums[:-1], uniform(seed) * total, side="right")
            n_d[z[i]] += 1
        if number >= n_sweeps // 3:
            theta += n_d + alpha
    return theta / theta.sum()
