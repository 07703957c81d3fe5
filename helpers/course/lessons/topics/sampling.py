"""Part 2: Gibbs sampling."""

from collections.abc import Callable
from random import Random

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def conditional(n_d: np.ndarray, n_kw: np.ndarray, w: int, old: int, alpha: float, beta: float) -> np.ndarray:
    own = np.arange(len(n_d)) == old  # the token itself must not be counted
    V = n_kw.shape[1]
    p = (n_d - own + alpha) * (n_kw[:, w] - own + beta) / (n_kw.sum(axis=1) - own + V * beta)
    return p / p.sum()


def taking_out(document: int, word: int, total: int) -> Callable[..., np.ndarray]:
    """A conditional that takes the token out of only the counts marked 1."""

    def faulty(n_d: np.ndarray, n_kw: np.ndarray, w: int, old: int, alpha: float, beta: float) -> np.ndarray:
        own = np.arange(len(n_d)) == old
        n_k = n_kw.sum(axis=1) - total * own
        p = (n_d - document * own + alpha) * (n_kw[:, w] - word * own + beta) / (n_k + n_kw.shape[1] * beta)
        return p / p.sum()

    return faulty


def out_of_every_topic(
    n_d: np.ndarray, n_kw: np.ndarray, w: int, old: int, alpha: float, beta: float
) -> np.ndarray:
    return taking_out(0, 0, 0)(n_d - 1, n_kw - (np.arange(n_kw.shape[1]) == w), w, old, alpha, beta)


def tables(rng: Random, size: int) -> tuple[np.ndarray, np.ndarray, int, int, float, float]:
    K = 2 + size // 6
    return (
        inputs.array(rng, K, low=1),
        inputs.array(rng, K, 3, low=1, high=6),
        rng.randrange(3),
        rng.randrange(K),
        0.5,
        0.1,
    )


def topic_word(n_kw: np.ndarray, beta: float) -> np.ndarray:
    return (n_kw + beta) / (n_kw + beta).sum(axis=1, keepdims=True)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="07-gibbs-step",
        title="Resample a token",
        hints=[
            "First take the token out: topic 0's counts become 2, 1 and 5.",
            "Work out both topics' weights, and divide the first by their sum.",
        ],
        solution=lambda: float(
            conditional(np.array([3, 1]), np.array([[2, 2, 1, 1], [3, 1, 1, 1]]), 0, 0, 1, 1)[0].round(3)
        ),
        working=(
            "Without the token, topic 0 has (2 + 1)(1 + 1)/(5 + 4) = 2/3, and topic 1 has (1 + 1)(3 + "
            "1)/(6 + 4) = 4/5. So topic 0 gets (2/3) / (2/3 + 4/5) = 5/11."
        ),
        mistakes={
            "Take the token's own counts out first.": 0.6,
            "Take the token out of topic 0 only, and divide that topic's weight by the sum of both.": 2 / 3,
            "Take the token out of its topic's total too.": 3 / 7,
            "Take the token out of its word's count and its topic's total too.": 9 / 17,
            "That is the probability of topic 1.": 6 / 11,
            "The denominator gains V × beta, not just beta.": 7 / 15,
            "Add alpha and beta to the counts.": 4 / 9,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="07-own-count",
        title="A token that votes for itself",
        hints=[
            "The argument old is never used.",
            "The token is in three counts: its document's, its word's, and its topic's total.",
        ],
        solution=conditional,
        starter=taking_out(0, 0, 0),
        inputs=tables,
        mistakes={
            "It is counted under its word too, and in its topic's total.": taking_out(1, 0, 0),
            "It is still in its topic's total, in the denominator.": taking_out(1, 1, 0),
            "It is still in its document's counts, n_d.": taking_out(0, 1, 1),
            "The token is in one topic only. Take it out of topic old, not all.": out_of_every_topic,
        },
    ),
    Exercise(
        id="07-topic-word",
        title="From counts to topics",
        hints=["Add beta to every count.", "sum(axis=1, keepdims=True) gives each row's total as a column."],
        solution=topic_word,
        inputs=lambda rng, size: (inputs.array(rng, 2, 2 + size // 3, low=0), rng.choice([0.1, 0.5, 1])),
        mistakes={
            "Each of the V words gets beta, so the total grows by V × beta.": lambda n, beta: (
                (n + beta) / (n.sum(axis=1, keepdims=True) + beta)
            ),
            "Each row should sum to 1, not the whole table.": lambda n, beta: (n + beta) / (n + beta).sum(),
            "V is the number of words, which is the number of columns.": lambda n, beta: (
                (n + beta) / (n.sum(axis=1, keepdims=True) + len(n) * beta)
            ),
            "Each row should sum to 1, not each column.": lambda n, beta: topic_word(n.T, beta).T,
            "Give sum keepdims=True, so that each row is divided by its own total.": lambda n, beta: (
                (n + beta) / (n + beta).sum(axis=1)
            ),
            "Beta goes into the totals too, or the rows will sum to more than 1.": lambda n, beta: (
                (n + beta) / n.sum(axis=1, keepdims=True)
            ),
        },
    ),
]
