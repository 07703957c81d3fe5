"""Distant supervision (Mintz et al., 2009): a knowledge base labels the pairs that a text mentions."""

import zlib
from collections.abc import Collection, Iterable
from functools import cache
from typing import Self

from helpers.embeddings.wordnet import WordNet
from helpers.extraction.contexts import Contexts, Pair
from helpers.validation import Model, require_positive


def is_a_facts(wordnet: WordNet, pairs: Iterable[Pair]) -> set[Pair]:
    """The pairs (X, Y) in which some sense of X is, by WordNet, a kind or an instance of Y."""

    @cache
    def kinds(noun: str) -> set[str]:
        above = [kind for sense in wordnet.senses(noun) for kind in wordnet.hypernym_path(sense)[1:]]
        return {lemma.lower().replace("_", " ") for kind in above for lemma in kind.lemmas}

    return {(x, y) for x, y in pairs if y.lower() in kinds(x)}


def held_out_pairs(contexts: Contexts) -> tuple[Contexts, Contexts]:
    """Four fifths of the pairs to train on, and the rest to test on. A pair and its reverse stay together."""
    train: Contexts = {}
    test: Contexts = {}
    for pair, patterns in contexts.items():
        is_held_out = zlib.crc32(" ".join(sorted(pair)).encode(errors="replace")) % 5 == 0
        (test if is_held_out else train)[pair] = patterns
    return train, test


def pooled_features(patterns: Iterable[str]) -> list[str]:
    """One pair's features, from all of its sentences: each pattern, and each word in one, with its order."""
    features = []
    for pattern in patterns:
        first, *between, second = pattern.split()
        features += [pattern, *(f"{first} … {word} … {second}" for word in between)]
    return features


class DistantSupervisor(Model):
    """Learns which patterns go with a knowledge base's facts. A lower `c` keeps the weights smaller.

    It never sees the names themselves, so it cannot simply remember that "animal" is often a Y.
    """

    def __init__(self, c: float = 0.3) -> None:
        require_positive(c=c)
        self.c = c

    def fit(self, contexts: Contexts, facts: Collection[Pair]) -> Self:
        """Assume that a pair is related if, and only if, it is among the facts."""
        from sklearn.feature_extraction.text import CountVectorizer  # slow to import
        from sklearn.linear_model import LogisticRegression

        known = set(facts)
        labels = [pair in known for pair in contexts]
        if len(set(labels)) < 2:
            raise ValueError(
                f"Some pairs must be facts and some not, but {sum(labels)} of {len(labels)} are."
            )
        columns = CountVectorizer(analyzer=pooled_features, binary=True)
        regression = LogisticRegression(C=self.c, solver="liblinear", random_state=0)
        regression.fit(columns.fit_transform(contexts.values()), labels)
        self.columns_, self.regression_ = columns, regression
        return self

    def rank(self, contexts: Contexts) -> dict[Pair, float]:
        """Each pair's probability of being a fact, highest first."""
        regression = self.regression_
        if not contexts:
            return {}
        chances = regression.predict_proba(self.columns_.transform(contexts.values()))[:, 1]
        return dict(sorted(zip(contexts, chances.tolist()), key=lambda item: -item[1]))

    def weights(self) -> dict[str, float]:
        """Each feature's weight, highest first."""
        named = zip(self.columns_.get_feature_names_out(), self.regression_.coef_[0].tolist())
        return dict(sorted(named, key=lambda item: -item[1]))
