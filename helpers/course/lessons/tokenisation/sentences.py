"""Part 4: sentence segmentation."""

from random import Random

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs
from helpers.text.decision_tree import gini

type Examples = list[tuple[dict[str, bool], bool]]


def group_sentences(chunks: list[str], abbreviations: set[str]) -> list[list[str]]:
    sentences, current = [], []
    for chunk in chunks:
        current.append(chunk)
        if chunk.endswith((".", "?", "!")) and chunk not in abbreviations:
            sentences.append(current)
            current = []
    return [*sentences, current] if current else sentences  # the text may not end with a stop


def group_losing_the_rest(chunks: list[str], abbreviations: set[str]) -> list[list[str]]:
    return group_sentences([*chunks, "."], abbreviations)[:-1]


def group_with_empty_rest(chunks: list[str], abbreviations: set[str]) -> list[list[str]]:
    *sentences, rest = group_sentences([*chunks, "."], abbreviations)
    return [*sentences, rest[:-1]]


def random_chunks(rng: Random, size: int) -> tuple[list[str], set[str]]:
    return [rng.choice([w, w, w + ".", w + "?", "Dr."]) for w in inputs.tokens(rng, size)], {"Dr."}


def impurity_after(examples: Examples, feature: str) -> float:
    total = 0.0
    for answer in False, True:
        labels = [label for features, label in examples if features[feature] == answer]
        if labels:
            p = sum(labels) / len(labels)
            total += len(labels) * 2 * p * (1 - p)
    return total


def best_question(examples: Examples) -> str:
    return min(examples[0][0], key=lambda feature: impurity_after(examples, feature))


def is_a_best_question(arguments: tuple, feature: str) -> bool:
    (examples,) = arguments
    return impurity_after(examples, feature) < impurity_after(examples, best_question(examples)) + 1e-9


def unweighted_impurity(examples: Examples, feature: str) -> float:
    groups = ([example for example in examples if example[0][feature] == answer] for answer in (False, True))
    return sum(impurity_after(group, feature) / len(group) for group in groups if group)


def random_examples(rng: Random, size: int) -> tuple[Examples]:
    names = ["title", "capital", "digit"][: 2 + size // 6]
    return ([({name: rng.random() < 0.5 for name in names}, rng.random() < 0.5) for _ in range(2 + size)],)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="01-gini",
        title="The impurity after a question",
        hints=[
            "There are two groups: 4 candidates with 1 boundary, and 16 with 14.",
            "Work out n × 2p(1 − p) for each group, and add.",
        ],
        solution=lambda: float(gini(np.array([4, 16]), np.array([1, 14])).sum()),
        working="4 × 2 × 1/4 × 3/4 = 1.5, and 16 × 2 × 7/8 × 1/8 = 3.5. Before the question it was 7.5.",
        mistakes={
            "That is the impurity before the question.": 7.5,
            "You did not multiply each group's impurity by its size.": 0.375 + 0.21875,
            "That is the abbreviations' group alone. Add the other 16 candidates.": 1.5,
            "That is the larger group alone. Add the 4 abbreviations.": 3.5,
            "You left out the factor 2.": 2.5,
            "You divided by the 20 candidates. Here the sum is wanted.": 0.25,
        },
        tolerance=0.01,
    ),
    Exercise(
        id="01-lost-sentence",
        title="A splitter that loses text",
        hints=["What is in `current` when the loop ends?"],
        solution=group_sentences,
        starter=group_losing_the_rest,
        inputs=random_chunks,
        mistakes={"You add what is left even when nothing is.": group_with_empty_rest},
    ),
    Exercise(
        id="01-best-question",
        title="Choose the first question",
        hints=[
            "Write a function for one feature: split the labels by its answer, and add up the two groups' "
            "impurities.",
            "An empty group adds nothing. Then use `min` over the feature names, with your function "
            "as the key.",
        ],
        solution=best_question,
        accepts=is_a_best_question,
        inputs=random_examples,
        mistakes={
            "You chose the highest impurity. Choose the lowest.": lambda e: max(
                e[0][0], key=lambda f: impurity_after(e, f)
            ),
            "You did not multiply each group's impurity by its size.": lambda e: min(
                e[0][0], key=lambda f: unweighted_impurity(e, f)
            ),
            "You counted only the group that answers yes. Add the impurities of both.": lambda e: min(
                e[0][0], key=lambda f: impurity_after([x for x in e if x[0][f]], f)
            ),
            "Return the feature's name, not its impurity.": lambda e: impurity_after(e, best_question(e)),
            "When every example gives one answer, the other group is empty. Skip it.": lambda e: (
                [1 / (len({x[f] for x, _ in e}) - 1) for f in e[0][0]] and best_question(e)
            ),
        },
    ),
]
