"""Search for the best sequence of actions, and learn from the mistakes with a perceptron.

The beam and the update follow Zhang and Clark (2008) and Huang, Fayong and Guo (2012). Weights are whole
numbers, so training gives the same parser on every machine.
"""

from typing import NamedTuple

import numpy as np

from helpers.compiling import njit
from helpers.syntax.parser_features import N_ATOMS, N_FEATURES, feature_rows
from helpers.syntax.transitions import State, heads_of, initial_states, is_legal, take


class Scorer(NamedTuple):
    """What is needed to score the states of one sentence."""

    weights: np.ndarray  # a row for each hashed feature, and a column for each action
    words: np.ndarray  # the sentence, as `describe` gives it
    atoms: np.ndarray  # working space
    rows: np.ndarray


@njit(cache=True)
def new_scorer(weights: np.ndarray, words: np.ndarray) -> Scorer:
    """A scorer with fresh working space."""
    return Scorer(weights, words, np.zeros(N_ATOMS, np.uint64), np.zeros(N_FEATURES, np.uint32))


@njit(cache=True, inline="always")
def features(scorer: Scorer, states: list[State], s: int) -> np.ndarray:
    """The row of the weights for each feature of state s. The next call overwrites it."""
    feature_rows(states, s, scorer.words, len(scorer.weights), scorer.atoms, scorer.rows)
    return scorer.rows


@njit(cache=True)
def action_scores(scorer: Scorer, states: list[State], s: int) -> tuple[int, int, int]:
    """For each action, the sum of its weights for the state's features."""
    shift = left = right = 0
    for f in features(scorer, states, s):
        shift += int(scorer.weights[f, 0])
        left += int(scorer.weights[f, 1])
        right += int(scorer.weights[f, 2])
    return shift, left, right


@njit(cache=True)
def extend_beam(
    scorer: Scorer, states: list[State], beam: list[tuple[int, int]], width: int
) -> list[tuple[int, int]]:
    """Try each legal action on each (score, state) in the beam, and keep the `width` best, best first."""
    options = [(0, 0, 0)][:0]  # empty, but the compiler can see its type
    for score, s in beam:
        for action, gain in enumerate(action_scores(scorer, states, s)):
            if is_legal(states, s, action, len(scorer.words) - 4):
                place = len(options)
                while place and options[place - 1][0] < score + gain:
                    place -= 1
                options.insert(place, (score + gain, s, action))
    return [(score, take(states, s, action)) for score, s, action in options[:width]]


@njit(cache=True, nogil=True)
def parse(weights: np.ndarray, words: np.ndarray, width: int) -> np.ndarray:
    """The heads of the best parse that the beam finds."""
    scorer, states, beam, n_words = new_scorer(weights, words), initial_states(), [(0, 0)], len(words) - 4
    for _ in range(2 * n_words - 1):
        beam = extend_beam(scorer, states, beam, width)
    return heads_of(states, beam[0][1], n_words)


@njit(cache=True)
def learn(
    weights: np.ndarray, changes: np.ndarray, time: int, words: np.ndarray, gold: np.ndarray, width: int
) -> None:
    """Where the beam's best led the right parse by most, reward the right one and punish the other."""
    scorer, states, beam = new_scorer(weights, words), initial_states(), [(0, 0)]
    right, right_score, worst = 0, 0, (0, 0, 0)
    for action in gold:
        right_score += action_scores(scorer, states, right)[action]
        beam = extend_beam(scorer, states, beam, width)
        right = _follow(states, beam, right, action)
        best_score, best = beam[0]
        if best != right and best_score - right_score >= worst[0]:
            worst = (best_score - right_score, right, best)
    _, right, best = worst
    while right != best:  # back to where the two parted
        for s, change in (right, 1), (best, -1):
            for f in features(scorer, states, states[s].previous):
                weights[f, states[s].action] += change
                changes[f, states[s].action] += change * time  # for the average, later
        right, best = states[right].previous, states[best].previous


@njit(cache=True)
def _follow(states: list[State], beam: list[tuple[int, int]], s: int, action: int) -> int:
    """The state that an action leads to: the beam's own, if it has it."""
    for _, candidate in beam:
        if states[candidate].previous == s and states[candidate].action == action:
            return candidate
    return take(states, s, action)
