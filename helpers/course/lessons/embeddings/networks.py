"""Part 2: networks."""

from random import Random

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def cbow_size() -> int:
    from helpers import neural
    from helpers.embeddings.networks import CBOW

    with neural.seeded(0):
        return neural.n_parameters(CBOW(1000, 50))


def cbow_scores(E: np.ndarray, W: np.ndarray, contexts: np.ndarray) -> np.ndarray:
    h = E[contexts].sum(axis=1)  # axis 0 is the batch, and axis 1 is the context
    return h @ W.T


def deep_scores(h: np.ndarray, W1: np.ndarray, W2: np.ndarray) -> np.ndarray:
    hidden = np.maximum(0, h @ W1.T)
    return hidden @ W2.T


def pair_scores(E: np.ndarray, Theta: np.ndarray, centres: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
    return (E[centres] * Theta[neighbours]).sum(axis=1)


def tables(rng: Random, size: int) -> tuple[np.ndarray, np.ndarray]:
    return inputs.array(rng, 3, 2 + size // 6), inputs.array(rng, 3, 2 + size // 6)


def word_numbers(rng: Random, *shape: int) -> np.ndarray:
    return inputs.array(rng, *shape, low=0, high=2)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="03-parameters",
        title="Count CBOW's parameters",
        hints=[
            "There is a table of embeddings, a table of output weights, and a bias for each word.",
            "Does a word have a different vector at each place in the window?",
        ],
        solution=cbow_size,
        working="E and W have 1,000 × 50 numbers each, and there are 1,000 biases. The window adds nothing.",
        mistakes={
            "The output layer has a bias for each word too.": 100_000,
            "There are two tables: the embeddings, and the output weights.": 51_000,
            "The context's vectors are summed, so the window does not matter.": 351_000,
            "There is a bias for each word's score, so V of them, not D.": 100_050,
            "That is E alone. Add the output layer's weights and biases.": 50_000,
        },
    ),
    Exercise(
        id="03-cbow-batch",
        title="A CBOW that mixes up its batch",
        hints=[
            "E[contexts] has the shape (batch, context, D). Which axis should disappear?",
            "Python's own sum runs over the first axis.",
        ],
        solution=cbow_scores,
        starter=lambda E, W, contexts: sum(E[contexts]) @ W.T,
        inputs=lambda rng, size: (*tables(rng, size), word_numbers(rng, 1 + size // 4, 2)),
        mistakes={
            "Sum the context's vectors. You took their mean.": lambda E, W, c: E[c].mean(axis=1) @ W.T,
            "The last axis holds each vector's D numbers. Sum over the context words.": lambda E, W, c: (
                E[c].sum(axis=2) @ W.T
            ),
            "Python's own sum has no axis, and adds its second argument. Use the array's .sum.": (
                lambda E, W, c: sum(E[c], 1) @ W.T
            ),
        },
        discussion=(
            "Python's sum runs over the first axis, which is the batch. It is right for one example with no "
            "batch axis, and so the bug survives a quick test."
        ),
    ),
    Exercise(
        id="03-deep-cbow",
        title="A hidden layer that does nothing",
        hints=["Where is the variable hidden used?"],
        solution=deep_scores,
        starter=lambda h, W1, W2: h @ W2.T,
        inputs=lambda rng, size: (
            inputs.array(rng, 1 + size // 4, 2),
            inputs.array(rng, 2, 2),
            inputs.array(rng, 3, 2),
        ),
        mistakes={
            "Keep the ReLU: without it, two linear layers are only one.": lambda h, W1, W2: h @ W1.T @ W2.T,
            "The ReLU goes between the two layers, not after them.": lambda h, W1, W2: np.maximum(
                0, h @ W1.T @ W2.T
            ),
        },
        discussion="The last line used h, so the hidden layer was worked out and then thrown away.",
    ),
    Exercise(
        id="03-pair-scores",
        title="A skip-gram score that is not a number",
        hints=["A pair should get one number. How many does it get now?"],
        solution=pair_scores,
        starter=lambda E, Theta, centres, neighbours: E[centres] * Theta[neighbours],
        inputs=lambda rng, size: (*tables(rng, size), *word_numbers(rng, 2, 2 + size // 4)),
        mistakes={
            (
                "That scores every centre against every neighbour. Give one score for each pair."
            ): lambda E, T, c, n: E[c] @ T[n].T,
            "Axis 0 is the batch. Sum along axis 1.": lambda E, T, c, n: (E[c] * T[n]).sum(axis=0),
            "Sum along each row, not over the whole batch.": lambda E, T, c, n: (E[c] * T[n]).sum(),
        },
        discussion="Multiplying gives D numbers for each pair. The dot product is their sum.",
    ),
]
