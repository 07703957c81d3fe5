"""Share the entries of a co-occurrence matrix among threads.

The words are dealt into groups, and a block pairs one group of rows with one of columns. The blocks of a
round share no word, so threads can learn from them at once without getting in each other's way.
"""

from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array

from helpers.compiling import njit
from helpers.embeddings.rows import LANES

N_GROUPS = 8


def in_blocks(X: csr_array, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, list[list[slice]]]:
    """The pairs and their counts, shuffled, and cut into rounds of blocks."""
    pairs, x, ends = _dealt(X.indptr, X.indices, X.data, rng)
    blocks = [slice(start, end) for start, end in pairwise(ends)]
    return pairs, x, [blocks[start : start + N_GROUPS] for start in range(0, len(blocks), N_GROUPS)]


@njit(cache=True, inline="always")
def _block(i: int, j: int) -> int:
    row_group, column_group = i // LANES % N_GROUPS, j // LANES % N_GROUPS  # a cache line of biases at a time
    return (row_group - column_group) % N_GROUPS * N_GROUPS + row_group


@njit(cache=True)
def _dealt(
    starts: np.ndarray, columns: np.ndarray, counts: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each entry takes a random place in its block so far, and what was there moves to the block's end."""
    sizes = np.zeros(N_GROUPS**2 + 1, np.int64)
    for i in range(len(starts) - 1):
        for j in columns[starts[i] : starts[i + 1]]:
            sizes[_block(i, j) + 1] += 1
    ends = sizes.cumsum()
    pairs, x, filled = np.zeros((ends[-1], 2), np.uint32), np.zeros(ends[-1], np.float32), ends.copy()
    for i in range(len(starts) - 1):
        for n in range(starts[i], starts[i + 1]):
            b = _block(i, columns[n])
            last = filled[b]
            place = ends[b] + int(rng.random() * (last - ends[b] + 1))
            pairs[last, 0], pairs[last, 1], x[last] = pairs[place, 0], pairs[place, 1], x[place]
            pairs[place, 0], pairs[place, 1], x[place] = i, columns[n], counts[n]
            filled[b] += 1
    return pairs, x, ends
