"""Sentence pairs as grids, with a row for each source word f and a column for each target word e.

Each cell holds the number of its pair of words (f, e), so a table such as t(f | e) is one flat array, and
training looks nothing up. Row 0 and column 0 belong to NULL, the empty word.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from helpers.compiling import njit
from helpers.validation import as_sentences, require_same_length

type Sentences = Iterable[Sequence[str]]
type Encoded = tuple[np.ndarray, np.ndarray]  # as Vocabulary.encode_corpus returns it

LONGEST_SENTENCE, MOST_CELLS = 500, 300_000_000


class Grids(NamedTuple):
    cells: np.ndarray
    starts: np.ndarray  # where each grid begins in `cells`, and the last one ends
    widths: np.ndarray


class WordPairs(NamedTuple):
    """The words that meet in some sentence pair. 0 is NULL, and the vocabulary's word w is w + 1."""

    f: np.ndarray
    e: np.ndarray

    def keys(self) -> np.ndarray:
        """One number for each pair."""
        return self.f.astype(np.int64) << 32 | self.e

    def among(self, sorted_keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each pair's place among some keys, and whether it is really there."""
        keys = self.keys()
        place = np.searchsorted(sorted_keys[:-1], keys)
        return place, sorted_keys[place] == keys


def short_sentences(sentences: Sentences, name: str) -> list[Sequence[str]]:
    """The sentences in a list, checked to be within the limit."""
    listed = as_sentences(sentences, name)
    for number, sentence in enumerate(listed):
        if len(sentence) > LONGEST_SENTENCE:
            raise ValueError(
                f"Sentence {number} of {name} has {len(sentence):,} tokens, and the limit is "
                f"{LONGEST_SENTENCE}. Split it, or leave it out."
            )
    return listed


def sentence_pairs(
    sources: Sentences, targets: Sentences, to_learn_from: bool = False
) -> tuple[list[Sequence[str]], list[Sequence[str]]]:
    """The two sides in lists, checked to pair up."""
    sources, targets = short_sentences(sources, "sources"), short_sentences(targets, "targets")
    require_same_length(sources=sources, targets=targets)
    if to_learn_from and not any(len(f) and len(e) for f, e in zip(sources, targets)):
        raise ValueError("There is nothing to learn from: no pair has words on both sides.")
    return sources, targets


def make_grids(sources: Encoded, targets: Encoded) -> tuple[Grids, WordPairs]:
    """The grid of each sentence pair, and the pairs of words that their cells refer to."""
    (f, f_starts), (e, e_starts) = _after_null(*sources), _after_null(*targets)
    heights, widths = np.diff(f_starts), np.diff(e_starts)
    row_starts = np.concatenate([[0], np.cumsum(widths.repeat(heights))])
    if row_starts[-1] > MOST_CELLS:
        raise ValueError(
            f"These sentences have {row_starts[-1]:,} possible links, and the limit is {MOST_CELLS:,}. "
            "Use fewer sentences, or shorter ones."
        )
    narrow = f.astype(np.min_scalar_type(f.max(initial=0)))  # which sorts faster
    rows = np.argsort(narrow, kind="stable")
    cells, pair_f, pair_e = _number_cells(f, e, rows, row_starts, e_starts[:-1].repeat(heights))
    return Grids(cells, row_starts[f_starts], widths), WordPairs(pair_f, pair_e)


@njit(cache=True, nogil=True)
def grid_of(grids: Grids, k: int) -> np.ndarray:
    """The grid of sentence pair k."""
    return grids.cells[grids.starts[k] : grids.starts[k + 1]].reshape(-1, grids.widths[k])


@njit(cache=True, nogil=True, error_model="numpy")
def normalised(counts: np.ndarray, given: np.ndarray) -> np.ndarray:
    """The M-step: each pair's count, divided by the total for its given word."""
    totals, shares = np.zeros(given.max() + 1 if len(given) else 0), np.zeros(len(counts))
    for pair, word in enumerate(given):
        totals[word] += counts[pair]
    for pair, word in enumerate(given):
        if totals[word] > 0:
            shares[pair] = counts[pair] / totals[word]
    return shares


def _after_null(ids: np.ndarray, starts: np.ndarray) -> Encoded:
    return np.insert(ids + 1, starts[:-1], 0), starts + np.arange(len(starts))


@njit(cache=True, nogil=True)
def _number_cells(
    f: np.ndarray, e: np.ndarray, rows: np.ndarray, row_starts: np.ndarray, e_starts: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """All the rows of one source word come together, so an array over e can stand in for a hash table."""
    cells = np.empty(row_starts[-1], np.uint32)  # unsigned, so that indexing need not allow for negatives
    pair_f, pair_e = np.empty(len(cells) + 1, np.int32), np.empty(len(cells) + 1, np.int32)
    latest = np.full(e.max() + 1 if len(e) else 0, -1, np.int32)
    n_pairs, first_pair, word = 0, 0, -1
    for row in rows:
        if f[row] != word:
            word, first_pair = f[row], n_pairs
        cell, place = np.uint64(row_starts[row]), np.uint64(e_starts[row])
        for i in range(np.uint64(row_starts[row + 1]) - cell):
            # Whether a pair is new is too hard for the processor to guess, so write it down either way.
            other = np.uint32(e[place + i])
            is_new, pair_f[n_pairs], pair_e[n_pairs] = latest[other] < first_pair, word, other
            cells[cell + i] = latest[other] = n_pairs if is_new else latest[other]
            n_pairs += int(is_new)
    return cells, pair_f[:n_pairs].copy(), pair_e[:n_pairs].copy()
