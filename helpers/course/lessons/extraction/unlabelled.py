"""Part 4: relations without labels."""

from random import Random

import numpy as np

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons.extraction.triples import SUBJECT_VERB_OBJECT
from helpers.extraction.bootstrapping import noisy_or

type Pair = tuple[str, str]

PAIRS = [(x, y) for x in ("oak", "cod", "tin", "rye") for y in ("tree", "fish", "metal")]


def pairs_and_facts(rng: Random, size: int) -> tuple[list[Pair], set[Pair]]:
    return rng.sample(PAIRS, min(1 + size, len(PAIRS))), set(rng.sample(PAIRS, rng.randint(3, 8)))


def confidence(found: list[tuple[str, str]], known: set[tuple[str, str]]) -> float:
    hits = len(known.intersection(found))
    return hits / len(set(found)) * np.log2(hits) if hits else 0.0


def counting_repeats(found: list[Pair], known: set[Pair]) -> float:
    hits = sum(pair in known for pair in found)
    return hits / len(found) * np.log2(hits) if hits else 0.0


def matches(rng: Random, size: int) -> tuple[list[Pair], set[Pair]]:
    found, known = pairs_and_facts(rng, size)
    return found + rng.choices(found, k=rng.randint(0, 2)), known


def precision_at(ranked: list[tuple[str, str]], facts: set[tuple[str, str]], k: int) -> float:
    return sum(pair in facts for pair in ranked[:k]) / k


def ranking(rng: Random, size: int) -> tuple[list[Pair], set[Pair], int]:
    ranked, facts = pairs_and_facts(rng, size)
    return ranked, facts, rng.randint(1, len(ranked))


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="05-noisy-or",
        title="Three witnesses",
        hints=["The pair is wrong only if all three patterns are. How likely is that?"],
        solution=lambda: noisy_or([0.5, 0.4, 0.2]),
        working="All three are wrong with probability 0.5 × 0.6 × 0.8 = 0.24, which leaves 0.76.",
        mistakes={
            "That is the chance that all three are wrong. Take it from 1.": 0.24,
            "That is the chance that all three are right. One is enough.": 0.04,
            "Probabilities add only when the events exclude each other. This sum is above 1.": 1.1,
            "That is the chance that at least one is wrong. Multiply the values of 1 - p.": 0.96,
            "That is the best pattern alone. The other two add to the belief.": 0.5,
            "That is their mean. Each further pattern should make the pair more believable.": 1.1 / 3,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="05-pattern-confidence",
        title="A pattern's confidence",
        hints=["Try a list that holds one known pair, twice.", "Hits and finds both count different pairs."],
        solution=confidence,
        inputs=matches,
        starter=counting_repeats,
        mistakes={
            "The hits are right now, but the finds still count repeats.": lambda found, known: (
                confidence(found, known) * len(set(found)) / len(found)
            ),
            "The finds are right now, but the hits still count repeats.": lambda found, known: (
                counting_repeats(found, known) * len(found) / len(set(found))
            ),
            "The logarithm is to base 2.": lambda found, known: confidence(found, known) * np.log(2),
            "Keep the logarithm: without it, one lucky match beats every useful pattern.": (
                lambda found, known: len(known.intersection(found)) / len(set(found))
            ),
        },
    ),
    SUBJECT_VERB_OBJECT,
    Exercise(
        id="05-precision-at-k",
        title="Precision near the top",
        hints=["Of the first k pairs, what share are facts?"],
        solution=precision_at,
        inputs=ranking,
        mistakes={
            "That is recall. Divide by k.": lambda ranked, facts, k: (
                precision_at(ranked, facts, k) * k / len(facts)
            ),
            "That is a count. Divide it by k.": lambda ranked, facts, k: precision_at(ranked, facts, k) * k,
            "Divide by k, not by the length of the whole list.": lambda ranked, facts, k: (
                precision_at(ranked, facts, k) * k / len(ranked)
            ),
            "Look at the first k pairs only.": lambda ranked, facts, k: precision_at(
                ranked, facts, len(ranked)
            ),
        },
        discussion=(
            "A few dozen facts teach almost nothing, since most of their sentences do not state the "
            "relation. A few hundred point to patterns such as 'X and other Y'. More facts add "
            "rarer patterns, and turn fewer true pairs into negative examples. The gains are limited by what "
            "the test counts as wrong: many of the top pairs are true, but not in WordNet. A precision from "
            "100 pairs also has an interval of several points each way, so small steps may be chance."
        ),
    ),
]
