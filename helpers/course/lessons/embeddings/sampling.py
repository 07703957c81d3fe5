"""Part 3: word2vec and GloVe."""

from random import Random

import numpy as np
from scipy.special import expit as sigmoid
from scipy.special import softmax

from helpers import embeddings
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def gradient_for_e(e: np.ndarray, thetas: np.ndarray) -> np.ndarray:
    y = np.arange(len(thetas)) == 0
    return (sigmoid(thetas @ e) - y) @ thetas


def labels(thetas: np.ndarray) -> np.ndarray:
    return np.eye(len(thetas))[0]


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
            "Give a probability between 0 and 1, not a percentage.": 75,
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
            "Only the first row has the label 1. Noise has the label 0.": lambda e, t: (
                (sigmoid(t @ e) - 1) @ t
            ),
            "Take the sigmoid of each score before you subtract its label.": lambda e, t: (
                (t @ e - labels(t)) @ t
            ),
            "The sigmoid has a minus sign: 1 / (1 + exp(-s)).": lambda e, t: gradient_for_e(-e, t),
            "There is no softmax here. Each score has a sigmoid of its own.": lambda e, t: (
                (softmax(t @ e) - labels(t)) @ t
            ),
            "g times e is the gradient for a θ. For e, multiply each g by its θ.": lambda e, t: (
                (sigmoid(t @ e) - labels(t)).sum() * e
            ),
            "That is a row for each target. Add the rows up.": lambda e, t: (
                (sigmoid(t @ e) - labels(t))[:, None] * t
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
            "Deleting rows renumbers the rest. Keep all the rows, and give a, b and c a score of -np.inf.": (
                lambda u, a, b, c: (np.delete(u, [a, b, c], axis=0) @ (u[b] - u[a] + u[c])).argmax()
            ),
            "A cosine can be negative, so a score of 0 does not rule a word out. Use -np.inf.": (
                lambda u, a, b, c: (u @ (u[b] - u[a] + u[c]) * ~np.isin(range(len(u)), [a, b, c])).argmax()
            ),
            "The nearest word has the highest cosine, not the lowest.": lambda u, a, b, c: min(
                set(range(len(u))) - {a, b, c}, key=lambda row: u[row] @ (u[b] - u[a] + u[c])
            ),
            "The target is b - a + c. You have a and b the wrong way round.": lambda u, a, b, c: analogy(
                u, b, a, c
            ),
        },
        discussion=(
            "The second cell gives *swam* and *Tokyo*, and then *wealthy* and *pages*, for *poor* and "
            "*book*. Regular, frequent relations work best. Antonyms share their contexts, so no single "
            "direction means *opposite*. Part and whole is many relations, not one. When b - a says "
            "little, the answer is just a near neighbour of c."
        ),
    ),
]
