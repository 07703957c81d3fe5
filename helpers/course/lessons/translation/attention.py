"""Part 3: neural translation."""

import math

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def context_vector(s: np.ndarray, H: np.ndarray) -> np.ndarray:
    e = H @ s
    alpha = np.exp(e) / np.exp(e).sum()
    return alpha @ H


def decoder_inputs(target: list[str]) -> list[tuple[str, str]]:
    return list(zip(["<s>", *target], [*target, "</s>"]))


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="04-sentence-loss",
        title="The loss of a translation",
        hints=["Add up −log p over all three tokens."],
        solution=lambda: -sum(map(math.log, [0.5, 0.25, 0.5])),
        working="log 2 + log 4 + log 2 = log 16 = 2.77.",
        mistakes={
            "The end token is predicted too.": math.log(8),
            "Sum the losses. You took their mean.": math.log(16) / 3,
            "Use the natural log, not base 2.": 4,
            "Use the natural log, not base 10.": math.log10(16),
            "That is the probability. The loss is its negative log.": 1 / 16,
            "A loss is the negative of the log probability.": -math.log(16),
        },
        tolerance=0.006,
    ),
    Exercise(
        id="04-teacher-forcing",
        title="A decoder that cheats",
        hints=[
            "What does the decoder read when it is asked for the first word?",
            "It must also learn when to stop.",
        ],
        solution=decoder_inputs,
        starter=lambda target: list(zip(target, target)),
        inputs=lambda rng, size: (inputs.tokens(rng, size + 1),),
        mistakes={
            "The shift is right. Now begin by reading `<s>`, and end by predicting `</s>`.": lambda target: (
                decoder_inputs(target)[1:-1]
            ),
            "After the last word, it must predict `</s>`.": lambda target: decoder_inputs(target)[:-1],
            "It must predict the first word too, from `<s>`.": lambda target: decoder_inputs(target)[1:],
            "In each pair, what it reads comes first.": lambda target: [
                pair[::-1] for pair in decoder_inputs(target)
            ],
            "It still reads the very word that it must predict. It should read the one before.": (
                lambda target: [(word, word) for word in ["<s>", *target, "</s>"]]
            ),
        },
        discussion=(
            "The decoder was shown each answer as its input, so it learnt only to copy. When it translates, "
            "there is no answer to show it."
        ),
    ),
    Exercise(
        id="04-attention",
        title="Attention",
        hints=[
            "H @ s gives a score for each source word.",
            "Take their softmax, and use it to weight the rows of H.",
        ],
        solution=context_vector,
        inputs=lambda rng, size: (
            inputs.array(rng, 2, low=-1, high=2),
            inputs.array(rng, 2 + size // 3, 2, low=-1, high=2),
        ),
        mistakes={
            "The dot products are scores, not weights. Take their softmax.": lambda s, H: (H @ s) @ H,
            "Those are the weights. Use them to add up the rows of H.": lambda s, H: (
                np.exp(H @ s) / np.exp(H @ s).sum()
            ),
            "Divide the exponentials by their sum.": lambda s, H: np.exp(H @ s) @ H,
            "That is only the best row. Attention blends all the rows.": lambda s, H: H[(H @ s).argmax()],
            "Return the context alone, without s joined to it.": lambda s, H: [*context_vector(s, H), *s],
            "The weights already sum to 1. Add the weighted rows, and do not take their mean.": lambda s, H: (
                context_vector(s, H) / len(H)
            ),
        },
    ),
]
