"""Score word vectors against people's judgements.

Case is ignored: of "Paris" and "paris", the earlier row stands for both. A test item with an unknown word
is left out, so compare two scores only along with their coverage.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from helpers.embeddings.vectors import WordVectors
from helpers.progress import progress
from helpers.validation import as_sentences, require_at_least

COSINES_AT_ONCE = 8_000_000  # 32 MB


class Evaluation(NamedTuple):
    score: float  # NaN if too few items are covered to give one
    coverage: float  # the share of the items whose words all have vectors


def similarity_score(vectors: WordVectors, pairs: Iterable[tuple[str, str, float]]) -> Evaluation:
    """Spearman's rank correlation, from -1 to 1, between the pairs' cosines and people's ratings."""
    from scipy.stats import spearmanr  # slow to import

    pairs = _items(pairs, "pairs", size=3)
    rows = _rows_ignoring_case(vectors.words)
    cosines, ratings = [], []
    for a, b, rating in pairs:
        if a.casefold() in rows and b.casefold() in rows:
            cosines.append(vectors.directions[rows[a.casefold()]] @ vectors.directions[rows[b.casefold()]])
            ratings.append(float(rating))
    can_be_ranked = len(set(cosines)) > 1 and len(set(ratings)) > 1
    correlation = float(spearmanr(cosines, ratings).statistic) if can_be_ranked else np.nan
    return Evaluation(correlation, len(ratings) / len(pairs))


def analogy_score(
    vectors: WordVectors, questions: Iterable[tuple[str, str, str, str]], most_frequent: int = 30_000
) -> Evaluation:
    """The share of questions (a, b, c, d) in which d is the word nearest to b - a + c, but for those three.

    Only the first `most_frequent` rows take part: trainers put the commonest words first.
    """
    require_at_least(1, most_frequent=most_frequent)
    questions = _items(questions, "questions", size=4)
    words = vectors.words[:most_frequent]
    rows = _rows_ignoring_case(words)
    numbered = np.array([[rows.get(word.casefold(), -1) for word in question] for question in questions])
    covered = numbered[(numbered >= 0).all(axis=1)]
    if not len(covered):
        return Evaluation(np.nan, 0.0)
    first_rows = np.array([rows[word.casefold()] for word in words])
    answers = _answers(vectors.directions[:most_frequent], first_rows, covered[:, :3])
    return Evaluation(float(np.mean(answers == covered[:, 3])), len(covered) / len(questions))


def _answers(directions: np.ndarray, first_rows: np.ndarray, queries: np.ndarray) -> np.ndarray:
    """The best row for each (a, b, c), or -1. `first_rows` gives the row that stands for each row."""
    # The questions reuse a few hundred words, and (b - a + c)·w = b·w - a·w + c·w. So one matrix product
    # for a batch's distinct words does the work of a product for every question.
    answers = []
    size = max(1, COSINES_AT_ONCE // (3 * len(directions)))
    for start in progress(range(0, len(queries), size), "Analogies"):
        batch = queries[start : start + size]
        asked, places = np.unique(batch, return_inverse=True)
        cosines = directions[asked] @ directions.T
        for query, (a, b, c) in zip(batch.tolist(), places.reshape(batch.shape)):
            answers.append(_best_other(cosines[b] - cosines[a] + cosines[c], first_rows, query))
    return np.array(answers)


def _best_other(scores: np.ndarray, first_rows: np.ndarray, query: list[int]) -> int:
    while scores[best := scores.argmax()] > -np.inf:
        if first_rows[best] not in query:
            return int(first_rows[best])
        scores[best] = -np.inf
    return -1


def _rows_ignoring_case(words: list[str]) -> dict[str, int]:
    return {words[row].casefold(): row for row in reversed(range(len(words)))}


def _items[T: Sequence[object]](items: Iterable[T], name: str, size: int) -> list[T]:
    listed = as_sentences(items, name)
    if not listed:
        raise ValueError(f"There are no {name} to score.")
    for item in listed:
        if len(item) != size:
            raise ValueError(f"Each of the {name} must have {size} parts, but one is {item!r}.")
    return listed
