"""A corpus as numbers, and the windows of words that every embedding learns from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from helpers.text.vocabulary import Vocabulary
from helpers.validation import require_at_least, require_tokens

type Sentences = Iterable[Sequence[str]]


class Corpus(NamedTuple):
    words: list[str]  # most frequent first
    counts: np.ndarray
    ids: np.ndarray  # of every token, with -1 for a word that is too rare
    starts: np.ndarray  # where each sentence starts, and the last one ends


def encode(sentences: Sentences, min_count: int) -> Corpus:
    """Number the words that are seen at least `min_count` times."""
    vocabulary = Vocabulary(min_count)
    ids, starts = vocabulary.fit_encode(sentences)
    if len(vocabulary) == 1:
        raise ValueError(f"There is nothing to learn from: no word reaches min_count={min_count}.")
    ids -= 1  # UNK gets no vector
    return Corpus(vocabulary.words_[1:], np.array(vocabulary.counts_[1:]), ids, starts)


def context_windows(tokens: Sequence[str], k: int) -> list[tuple[list[str], str]]:
    """Each token as the centre word, after its context: up to k words on each side.

    >>> context_windows(["we", "row", "home"], 1)[1]
    (['we', 'home'], 'row')
    """
    require_tokens(tokens)
    require_at_least(1, k=k)
    return [([*tokens[max(i - k, 0) : i], *tokens[i + 1 : i + k + 1]], word) for i, word in enumerate(tokens)]


def window_arrays(corpus: Corpus, k: int) -> tuple[np.ndarray, np.ndarray]:
    """The contexts and the centres of every full window, with rare words taken out first."""
    require_at_least(1, k=k)
    known = corpus.ids >= 0
    sentence = np.repeat(np.arange(len(corpus.starts) - 1), np.diff(corpus.starts))[known]
    inside = sentence[: -2 * k] == sentence[2 * k :]
    if not inside.any():
        raise ValueError(f"No sentence has the {2 * k + 1} known words that a window needs.")
    windows = sliding_window_view(corpus.ids[known].astype(np.int64), 2 * k + 1)[inside]
    return np.delete(windows, k, axis=1), windows[:, k]
