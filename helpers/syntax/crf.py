"""A linear-chain conditional random field, over any features.

Lafferty, McCallum and Pereira (2001), "Conditional random fields". It is trained by stochastic gradient
descent with AdaGrad's step sizes. Instead of a penalty on the weights, training hides some features at
random, so that none is relied on alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from itertools import chain, count, pairwise, repeat
from typing import Any, Self

import numpy as np

from helpers.parallel import batches
from helpers.progress import progress
from helpers.syntax.chain import forward_backward
from helpers.syntax.crf_learning import (
    Corpus,
    Weights,
    best_paths,
    emission_scores,
    learn_batch,
    zero_weights,
)
from helpers.validation import (
    Model,
    as_parallel,
    as_sentences,
    require_at_least,
    require_choice,
    require_positive,
)

# A feature function takes a sentence, and gives the names of the features that each token has.
type FeatureFunction = Callable[[Any], Iterable[Sequence[str]]]

MOST_LABELS = 1000
LONGEST_SENTENCE = 100_000  # tokens. A sentence's features are all held at once, at about 1 kB a token


def require_sentence_lengths(sentences: Iterable[Sized], limit: int = LONGEST_SENTENCE) -> None:
    """Refuse a whole text that has been passed as one sentence."""
    if (longest := max(map(len, sentences), default=0)) > limit:
        raise ValueError(f"A sentence can have at most {limit:,} tokens, not {longest:,}. Split it first.")


class CRF(Model):
    """Labels each token of a sentence. `features(sentence)` gives a list of strings for each token."""

    def __init__(
        self,
        features: FeatureFunction,
        epochs: int = 10,
        learning_rate: float = 0.1,
        dropout: float = 0.3,
        random_state: int | None = 0,
    ) -> None:
        self.features, self.epochs, self.learning_rate = features, epochs, learning_rate
        self.dropout, self.random_state = dropout, random_state

    def fit(self, sentences: Iterable[Sequence[Any]], labels: Iterable[Sequence[str]]) -> Self:
        """Learn `weights_` for the features in `feature_ids_` and the labels in `labels_`."""
        require_at_least(1, epochs=self.epochs)
        require_positive(learning_rate=self.learning_rate)
        if not 0 <= self.dropout < 1:
            raise ValueError(f"dropout must be at least 0 and below 1, not {self.dropout}.")
        sentences, labels = as_parallel(sentences=sentences, labels=labels)
        names = sorted(set(chain.from_iterable(labels)))
        if not 0 < len(names) <= MOST_LABELS:
            raise ValueError(f"There must be between 1 and {MOST_LABELS} different labels, not {len(names)}.")
        number = {label: y for y, label in enumerate(names)}
        ids: dict[str, int] = defaultdict(count(1).__next__)  # feature 0 stands for any unseen one
        corpus = self._encode(sentences, lambda found: map(ids.__getitem__, found))
        gold = np.fromiter(map(number.__getitem__, chain.from_iterable(labels)), np.int64)
        weights = self._train(corpus, gold, len(ids) + 1, len(names))
        self.weights_, self.labels_, self.feature_ids_ = weights, names, dict(ids)
        return self

    def predict(self, sentences: Iterable[Sequence[Any]]) -> list[list[str]]:
        """The best sequence of labels for each sentence."""
        names, predicted = np.array(self.labels_, object), []
        for batch in batches(as_sentences(sentences), 1000):
            corpus = self._encode_known(batch)
            labels = names[best_paths(self.weights_, corpus)].tolist()
            predicted += [labels[start:end] for start, end in pairwise(corpus.sentences.tolist())]
        return predicted

    def emissions(self, sentence: Sequence[Any]) -> np.ndarray:
        """The score of each label (columns) at each token (rows)."""
        corpus = self._encode_known(as_sentences([sentence]))
        return emission_scores(self.weights_.features, corpus.features, corpus.tokens)

    def marginals(self, sentence: Sequence[Any]) -> np.ndarray:
        """The probability of each label (columns) at each token (rows)."""
        emissions = self.emissions(sentence)
        return forward_backward(emissions, self.weights_.transitions).labels if len(emissions) else emissions

    def strongest_features(self, label: str, k: int = 10) -> dict[str, float]:
        """The k features that speak most for a label."""
        require_choice(self.labels_, label=label)
        require_at_least(0, k=k)
        weights, names = self.weights_.features[1:, self.labels_.index(label)], list(self.feature_ids_)
        return {names[f]: float(weights[f]) for f in np.argsort(-weights, kind="stable")[:k]}

    def learnt(self) -> dict[str, Any]:
        """What `fit` learnt, for saving. A feature function is code, so it is not included."""
        return {"labels": self.labels_, "feature_names": list(self.feature_ids_), **self.weights_._asdict()}

    def restore(self, learnt: dict[str, Any]) -> Self:
        """Take up what `learnt` gave."""
        labels, names = learnt["labels"], learnt["feature_names"]
        weights, K = Weights(learnt["features"], learnt["transitions"]), len(labels)
        if np.shape(weights.features) != (len(names) + 1, K) or np.shape(weights.transitions) != (
            K + 1,
            K + 1,
        ):
            raise ValueError("The saved CRF is damaged: its weights do not match its features and labels.")
        self.weights_, self.labels_, self.feature_ids_ = weights, labels, dict(zip(names, count(1)))
        return self

    def _train(self, corpus: Corpus, gold: np.ndarray, n_features: int, K: int) -> Weights:
        weights, squares = zero_weights(n_features, K), zero_weights(n_features, K)
        rate, dropout = float(self.learning_rate), float(self.dropout)
        n_batches = (
            1 + len(gold) * K * max(K, 50) // 25_000_000
        )  # short ones, so an interrupt is soon noticed
        rng, filled = np.random.default_rng(self.random_state), np.flatnonzero(np.diff(corpus.sentences))
        # A small corpus gets more passes, since it is the number of steps that counts.
        for _ in progress(range(max(self.epochs, 200 // len(filled))), "Training the CRF"):
            for batch in np.array_split(rng.permutation(filled), n_batches):
                learn_batch(weights, squares, corpus, gold, batch, rate, dropout, rng)
        return weights

    def _encode_known(self, sentences: Sequence[Sequence[Any]]) -> Corpus:
        return self._encode(sentences, lambda found: map(self.feature_ids_.get, found, repeat(0)))

    def _encode(
        self, sentences: Sequence[Sequence[Any]], to_ids: Callable[[Iterable[str]], Iterable[Any]]
    ) -> Corpus:
        require_sentence_lengths(sentences)
        sizes = [0]

        def each_token() -> Iterator[Iterable[str]]:
            for sentence in sentences:
                found = self.features(sentence) if len(sentence) else []
                tokens = as_sentences(found, "What the feature function returns")
                if len(tokens) != len(sentence):
                    raise ValueError(
                        f"The feature function gave {len(tokens)} lists for {len(sentence)} tokens."
                    )
                sizes.extend(map(len, tokens))
                yield from tokens

        features = np.fromiter(to_ids(chain.from_iterable(each_token())), np.int32)
        return Corpus(features, np.cumsum(sizes), np.cumsum([0, *map(len, sentences)]))
