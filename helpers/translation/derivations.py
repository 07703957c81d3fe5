"""What the decoder chooses from, and the account of what it chose."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from helpers.ngrams.smoothing import kneser_ney
from helpers.ngrams.trie import MISSING, ROOT, Trie, advance
from helpers.text.vocabulary import Vocabulary
from helpers.translation.phrases import SCORES, PhraseTable
from helpers.translation.stacks import Options, log_p_alone, phrase_log_p

FEATURES = [*SCORES, "words", "phrases", "unknown"]  # those that a phrase has wherever it is put


class Step(NamedTuple):
    span: tuple[int, int]  # of the source phrase, as a slice
    source: list[str]
    target: list[str]
    features: dict[str, float]  # unweighted. Probabilities are logarithms; distortion is minus the jump


class Derivation(NamedTuple):
    steps: list[Step]
    score: float  # the sum of each feature times its weight

    @property
    def translation(self) -> list[str]:
        """The target words."""
        return [word for step in self.steps for word in step.target]

    @property
    def features(self) -> dict[str, float]:
        """Each feature's total."""
        names = self.steps[0].features if self.steps else {}
        return {name: sum(step.features[name] for step in self.steps) for name in names}


class Candidates(NamedTuple):
    options: Options
    spans: np.ndarray  # the source words of each option
    features: np.ndarray  # its FEATURES

    def target(self, k: int, source: Sequence[str], vocabulary: Vocabulary) -> list[str]:
        """The words of option k. UNK stands for a copy of the source word."""
        ids = [word for word in self.options.words[k].tolist() if word != MISSING]
        return [source[self.spans[k, 0]]] if ids == [0] else vocabulary.decode(ids)


def gather(
    nodes: np.ndarray, table: PhraseTable, lm: Trie, weights: np.ndarray, lm_weight: float
) -> Candidates:
    """The translations of every phrase in a sentence. A word that has none of its own may be copied."""
    width, nodes = nodes.shape[1], nodes.ravel()
    sizes = np.where(nodes == MISSING, 0, table.first[nodes + 1] - table.first[nodes])
    span = np.repeat(np.arange(len(nodes)), sizes)
    rows = np.arange(len(span)) + (table.first[nodes] - sizes.cumsum() + sizes)[span]
    copied = width * np.flatnonzero(sizes[::width] == 0)
    span = np.concatenate([span, copied])
    words, features = np.full((len(span), width), MISSING, np.int32), np.zeros((len(span), len(FEATURES)))
    words[: len(rows)], words[len(rows) :, 0] = table.words[rows], 0
    features[: len(rows), : len(SCORES)] = table.scores[rows]
    features[:, -3], features[:, -2], features[len(rows) :, -1] = (words != MISSING).sum(axis=1), 1, 1
    score = (features * weights).sum(axis=1)
    estimate = score + lm_weight * log_p_alone(lm, words)
    order = np.lexsort((-estimate, span))
    first = np.searchsorted(span[order], np.arange(len(nodes) + 1))
    start, extra = np.divmod(span[order], width)
    options = Options(first, words[order], score[order], estimate[order])
    return Candidates(options, np.column_stack([start, start + extra + 1]), features[order])


def derive(
    source: Sequence[str],
    candidates: Candidates,
    chosen: np.ndarray,
    score: float,
    lm: Trie,
    vocabulary: Vocabulary,
) -> Derivation:
    """The chosen options as steps. The last one's language model score includes the end marker."""
    steps, context, last_end = [], advance(lm, ROOT, lm.n_words), 0
    for k in chosen:
        start, end = candidates.spans[k].tolist()
        log_p, context = phrase_log_p(lm, context, candidates.options.words[k])
        if k == chosen[-1]:
            log_p += float(np.log(kneser_ney(lm, context, lm.n_words - 1)))
        features = dict(zip(FEATURES, candidates.features[k].tolist()))
        features |= {"language model": log_p, "distortion": float(-abs(start - last_end))}
        steps.append(
            Step((start, end), list(source[start:end]), candidates.target(k, source, vocabulary), features)
        )
        last_end = end
    return Derivation(steps, score)
