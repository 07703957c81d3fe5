"""Rhetorical Structure Theory: a text as a tree of nuclei and satellites, and what the tree says matters."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from helpers.metrics import Overlap, span_f1
from helpers.validation import require_same_length


class Unit(NamedTuple):
    """A discourse unit, roughly a clause. `start` is its offset in the document."""

    text: str
    start: int
    sentence: int
    paragraph: int


class Join(NamedTuple):
    """Units start..split-1 joined to units split..end-1. In "NS", the left side is the nucleus."""

    start: int
    split: int
    end: int
    nuclearity: str  # "NS", "SN" or "NN"
    relation: str


class Discourse(NamedTuple):
    """A binary tree. A join comes after the joins inside it, so the last is the root."""

    units: list[Unit]
    joins: list[Join]


class DiscourseScores(NamedTuple):
    """Precision, recall and F1 for the units, the joined spans, and the spans with their nuclearity."""

    segmentation: Overlap
    span: Overlap
    nuclearity: Overlap


def unit_salience(tree: Discourse) -> list[int]:
    """For each unit, the size of the largest span that it is a nucleus of, by way of nuclei alone."""
    n = len(tree.units)
    reach = {(0, n): n}
    for start, split, end, nuclearity, _ in reversed(tree.joins):  # from the root down
        for (a, b), role in zip([(start, split), (split, end)], nuclearity):
            reach[a, b] = reach[start, end] if role == "N" else b - a
    return [reach[i, i + 1] for i in range(n)]


def nuclearity_salience(tree: Discourse) -> list[float]:
    """For each sentence, the share of the text that its most salient unit is a nucleus of."""
    scores = [0.0] * (tree.units[-1].sentence + 1 if tree.units else 0)
    for unit, size in zip(tree.units, unit_salience(tree)):
        scores[unit.sentence] = max(scores[unit.sentence], size / len(tree.units))
    return scores


def right_branching(units: Sequence[Unit]) -> Discourse:
    """The baseline: everything after a unit elaborates on it. Its most salient sentences are the lead."""
    n = len(units)
    return Discourse(list(units), [Join(i, i + 1, n, "NS", "elaboration") for i in reversed(range(n - 1))])


def discourse_scores(gold: Sequence[Discourse], predicted: Sequence[Discourse]) -> DiscourseScores:
    """How many units, joined spans, and spans with their nuclearity, are exactly right.

    Spans are compared by their characters, so the two trees of a text need not have the same units.
    """
    require_same_length(gold=gold, predicted=predicted)
    truth, found = ([_spans(tree) for tree in trees] for trees in (gold, predicted))
    return DiscourseScores(*(span_f1([s[k] for s in truth], [s[k] for s in found]) for k in range(3)))


def _spans(tree: Discourse) -> tuple[list[tuple[object, ...]], ...]:
    edges = [unit.start for unit in tree.units] + [-1]
    joined = [(edges[join.start], edges[join.end], join.nuclearity) for join in tree.joins]
    return list(pairwise(edges)), [span[:2] for span in joined], list(joined)
