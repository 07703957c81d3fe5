"""What every reader returns, and the search for the best start and end."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from helpers.qa.limits import require_passage, require_question
from helpers.validation import require_at_least, require_at_most, require_same_length, require_tokens

MOST_SPANS = 20_000_000


class Span(NamedTuple):
    """An answer, which is `passage[start:end]`. Scores compare only with those of the same reader."""

    text: str
    start: int
    end: int
    score: float


NO_SPAN = Span("", 0, 0, -np.inf)  # for a question or a passage with no words


class TokenScores(NamedTuple):
    """A stretch of a passage: each token's characters, and its scores as an answer's first and last."""

    offsets: Sequence[tuple[int, int]]
    start: np.ndarray
    end: np.ndarray


class Reader(Protocol):
    """Anything that finds the answer to each question in the passage that goes with it."""

    def read(self, questions: Iterable[str], passages: Iterable[str]) -> list[Span]:
        """The best span for each question."""


class Labelled(Protocol):
    """A question to learn from, such as a `datasets.Example`. `answers[k]` is at `context[starts[k]]`."""

    @property
    def question(self) -> str:
        """What is asked."""

    @property
    def context(self) -> str:
        """The text that holds the answer."""

    @property
    def answers(self) -> Sequence[str]:
        """Each right answer."""

    @property
    def starts(self) -> Sequence[int]:
        """Where each one begins."""


def best_span(start: ArrayLike, end: ArrayLike, max_length: int) -> tuple[int, int, float]:
    """The i and j with the highest start[i] + end[j], where i <= j < i + max_length, and that sum.

    >>> best_span([0, 1, 5], [3, 4, 1], max_length=2)
    (2, 2, 6.0)
    """
    s, e = _checked_scores(start, end, max_length)
    i = np.arange(len(s))[:, None]
    j = np.minimum(i + np.arange(min(max_length, len(e))), len(e) - 1)  # row i has the ends that i allows
    total = s[i] + e[j]
    first, column = divmod(int(total.argmax()), total.shape[1])  # of equals, the earliest and shortest
    return first, int(j[first, column]), float(total[first, column])


def best_answer(passage: str, stretches: Iterable[TokenScores], max_length: int) -> Span:
    """The best span that lies within any one of the stretches, in characters."""
    best = NO_SPAN
    for offsets, start, end in stretches:
        i, j, score = best_span(start, end, max_length)
        if score > best.score:
            best = Span(passage[offsets[i][0] : offsets[j][1]], offsets[i][0], offsets[j][1], score)
    return best


def windows(n: int, size: int, overlap: int) -> list[range]:
    """Runs of at most `size` positions that cover 0 to n. Each shares `overlap` with the one before.

    >>> windows(9, size=5, overlap=2)
    [range(0, 5), range(3, 8), range(6, 9)]
    """
    require_at_least(0, n=n, overlap=overlap)
    require_at_least(overlap + 1, size=size)
    starts = range(0, max(n - overlap, 1), size - overlap) if n else []
    return [range(start, min(start + size, n)) for start in starts]


def as_pairs(questions: Iterable[str], passages: Iterable[str]) -> list[tuple[str, str]]:
    """Each question with its passage, checked."""
    require_tokens(questions, "questions")
    require_tokens(passages, "passages")
    asked, given = list(questions), list(passages)
    require_same_length(questions=asked, passages=given)
    for question, passage in zip(asked, given):
        require_question(question)
        require_passage(passage)
    return list(zip(asked, given))


def _checked_scores(start: ArrayLike, end: ArrayLike, max_length: int) -> tuple[np.ndarray, np.ndarray]:
    s, e = np.asarray(start, float), np.asarray(end, float)
    if s.ndim != 1 or e.ndim != 1 or np.isnan(s).any() or np.isnan(e).any():
        raise ValueError("start and end must each be a list of scores, one for each token, with no NaN.")
    require_same_length(start=s, end=e)
    require_at_least(1, max_length=max_length, **{"The number of tokens": len(s)})
    require_at_most(MOST_SPANS, **{"The number of tokens times max_length": len(s) * min(max_length, len(s))})
    return s, e
