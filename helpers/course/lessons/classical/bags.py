"""Part 2: bags of words."""

import math
from collections import Counter
from random import Random

from helpers import ngrams
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

NEGATIONS, MARKS = {"not", "n't", "never", "no"}, {".", ",", "!", "?"}


def cosine_by_hand() -> float:
    a, b = (
        ngrams.BagOfWords().fit_transform(["good good film".split(), "good plot bad film".split()]).toarray()
    )
    return round(float(a @ b / math.sqrt((a @ a) * (b @ b))), 3)


def document_frequencies(documents: list[list[str]]) -> Counter[str]:
    df: Counter[str] = Counter()
    for document in documents:
        df.update(set(document))  # each word once, however often the document has it
    return df


def mark_negation(tokens: list[str]) -> list[str]:
    marked, negated = [], False
    for token in tokens:
        if token in NEGATIONS or token in MARKS:
            marked.append(token)
            negated = token in NEGATIONS
        else:
            marked.append("NOT_" + token if negated else token)
    return marked


def mark_to_the_end(tokens: list[str]) -> list[str]:
    marked = iter(mark_negation([token for token in tokens if token not in MARKS]))
    return [token if token in MARKS else next(marked) for token in tokens]


def mark_one_word(tokens: list[str]) -> list[str]:
    return [mark_negation([before, token])[1] for before, token in zip(["", *tokens], tokens)]


def mark_all_but(spared: set[str], tokens: list[str]) -> list[str]:
    return [
        token if token in spared else mark_negation([*tokens[:i], ""])[-1] + token
        for i, token in enumerate(tokens)
    ]


def mark_marks_to_the_end(tokens: list[str]) -> list[str]:
    return [
        t if t in NEGATIONS or NEGATIONS.isdisjoint(tokens[:i]) else "NOT_" + t for i, t in enumerate(tokens)
    ]


def review(rng: Random, size: int) -> tuple[list[str]]:
    return (
        rng.choices(
            ["good", "fun", "very", "dull", "not", "n't", "never", "no", *sorted(MARKS)],
            [3] * 4 + [1] * 8,
            k=size,
        ),
    )


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="02-cosine",
        title="The cosine of two bags",
        hints=[
            "Over (good, film, plot, bad), the vectors are (2, 1, 0, 0) and (1, 1, 1, 1).",
            "Divide their dot product by both of their lengths.",
        ],
        solution=cosine_by_hand,
        working="The dot product is 3, and the lengths are √5 and 2. So the cosine is 3 / (2√5).",
        mistakes={
            "That is the dot product. Divide by the two lengths.": 3,
            "You counted good once in the first document. It occurs twice.": 2 / math.sqrt(8),
            "A vector's length is the square root of its summed squares, not its number of words.": 3 / 12,
            "You left out the square roots.": 3 / 20,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="02-document-frequency",
        title="A document frequency that is too high",
        hints=["Can a word be in more documents than there are?"],
        solution=document_frequencies,
        starter=lambda documents: Counter(word for document in documents for word in document),
        inputs=lambda rng, size: (inputs.sentences(rng, size),),
        mistakes={
            "Take the set of each document, not of them all.": lambda ds: Counter({w for d in ds for w in d})
        },
    ),
    Exercise(
        id="02-negation",
        title="Mark what is negated",
        hints=[
            "Keep a flag as you go through the tokens.",
            "A negation sets the flag, and a mark clears it. Neither is itself changed.",
        ],
        solution=mark_negation,
        inputs=review,
        mistakes={
            "Stop at the next punctuation mark.": mark_to_the_end,
            "Mark every word up to the punctuation, not just the next.": mark_one_word,
            "Leave a negation as it is, even after another.": lambda tokens: mark_all_but(MARKS, tokens),
            "Leave the punctuation mark itself as it is.": lambda tokens: mark_all_but(NEGATIONS, tokens),
            "A punctuation mark ends the negation, and gets no prefix.": mark_marks_to_the_end,
        },
        discussion=(
            "The change is under a point, far less than the variation between folds. A long review has "
            "dozens of other clues, and marking splits each word's evidence between two columns. It "
            "matters more in a single sentence."
        ),
    ),
]
