"""Part 1: meaning from counts."""

import math
from collections import Counter
from random import Random

import numpy as np
from scipy.sparse import csr_array

from helpers import embeddings
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs


def cosine(a: np.ndarray, b: np.ndarray) -> float:
    lengths = math.sqrt((a @ a) * (b @ b))
    return a @ b / lengths if lengths else 0.0


def two_vectors(rng: Random, size: int) -> tuple[np.ndarray, np.ndarray]:
    a, b = inputs.array(rng, 2, 2 + size // 3, low=-2, high=2)
    return a * (rng.random() > 0.1), b


def neighbour_counts(sentences: list[list[str]], word: str, k: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for tokens in sentences:
        for i, token in enumerate(tokens):
            if token == word:
                counts.update(tokens[max(i - k, 0) : i] + tokens[i + 1 : i + k + 1])
    return counts


def same_but_for_zeros(arguments: tuple[list[list[str]], str, int], counts: dict[str, int]) -> bool:
    return {word: n for word, n in counts.items() if n} == dict(neighbour_counts(*arguments))


def places(sentences: list[list[str]], word: str) -> list[tuple[list[str], int]]:
    return [(tokens, i) for tokens in sentences for i, token in enumerate(tokens) if token == word]


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="03-ppmi",
        title="PPMI by hand",
        hints=[
            "P(drink | tea) uses only the row for tea.",
            "P(drink) uses the column for drink, and all 20 counts.",
        ],
        solution=lambda: float(embeddings.ppmi(csr_array([[4.0, 1], [1, 14]]))[0, 0]),
        working="P(drink | tea) = 4/5 and P(drink) = 5/20. Their ratio is 3.2, and its natural log is 1.16.",
        mistakes={
            "That is the ratio. Take its log.": 3.2,
            "Use the natural log, not base 2.": math.log2(3.2),
            "Use the natural log, not base 10.": math.log10(3.2),
            "That is P(drink | tea). Compare it with P(drink).": 0.8,
            "Divide P(drink | tea) by P(drink) before you take the log.": math.log(0.8),
            "Compare with P(drink), which counts the row for car too, not with P(drive | tea).": math.log(4),
            "Give two decimal places.": 1.2,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="03-cosine",
        title="Cosine similarity",
        hints=["a @ b is the dot product, and a @ a is the squared length of a."],
        solution=cosine,
        inputs=two_vectors,
        mistakes={
            "That is the dot product. Divide by both lengths.": lambda a, b: a @ b,
            "A zero vector has no length to divide by. Return 0 for it.": lambda a, b: (
                cosine(a, b) if a.any() and b.any() else math.nan
            ),
            "Return 0 only if every entry of a vector is zero.": lambda a, b: (
                cosine(a, b) if a.all() and b.all() else 0
            ),
            "x / y * z multiplies by z. Put brackets round the two lengths.": lambda a, b: (
                cosine(a, b) * (b @ b)
            ),
            "You left out the square roots.": lambda a, b: a @ b / ((a @ a) * (b @ b) or 1),
        },
    ),
    Exercise(
        id="03-neighbour-counts",
        title="The company that a word keeps",
        hints=[
            "For each place i that holds the word, take a slice on each side.",
            "What does tokens[i - k : i] give when i is less than k?",
        ],
        solution=neighbour_counts,
        accepts=same_but_for_zeros,
        inputs=lambda rng, size: (
            inputs.sentences(rng, size),
            rng.choice(inputs.WORDS[:2]),
            rng.randint(1, 3),
        ),
        mistakes={
            "A slice that starts below 0 counts from the end. Start at max(i - k, 0).": lambda ss, w, k: (
                Counter(x for t, i in places(ss, w) for x in t[i - k : i] + t[i + 1 : i + k + 1])
            ),
            "list.index finds only the first occurrence. Count around every one.": lambda ss, w, k: Counter(
                x
                for t, i in places(ss, w)
                if i == t.index(w)
                for x in t[max(i - k, 0) : i] + t[i + 1 : i + k + 1]
            ),
            "A window must not run on into another sentence.": lambda ss, w, k: neighbour_counts(
                [[x for t in ss for x in t]], w, k
            ),
            "Count the words on the left too.": lambda ss, w, k: Counter(
                x for t, i in places(ss, w) for x in t[i + 1 : i + k + 1]
            ),
            "Leave out the centre itself.": lambda ss, w, k: Counter(
                x for t, i in places(ss, w) for x in t[max(i - k, 0) : i + k + 1]
            ),
            "Your window stops one short on the right.": lambda ss, w, k: Counter(
                x for t, i in places(ss, w) for x in t[max(i - k, 0) : i] + t[i + 1 : i + k]
            ),
            "Leave out only the centre's position. The same word nearby is a neighbour.": lambda ss, w, k: {
                x: n for x, n in neighbour_counts(ss, w, k).items() if x != w
            },
        },
        discussion=(
            "The commonest neighbours of every word are function words, so raw counts make all words look "
            "alike. PMI divides by how common each neighbour is anyway."
        ),
    ),
]
