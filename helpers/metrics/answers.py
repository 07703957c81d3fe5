"""Scores for question answering: of an answer's words, and of a ranked list."""

import re
import string
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from helpers.metrics.overlap import Overlap, precision_recall_f1
from helpers.validation import require_at_least, require_same_length, require_text, require_tokens

NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
ARTICLE = re.compile(r"\b(?:a|an|the)\b")


class SquadScores(NamedTuple):
    """Whether an answer is exactly right, and how far its words overlap the right ones."""

    exact_match: float
    precision: float
    recall: float
    f1: float


def answer_words(answer: str) -> list[str]:
    """The words that SQuAD compares: in lower case, without ASCII punctuation or articles.

    >>> answer_words("The U.S. Navy")
    ['us', 'navy']
    """
    require_text(answer, "An answer")
    return ARTICLE.sub(" ", answer.lower().translate(NO_PUNCTUATION)).split()


def word_overlap(predicted: list[str], gold: list[str]) -> Overlap:
    """Precision, recall and F1 of two bags of words. Two empty bags agree."""
    if not predicted and not gold:
        return Overlap(1.0, 1.0, 1.0)
    shared = Counter(predicted) & Counter(gold)
    return precision_recall_f1(shared.total(), len(predicted), len(gold))


def squad_scores(prediction: str, answers: Iterable[str]) -> SquadScores:
    """Exact match and F1, each the best over the right answers. With no answers, only "" is right.

    >>> squad_scores("in the Pacific", ["Pacific Ocean", "the sea"])
    SquadScores(exact_match=0.0, precision=0.5, recall=0.5, f1=0.5)
    """
    require_tokens(answers, "answers")
    predicted = answer_words(prediction)
    golds = [words for words in map(answer_words, answers) if words] or [[]]
    best = max((word_overlap(predicted, gold) for gold in golds), key=lambda overlap: overlap.f1)
    return SquadScores(float(predicted in golds), *best)


def mean_squad_scores(predictions: Sequence[str], answers: Sequence[Iterable[str]]) -> SquadScores:
    """The mean of each score over the questions. `answers` has a list for each prediction."""
    require_tokens(predictions, "predictions")
    require_same_length(predictions=predictions, answers=answers)
    require_at_least(1, **{"The number of questions": len(predictions)})
    return SquadScores(*map(fmean, zip(*map(squad_scores, predictions, answers))))


def reciprocal_rank(relevance: Iterable[bool]) -> float:
    """1 / the rank of the first right result, or 0 if none is right. `relevance` judges each in turn.

    >>> reciprocal_rank([False, True, True])
    0.5
    """
    verdicts = list(relevance)
    if any(verdict not in (False, True) for verdict in verdicts):
        raise ValueError(
            "relevance must say True or False for each result, such as [i == gold for i in found]."
        )
    return 1 / (verdicts.index(True) + 1) if True in verdicts else 0.0


def mean_reciprocal_rank(relevances: Iterable[Iterable[bool]]) -> float:
    """The mean over all the questions, including those with no right result."""
    ranks = [reciprocal_rank(relevance) for relevance in relevances]
    require_at_least(1, **{"The number of questions": len(ranks)})
    return fmean(ranks)
