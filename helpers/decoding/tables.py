"""A toy model to decode: a table of next-word probabilities."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from helpers.decoding.beams import State, Step

START, END = "<s>", "</s>"


class TableModel(NamedTuple):
    """The first four fields are the first four arguments of every search."""

    step: Step
    state: State  # for one input
    start: int
    end: int
    words: list[str]  # the word for each token


def table_step(table: Mapping[Any, Mapping[str, float]]) -> TableModel:
    """A step function for {history: {next word: probability}}, which runs from "<s>" to "</s>".

    A history is the previous word, or the last few as "a b" or ("a", "b"). The longest that fits is used.

    >>> from helpers.decoding import greedy_search
    >>> step, state, start, end, words = table_step({"<s>": {"go": 0.6, "</s>": 0.4}, "go": {"</s>": 1}})
    >>> [words[token] for token in greedy_search(step, state, start, end, max_length=5)[0].tokens]
    ['go']
    """
    words = list(dict.fromkeys([START, END, *(word for row in table.values() for word in row)]))
    rows = {
        tuple(history.split() if isinstance(history, str) else history): _log_row(history, row, words)
        for history, row in table.items()
    }

    longest = max(map(len, rows), default=0)

    def look_up(tokens: list[int]) -> list[float]:
        history = tuple(words[token] for token in tokens)
        for first in range(len(history) + 1):
            if history[first:] in rows:
                return rows[history[first:]]
        raise ValueError(f"The table does not say what follows {' '.join(history)!r}.")

    def step(tokens: np.ndarray, state: State) -> tuple[np.ndarray, State]:
        histories = np.column_stack([state[0], tokens])[:, -longest - 1 :]  # older words cannot matter
        return np.array([look_up(history) for history in histories.tolist()]), (histories,)

    return TableModel(step, (np.empty((1, 0), int),), words.index(START), words.index(END), words)


def _log_row(history: object, row: Mapping[str, float], words: list[str]) -> list[float]:
    if not all(0 <= p <= 1 for p in row.values()) or not math.isclose(sum(row.values()), 1, abs_tol=1e-6):
        raise ValueError(f"The probabilities after {history!r} must lie in 0..1 and sum to 1: {dict(row)}.")
    return [math.log(row[word]) if row.get(word) else -math.inf for word in words]
