"""BLEU: how many of a translation's n-grams appear in reference translations (Papineni et al., 2002)."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from helpers.metrics.clipping import Tokens, clipped_counts, sentence_counts
from helpers.validation import require_at_least, require_at_most, require_choice, require_tokens

__all__ = ["Bleu", "bleu", "bleu_interval", "brevity_penalty", "clipped_counts", "combine", "sentence_bleu"]

SMOOTHINGS = ("none", "exp", "add-one")
BREVITIES = ("standard", "linear")
MOST_RESAMPLES = 100_000


class Bleu(NamedTuple):
    """A score, and what it was made from."""

    score: float
    precisions: tuple[float, ...]  # for n = 1, 2, ..., after smoothing
    brevity_penalty: float
    hypothesis_length: int
    reference_length: int


class Interval(NamedTuple):
    """The range in which a score probably lies."""

    low: float
    high: float


def brevity_penalty(hypothesis_length: int, reference_length: int, brevity: str = "standard") -> float:
    """1 for output that is long enough. Otherwise exp(1 - r/c), or c/r in the "linear" form."""
    require_choice(BREVITIES, brevity=brevity)
    c, r = hypothesis_length, reference_length
    if c >= r:
        return 1.0
    if brevity == "linear":
        return c / r
    return math.exp(1 - r / c) if c else 0.0


def combine(precisions: Sequence[float], penalty: float) -> float:
    """The brevity penalty times the geometric mean of the precisions."""
    if min(precisions) == 0:
        return 0.0
    return penalty * math.exp(sum(math.log(p) for p in precisions) / len(precisions))


def smoothed_precisions(matches: Sequence[int], totals: Sequence[int], smoothing: str) -> list[float]:
    """Matches over totals for each n, kept from zero as long as some word matches.

    "exp" gives the lengths with no match 1/2, 1/4, ... of one. "add-one" adds 1 to both counts for n > 1.
    """
    if not any(matches):
        return [0.0] * len(matches)
    precisions, credit = [], 1.0
    for n, (matched, total) in enumerate(zip(matches, totals), start=1):
        if smoothing == "add-one" and n > 1:
            precisions.append((matched + 1) / (total + 1))
        elif smoothing == "exp" and total and not matched:
            credit /= 2
            precisions.append(credit / total)
        else:
            precisions.append(matched / total if total else 0.0)
    return precisions


def bleu(
    hypotheses: Iterable[Tokens],
    references: Iterable[Sequence[Tokens]],
    max_n: int = 4,
    smoothing: str = "none",
    brevity: str = "standard",
) -> Bleu:
    """Corpus BLEU, from counts summed over all the sentences. Each hypothesis has a list of references.

    >>> round(bleu(["we sold the old boat".split()], [["we sold the old boat today".split()]]).score, 4)
    0.8187
    """
    return _score(sentence_counts(hypotheses, references, max_n).sum(axis=0), smoothing, brevity)


def sentence_bleu(
    hypothesis: Tokens,
    references: Sequence[Tokens],
    max_n: int = 4,
    smoothing: str = "exp",
    brevity: str = "standard",
) -> Bleu:
    """One sentence's BLEU. As in sacrebleu, it is smoothed, and skips n-grams longer than the sentence."""
    require_tokens(hypothesis, "hypothesis")
    require_at_least(1, max_n=max_n)
    if smoothing != "add-one":  # which gives those n-grams a precision of 1
        max_n = min(max_n, len(hypothesis) or 1)
    return bleu([hypothesis], [references], max_n, smoothing, brevity)


def bleu_interval(
    hypotheses: Iterable[Tokens],
    references: Iterable[Sequence[Tokens]],
    random_state: int | None = 0,
    n_resamples: int = 1_000,
    max_n: int = 4,
    smoothing: str = "none",
    brevity: str = "standard",
) -> Interval:
    """A 95% bootstrap interval: the middle of the scores of test sets drawn, with replacement, from this."""
    require_at_least(1, n_resamples=n_resamples)
    require_at_most(MOST_RESAMPLES, n_resamples=n_resamples)
    rows = sentence_counts(hypotheses, references, max_n)
    rng = np.random.default_rng(random_state)
    samples = (rng.choice(rows, len(rows)) for _ in range(n_resamples))
    scores = [_score(sample.sum(axis=0), smoothing, brevity).score for sample in samples]
    return Interval(*np.percentile(scores, [2.5, 97.5]).tolist())


def _score(counts: np.ndarray, smoothing: str, brevity: str) -> Bleu:
    require_choice(SMOOTHINGS, smoothing=smoothing)
    c, r = counts[:2].tolist()
    matches, totals = counts[2:].reshape(2, -1).tolist()
    precisions, penalty = smoothed_precisions(matches, totals, smoothing), brevity_penalty(c, r, brevity)
    return Bleu(combine(precisions, penalty), tuple(precisions), penalty, c, r)
