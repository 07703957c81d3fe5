"""Scoring an open set of relations: a judged sample's interval, and the CaRB benchmark's word overlap.

CaRB is by Bhardwaj, Aggarwal and Mausam (2019). This is its default scoring, less the area under the curve.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from statistics import NormalDist
from typing import NamedTuple

from helpers.metrics.overlap import Overlap
from helpers.validation import require_at_least, require_at_most, require_same_length

FORMS_OF_BE = frozenset(["be", "is", "am", "are", "was", "were", "been", "being"])
REPORTING = ("said", "says", "told", "added", "adds")  # with these, either argument may come first
MOST_TRIPLES = 300  # in one sentence: every pair is matched again at every threshold

type Matches = list[list[tuple[float, float]]]  # precision and recall, by gold and then by predicted triple


class Triple(NamedTuple):
    """A statement in the text's own words. The confidence serves only to rank triples."""

    subject: str
    relation: str
    object: str
    confidence: float = 1.0


def wilson_interval(n_right: int, n: int, level: float = 0.95) -> tuple[float, float]:
    """The precisions under which `n_right` of a random sample of `n` would be no surprise.

    >>> [round(end, 2) for end in wilson_interval(8, 10)]
    [0.49, 0.94]
    """
    require_at_least(1, n=n)
    require_at_least(0, n_right=n_right)
    require_at_most(n, n_right=n_right)
    if not 0 < level < 1:
        raise ValueError(f"level must lie between 0 and 1, such as 0.95, but it is {level!r}.")
    p, z = n_right / n, NormalDist().inv_cdf((1 + level) / 2)
    centre = (p + z**2 / (2 * n)) / (1 + z**2 / n)
    margin = z * math.sqrt(p * (1 - p) / n + z**2 / (4 * n**2)) / (1 + z**2 / n)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def triple_match(gold: Triple, predicted: Triple) -> tuple[float, float]:
    """The precision and recall of the words, slot by slot. Both are 0 if the relations share no word.

    >>> triple_match(Triple("Ada", "sold", "the old boat"), Triple("Ada", "sold", "the boat"))
    (1.0, 0.8)
    """
    match = _slot_match(gold, predicted)
    if predicted.object and any(verb in gold.relation for verb in REPORTING):
        return max(match, _slot_match(gold, Triple(predicted.object, predicted.relation, predicted.subject)))
    return match


def carb_scores(gold: Sequence[Sequence[Triple]], predicted: Sequence[Sequence[Triple]]) -> Overlap:
    """Score each sentence's triples. As CaRB does, report the threshold on confidence with the best F1."""
    require_same_length(gold=gold, predicted=predicted)
    if not all(isinstance(triple, Triple) for triple in chain(*gold, *predicted)):
        raise TypeError("gold and predicted must each hold a list of Triples for each sentence.")
    most = max(map(len, [*gold, *predicted]), default=0)
    require_at_most(MOST_TRIPLES, **{"The number of triples in a sentence": most})
    n_gold = sum(map(len, gold))
    if n_gold == 0:
        raise ValueError("There is nothing to score: gold holds no triples.")
    gains = sorted((gain for pair in zip(gold, predicted) for gain in _gains(*pair)), reverse=True)
    best, totals = Overlap(0.0, 0.0, 0.0), [0.0, 0.0, 0.0]
    for _, tied in groupby(gains, key=lambda gain: gain[0]):
        totals = [sum(column) for column in zip(totals, *(gain[1:] for gain in tied))]
        precision, recall = totals[0] / totals[2], totals[1] / n_gold
        if recall and (f1 := 2 * precision * recall / (precision + recall)) > best.f1:
            best = Overlap(precision, recall, f1)
    return best


def _slot_match(gold: Triple, predicted: Triple) -> tuple[float, float]:
    n_slots = 3 if gold.object else 2
    wanted, found = ([Counter(slot.split()) for slot in triple[:3][:n_slots]] for triple in (gold, predicted))
    shared = [(a & b).total() for a, b in zip(wanted, found)]
    shared[1] += "be" in found[1] - wanted[1] and not FORMS_OF_BE.isdisjoint(wanted[1])
    if shared[1] == 0 or (gold.object and not predicted.object):
        return 0.0, 0.0
    return sum(shared) / sum(map(Counter.total, found)), sum(shared) / sum(map(Counter.total, wanted))


def _gains(gold: Sequence[Triple], predicted: Sequence[Triple]) -> Iterator[tuple[float, ...]]:
    """Each threshold, and what coming down to it adds to the sums of precision, recall and triples."""
    matches = [[triple_match(g, p) for p in predicted] for g in gold]
    before = (0.0, 0.0, 0)
    for threshold in sorted({triple.confidence for triple in predicted}, reverse=True):
        kept = [j for j, triple in enumerate(predicted) if triple.confidence >= threshold]
        recall = sum(max(row[j][1] for j in kept) for row in matches)  # one triple may cover several
        sums = (_paired_precision(matches, kept), recall, len(kept))
        yield threshold, *(new - old for new, old in zip(sums, before))
        before = sums


def _paired_precision(matches: Matches, kept: list[int]) -> float:
    """Pair triples one to one, best first, so that saying a thing twice is penalised."""
    total, rows, columns = 0.0, set(), set()
    for loss, i, j in sorted((-row[j][0], i, j) for i, row in enumerate(matches) for j in kept):
        if i not in rows and j not in columns:
            total -= loss
            rows.add(i)
            columns.add(j)
    return total
