"""Part 3: tagging and chunking."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.syntax.chain import viterbi

type Table = list[list[float]]

EMISSIONS = np.array([[3.0, 1], [2, 1], [2, 0]])
TRANSITIONS = np.array([[-2.0, 1, 0], [1, -2, 0], [0, 0, 0]])


def sequence_score(emissions: Table, transitions: Table, labels: list[int]) -> float:
    emitted = sum(emissions[t][y] for t, y in enumerate(labels))
    return emitted + sum(transitions[x][y] for x, y in pairwise(labels))


def log_z(emissions: Table, transitions: Table) -> float:
    alpha = np.exp(emissions[0])
    for scores in emissions[1:]:
        alpha = (alpha @ np.exp(transitions)) * np.exp(scores)
    return math.log(alpha.sum())


def random_tables(rng: Random, size: int) -> tuple[Table, Table]:
    K = 2 + size // 8
    emissions, transitions = (
        [[float(rng.randint(-2, 3)) for _ in range(K)] for _ in range(n)] for n in (1 + size // 3, K)
    )
    return emissions, transitions


def tables_and_labels(rng: Random, size: int) -> tuple[Table, Table, list[int]]:
    emissions, transitions = random_tables(rng, size)
    return emissions, transitions, [rng.randrange(len(transitions)) for _ in emissions]


def transposed(table: Table) -> Table:
    return np.transpose(table).tolist()


def chunk_spans(tags: list[str]) -> list[tuple[int, int]]:
    spans, start = [], None
    for i, tag in enumerate([*tags, "O"]):  # the extra O closes a chunk that ends the sentence
        if tag != "I" and start is not None:
            spans.append((start, i))
            start = None
        if tag == "B":
            start = i
    return spans


def random_tags(rng: Random, size: int) -> tuple[list[str]]:
    return ([tag for _ in range(size) for tag in rng.choice(["O", "B", "BI", "BII"])],)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="02-viterbi",
        title="Viterbi by hand",
        hints=[
            "After the first word, the best scores are 3 for N and 1 for V.",
            "For each label at the next word, take the better way to arrive, and add its emission.",
        ],
        solution=lambda: "".join("NV"[y] for y in viterbi(EMISSIONS, TRANSITIONS)),
        tidy=lambda answer: "".join(answer).replace(" ", "").upper(),
        working=(
            "The best scores for (N, V) are (3, 1), then (4, 5), then (8, 5). The 8 came from V, and that "
            "5 from N."
        ),
        mistakes={
            "You took the best emission at each word. Add the transitions too.": "NNN",
            (
                "That scores 5, and another does better. Start from the best score at the last word, and "
                "follow the notes back."
            ): "VNV",
        },
    ),
    Exercise(
        id="02-sequence-score",
        title="The score of a sequence",
        hints=[
            "There is an emission for each word, and a transition for each neighbouring pair.",
            "`pairwise(labels)` gives the pairs.",
        ],
        solution=sequence_score,
        inputs=tables_and_labels,
        mistakes={
            (
                "The transition from x to y is transitions[x][y]. You have them the other way round."
            ): lambda e, t, y: sequence_score(e, transposed(t), y),
            "The tables are lists of lists: write emissions[t][y], not emissions[t, y].": lambda e, t, y: e[
                0, y[0]
            ],
            "You left out the transitions.": lambda e, t, y: sequence_score(e, [[0] * len(t)] * len(t), y),
            "You left out the first word's emission.": lambda e, t, y: sequence_score(e, t, y) - e[0][y[0]],
            "The first word has no transition into it: labels[-1] is the last label.": lambda e, t, y: (
                sequence_score(e, t, y) + t[y[-1]][y[0]]
            ),
        },
    ),
    Exercise(
        id="02-chunk-spans",
        title="A lost chunk",
        hints=["When does a chunk get added to the list?"],
        solution=chunk_spans,
        starter=lambda tags: [span for span in chunk_spans(tags) if span[1] < len(tags)],
        inputs=random_tags,
        mistakes={
            "The end is one past the last token, for the last chunk too.": lambda tags: [
                (s, min(e, len(tags) - 1)) for s, e in chunk_spans(tags)
            ],
            "A chunk can start at 0, which counts as false. Test `start is not None`.": lambda tags: [
                span for span in chunk_spans(tags) if span != (0, len(tags))
            ],
        },
    ),
    Exercise(
        id="02-forward",
        title="The forward algorithm",
        hints=[
            "Start with alpha[y] = exp(emissions[0][y]).",
            "For each later word, the new alpha[y] is the sum over x of alpha[x] * "
            "exp(transitions[x][y] + emissions[t][y]).",
            "Z is the sum of the last alpha.",
        ],
        solution=log_z,
        inputs=random_tables,
        mistakes={
            "That is Z. Return its log.": lambda e, t: math.exp(log_z(e, t)),
            (
                "The transition from x to y is transitions[x][y]. You have them the other way round."
            ): lambda e, t: log_z(e, transposed(t)),
            "You took the best path, as Viterbi does. Sum over them all.": lambda e, t: sequence_score(
                e, t, viterbi(np.array(e), np.pad(t, (0, 1))).tolist()
            ),
        },
    ),
]
