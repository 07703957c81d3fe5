"""Batches of sentences that have the same length."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from helpers.parallel import batches

MOST_TOKENS = 5_000  # in a batch, so that long texts neither fill the memory nor hold up an interrupt


def equal_length_batches(
    lengths: Sequence[int],
    size: int,
    rng: np.random.Generator | None = None,
    then_by: Sequence[int] | None = None,
) -> list[Sequence[int]]:
    """The numbers of the sentences that have words, at most `size` at a time. An `rng` shuffles them.

    `then_by` gives second lengths, which are kept roughly alike within a batch.
    """
    key = np.zeros(len(lengths)) if then_by is None else np.array(then_by, float)
    if rng:
        key += 3 * rng.random(len(key))
    groups = defaultdict(list)
    for i in np.argsort(key, kind="stable").tolist():
        if lengths[i]:
            groups[lengths[i]].append(i)
    found: list[Sequence[int]] = []
    for length, group in groups.items():
        longest = length if then_by is None else max(length, *(then_by[i] for i in group))
        found += batches(group, _even_size(len(group), min(size, max(1, MOST_TOKENS // longest))))
    return [found[i] for i in rng.permutation(len(found))] if rng else found


def _even_size(n: int, most: int) -> int:
    """A size that leaves no small batch over."""
    return math.ceil(n / math.ceil(n / most))
