"""The compiled heart of word2vec: Mikolov et al. (2013), "Distributed representations of words and phrases".

All the pairs of one window share its noise words, as in Ji et al. (2016), "Parallelizing word2vec in shared
and distributed memory". Their rows then stay in the processor's cache, which is where the speed comes from.
"""

from typing import NamedTuple

import numpy as np

from helpers.compiling import njit, vector_loop
from helpers.embeddings.rows import add_to_each_other, dot, zero_rows

SIGMOIDS = (1 / (1 + np.exp(-np.linspace(-8, 8, 1025)))).astype(np.float32)


class Scratch(NamedTuple):
    """Room to work in, so that the loops make no arrays."""

    context: np.ndarray
    targets: np.ndarray
    scores: np.ndarray
    H: np.ndarray  # CBOW's mean, after learning and before
    zero: np.ndarray  # the number of H's first row


def scratch(width: int, window: int, negatives: int) -> Scratch:
    """Room for one thread."""
    context, targets, zero = (np.zeros(size, np.uint32) for size in (2 * window, 1 + negatives, 1))
    scores = np.zeros((len(context), len(targets)), np.float32)
    return Scratch(context, targets, scores, zero_rows(2, width), zero)


@njit(cache=True, fastmath=True, inline="always")
def sigmoid(x: np.float32) -> np.float32:
    """1 / (1 + exp(-x)), from a table, which is quicker."""
    return SIGMOIDS[min(max(int(x * np.float32(64) + np.float32(512.5)), 0), 1024)]


@vector_loop
def learn(
    E: np.ndarray,
    inputs: np.ndarray,
    Theta: np.ndarray,
    targets: np.ndarray,
    rate: np.float32,
    scores: np.ndarray,
) -> None:
    """One step for each input word c and each target t. The first target is true, and the rest are noise."""
    for i, c in enumerate(inputs):
        for j, t in enumerate(targets):
            scores[i, j] = dot(E, c, Theta, t)
    for i, c in enumerate(inputs):
        for j, t in enumerate(targets):
            y = np.float32(j == 0)
            step = rate * (y - sigmoid(scores[i, j]))
            add_to_each_other(E, c, step, Theta, t, step)


@vector_loop
def learn_from_mean(
    E: np.ndarray, inputs: np.ndarray, Theta: np.ndarray, targets: np.ndarray, rate: np.float32, room: Scratch
) -> None:
    """CBOW: the one input is the mean of the context, and each context word moves as the mean does."""
    H, D, share = room.H, E.shape[1], np.float32(1) / np.float32(len(inputs))
    for d in range(D):
        H[0, d] = 0
    for c in inputs:
        for d in range(D):
            H[0, d] += share * E[c, d]
    for d in range(D):
        H[1, d] = H[0, d]
    learn(H, room.zero, Theta, targets, rate, room.scores)
    for c in inputs:
        for d in range(D):
            E[c, d] += H[0, d] - H[1, d]


@njit(cache=True, nogil=True)
def subsampled(
    ids: np.ndarray, starts: np.ndarray, keep: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that are kept this time, and where their sentences now start."""
    kept, new_starts, n = np.empty(starts[-1] - starts[0], np.uint32), np.zeros(len(starts), np.int64), 0
    for s in range(len(starts) - 1):
        for word in ids[starts[s] : starts[s + 1]]:
            kept[n] = word
            n += word >= 0 and rng.random() < keep[word]
        new_starts[s + 1] = n
    return kept[:n], new_starts


@vector_loop
def learn_sentences(
    E: np.ndarray,
    Theta: np.ndarray,
    ids: np.ndarray,
    starts: np.ndarray,
    reaches: np.ndarray,
    noise: np.ndarray,
    cursor: int,
    rate: np.float32,
    cbow: bool,
    room: Scratch,
) -> None:
    """Learn from the words within reach of each token. `noise` is a long list of words drawn beforehand."""
    context, targets = room.context, room.targets
    for s in range(len(starts) - 1):
        for at in range(starts[s], starts[s + 1]):
            n_inputs, n_targets, targets[0] = 0, 1, ids[at]
            for i in range(max(at - reaches[at], starts[s]), min(at + reaches[at] + 1, starts[s + 1])):
                if i != at:
                    context[n_inputs] = ids[i]
                    n_inputs += 1
            for _ in range(len(targets) - 1):
                cursor = cursor + 1 if cursor + 1 < len(noise) else 0
                targets[n_targets] = noise[cursor]
                n_targets += noise[cursor] != ids[at]
            if cbow and n_inputs:
                learn_from_mean(E, context[:n_inputs], Theta, targets[:n_targets], rate, room)
            else:
                learn(E, context[:n_inputs], Theta, targets[:n_targets], rate, room.scores)
