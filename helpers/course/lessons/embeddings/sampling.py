"""Part 3: word2vec and GloVe."""

from random import Random

import numpy as np
from scipy.special import expit as sigmoid

from helpers import embeddings
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def gradient_for_e(e: np.ndarray, thetas: np.ndarray) -> np.ndarray:
    y = np.arange(len(thetas)) == 0
    return (sigmoid(thetas @ e) - y) @ thetas


def analogy(unit: np.ndarray, a: int, b: int, c: int) -> int:
    cosines = unit @ (unit[b] - unit[a] + unit[c])
    cosines[[a, b, c]] = -np.inf
    return int(cosines.argmax())


def analogy_question(rng: Random, size: int) -> tuple[np.ndarray, int, int, int]:
    points = inputs.points(rng, 5 + size // 2, 3)
    a, b, c = rng.sample(range(len(points)), 3)
    return (points / np.linalg.norm(points, axis=1, keepdims=True)).round(4), a, b, c


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="03-noise",
        title="The noise distribution",
        hints=[
            "81 to the power 0.75 is 3 cubed.",
            "Raise each count to the power first, and then divide by their sum.",
        ],
        solution=lambda: float(embeddings.noise_distribution([81, 16, 1])[0]),
        working="The weights are 27, 8 and 1, so the probability is 27/36. Its share of the corpus is 0.83.",
        mistakes={
            "That is its share of the corpus. Raise the counts to the power 0.75 first.": 81 / 98,
            "Divide by the sum of the weights, after raising each to the power.": (81 / 98) ** 0.75,
            "That is its weight. Divide by the sum of all three weights.": 27,
            "Raise the counts in the denominator to the power too.": 27 / 98,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="03-gradient",
        title="The gradient of negative sampling",
        hints=[
            "thetas @ e gives all the scores, and σ(s) = 1 / (1 + np.exp(-s)).",
            "Weight each row of thetas by σ(score) − y, and add the rows up.",
        ],
        solution=gradient_for_e,
        inputs=lambda rng, size: (inputs.array(rng, 2) / 2, inputs.array(rng, 2 + size // 3, 2) / 2),
        mistakes={
            "That is the direction of the step. The gradient is its opposite.": lambda e, t: (
                -gradient_for_e(e, t)
            ),
            "The first row is the true word, and its label y is 1.": lambda e, t: sigmoid(t @ e) @ t,
            "That is a row for each target. Add the rows up.": lambda e, t: (
                (sigmoid(t @ e) - (np.arange(len(t)) == 0))[:, None] * t
            ),
            "Add the rows up. You took their mean.": lambda e, t: gradient_for_e(e, t) / len(t),
        },
    ),
    Exercise(
        id="03-analogy",
        title="Solve an analogy",
        hints=[
            "unit @ target gives a score for every row.",
            "Set the scores of a, b and c to -np.inf before you take the argmax.",
        ],
        solution=analogy,
        inputs=analogy_question,
        mistakes={
            "Rule out a, b and c themselves.": lambda u, a, b, c: (u @ (u[b] - u[a] + u[c])).argmax(),
            "The target is b - a + c. You have a and b the wrong way round.": lambda u, a, b, c: analogy(
                u, b, a, c
            ),
        },
        discussion=(
            "Regular, frequent relations work best. Antonyms share their contexts, so no single direction "
            "means *opposite*. Part and whole is many relations, not one. A wrong answer is usually just a "
            "near neighbour of c or b."
        ),
    ),
]
