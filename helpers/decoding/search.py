"""Greedy, beam and exhaustive search: one loop at three widths."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from helpers.decoding.beams import (
    Beam,
    Hypothesis,
    State,
    Step,
    best_of_each,
    count_rows,
    extend,
    predict,
    take,
)
from helpers.progress import progress
from helpers.validation import require_at_least, require_at_most

type Lengths = int | Sequence[int] | np.ndarray
type Watcher = Callable[[Beam, np.ndarray, Beam, np.ndarray, np.ndarray], None]

WIDEST_BEAM = 10_000
LONGEST_OUTPUT = 10_000  # tokens: a model that never writes the end token must not run for ever
MOST_SEQUENCES = 1_000_000  # that exhaustive search will try
ROWS_AT_ONCE = 1_024  # bounds the memory that the log probabilities take


def beam_search(
    step: Step,
    state: State,
    start: int,
    end: int,
    width: int,
    max_length: Lengths,
    length_normalise: bool = False,
) -> list[Hypothesis]:
    """The best output found for each row of `state`, keeping `width` hypotheses at each step.

    `max_length` counts the end token, and is one number or one for each input. A hypothesis that reaches it
    is cut off, and competes with those that ended. An input with no possible output gets a score of -inf.
    """
    limits = checked_limits(state, start, end, max_length, width)
    found: list[Hypothesis] = []
    size = max(1, ROWS_AT_ONCE // width)
    for first in progress(range(0, len(limits), size), "Decoding"):
        rows = np.arange(first, min(first + size, len(limits)))
        found += search(step, take(state, rows), start, end, width, limits[rows], length_normalise)
    return found


def greedy_search(step: Step, state: State, start: int, end: int, max_length: Lengths) -> list[Hypothesis]:
    """Take the likeliest word at each step: a beam of one."""
    return beam_search(step, state, start, end, 1, max_length)


def exhaustive_search(
    step: Step, state: State, start: int, end: int, max_length: Lengths, length_normalise: bool = False
) -> list[Hypothesis]:
    """The best of all outputs: a beam with room for every one. V ** max_length can be at most a million."""
    limits = checked_limits(state, start, end, max_length)
    if not len(limits):
        return []
    n_words = predict(step, np.array([start]), take(state, np.array([0])), end)[0].shape[1]
    if limits.max() * math.log(n_words) > math.log(MOST_SEQUENCES + 0.5):
        raise ValueError(
            f"Exhaustive search can try at most {MOST_SEQUENCES:,} sequences, not {n_words:,} to the power "
            f"of {limits.max()}. Lower max_length, or use beam_search."
        )
    found: list[Hypothesis] = []
    for row in progress(np.arange(len(limits))[:, None], "Decoding"):
        found += search(step, take(state, row), start, end, MOST_SEQUENCES, limits[row], length_normalise)
    return found


def search(
    step: Step,
    state: State,
    start: int,
    end: int,
    width: int,
    limits: np.ndarray,
    length_normalise: bool,
    watch: Watcher | None = None,
) -> list[Hypothesis]:
    """Extend the beams until no unfinished hypothesis could overtake its input's best finished one."""
    n = len(limits)
    beam = Beam(np.arange(n), np.full((n, 1), start), np.zeros(n))
    best = [Hypothesis([], -math.inf, -math.inf) for _ in range(n)]
    while len(beam.inputs):
        log_probs, state = predict(step, beam.tokens[:, -1], state, end)
        longer, parents = extend(beam, log_probs, width)
        length, limit = beam.tokens.shape[1], limits[longer.inputs]
        finished = (longer.tokens[:, -1] == end) | (length == limit)
        best_scores = keep_best(best, take(longer, finished), end, length if length_normalise else 1)
        # At best, every later word has probability 1, and the hypothesis grows as long as it may.
        ceiling = longer.log_probability / (limit if length_normalise else 1)
        alive = ~finished & (ceiling > best_scores[longer.inputs])
        if watch:
            watch(beam, log_probs, longer, finished, alive)
        beam, state = take(longer, alive), take(state, parents[alive])
    return best


def keep_best(best: list[Hypothesis], finished: Beam, end: int, divisor: int) -> np.ndarray:
    """Put into `best` the finished hypotheses that improve on it, and return its scores."""
    for row in best_of_each(finished.inputs, finished.log_probability, 1):
        number, log_probability = finished.inputs[row], float(finished.log_probability[row])
        if log_probability / divisor > best[number].score:
            tokens = [token for token in finished.tokens[row, 1:].tolist() if token != end]
            best[number] = Hypothesis(tokens, log_probability, log_probability / divisor)
    return np.array([hypothesis.score for hypothesis in best])


def checked_limits(state: State, start: int, end: int, max_length: Lengths, width: int = 1) -> np.ndarray:
    """Check a search's arguments, and return each input's maximum length."""
    require_at_least(0, start=start, end=end)
    require_at_least(1, width=width)
    require_at_most(WIDEST_BEAM, width=width)
    n, limits = count_rows(state), np.asarray(max_length)
    if limits.shape not in ((), (n,)):
        raise ValueError(f"max_length must be one number, or one for each of the {n} inputs.")
    for limit in limits.ravel().tolist():
        require_at_least(1, max_length=limit)
        require_at_most(LONGEST_OUTPUT, max_length=limit)
    return np.broadcast_to(limits, n)
