"""Supervised relation classification: a linear support vector machine over a pair's features."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

import numpy as np
from scipy import sparse

from helpers.embeddings.vectors import WordVectors, unit_length
from helpers.extraction.mentions import Candidate
from helpers.extraction.relation_features import FEATURE_GROUPS, route
from helpers.validation import (
    Model,
    require_at_least,
    require_choice,
    require_positive,
    require_same_length,
    require_tokens,
)

VECTOR_LENGTH = 2.0  # beside features that are 0 or 1


class RelationClassifier(Model):
    """Learns to label pairs. A lower `c` keeps the weights smaller.

    Two optional resources let it generalise to unseen words: `vectors`, and `word_classes`, a function from
    a noun to the classes that it belongs to.
    """

    def __init__(
        self,
        groups: Sequence[str] = tuple(FEATURE_GROUPS),
        c: float = 0.1,
        vectors: WordVectors | None = None,
        word_classes: Callable[[str], Iterable[str]] | None = None,
    ) -> None:
        require_tokens(groups, "groups")
        require_at_least(1, **{"The number of groups": len(groups)})
        for group in groups:
            require_choice(FEATURE_GROUPS, group=group)
        require_positive(c=c)
        self.groups, self.c, self.vectors, self.word_classes = groups, c, vectors, word_classes

    def features(self, pair: Candidate) -> list[str]:
        """The names of the features that a pair has."""
        found = [feature for group in self.groups for feature in FEATURE_GROUPS[group](pair)]
        if self.word_classes:
            for name, mention in ("e1", pair.first), ("e2", pair.second):
                found += [f"{name} is a {kind}" for kind in self.word_classes(pair.words[mention.end - 1])]
        return found

    def fit(self, candidates: Sequence[Candidate], labels: Sequence[str]) -> Self:
        """Learn a weight for each feature and label."""
        from sklearn.feature_extraction.text import CountVectorizer  # slow to import
        from sklearn.svm import LinearSVC

        require_tokens(labels, "labels")
        require_same_length(candidates=candidates, labels=labels)
        if len(set(labels)) < 2:
            raise ValueError("Training needs examples of at least two labels.")
        self.columns_ = CountVectorizer(analyzer=self.features, binary=True)
        matrix = self._with_vectors(self.columns_.fit_transform(candidates), candidates)
        self.svm_ = LinearSVC(C=self.c, dual=True, tol=0.01, max_iter=10_000, random_state=0)
        self.svm_.fit(matrix, labels)
        return self

    def predict(self, candidates: Iterable[Candidate]) -> list[str]:
        """The label with the highest total weight, for each pair."""
        svm, pairs = self.svm_, list(candidates)
        if not pairs:
            return []
        return svm.predict(self._with_vectors(self.columns_.transform(pairs), pairs)).tolist()

    def strongest_features(self, label: str, k: int = 10) -> dict[str, float]:
        """The k named features that speak most for a label, with their weights."""
        labels, weights = self.svm_.classes_.tolist(), self.svm_.coef_
        require_choice(labels, label=label)
        require_at_least(0, k=k)
        if len(labels) == 2:  # one row then serves both
            weights = np.vstack([-weights, weights])
        named = zip(self.columns_.get_feature_names_out(), weights[labels.index(label)].tolist())
        return dict(sorted(named, key=lambda item: -item[1])[:k])

    def _with_vectors(self, named: sparse.csr_matrix, pairs: Sequence[Candidate]) -> sparse.csr_matrix:
        if self.vectors is None:
            return named
        dense = np.array([pair_vector(pair, self.vectors) for pair in pairs])
        return sparse.hstack([named, sparse.csr_matrix(dense)], format="csr")


def pair_vector(pair: Candidate, vectors: WordVectors) -> np.ndarray:
    """The mean direction of each mention's words, of those between them, and of those on the path."""
    up, top, down = route(pair)
    parts = [
        pair.words[pair.first.start : pair.first.end],
        pair.words[pair.second.start : pair.second.end],
        pair.between,
        [pair.words[i] for i in [*up, top, *down][1:-1]],
    ]
    sums = [vectors.directions[[vectors.row(w) for w in part if w in vectors]].sum(axis=0) for part in parts]
    return VECTOR_LENGTH * unit_length(np.array(sums)).ravel()
