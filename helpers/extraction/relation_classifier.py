"""Supervised relation classification: a linear support vector machine over a pair's features."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self

import numpy as np
from scipy import sparse

from helpers.embeddings.vectors import WordVectors, unit_length
from helpers.extraction.mentions import Candidate, as_candidates
from helpers.extraction.relation_features import FEATURE_GROUPS, route
from helpers.extraction.svm import (
    BIAS,
    feature_matrix,
    numbered_features,
    one_against_rest,
    require_groups,
    svm_weights,
)
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.validation import Model, require_at_least, require_choice, require_positive, require_same_length

type WordClasses = Callable[[str], Iterable[str]]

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
        word_classes: WordClasses | None = None,
    ) -> None:
        require_groups(groups, FEATURE_GROUPS)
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
        """Learn `weights_`: a column for each of the `labels_`, and first a row for each named feature."""
        pairs = as_candidates(candidates)
        require_same_length(candidates=pairs, labels=labels)
        names, y = one_against_rest(labels)
        rows, named = numbered_features(map(self.features, pairs))
        weights = svm_weights(self._with_vectors(named, pairs), y, self.c)
        self.rows_, self.labels_, self.weights_ = rows, names, weights
        return self

    def predict(self, candidates: Iterable[Candidate]) -> list[str]:
        """The label with the highest total weight, for each pair."""
        rows, pairs = self.rows_, as_candidates(candidates)
        scores = self._with_vectors(feature_matrix(map(self.features, pairs), rows), pairs) @ self.weights_
        return [self.labels_[k] for k in scores.argmax(axis=1)]

    def strongest_features(self, label: str, k: int = 10) -> dict[str, float]:
        """The k named features that speak most for a label, with their weights."""
        require_choice(self.labels_, label=label)
        require_at_least(0, k=k)
        weights = dict(zip(self.rows_, self.weights_[:, self.labels_.index(label)].tolist()))
        del weights[BIAS]
        return dict(sorted(weights.items(), key=lambda item: (-item[1], item[0]))[:k])

    def save(self, path: PathLike) -> None:
        """Write the model, without its two resources, as an .npz file."""
        settings = {"groups": list(self.groups), "c": self.c, "resources": self._resources()}
        learnt = {"rows": self.rows_, "labels": self.labels_, "weights": self.weights_}
        save_arrays(path, "RelationClassifier", settings | learnt)

    @classmethod
    def load(
        cls, path: PathLike, vectors: WordVectors | None = None, word_classes: WordClasses | None = None
    ) -> Self:
        """Read a model that `save` wrote. Give it the resources that it was trained with."""
        saved = load_arrays(path, "RelationClassifier")
        model = cls(saved["groups"], saved["c"], vectors, word_classes)
        if model._resources() != saved["resources"]:
            raise ValueError(f"This classifier was trained with {saved['resources']}. Give load the same.")
        model.rows_, model.labels_, model.weights_ = saved["rows"], saved["labels"], saved["weights"]
        return model

    def _resources(self) -> str:
        vectors = (
            "no vectors" if self.vectors is None else f"vectors of {self.vectors.matrix.shape[1]} dimensions"
        )
        return f"{vectors} and {'' if self.word_classes else 'no '}word_classes"

    def _with_vectors(self, named: sparse.csr_matrix, pairs: Sequence[Candidate]) -> sparse.csr_matrix:
        if self.vectors is None:
            return named
        dense = np.empty((len(pairs), 4 * self.vectors.matrix.shape[1]), np.float32)
        for row, pair in zip(dense, pairs):
            row[:] = pair_vector(pair, self.vectors)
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
