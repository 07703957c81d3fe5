"""Part 3: evaluating topics."""

import math
from random import Random

import numpy as np

from helpers import topics
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

EIGHT_DOCUMENTS = [["oil", "barrel"]] * 2 + [["oil"]] * 2 + [["tea"]] * 4


def perplexity(phi: np.ndarray, theta: np.ndarray, documents: list[list[int]]) -> float:
    log_p = [math.log(theta[d] @ phi[:, w]) for d, words in enumerate(documents) for w in words]
    return math.exp(-sum(log_p) / len(log_p))


def model_and_documents(rng: Random, size: int) -> tuple[np.ndarray, np.ndarray, list[list[int]]]:
    documents = [rng.choices(range(3), k=rng.randint(1, 4)) for _ in range(1 + size // 3)]
    return inputs.distributions(rng, 2, 3), inputs.distributions(rng, len(documents), 2), documents


def diversity(top_words: list[list[str]]) -> float:
    words = [word for topic in top_words for word in topic]
    return len(set(words)) / len(words)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="07-npmi",
        title="NPMI by hand",
        hints=["P(oil) = 4/8, P(barrel) = 2/8 and P(both) = 2/8.", "log 4 is twice log 2, in any base."],
        solution=lambda: round(topics.npmi([["oil", "barrel"]], EIGHT_DOCUMENTS)[0], 3),
        working="The PMI is log(¼ / (½ × ¼)) = log 2. Divide that by −log ¼ = 2 log 2.",
        mistakes={
            "That is the PMI. Divide it by −log P(both).": math.log(2),
            "That is the PMI in bits. Divide it by −log P(both), in the same base.": 1,
            "Divide by minus the log, which is positive.": -0.5,
            "Use shares of the documents, not counts. The PMI is the log of their ratio.": 2,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="07-perplexity",
        title="A topic model's perplexity",
        hints=[
            "theta[d] @ phi[:, w] is the probability of word w in document d.",
            "Pool the log probabilities of all the tokens.",
        ],
        solution=perplexity,
        inputs=model_and_documents,
        mistakes={
            "Pool all the tokens. You averaged the documents' perplexities.": lambda phi, theta, ds: np.mean(
                [perplexity(phi, t[None], [d]) for t, d in zip(theta, ds)]
            ),
            "The minus sign is missing.": lambda *arguments: 1 / perplexity(*arguments),
            "Divide by the number of tokens, not of documents.": lambda phi, theta, ds: (
                perplexity(phi, theta, ds) ** (sum(map(len, ds)) / len(ds))
            ),
            "That is the mean surprise. Take exp of it.": lambda *arguments: math.log(perplexity(*arguments)),
            "Use one base throughout: exp undoes the natural log.": lambda *arguments: (
                2 ** math.log(perplexity(*arguments))
            ),
        },
    ),
    Exercise(
        id="07-diversity",
        title="Are the topics different?",
        hints=["Put all the words in one list, and compare it with its set."],
        solution=diversity,
        inputs=lambda rng, size: ([rng.sample(inputs.WORDS, 3) for _ in range(1 + size // 3)],),
        mistakes={
            "Return the share, not the count.": lambda lists: len(
                {word for topic in lists for word in topic}
            ),
            "Divide by the number of words listed, not of topics.": lambda lists: (
                diversity(lists) * sum(map(len, lists)) / len(lists)
            ),
            "Make one set for all the topics, not one for each.": lambda lists: np.mean(
                [diversity([topic]) for topic in lists]
            ),
            "A word that is in several topics still counts, once.": lambda lists: np.mean(
                [sum(word in other for other in lists) == 1 for topic in lists for word in topic]
            ),
        },
        discussion=(
            "Without cleaning, the same common words head every topic. Coherence can miss this, since it "
            "scores each topic alone: twenty copies of one good topic would score perfectly well."
        ),
    ),
]
