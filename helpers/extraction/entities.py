"""Named entity recognition from features: with a classifier for each token, and with a CRF."""

import math
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from itertools import chain, islice
from typing import NamedTuple, Self

from helpers.extraction.entity_features import (
    Features,
    Gazetteers,
    Token,
    cluster_features,
    context,
    in_window,
    spelling,
)
from helpers.storage import PathLike, load_arrays, save_arrays
from helpers.syntax.crf import CRF
from helpers.syntax.tagging import Sentences
from helpers.text.iob import repair_iob
from helpers.validation import Model, as_parallel, require_at_most, require_choice, require_tokens

GROUPS = ("word", "affixes", "shape", "context", "syntax", "gazetteers", "clusters")
LONGEST_SENTENCE = 250_000  # tokens. A sentence's features are all held at once


class Entity(NamedTuple):
    """A name, and where it stands: `start` and `end` count characters."""

    text: str
    label: str
    start: int
    end: int


class EntityTagger(Model):
    """A CRF that marks names with IOB tags.

    `groups` chooses among GROUPS of features. Three need more than the words: "syntax" the `pos` or `chunks`
    given to `fit` and `predict`, "gazetteers" lists of names by kind, and "clusters" each word's clusters.
    `boldness` is taken off every token's score for O after training, which trades precision for recall.
    `dropout` makes the tagger more cautious, so set it to 0 if names are few and mostly new.
    """

    crf_: CRF

    def __init__(
        self,
        groups: Sequence[str] = GROUPS,
        gazetteers: Mapping[str, Collection[str]] | None = None,
        clusters: Mapping[str, Sequence[str]] | None = None,
        epochs: int = 15,
        dropout: float = 0.25,
        boldness: float = 0.0,
        random_state: int | None = 0,
    ) -> None:
        self.groups, self.gazetteers, self.clusters = groups, gazetteers, clusters
        self.epochs, self.dropout, self.boldness, self.random_state = epochs, dropout, boldness, random_state

    def fit(
        self,
        sentences: Sentences,
        iob_tags: Sentences,
        pos: Sentences | None = None,
        chunks: Sentences | None = None,
    ) -> Self:
        """Learn the `crf_`. An I- tag that continues nothing is read as B-, so IO tags will do."""
        sentences, iob_tags = as_parallel(sentences=sentences, iob_tags=iob_tags)
        if not any(map(len, sentences)):
            raise ValueError("There are no tagged words to learn from.")
        draft = copy(self)  # so that an interrupt leaves this tagger as it was
        draft._prepare(_given(pos=pos, chunks=chunks))
        crf = draft.crf_ = draft._learn(
            _tokens(sentences, pos, chunks), [repair_iob(tags) for tags in iob_tags]
        )
        if "O" in crf.labels_:  # every token has the feature "bias"
            crf.weights_.features[crf.feature_ids_["bias"], crf.labels_.index("O")] -= self.boldness
        vars(self).update(vars(draft))
        return self

    def predict(
        self, sentences: Sentences, pos: Sentences | None = None, chunks: Sentences | None = None
    ) -> list[list[str]]:
        """An IOB tag for each token."""
        if _given(pos=pos, chunks=chunks) != self.columns_:
            wanted = " and ".join(self.columns_) or "neither pos nor chunks"
            raise ValueError(f"This tagger was trained with {wanted}. Give predict the same.")
        return self._label(_tokens(sentences, pos, chunks))

    def features(self, tokens: Sequence[Token]) -> Features:
        """The features of each token, from the chosen groups."""
        words, pos, chunks = zip(*tokens)
        parts: list[Features] = [[spelling(word, self.groups_) for word in words]]
        if "context" in self.groups_:
            parts.append(context(words))
        if "syntax" in self.groups_:
            parts += [in_window(name, tags) for name, tags in (("pos", pos), ("chunk", chunks)) if any(tags)]
        if "gazetteers" in self.groups_ and self.gazetteers:
            parts.append(self.lists_.features(words))
        if "clusters" in self.groups_ and self.clusters:
            parts.append(cluster_features(words, self.clusters))
        return [list(chain(*own)) for own in zip(*parts)]

    def save(self, path: PathLike) -> None:
        """Write the model, with its gazetteers and clusters, as an .npz file."""
        lists = {kind: sorted(names) for kind, names in (self.gazetteers or {}).items()}
        settings = self.settings() | {"groups": self.groups_, "gazetteers": lists}
        learnt = {"columns": self.columns_, **self.crf_.learnt()}
        save_arrays(path, type(self).__name__, {"settings": settings, **learnt})

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a model that `save` wrote."""
        saved = load_arrays(path, cls.__name__)
        model = cls(**saved["settings"])
        model._prepare(saved["columns"])
        model.crf_ = model._untrained().restore(saved)
        return model

    def _prepare(self, columns: list[str]) -> None:
        require_tokens(self.groups, "groups")
        for group in self.groups:
            require_choice(GROUPS, group=group)
        if not math.isfinite(self.boldness):
            raise ValueError(f"boldness must be a finite number, not {self.boldness}.")
        self.lists_ = Gazetteers(self.gazetteers or {})
        self.groups_, self.columns_ = tuple(self.groups), columns

    def _untrained(self) -> CRF:
        return CRF(self.features, self.epochs, dropout=self.dropout, random_state=self.random_state)

    def _learn(self, sentences: list[list[Token]], tags: list[list[str]]) -> CRF:
        return self._untrained().fit(sentences, tags)

    def _label(self, sentences: list[list[Token]]) -> list[list[str]]:
        # The learnt transitions make a stray I- rare, but not impossible.
        return [repair_iob(tags) for tags in self.crf_.predict(sentences)]


class TokenClassifier(EntityTagger):
    """Logistic regression over the same features. Each tag is chosen alone, so the tags may not be valid IOB.

    That is a CRF whose sentences are each one token long, with the features already found.
    """

    def _untrained(self) -> CRF:
        return CRF(list, self.epochs, dropout=self.dropout, random_state=self.random_state)

    def _learn(self, sentences: list[list[Token]], tags: list[list[str]]) -> CRF:
        return self._untrained().fit(self._alone(sentences), ([tag] for tag in chain.from_iterable(tags)))

    def _label(self, sentences: list[list[Token]]) -> list[list[str]]:
        tags = chain.from_iterable(self.crf_.predict(self._alone(sentences)))
        return [list(islice(tags, len(tokens))) for tokens in sentences]

    def _alone(self, sentences: list[list[Token]]) -> list[Features]:
        return [[own] for tokens in sentences if tokens for own in self.features(tokens)]


def _given(**columns: Sentences | None) -> list[str]:
    return [name for name, column in columns.items() if column is not None]


def _tokens(sentences: Sentences, pos: Sentences | None, chunks: Sentences | None) -> list[list[Token]]:
    (words,) = as_parallel(sentences=sentences)
    require_at_most(LONGEST_SENTENCE, **{"A sentence's length": max(map(len, words), default=0)})
    blank = [[""] * len(sentence) for sentence in words]
    columns = as_parallel(
        sentences=words, pos=blank if pos is None else pos, chunks=blank if chunks is None else chunks
    )
    return [list(map(Token, *sentence)) for sentence in zip(*columns)]
