"""Searches of a bigram model of the commonest words in Europarl."""

from functools import partial

import numpy as np

from benchmarks.growth import Calls
from helpers import datasets, decoding
from helpers.text import Vocabulary

START, END = 1, 2


def bigram_step(ids: np.ndarray, n_words: int) -> decoding.Step:
    """It never writes END, so every output is as long as it may be."""
    ids = ids[ids < n_words]
    counts = np.ones((n_words, n_words))
    np.add.at(counts, (ids[:-1], ids[1:]), 1)
    log_probs = np.log(counts / counts.sum(axis=1, keepdims=True))
    log_probs[:, END] = -np.inf
    return lambda tokens, state: (log_probs[tokens], state)


def calls(scale: int) -> Calls:
    ids, _ = Vocabulary().fit_encode(datasets.europarl("english")[:5000])
    step, tiny = bigram_step(ids, 500), bigram_step(ids, 10)
    one, few, many = ((np.zeros(n),) for n in (1, 2 * scale, 100 * scale))
    return {
        "greedy_search, more inputs": partial(decoding.greedy_search, step, many, START, END, 20),
        "beam_search, more inputs": partial(decoding.beam_search, step, many, START, END, 5, 20),
        "beam_search, longer outputs": partial(decoding.beam_search, step, one, START, END, 5, 100 * scale),
        "beam_search, a wider beam": partial(decoding.beam_search, step, one, START, END, 5 * scale, 100),
        "exhaustive_search, more inputs": partial(decoding.exhaustive_search, tiny, few, START, END, 4),
        "beam_trace, a longer output": partial(decoding.beam_trace, step, one, START, END, 3, 20 * scale),
    }
