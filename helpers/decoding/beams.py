"""The beams of a batch of inputs, and the step that makes them one word longer."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

type State = tuple[Any, ...]  # arrays or tensors, with a row for each hypothesis
type Step = Callable[[np.ndarray, Any], tuple[Any, Any]]  # (last tokens, state) -> (log_probs, state)

FEW_WORDS = 64  # up to here, repeated argmax is faster than sorting a network's vocabulary
ROUNDING = 1e-4  # how far above 0 a computed log probability may stray


class Hypothesis(NamedTuple):
    """An output that a search found."""

    tokens: list[int]  # without the start and end tokens
    log_probability: float
    score: float  # what the search maximised: the log probability, or its mean over tokens, the end included


class Beam(NamedTuple):
    """Unfinished outputs of one length, a row each, sorted by input and then from the likeliest down."""

    inputs: np.ndarray  # the input that each belongs to
    tokens: np.ndarray  # from the start token on
    log_probability: np.ndarray


def extend(beam: Beam, log_probs: np.ndarray, width: int) -> tuple[Beam, np.ndarray]:
    """Add a word to each hypothesis in every way, and keep each input's `width` likeliest results.

    Also returns the row that each one grew from.
    """
    # A word outside its own row's best `width` cannot be among the best `width` of all the rows.
    parents, words, word_log_probs = likeliest_words(log_probs, width)
    totals = beam.log_probability[parents] + word_log_probs
    kept = best_of_each(beam.inputs[parents], totals, width)
    parents = parents[kept]
    tokens = np.column_stack([beam.tokens[parents], words[kept]])
    return Beam(beam.inputs[parents], tokens, totals[kept]), parents


def likeliest_words(log_probs: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, word and log probability of each row's k likeliest words. Impossible words are left out."""
    if k > FEW_WORDS:
        words = np.argsort(-log_probs, axis=1, kind="stable")[:, :k]
        values = np.take_along_axis(log_probs, words, axis=1)
    else:
        rows, remaining = np.arange(len(log_probs)), log_probs.copy()
        words, values = np.empty((len(rows), k), int), np.empty((len(rows), k))
        for rank in range(k):
            words[:, rank] = best = remaining.argmax(axis=1)
            values[:, rank] = remaining[rows, best]
            remaining[rows, best] = -np.inf
    possible = values > -np.inf
    return possible.nonzero()[0], words[possible], values[possible]


def best_of_each(inputs: np.ndarray, scores: np.ndarray, k: int) -> np.ndarray:
    """The positions of each input's k highest scores, by input and then from the best down."""
    order = np.lexsort((-scores, inputs))
    grouped = inputs[order]
    ranks = np.arange(len(order)) - np.searchsorted(grouped, grouped)
    return order[ranks < k]


def take[T: tuple[Any, ...]](arrays: T, rows: np.ndarray) -> T:
    """The same rows of every array in a tuple or a named tuple."""
    make = getattr(arrays, "_make", tuple)
    taken: T = make(array[rows] for array in arrays)  # type: ignore[assignment, unused-ignore]
    return taken


def count_rows(state: State) -> int:
    """The size of a state's batch."""
    if not isinstance(state, tuple) or not state or not all(getattr(part, "shape", ()) for part in state):
        raise TypeError("state must be a tuple of one or more arrays or tensors, such as (hidden,).")
    sizes = [len(part) for part in state]
    if len(set(sizes)) > 1:
        raise ValueError(
            f"The first axis of each part of the state must be the batch, but they have {sizes}."
        )
    return sizes[0]


def predict(step: Step, tokens: np.ndarray, state: State, end: int) -> tuple[np.ndarray, State]:
    """Call `step`, and check what the search relies on."""
    output, state = step(tokens.copy(), state)
    log_probs = np.asarray(output)
    if log_probs.dtype.kind != "f":
        log_probs = log_probs.astype(float)
    if log_probs.ndim != 2 or len(log_probs) != len(tokens) or count_rows(state) != len(tokens):
        raise ValueError(
            f"step must return a row of log probabilities and of state for each of its {len(tokens)} tokens, "
            f"but their shapes are {log_probs.shape} and {[tuple(part.shape) for part in state]}."
        )
    if end >= log_probs.shape[1]:
        raise ValueError(f"The end token is {end}, but step scores only {log_probs.shape[1]} words.")
    highest = log_probs.max()
    if not highest <= ROUNDING:
        raise ValueError(f"step must return log probabilities, which are at most 0, but one is {highest}.")
    return log_probs, state
