"""N-grams: runs of n neighbouring tokens."""

from collections.abc import Sequence

import numpy as np

from helpers.validation import require_at_least, require_at_most, require_tokens

LONGEST = 20  # the largest n that a model counts


def require_order(n: int) -> None:
    """Refuse an n that a model cannot count up to."""
    require_at_least(1, n=n)
    require_at_most(LONGEST, n=n)


def list_ngrams(tokens: Sequence[str], n: int) -> list[tuple[str, ...]]:
    """Every run of n tokens, in order.

    >>> list_ngrams(["to", "be", "or"], 2)
    [('to', 'be'), ('be', 'or')]
    """
    require_tokens(tokens)
    require_at_least(1, n=n)
    return [tuple(tokens[i : i + n]) for i in range(len(tokens) - n + 1)]


def extended(
    prefixes: np.ndarray, words: np.ndarray, starts: np.ndarray, n_words: int
) -> tuple[np.ndarray, np.ndarray]:
    """Lengthen the n-grams of a whole corpus by one word, without making a tuple for each.

    `prefixes[i]` numbers the n-gram that ends at position i, or is -1. Returns the positions where a longer
    one ends, and a key for each: its prefix's number * n_words + its last word.
    """
    continues = np.zeros(len(words) + 1, bool)
    continues[1:] = prefixes >= 0
    continues[starts] = False  # no n-gram runs on into the next sentence
    ends = np.flatnonzero(continues)
    return ends, prefixes[ends - 1].astype(np.int64) * n_words + words[ends]
