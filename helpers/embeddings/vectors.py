"""A vector for each word, and the questions that cosine similarity can answer about them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from helpers.embeddings.formats import read_word2vec, write_word2vec
from helpers.storage import PathLike
from helpers.validation import require_at_least, require_same_length, require_text, require_tokens


def unit_length(vectors: np.ndarray) -> np.ndarray:
    """Each vector divided by its length. A zero vector stays zero, so its cosines are 0."""
    lengths = np.sqrt(np.einsum("...d,...d->...", vectors, vectors, dtype=np.float64))[..., None]
    return np.divide(vectors, lengths, out=np.zeros(vectors.shape, np.float32), where=lengths > 0)


def largest(scores: np.ndarray, k: int) -> np.ndarray:
    """The places of the k largest scores, best first, and the earlier first in a tie. It sorts no others."""
    least = np.partition(scores, -k)[-k] if 0 < k < len(scores) else -np.inf
    places = np.flatnonzero(scores >= least)
    return places[np.argsort(-scores[places], kind="stable")[:k]]


class WordVectors:
    """Row i of `matrix` is the vector of `words[i]`. To change the vectors, build a new WordVectors.

    >>> vectors = WordVectors(["sun", "star", "ice"], [[1, 0], [3, 4], [-1, 0]])
    >>> [word for word, cosine in vectors.neighbours("sun")]
    ['star', 'ice']
    """

    def __init__(self, words: Iterable[str], matrix: ArrayLike) -> None:
        require_tokens(words, "words")
        self.words = list(words)
        self.matrix = np.ascontiguousarray(matrix, dtype=np.float32)
        if self.matrix.ndim != 2:
            raise ValueError(f"matrix must have a row for each word, but its shape is {self.matrix.shape}.")
        require_same_length(words=self.words, matrix=self.matrix)
        self._rows = {word: row for row, word in enumerate(self.words)}
        if len(self._rows) < len(self.words):
            raise ValueError(f"The word {Counter(self.words).most_common(1)[0][0]!r} has several vectors.")
        if not (finite := np.isfinite(self.matrix).all(axis=1)).all():
            raise ValueError(f"The vector of {self.words[finite.argmin()]!r} holds NaN or infinity.")

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        return word in self._rows

    def __getitem__(self, word: str) -> np.ndarray:
        return self.matrix[self.row(word)].copy()  # so that `vector += ...` leaves the model as it was

    def __repr__(self) -> str:
        return f"WordVectors({len(self):,} words, {self.matrix.shape[1]} dimensions)"

    def row(self, word: str) -> int:
        """The word's row in the matrix."""
        require_text(word, "word")
        if word not in self._rows:
            hint = next((f" Try {w!r}." for w in (str(word).lower(), str(word).title()) if w in self), "")
            raise KeyError(f"{word!r} is not among the {len(self):,} words that have a vector.{hint}")
        return self._rows[word]

    @cached_property
    def directions(self) -> np.ndarray:
        """The vectors at length 1, where a dot product is a cosine."""
        return unit_length(self.matrix)

    def direction(self, word: str) -> np.ndarray:
        """The word's vector at length 1."""
        return self.directions[self.row(word)].copy()

    def similarity(self, a: str, b: str) -> float:
        """The cosine of the angle between two words' vectors."""
        return float(self.direction(a) @ self.direction(b))

    def neighbours(self, word_or_vector: str | ArrayLike, k: int = 10) -> list[tuple[str, float]]:
        """The k nearest words with their cosines, nearest first. A word is not its own neighbour."""
        if isinstance(word_or_vector, str):
            return self._nearest(self[word_or_vector], k, excluded=[word_or_vector])
        return self._nearest(self._as_vector(word_or_vector), k, excluded=[])

    def analogy(
        self, a: str, b: str, c: str, k: int = 1, allow_query_words: bool = False
    ) -> list[tuple[str, float]]:
        """a is to b as c is to what? The words nearest to b - a + c, which is often nearest to c itself."""
        target = self.direction(b) - self.direction(a) + self.direction(c)
        return self._nearest(target, k, excluded=[] if allow_query_words else [a, b, c])

    def odd_one_out(self, words: Iterable[str]) -> str:
        """The word that points furthest from the words' mean direction."""
        require_tokens(words, "words")
        words = list(words)
        if len(words) < 3:
            raise ValueError(f"It takes at least 3 words to have an odd one out, not {len(words)}.")
        directions = np.array([self.direction(word) for word in words])
        return words[np.argmin(directions @ directions.mean(axis=0))]

    def save(self, path: PathLike, binary: bool = False) -> None:
        """Save in word2vec's text or binary format."""
        write_word2vec(path, self.words, self.matrix, binary)

    @classmethod
    def load(cls, path: PathLike, binary: bool = False) -> Self:
        """Read a file in word2vec's text or binary format."""
        return cls(*read_word2vec(path, binary))

    def _nearest(self, vector: np.ndarray, k: int, excluded: list[str]) -> list[tuple[str, float]]:
        require_at_least(0, k=k)
        cosines = self.directions @ unit_length(vector)
        best = largest(cosines, k + len(excluded))
        return [(self.words[i], float(cosines[i])) for i in best if self.words[i] not in excluded][:k]

    def _as_vector(self, values: ArrayLike) -> np.ndarray:
        vector, dim = np.asarray(values), self.matrix.shape[1]
        if vector.shape != (dim,) or vector.dtype.kind not in "fiub" or not np.isfinite(vector).all():
            raise ValueError(f"Give one word, or one vector of {dim} finite numbers.")
        return vector.astype(np.float32)
