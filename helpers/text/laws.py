"""Two laws of word counts: Zipf's, for frequency against rank, and Heaps', for the growth of a vocabulary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from helpers.validation import require_at_least, require_same_length, require_tokens


class PowerLaw(NamedTuple):
    """y = scale * x ** exponent"""

    scale: float
    exponent: float

    def at(self, x: ArrayLike) -> np.ndarray:
        """The y that the law gives for each x."""
        return self.scale * np.asarray(x, float) ** self.exponent


def fit_power_law(x: Sequence[float], y: Sequence[float]) -> PowerLaw:
    """Fit the straight line log y = log scale + exponent * log x, by least squares."""
    require_same_length(x=x, y=y)
    if not all(np.issubdtype(np.asarray(values).dtype, np.number) for values in (x, y)):
        raise TypeError("x and y must be lists of numbers, such as those that rank_frequencies gives.")
    if len(set(x)) < 2 or min(x) <= 0 or min(y) <= 0:
        raise ValueError("A power law needs at least two different points, all above zero.")
    # Weight each point by 1/x, or the crowded right-hand end of a log axis would decide the line alone.
    exponent, log_scale = np.polyfit(np.log(x), np.log(y), deg=1, w=np.power(x, -0.5))
    return PowerLaw(float(np.exp(log_scale)), float(exponent))


def rank_frequencies(tokens: Iterable[str]) -> tuple[range, list[int]]:
    """The ranks 1, 2, 3, ..., and how often the word of each rank occurs."""
    require_tokens(tokens)
    frequencies = sorted(Counter(tokens).values(), reverse=True)
    return range(1, len(frequencies) + 1), frequencies


def vocabulary_growth(tokens: Iterable[str], every: int = 1000) -> tuple[list[int], list[int]]:
    """The number of tokens read, and the number of types among them, noted at regular intervals."""
    require_tokens(tokens)
    require_at_least(1, every=every)
    seen: set[str] = set()
    n_tokens, n_types = [], []
    for n, token in enumerate(tokens, start=1):
        seen.add(token)
        if n % every == 0:
            n_tokens.append(n)
            n_types.append(len(seen))
    return n_tokens, n_types
