"""Precision, recall and F1: how far what a system found overlaps what it should have found."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from helpers.validation import as_sentences, require_same_length, require_tokens


class Overlap(NamedTuple):
    """The share of what was found that is right, the share of what is right that was found, and their F1."""

    precision: float
    recall: float
    f1: float


def precision_recall_f1(n_right: int, n_predicted: int, n_gold: int) -> Overlap:
    """The three scores from their counts. A score with nothing to divide by is 0."""
    precision = n_right / n_predicted if n_predicted else 0.0
    recall = n_right / n_gold if n_gold else 0.0
    f1 = 2 * precision * recall / (precision + recall) if n_right else 0.0
    return Overlap(precision, recall, f1)


def span_f1(gold: Iterable[Iterable[Hashable]], predicted: Iterable[Iterable[Hashable]]) -> Overlap:
    """Score spans, given text by text. A span is right only if both of its ends are.

    >>> span_f1([[(0, 2), (2, 5)]], [[(0, 2)]]).recall
    0.5
    """
    gold_sets = [set(spans) for spans in as_sentences(gold, "gold")]
    predicted_sets = [set(spans) for spans in as_sentences(predicted, "predicted")]
    require_same_length(gold=gold_sets, predicted=predicted_sets)
    n_right = sum(len(g & p) for g, p in zip(gold_sets, predicted_sets))
    return precision_recall_f1(n_right, sum(map(len, predicted_sets)), sum(map(len, gold_sets)))


def accuracy(gold: Sequence[object], predicted: Sequence[object]) -> float:
    """The share of the predictions that are right.

    >>> accuracy(["yes", "no"], ["yes", "yes"])
    0.5
    """
    require_tokens(gold, "gold")
    require_tokens(predicted, "predicted")
    require_same_length(gold=gold, predicted=predicted)
    if len(gold) == 0:
        raise ValueError("There is nothing to score: gold is empty.")
    return sum(g == p for g, p in zip(gold, predicted)) / len(gold)
