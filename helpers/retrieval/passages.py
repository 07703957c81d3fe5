"""Search in two steps: find the best documents, and then the best passages in them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple, Self

import numpy as np

from helpers.retrieval.rankers import BM25, Ranker, Weights
from helpers.retrieval.selection import best
from helpers.validation import Model, as_sentences, require_at_least, require_positive, require_tokens


class Hit(NamedTuple):
    """A passage that was found."""

    document: int
    passage: int  # its number within the document
    score: float


class PassageSearch(Model):
    """Ranks the passages of the best `n_documents`, by their own score plus a share of their document's."""

    def __init__(
        self, ranker: Callable[[], Ranker] = BM25, n_documents: int = 5, document_weight: float = 2.0
    ) -> None:
        require_at_least(1, n_documents=n_documents)
        if document_weight != 0:
            require_positive(document_weight=document_weight)
        self.ranker, self.n_documents, self.document_weight = ranker, n_documents, document_weight

    def fit(self, documents: Iterable[Iterable[Sequence[str]]]) -> Self:
        """Index the documents. Each is a list of passages, and a passage is a list of tokens."""
        listed = [as_sentences(passages, "Each document") for passages in documents]
        wholes = self.ranker().fit(list(chain(*passages)) for passages in listed)
        self.documents_, self.passages_ = wholes, self.ranker().fit(chain(*listed))
        self.starts_ = np.cumsum([0, *map(len, listed)])  # the number of each document's first passage
        return self

    def search(self, tokens: Sequence[str], k: int = 10, weights: Weights = None) -> list[Hit]:
        """Up to k passages, best first. One that matches nothing itself is not a result.

        `weights` apply to the documents alone: a name picks out a story, but not the place in it.
        """
        require_tokens(tokens)
        own_scores = self.passages_.scores(tokens)
        scores = np.zeros_like(own_scores)
        for document, document_score in self.documents_.search(tokens, self.n_documents, weights):
            inside = slice(self.starts_[document], self.starts_[document + 1])
            scores[inside] = own_scores[inside] + self.document_weight * document_score
        scores[own_scores == 0] = 0
        return [self._hit(passage, score) for passage, score in best(scores, k)]

    def _hit(self, passage: int, score: float) -> Hit:
        document = int(np.searchsorted(self.starts_, passage, side="right")) - 1
        return Hit(document, passage - int(self.starts_[document]), score)
