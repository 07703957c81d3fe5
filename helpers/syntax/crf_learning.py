"""The compiled parts of the CRF: its scores, their gradient, and a pass of AdaGrad."""

from typing import NamedTuple

import numpy as np

from helpers.compiling import njit
from helpers.syntax.chain import EDGE, forward_backward, viterbi


class Corpus(NamedTuple):
    """Token i has features[tokens[i]:tokens[i + 1]]. In the same way, `sentences` divides the tokens."""

    features: np.ndarray
    tokens: np.ndarray
    sentences: np.ndarray


class Weights(NamedTuple):
    """All that a CRF learns."""

    features: np.ndarray  # a row for each feature, and a column for each label
    transitions: np.ndarray


def zero_weights(n_features: int, K: int) -> Weights:
    """Where training starts, for K labels."""
    return Weights(np.zeros((n_features, K), np.float32), np.zeros((K + 1, K + 1)))


@njit(cache=True, nogil=True)
def emission_scores(W: np.ndarray, features: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """For each token and label, the sum of the weights of the token's features."""
    emissions = np.zeros((len(tokens) - 1, W.shape[1]))
    for t in range(len(emissions)):
        for f in features[tokens[t] : tokens[t + 1]]:
            for y in range(W.shape[1]):
                emissions[t, y] += W[f, y]
    return emissions


@njit(cache=True)
def gradients(
    emissions: np.ndarray, transitions: np.ndarray, gold: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The gradient of -log P(gold) for each score: how often it is expected, less how often it is seen."""
    _, labels, pairs = forward_backward(emissions, transitions)
    previous = EDGE
    for t, y in enumerate(gold):
        labels[t, y] -= 1
        pairs[previous, y] -= 1
        previous = y
    pairs[previous, EDGE] -= 1
    return labels, pairs


@njit(cache=True, inline="always")
def adagrad(weights: np.ndarray, squares: np.ndarray, gradient: np.ndarray, rate: float | np.float32) -> None:
    """Step against the gradient. A weight that has had large gradients takes smaller steps."""
    for i in range(len(gradient)):
        squares[i] += gradient[i] * gradient[i]
        weights[i] -= rate * gradient[i] / np.sqrt(squares[i] + np.float32(0.01))


@njit(cache=True, error_model="numpy")
def learn_batch(
    weights: Weights,
    squares: Weights,
    corpus: Corpus,
    gold: np.ndarray,
    batch: np.ndarray,
    rate: float,
    dropout: float,
    rng: np.random.Generator,
) -> None:
    """Take one step for each sentence in the batch. `squares` sums each weight's squared gradients."""
    for s in batch:
        start, end = corpus.sentences[s], corpus.sentences[s + 1]
        features, tokens = _thinned(corpus.features, corpus.tokens[start : end + 1], dropout, rng)
        emissions = emission_scores(weights.features, features, tokens) / (1 - dropout)
        by_label, by_transition = gradients(emissions, weights.transitions, gold[start:end])
        by_label32 = by_label.astype(np.float32)
        for t in range(end - start):
            if by_label[t, gold[start + t]] < -0.005:  # or else the token has nothing left to teach
                for f in features[tokens[t] : tokens[t + 1]]:
                    adagrad(weights.features[f], squares.features[f], by_label32[t], np.float32(rate))
        adagrad(weights.transitions.ravel(), squares.transitions.ravel(), by_transition.ravel(), rate)


@njit(cache=True)
def _thinned(
    features: np.ndarray, tokens: np.ndarray, dropout: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """A sentence's features, each left out with probability `dropout`."""
    kept, ends, n = np.empty(tokens[-1] - tokens[0], np.int32), np.zeros(len(tokens), np.int64), 0
    for t in range(len(tokens) - 1):
        for f in features[tokens[t] : tokens[t + 1]]:
            kept[n] = f
            n += rng.random() >= dropout
        ends[t + 1] = n
    return kept, ends


@njit(cache=True, nogil=True)
def best_paths(weights: Weights, corpus: Corpus) -> np.ndarray:
    """Each token's label, on the best path through its sentence."""
    labels = np.zeros(corpus.sentences[-1], np.int64)
    for s in range(len(corpus.sentences) - 1):
        start, end = corpus.sentences[s], corpus.sentences[s + 1]
        emissions = emission_scores(weights.features, corpus.features, corpus.tokens[start : end + 1])
        for t, y in enumerate(viterbi(emissions, weights.transitions)):
            labels[start + t] = y
    return labels
