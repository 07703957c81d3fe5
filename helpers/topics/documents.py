"""Documents as a topic model wants them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, issparse

from helpers.ngrams import counting
from helpers.text.vocabulary import Vocabulary, flattened
from helpers.validation import as_sentences, require_at_most, require_same_length, require_tokens

type Documents = Iterable[Sequence[str]] | Any  # token lists, or a count matrix with a row for each document

MOST_TOKENS = 200_000_000


class Tokens(NamedTuple):
    """Document d is words[starts[d] : starts[d + 1]]."""

    words: np.ndarray
    starts: np.ndarray

    @property
    def documents(self) -> np.ndarray:
        """Each token's document."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))

    def where(self, kept: np.ndarray) -> "Tokens":
        """The same documents with only some of their tokens."""
        return Tokens(self.words[kept], np.concatenate([[0], kept.cumsum()])[self.starts])


def prepare(
    documents: Iterable[Sequence[str]],
    stop_words: Collection[str] = (),
    lemmatise: Callable[[str], str] = str,
    min_documents: int = 5,
    max_share: float = 0.3,
) -> list[list[str]]:
    """Lower-cased lemmas, without stop words, numbers, and words in too few or too many documents."""
    require_tokens(stop_words, "stop_words")
    listed = as_sentences(documents, "documents")
    words = (
        word
        for word in set().union(*listed)
        if any(map(str.isalpha, word)) and word.lower() not in stop_words
    )
    lemma = {word: lemmatise(word.lower()) for word in words}
    lemmas = [[lemma[word] for word in document if word in lemma] for document in listed]
    df = Counter(word for document in lemmas for word in set(document))
    kept = {
        word
        for word, n in df.items()
        if min_documents <= n <= max_share * len(listed) and word not in stop_words
    }
    return [[word for word in document if word in kept] for document in lemmas]


def training_tokens(documents: Documents, words: Sequence[str] | None) -> tuple[list[str], Tokens]:
    """The vocabulary and the tokens. `words` names a matrix's columns, which otherwise go by number."""
    if _is_matrix(documents):
        tokens = _from_matrix(documents)
        names = [str(word) for word in (range(documents.shape[1]) if words is None else words)]  # type: ignore[union-attr]
        require_same_length(words=names, columns=range(documents.shape[1]))  # type: ignore[union-attr]
    elif words is not None:
        raise ValueError("words names the columns of a count matrix. Token lists need none.")
    else:
        vocabulary = Vocabulary()
        ids, starts = vocabulary.fit_encode(documents)
        names, tokens = vocabulary.words_[1:], Tokens(ids - 1, starts).where(ids > 0)
    if not len(tokens.words):
        raise ValueError("There is nothing to learn from: the documents have no words.")
    return names, tokens


def known_tokens(documents: Documents, words: Sequence[str]) -> Tokens:
    """The tokens that are among a model's words."""
    if _is_matrix(documents):
        tokens = _from_matrix(documents)
        require_same_length(words=words, columns=range(documents.shape[1]))  # type: ignore[union-attr]
        return tokens
    each, starts = flattened(documents)
    ids = np.fromiter(map(dict(zip(words, range(len(words)))).get, each, repeat(-1)), np.int32, starts[-1])
    return Tokens(ids, starts).where(ids >= 0)


def count_matrix(tokens: Tokens, n_words: int) -> csr_array:
    """How often each document has each word."""
    return counting.count_matrix(tokens.words, tokens.starts, n_words).sorted_indices()


def _is_matrix(documents: Any) -> bool:
    return issparse(documents) or (isinstance(documents, np.ndarray) and documents.dtype.kind in "biuf")


def _from_matrix(matrix: Any) -> Tokens:
    counts = csr_array(matrix)
    if (
        counts.ndim != 2
        or not (np.isfinite(counts.data) & (counts.data >= 0) & (counts.data == counts.data.round())).all()
    ):
        raise ValueError(
            "A matrix must have a row of whole-number counts for each document, not TF-IDF weights."
        )
    require_at_most(MOST_TOKENS, **{"The number of tokens": int(counts.data.sum(dtype=float))})
    times = counts.data.astype(np.int64)
    return Tokens(
        np.repeat(counts.indices, times).astype(np.int32),
        np.concatenate([[0], times.cumsum()])[counts.indptr],
    )
