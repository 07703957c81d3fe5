"""Part 4: t-SNE."""

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import entropy

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def map_probabilities(layout: np.ndarray) -> np.ndarray:
    w = 1 / (1 + ((layout[:, None] - layout[None]) ** 2).sum(axis=2))
    np.fill_diagonal(w, 0)
    return w / w.sum()


def normalised(w: np.ndarray, diagonal: float = 0) -> np.ndarray:
    np.fill_diagonal(w, diagonal)
    return w / w.sum()


def neighbours_kept(matrix: np.ndarray, layout: np.ndarray) -> float:
    def nearest(points: np.ndarray) -> np.ndarray:
        distances = np.linalg.norm(points[:, None] - points[None], axis=2)
        np.fill_diagonal(distances, np.inf)
        return distances.argmin(axis=1)

    return float(np.mean(nearest(matrix) == nearest(layout)))


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="03-perplexity",
        title="How many neighbours, in effect?",
        hints=["Find the entropy, −Σ p log p, and then take exp of it."],
        solution=lambda: float(np.exp(entropy([0.5, 0.25, 0.25]))),
        working=(
            "The entropy is 1.5 log 2, so the perplexity is 2 to the power 1.5: a little under its 3 "
            "neighbours."
        ),
        mistakes={
            "That is the entropy. Take exp of it.": 1.5 * np.log(2),
            "That is the entropy in bits. Raise 2 to that power.": 1.5,
            "You mixed two bases: exp undoes only the natural log.": np.exp(1.5),
            "You mixed two bases: after the natural log, take exp, not a power of 2.": 2 ** (1.5 * np.log(2)),
            "Only equal shares among three give 3. Start from the entropy.": 3,
            "The entropy has a minus sign in front of the sum.": 2**-1.5,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="03-map-probabilities",
        title="Q, the map's probabilities",
        hints=[
            "layout[:, None] - layout[None] gives every difference.",
            "Zero the diagonal with np.fill_diagonal, then divide by the sum of everything.",
        ],
        solution=map_probabilities,
        inputs=lambda rng, size: (inputs.array(rng, 2 + size // 3, 2).astype(float),),
        mistakes={
            "A point is not its own neighbour: zero the diagonal first.": lambda y: normalised(
                1 / (1 + cdist(y, y) ** 2), 1
            ),
            "Zero the diagonal before you take the sum, not after.": lambda y: (
                normalised(1 / (1 + cdist(y, y) ** 2), 1) * (1 - np.eye(len(y)))
            ),
            "Those are the weights w. Divide by their sum.": lambda y: (
                1 / (1 + cdist(y, y) ** 2) - np.eye(len(y))
            ),
            "The Gaussian is for the data. The map uses the Student-t kernel.": lambda y: normalised(
                np.exp(-(cdist(y, y) ** 2))
            ),
            "The sum counts each pair twice: as (k, l), and as (l, k).": lambda y: 2 * map_probabilities(y),
            "Use the squared distance.": lambda y: normalised(1 / (1 + cdist(y, y))),
            "The whole matrix should sum to 1, not each row.": lambda y: (
                (q := map_probabilities(y)) / q.sum(axis=1, keepdims=True)
            ),
        },
    ),
    Exercise(
        id="03-neighbours-kept",
        title="How far can you trust a map?",
        hints=[
            "Write a function that gives each point's nearest neighbour, and call it twice.",
            "Put np.inf on the diagonal of the distances.",
        ],
        solution=neighbours_kept,
        inputs=lambda rng, size: (inputs.points(rng, 3 + size // 2, 3), inputs.points(rng, 3 + size // 2, 2)),
        mistakes={
            "Every point is nearest to itself. Leave that distance out.": lambda *_: 1.0,
            "Return a share from 0 to 1, not a percentage.": lambda m, y: 100 * neighbours_kept(m, y),
            "Return the share, not the count.": lambda m, y: neighbours_kept(m, y) * len(m),
        },
        discussion=(
            "PCA keeps hardly any nearest neighbours: it draws two directions of 300, and who is nearest is "
            "decided mostly by the rest. t-SNE spends all its effort on neighbours, and at a low perplexity "
            "keeps most. A large perplexity spreads that effort over many of them, so the very nearest is "
            "kept less often."
        ),
    ),
]
