"""N-grams, which are runs of n neighbouring tokens, and how often each document has them."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from helpers.compiling import njit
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


def count_matrix(column: np.ndarray, starts: np.ndarray, n_columns: int) -> csr_array:
    """Count the tokens of document d, column[starts[d]:starts[d + 1]], in row d. A -1 is not counted."""
    return csr_array(_tally(column, starts, n_columns), shape=(len(starts) - 1, n_columns))


@njit(cache=True)
def _tally(
    column: np.ndarray, starts: np.ndarray, n_columns: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each document's counts, their columns in the order first seen, and where each document's begin."""
    counts, columns = np.empty(len(column)), np.empty(len(column), np.int32)
    rows, entry_of = np.zeros(len(starts), np.int32), np.full(n_columns, -1, np.int32)
    n_entries = 0
    for d in range(len(starts) - 1):
        for c in column[starts[d] : starts[d + 1]]:
            if c < 0:
                continue
            if entry_of[c] < rows[d]:  # its last entry was in an earlier document
                entry_of[c], columns[n_entries], counts[n_entries] = n_entries, c, 0
                n_entries += 1
            counts[entry_of[c]] += 1
        rows[d + 1] = n_entries
    return counts[:n_entries], columns[:n_entries], rows
