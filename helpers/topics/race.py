"""Draw a topic in proportion to its weight, by a race, which needs no search and no branch.

Give each topic an exponential random number E. The topic with the greatest weight / E wins with probability
weight / total, and the processor can work out many such ratios at once.

Drawing an E for every token and topic would take longer than all the rest. But E = G × U, where G is the sum
of two exponential numbers and U is uniform. The G come from a supply that is drawn for each sweep, and that a
long corpus goes round several times. Each U costs one multiplication, by a key that is new for each token.
"""

from typing import NamedTuple

import numpy as np
from numpy import float32, int32, uint32, uint64

from helpers.compiling import njit

BLOCK = 32  # topics. Rows of counts are padded with zeros to whole blocks
SUPPLY = 2**14  # small enough to stay in the processor's cache


class Luck(NamedTuple):
    inverse_G: np.ndarray
    seed: uint64
    topics: np.ndarray  # 0, 1, 2 and so on, in 32 bits: a loop's own counter has 64, which is slower
    blocks: tuple[int, ...]  # The compiler knows a tuple's length, and so can unroll the loop over topics.


def draw_luck(n_tokens: int, width: int, rng: np.random.Generator) -> Luck:
    """The random numbers for one sweep over some tokens."""
    needed = min(n_tokens * (width + 1), max(SUPPLY, 32 * width))
    G = rng.standard_exponential((2, 2 ** (needed - 1).bit_length() + width), float32).sum(axis=0)
    inverse_G = 1 / (G + float32(1e-9))
    inverse_G.view(int32)[:] |= 1  # odd bits times an odd key are never 0
    seed = rng.integers(2**63, dtype=uint64)
    return Luck(inverse_G, seed, np.arange(width, dtype=int32), (0,) * (width // BLOCK))


@njit(cache=True, fastmath=True, inline="always", error_model="numpy")
def race(
    a: np.ndarray, n_wk: np.ndarray, w: int, beta: float32, old: int, stay: float32, luck: Luck, token: int
) -> uint64:
    """The winner for a token. Topic k weighs a[k] * (n_wk[w, k] + beta), but `old` weighs `stay`."""
    i, width = uint64(token), uint64(BLOCK * len(luck.blocks))
    at = i * (width + uint64(1)) & (uint64(len(luck.inverse_G)) - width - uint64(1))
    key = int32(uint32(scrambled(luck.seed + i) >> uint64(32))) | int32(1)
    # Positive floats sort as their bits do. With k in the lowest bits, one maximum also says who won.
    best, low_bits = int32(0), int32((1 << int(np.ceil(np.log2(width)))) - 1)
    for k in range(width):
        weight = a[k] * (n_wk[w, k] + beta)
        weight = weight if luck.topics[k] != int32(old) else stay
        inverse_G = float32(luck.inverse_G[at + k])
        U = float32(int32(inverse_G.view(int32) * key))  # but for its sign and scale
        bits = float32(weight * inverse_G / U).view(int32) & int32(0x7FFFFFFF ^ low_bits)
        best = int32(max(best, int32(bits | luck.topics[k])))
    return uint64(best & low_bits)


@njit(cache=True, inline="always")
def scrambled(x: uint64) -> uint64:
    """Bits that look random as x counts up: the mixing step of SplitMix64."""
    x *= uint64(0x9E3779B97F4A7C15)
    x = (x ^ x >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    return (x ^ x >> uint64(27)) * uint64(0x94D049BB133111EB)


@njit(cache=True, inline="always")
def uniform(x: uint64) -> float:
    """A number from 0 up to 1, which looks random as x counts up."""
    return float(scrambled(x) >> uint64(11)) * 2.0**-53
