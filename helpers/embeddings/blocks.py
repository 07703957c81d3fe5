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


def in_blocks(
    pieces: list[csr_array], rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, list[list[slice]]]:
    """The pairs and the counts of a matrix, given a few rows at a time: shuffled, and in rounds of blocks."""
    firsts = np.cumsum([0, *(piece.shape[0] for piece in pieces)])
    sizes = sum(_sizes(piece.indptr, piece.indices, first) for piece, first in zip(pieces, firsts))
    ends = np.concatenate([[0], np.cumsum(sizes)])
    pairs = np.zeros((ends[-1], 2), np.uint16 if firsts[-1] <= 2**16 else np.uint32)
    x, filled = np.zeros(ends[-1], np.float32), ends.copy()
    for piece, first in zip(pieces, firsts):
        _deal(piece.indptr, piece.indices, piece.data, first, pairs, x, ends, filled, rng)
    blocks = [slice(start, end) for start, end in pairwise(ends)]
    return pairs, x, [blocks[start : start + N_GROUPS] for start in range(0, len(blocks), N_GROUPS)]


@njit(cache=True, inline="always")
def _block(i: int, j: int) -> int:
    row_group, column_group = i // LANES % N_GROUPS, j // LANES % N_GROUPS  # a cache line of biases at a time
    return (row_group - column_group) % N_GROUPS * N_GROUPS + row_group


@njit(cache=True)
def _sizes(starts: np.ndarray, columns: np.ndarray, first: int) -> np.ndarray:
    sizes = np.zeros(N_GROUPS**2, np.int64)
    for row in range(len(starts) - 1):
        for j in columns[starts[row] : starts[row + 1]]:
            sizes[_block(first + row, j)] += 1
    return sizes


@njit(cache=True)
def _deal(
    starts: np.ndarray, columns: np.ndarray, counts: np.ndarray, first: int,
    pairs: np.ndarray, x: np.ndarray, ends: np.ndarray, filled: np.ndarray, rng: np.random.Generator,
) -> None:  # fmt: skip
    """Each entry takes a random place in its block so far, and what was there moves to the block's end."""
    for row in range(len(starts) - 1):
        for n in range(starts[row], starts[row + 1]):
            b = _block(first + row, columns[n])
            last = filled[b]
            place = ends[b] + int(rng.random() * (last - ends[b] + 1))
            pairs[last, 0], pairs[last, 1], x[last] = pairs[place, 0], pairs[place, 1], x[place]
            pairs[place, 0], pairs[place, 1], x[place] = first + row, columns[n], counts[n]
            filled[b] += 1
