"""Share the entries of a co-occurrence matrix among threads."""

from itertools import pairwise

import numpy as np
from numba import njit
from scipy.sparse import coo_array

from helpers.embeddings.rows import LANES

N_GROUPS = 8


def in_blocks(X: coo_array, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, list[list[slice]]]:
    """The pairs and their counts, shuffled, and cut into rounds of blocks.

    The words are dealt into groups, and a block pairs one group of rows with one of columns. The blocks of a
    round share no word, so threads can learn from them at once without getting in each other's way.
    """
    group = (np.arange(X.shape[0]) // LANES % N_GROUPS).astype(np.uint8)  # a cache line of biases at a time
    block = (group[X.row] - group[X.col]) % N_GROUPS * N_GROUPS + group[X.row]
    ends = np.concatenate([[0], np.bincount(block, minlength=N_GROUPS**2).cumsum()])
    pairs, x = _dealt(X.row, X.col, X.data, block, ends, rng)
    blocks = [slice(start, end) for start, end in pairwise(ends)]
    return pairs, x, [blocks[start : start + N_GROUPS] for start in range(0, len(blocks), N_GROUPS)]


@njit(cache=True)
def _dealt(
    i: np.ndarray,
    j: np.ndarray,
    counts: np.ndarray,
    block: np.ndarray,
    ends: np.ndarray,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """Each entry takes a random place in its block so far, and what was there moves to the block's end."""
    pairs, x, filled = np.zeros((len(i), 2), np.uint32), np.zeros(len(i), np.float32), ends.copy()
    for n, b in enumerate(block):
        last = filled[b]
        place = ends[b] + int(rng.random() * (last - ends[b] + 1))
        pairs[last, 0], pairs[last, 1], x[last] = pairs[place, 0], pairs[place, 1], x[place]
        pairs[place, 0], pairs[place, 1], x[place] = i[n], j[n], counts[n]
        filled[b] += 1
    return pairs, x
