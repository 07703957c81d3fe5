"""Part 1: documents as mixtures."""

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def shares(theta: np.ndarray, phi: np.ndarray, w: int) -> np.ndarray:
    weights = theta * phi[:, w]
    return weights / weights.sum()


def n_main_topics(theta: np.ndarray) -> int:
    running = np.cumsum(np.sort(theta)[::-1])
    return int(np.sum(running < 0.88)) + 1


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="07-mixture",
        title="A word's probability in a mixture",
        hints=[
            "The word can come from either topic.",
            "Weight each topic's probability by its share of the document.",
        ],
        solution=lambda: float(np.dot([0.75, 0.25], [0.08, 0.2])),
        working="0.75 × 0.08 + 0.25 × 0.20 = 0.11.",
        mistakes={
            "The other topic can produce the word too.": 0.06,
            "Weight each topic by its share of the document.": 0.28,
            "The topics do not have equal shares.": 0.14,
            "The shares are the wrong way round: trade has 75%.": 0.17,
        },
        tolerance=0.002,
    ),
    Exercise(
        id="07-shares",
        title="Which topic wrote this word?",
        hints=[
            "Column w of phi has the word's probability in each topic.",
            "Multiply it by theta, and divide by the sum.",
        ],
        solution=shares,
        inputs=lambda rng, size: (
            inputs.distributions(rng, 1, 2 + size // 6)[0],
            inputs.distributions(rng, 2 + size // 6, 3),
            rng.randrange(3),
        ),
        mistakes={
            "Divide by the sum, so that the shares add up to 1.": lambda theta, phi, w: theta * phi[:, w],
            "The document's mixture matters too.": lambda theta, phi, w: phi[:, w] / phi[:, w].sum(),
            "A word is a column of phi, not a row: take phi[:, w].": lambda theta, phi, w: (
                theta * phi[w] / (theta @ phi[w])
            ),
            "That is P(w | d). Give each topic's part of it, as a share.": lambda theta, phi, w: (
                theta @ phi[:, w]
            ),
            "Divide by the sum of the products, not of phi's column.": lambda theta, phi, w: (
                theta * phi[:, w] / phi[:, w].sum()
            ),
        },
    ),
    Exercise(
        id="07-main-topics",
        title="How many topics has a document?",
        hints=["Sort from the largest down, and keep a running total."],
        solution=n_main_topics,
        inputs=lambda rng, size: (inputs.distributions(rng, 1, 2 + size // 2)[0],),
        mistakes={
            "Take the largest shares first.": lambda theta: int(np.sum(np.cumsum(theta) < 0.88)) + 1,
            "You sorted from the smallest up. Reverse the order.": lambda theta: (
                int(np.sum(np.cumsum(np.sort(theta)) < 0.88)) + 1
            ),
            "Count the topic that takes the total past the line, too.": lambda theta: (
                n_main_topics(theta) - 1
            ),
            "Count the topics that it takes to reach the line, not the totals above it.": lambda theta: (
                len(theta) - n_main_topics(theta) + 1
            ),
        },
        discussion=(
            "A small alpha gives a document a handful of topics, however many there are. A large one gives "
            "it nearly all of them. A news story is about one or two things, so a small alpha suits it."
        ),
    ),
]
