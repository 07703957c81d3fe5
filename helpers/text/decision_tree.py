"""A decision tree for yes-or-no problems, grown greedily by Gini impurity.

Breiman, Friedman, Olshen and Stone (1984), "Classification and regression trees". Pruning by
cross-validation is left out: a tree stops at a depth, or when no question is worth asking.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np


class Node(NamedTuple):
    """A leaf, or the question "is `feature` above `threshold`?" with a subtree for each answer."""

    n_examples: int
    n_positive: int
    feature: str = ""
    threshold: float = 0.0
    no: "Node | None" = None
    yes: "Node | None" = None

    @property
    def verdict(self) -> bool:
        """What most of the examples here say."""
        return 2 * self.n_positive >= self.n_examples


def gini(n: np.ndarray, n_positive: np.ndarray) -> np.ndarray:
    """The impurity 2p(1 - p) of a group of examples, times their number."""
    p = n_positive / n
    return n * 2 * p * (1 - p)


def best_threshold(values: np.ndarray, labels: np.ndarray, min_leaf: int) -> tuple[float, float]:
    """The lowest impurity that one question about these values can leave, and its threshold."""
    distinct, group = np.unique(values, return_inverse=True)
    n_no = np.cumsum(np.bincount(group))[:-1]
    positive_no = np.cumsum(np.bincount(group, weights=labels))[:-1]
    n_yes, positive_yes = len(labels) - n_no, labels.sum() - positive_no
    impurity = gini(n_no, positive_no) + gini(n_yes, positive_yes)
    impurity[np.minimum(n_no, n_yes) < min_leaf] = np.inf
    if len(impurity) == 0:  # every example has the same value
        return np.inf, 0.0
    best = impurity.argmin()
    return float(impurity[best]), float(distinct[best] + distinct[best + 1]) / 2


def grow(features: Mapping[str, np.ndarray], labels: np.ndarray, depth: int, min_leaf: int = 1) -> Node:
    """Ask the question that leaves the two groups purest, then do the same for each group."""
    leaf = Node(len(labels), int(labels.sum()))
    if depth == 0 or leaf.n_positive in (0, leaf.n_examples):
        return leaf
    questions = {name: best_threshold(values, labels, min_leaf) for name, values in features.items()}
    name, (impurity, threshold) = min(questions.items(), key=lambda question: question[1][0])
    if impurity == np.inf:  # no question leaves min_leaf examples on each side
        return leaf
    above = features[name] > threshold
    no = grow(only(features, ~above), labels[~above], depth - 1, min_leaf)
    yes = grow(only(features, above), labels[above], depth - 1, min_leaf)
    if not no.feature and not yes.feature and no.verdict == yes.verdict:
        return leaf  # the answer would change nothing
    return Node(leaf.n_examples, leaf.n_positive, name, threshold, no, yes)


def only(features: Mapping[str, np.ndarray], chosen: np.ndarray) -> dict[str, np.ndarray]:
    """The features of the chosen examples."""
    return {name: values[chosen] for name, values in features.items()}


def decide[T](node: Node, features: Mapping[str, Callable[[T], float]], example: T) -> bool:
    """Walk from the root to a leaf, computing only the features that are asked for."""
    while feature := node.feature:
        node = node.yes if features[feature](example) > node.threshold else node.no  # type: ignore[assignment]
    return node.verdict


def tree_from_lists(nested: list) -> Node:
    """Rebuild a tree from the nested lists that JSON makes of it."""
    *question, no, yes = nested
    return Node(*question)._replace(no=no and tree_from_lists(no), yes=yes and tree_from_lists(yes))
