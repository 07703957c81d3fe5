"""Random inputs for checks. They come from few symbols, so that repeats and ties turn up early."""

import math
from random import Random

import numpy as np

WORDS = "the a cat dog sat ran on mat and saw".split()


def tokens(rng: Random, size: int) -> list[str]:
    """`size` words, with repeats."""
    return rng.choices(WORDS[: 2 + size // 2], k=size)


def sentences(rng: Random, size: int) -> list[list[str]]:
    """One or more sentences, none of them empty."""
    return [tokens(rng, rng.randint(1, 2 + size)) for _ in range(1 + size // 3)]


def word(rng: Random, size: int, letters: str = "abc") -> str:
    """A string of `size` letters."""
    return "".join(rng.choices(letters, k=size))


def array(rng: Random, *shape: int, low: int = -3, high: int = 3) -> np.ndarray:
    """Small whole numbers, which are easy to follow by hand."""
    return np.array([rng.randint(low, high) for _ in range(math.prod(shape))]).reshape(shape)


def points(rng: Random, n: int, dim: int) -> np.ndarray:
    """Points whose distances do not tie."""
    return np.array([[round(rng.uniform(-3, 3), 3) for _ in range(dim)] for _ in range(n)])


def distributions(rng: Random, n_rows: int, size: int) -> np.ndarray:
    """Rows of probabilities in twentieths, none of them zero."""
    return np.array(
        [np.diff([0, *sorted(rng.sample(range(1, 20), size - 1)), 20]) / 20 for _ in range(n_rows)]
    )
