"""Part 1: choosing sentences."""

from collections import Counter
from random import Random

import numpy as np

from helpers import metrics
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Sentences = list[list[str]]


def salience(words: list[str], weight: dict[str, int]) -> float:
    return sum(weight[word] for word in words) / len(words) if words else 0.0


def total_weight(words: list[str], weight: dict[str, int]) -> float:
    return sum(weight[word] for word in words)


def weighted_words(rng: Random, size: int) -> tuple[list[str], dict[str, int]]:
    words = inputs.tokens(rng, size)
    return words, {word: rng.randint(1, 9) for word in inputs.WORDS}


def centralities(X: np.ndarray) -> np.ndarray:
    unit = X / np.linalg.norm(X, axis=1, keepdims=True)
    return unit @ unit.mean(axis=0)


def word_counts(rng: Random, size: int) -> tuple[np.ndarray]:
    """They are floats, so that an answer may scale them in place."""
    return (inputs.array(rng, 2 + size // 3, 2 + size // 4, low=1, high=4).astype(float),)


def with_mean_row(X: np.ndarray) -> np.ndarray:
    return X @ X.mean(axis=0)


def best_recall(sentences: Sentences, reference: list[str]) -> float:
    matches = [(Counter(words) & Counter(reference)).total() for words in sentences]
    return max(matches) / len(reference)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="08-rouge",
        title="ROUGE-2 by hand",
        hints=["List the bigrams of each: there are four and six.", "F1 is 2PR / (P + R)."],
        solution=lambda: (
            metrics.rouge("the bank cut the rate", "the bank has cut the lending rate")["rouge2"].f1
        ),
        working="They share 'the bank' and 'cut the'. P is 2/4 and R is 2/6, so F1 is 0.4.",
        mistakes={
            "That is the precision. Combine it with the recall.": 0.5,
            "That is the recall. Combine it with the precision.": 1 / 3,
            "That is ROUGE-1. Count pairs of neighbouring words.": 5 / 6,
            "F1 is the harmonic mean, not the ordinary one.": 5 / 12,
            "Both words of a bigram must be neighbours in the reference too.": 0.6,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="08-salience",
        title="A sentence's salience",
        hints=["A sum favours long sentences.", "A sentence of stop words has no words left."],
        solution=salience,
        inputs=weighted_words,
        starter=total_weight,
        mistakes={
            "A sentence with no content words should score 0.": lambda words, weight: (
                total_weight(words, weight) / len(words)
            ),
            "A word that occurs twice counts twice in the length too.": lambda words, weight: (
                total_weight(words, weight) / max(len(set(words)), 1)
            ),
            "Divide by the sentence's length, not by the size of the vocabulary.": lambda words, weight: (
                total_weight(words, weight) / len(weight)
            ),
            "The mean of an empty list is nan. Return 0 instead.": lambda words, weight: (
                salience(words, weight) if words else np.nan
            ),
            "Keep the repeats: a word that occurs twice counts twice.": lambda words, weight: salience(
                list(set(words)), weight
            ),
        },
    ),
    Exercise(
        id="08-centrality",
        title="Centrality from counts",
        hints=["Scale each row to length 1.", "Then take each row's dot product with the mean of the rows."],
        solution=centralities,
        inputs=word_counts,
        mistakes={
            "A dot product is a cosine only if both rows have length 1.": with_mean_row,
            "A row's length is the root of its sum of squares, not its sum.": lambda X: with_mean_row(
                X / X.sum(axis=1, keepdims=True)
            ),
            "Give np.linalg.norm keepdims=True, or the lengths will divide the columns.": lambda X: (
                with_mean_row(X / np.linalg.norm(X, axis=1))
            ),
            "That is the cosine with the mean row. Scale the rows first, then average.": lambda X: (
                with_mean_row(X) / np.linalg.norm(X, axis=1) / np.linalg.norm(X.mean(axis=0))
            ),
            "Give np.linalg.norm axis=1 and keepdims=True, to scale each row by its own length.": lambda X: (
                with_mean_row(X) / (X**2).sum()
            ),
            "That is the sum of the cosines. Take their mean.": lambda X: centralities(X) * len(X),
            "Leave the centroid as it is: scaling it to length 1 changes the mean.": lambda X: (
                centralities(X) / np.sqrt(centralities(X).mean())
            ),
        },
    ),
    Exercise(
        id="08-best-recall",
        title="The best that choosing can do",
        hints=[
            "Counter(a) & Counter(b) keeps the smaller count of each word.",
            "Divide by the reference's length.",
        ],
        solution=best_recall,
        inputs=lambda rng, size: (inputs.sentences(rng, size), inputs.tokens(rng, 2 + size)),
        mistakes={
            "That is precision. Recall divides by the reference's length.": lambda sentences, reference: max(
                best_recall([reference], words) for words in sentences
            ),
            "A word matches only as often as both have it. Clip the counts.": lambda sentences, reference: (
                max(sum(word in words for word in reference) / len(reference) for words in sentences)
            ),
            (
                "A word that the sentence repeats matches only as often as the reference has it."
            ): lambda sentences, reference: max(
                sum(word in reference for word in words) / len(reference) for words in sentences
            ),
            "Sets lose repeated words. Count them with a Counter.": lambda sentences, reference: best_recall(
                sentences, list(set(reference))
            ),
            "Try every sentence, not only the first.": lambda sentences, reference: best_recall(
                sentences[:1], reference
            ),
            "A word that both have twice matches twice. Sets lose that.": lambda sentences, reference: max(
                len(set(words) & set(reference)) / len(reference) for words in sentences
            ),
            "Score each sentence alone, not all of them together.": lambda sentences, reference: best_recall(
                [[word for words in sentences for word in words]], reference
            ),
        },
        discussion=(
            "The first sentence comes close to the best one, so a cleverer scorer has little to gain on "
            "news. Even the best misses many of the headline's words, because headlines abbreviate and "
            "reword. Only a system that writes its own words could pass that ceiling."
        ),
    ),
]
