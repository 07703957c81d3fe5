"""What beam search did with one input, as data for a picture."""

from typing import NamedTuple

import numpy as np

from helpers.decoding.beams import Beam, Hypothesis, State, Step, likeliest_words
from helpers.decoding.search import checked_limits, search


class Branch(NamedTuple):
    """A hypothesis, and its fate.

    That is "kept" (it was extended), "finished", "pruned" (the beam had no room for it) or "beaten" (it
    had room, but could no longer overtake a finished one).
    """

    tokens: tuple[int, ...]  # after the start token; its parent is tokens[:-1]
    log_probability: float
    fate: str


class Trace(NamedTuple):
    """Every branch that a search tried, and the output that it chose."""

    branches: list[Branch]  # by length, then by parent, then from the likeliest down
    best: Hypothesis
    start: int
    end: int


def beam_trace(
    step: Step,
    state: State,
    start: int,
    end: int,
    width: int,
    max_length: int,
    length_normalise: bool = False,
) -> Trace:
    """Run beam search on one input, and record the `width` + 1 likeliest ways to extend each hypothesis."""
    limits = checked_limits(state, start, end, max_length, width)
    if len(limits) != 1:
        raise ValueError(f"A trace follows one input, but the state has {len(limits)} rows.")
    branches = []

    def record(
        beam: Beam, log_probs: np.ndarray, longer: Beam, finished: np.ndarray, alive: np.ndarray
    ) -> None:
        fates = np.select([finished, alive], ["finished", "kept"], "beaten").tolist()
        fate_of = dict(zip(map(tuple, longer.tokens[:, 1:].tolist()), fates))
        for parent, word, log_prob in zip(*likeliest_words(log_probs, width + 1)):
            tokens = (*beam.tokens[parent, 1:].tolist(), int(word))
            total = float(beam.log_probability[parent] + log_prob)
            branches.append(Branch(tokens, total, fate_of.get(tokens, "pruned")))

    [best] = search(step, state, start, end, width, limits, length_normalise, record)
    return Trace(branches, best, start, end)
