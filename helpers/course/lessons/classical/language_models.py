"""Part 1: n-gram language models."""

import math
from collections import Counter
from itertools import chain, pairwise
from random import Random

from helpers import ngrams
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Sentences = list[list[str]]

CORPUS = [line.split() for line in ["we row", "we sail home", "they sail", "we row home"]]


def probability_by_hand() -> float:
    log_p = ngrams.NgramModel(2, "none").fit(CORPUS).log_probabilities([["we", "sail"]]).sum()
    return round(math.exp(log_p), 3)


def perplexity(probabilities: list[float]) -> float:
    mean_log = sum(math.log(p) for p in probabilities) / len(probabilities)
    return math.exp(-mean_log)  # exp undoes the natural log. With log2, it would be 2 ** -mean_log


def random_probabilities(rng: Random, size: int) -> tuple[list[float]]:
    return ([1 / rng.randint(1, 4 + size) for _ in range(1 + size // 2)],)


def continuation_counts(sentences: Sentences) -> dict[str, int]:
    bigrams = {pair for sentence in sentences for pair in pairwise(["<s>", *sentence])}
    return dict(Counter(word for _, word in bigrams))


def unseen_share(train: Sentences, test: Sentences, n: int) -> float:
    seen = {ngram for sentence in train for ngram in ngrams.list_ngrams(sentence, n)}
    wanted = [ngram for sentence in test for ngram in ngrams.list_ngrams(sentence, n)]
    return sum(ngram not in seen for ngram in wanted) / len(wanted)


def unseen_types(train: Sentences, test: Sentences, n: int) -> float:
    return unseen_share(train, [list(g) for g in {g for s in test for g in ngrams.list_ngrams(s, n)}], n)


def two_corpora(rng: Random, size: int) -> tuple[Sentences, Sentences, int]:
    n = rng.randint(1, 3)
    return inputs.sentences(rng, size), [inputs.tokens(rng, n + size // 2), *inputs.sentences(rng, size)], n


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="02-sentence-probability",
        title="The probability of a sentence",
        hints=[
            "There are three factors: P(we | <s>), P(sail | we) and P(</s> | sail).",
            "P(sail | we) is the count of we sail over the count of we.",
        ],
        solution=probability_by_hand,
        working="3/4 × 1/3 × 1/2 = 1/8.",
        mistakes={
            "You left out the end marker: P(</s> | sail).": 1 / 4,
            "You left out the first word: P(we | <s>).": 1 / 6,
            "You left out both markers.": 1 / 3,
        },
        tolerance=0.002,
    ),
    Exercise(
        id="02-perplexity",
        title="A perplexity that is too high",
        hints=[
            "A model that gives every word 1/2 should have a perplexity of 2.",
            "Which function undoes `math.log2`?",
        ],
        solution=perplexity,
        starter=lambda probabilities: math.exp(math.log2(perplexity(probabilities))),
        inputs=random_probabilities,
        mistakes={
            "The log and the power must have the same base. You now have log with 2 **.": lambda p: (
                2 ** math.log(perplexity(p))
            ),
            "You lost the minus sign.": lambda p: 1 / perplexity(p),
        },
    ),
    Exercise(
        id="02-continuations",
        title="Continuation counts",
        hints=["Collect the bigrams in a set, so that each counts once.", "Then count their second words."],
        solution=continuation_counts,
        inputs=lambda rng, size: (inputs.sentences(rng, size),),
        mistakes={
            "You counted occurrences. Count the different words before.": lambda ss: Counter(
                w for s in ss for w in s
            ),
            "The start marker counts as a word before.": lambda ss: Counter(
                w for _, w in {p for s in ss for p in pairwise(s)}
            ),
            "Give the number of words before, not the set of them.": lambda ss: {
                w: {a for s in ss for a, b in pairwise(["<s>", *s]) if b == w} for w in chain(*ss)
            },
            "Leave the end marker out.": lambda ss: continuation_counts([[*s, "</s>"] for s in ss]),
            "Use one set of bigrams for the whole corpus, not one for each sentence.": lambda ss: Counter(
                w for s in ss for _, w in set(pairwise(["<s>", *s]))
            ),
            "You counted the words after, not before.": lambda ss: continuation_counts([s[::-1] for s in ss]),
        },
    ),
    Exercise(
        id="02-unseen",
        title="How much is new?",
        hints=[
            "`ngrams.list_ngrams(sentence, n)` gives tuples, which can go in a set.",
            "Keep the test n-grams in a list, since each occurrence counts.",
        ],
        solution=unseen_share,
        inputs=two_corpora,
        mistakes={
            "You gave the share that was seen.": lambda *arguments: 1 - unseen_share(*arguments),
            "You counted each different test n-gram once. Count every occurrence.": unseen_types,
            "An n-gram must not run from one sentence into the next.": lambda train, test, n: unseen_share(
                [[*chain(*train)]], [[*chain(*test)]], n
            ),
            "You miss each sentence's last n-gram. There are len(sentence) - n + 1.": lambda train, test, n: (
                unseen_share([s[:-1] for s in train], [s[:-1] for s in test], n)
            ),
        },
        discussion=(
            "There are V to the power n possible n-grams, and Zipf's law holds for them too, so the unseen "
            "share climbs steeply. By five words almost every context is new. A longer model then falls "
            "back on a shorter context nearly every time, which is why perplexity stops improving."
        ),
    ),
]
