"""Richer word features for an encoder: Nallapati et al. (2016), "Abstractive text summarization"."""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self

import numpy as np

from helpers.ngrams import TfIdf
from helpers.validation import Model, as_sentences, require_tokens

BANDS = [0.05, 0.1, 0.15, 0.2, 0.3]  # an embedding needs a category, not a number


class Tagger(Protocol):
    """Anything that gives each word a tag."""

    def predict(self, sentences: Iterable[Sequence[str]]) -> list[list[str]]:
        """A tag for each word of each sentence."""


class WordAnnotator(Model):
    """Once fitted, call it on a list of words for each one's part of speech, entity tag and TF-IDF band."""

    def __init__(self, tagger: Tagger, entity_tagger: Tagger) -> None:
        self.tagger, self.entity_tagger = tagger, entity_tagger

    def fit(self, documents: Iterable[Sequence[str]]) -> Self:
        """Learn the document frequencies."""
        self.tf_idf_ = TfIdf().fit([word.lower() for word in words] for words in as_sentences(documents))
        return self

    def __call__(self, words: Sequence[str]) -> list[tuple[str, ...]]:
        """Three features for each word."""
        require_tokens(words, "words")
        (tags,), (entities,) = self.tagger.predict([words]), self.entity_tagger.predict([words])
        lower = [word.lower() for word in words]
        row = self.tf_idf_.transform([lower])
        weight = dict(zip((row.indices + 1).tolist(), row.data))  # column 0 is word 1
        bands = np.digitize([weight.get(w, 1) for w in self.tf_idf_.vocabulary_.encode(lower)], BANDS)
        return [(f"pos {t}", f"entity {e}", f"tf-idf {band}") for t, e, band in zip(tags, entities, bands)]
