"""Part 1: BLEU."""

import math
from collections import Counter
from random import Random

from helpers import metrics
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Sentences = list[list[str]]


def precision(hypothesis: list[str], reference: list[str]) -> float:
    clipped = Counter(hypothesis) & Counter(reference)  # the smaller count of each word
    return clipped.total() / len(hypothesis)


def corpus_precision(hypotheses: Sentences, references: Sentences) -> float:
    matches = sum((Counter(h) & Counter(r)).total() for h, r in zip(hypotheses, references))
    return matches / sum(map(len, hypotheses))


def two_corpora(rng: Random, size: int) -> tuple[Sentences, Sentences]:
    return inputs.sentences(rng, size), inputs.sentences(rng, size)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="04-bleu",
        title="BLEU by hand",
        hints=[
            "All four words match, and two of the three bigrams.",
            "The geometric mean of two numbers is the root of their product. Then apply the brevity penalty.",
        ],
        solution=lambda: (
            metrics.bleu(["we sold the boat".split()], [["we sold the old boat".split()]], max_n=2).score
        ),
        working="p₁ = 4/4 and p₂ = 2/3. The penalty is exp(1 − 5/4) = 0.779, and 0.779 × √(2/3) = 0.64.",
        mistakes={
            "The output is shorter than the reference: apply the brevity penalty.": math.sqrt(2 / 3),
            (
                "That is the linear penalty c/r, or else an arithmetic mean. Use exp(1 − r/c) and the "
                "geometric mean."
            ): 0.651,
            "Give it between 0 and 1, not out of 100.": 64,
            "With two precisions, the mean of their logs has 1/2 in front, not 1/4.": (
                math.exp(-0.25) * (2 / 3) ** 0.25
            ),
            "Four words have only three bigrams. Divide by the hypothesis's count, not the reference's.": (
                math.exp(-0.25) * math.sqrt(2 / 4)
            ),
            "Take the square root of the product of the two precisions.": math.exp(-0.25) * 2 / 3,
        },
        tolerance=0.0055,
    ),
    Exercise(
        id="04-clipping",
        title="A precision that can be gamed",
        hints=[
            "What does it give for “the the the”?",
            "A word may match only as often as the reference has it.",
        ],
        solution=precision,
        starter=lambda h, r: sum(word in r for word in h) / len(h),
        inputs=lambda rng, size: (inputs.tokens(rng, size + 1), inputs.tokens(rng, rng.randint(1, size + 2))),
        mistakes={
            "A word may match twice if the reference has it twice. Use counts, not sets.": lambda h, r: (
                len(set(h) & set(r)) / len(h)
            ),
            "Count tokens, not different words, both above the line and below it.": lambda h, r: (
                len(set(h) & set(r)) / len(set(h))
            ),
            "Add each word's clipped count once, not once for each time it occurs.": lambda h, r: (
                sum(min(h.count(w), r.count(w)) for w in h) / len(h)
            ),
            "That is recall. Divide by the length of the hypothesis.": lambda h, r: precision(r, h),
        },
    ),
    Exercise(
        id="04-corpus-precision",
        title="Precision over a corpus",
        hints=["Keep two running totals, and divide once at the end."],
        solution=corpus_precision,
        inputs=two_corpora,
        mistakes={
            "Sum the counts before dividing. You averaged the sentences' precisions.": lambda hs, rs: (
                sum(map(precision, hs, rs)) / len(hs)
            ),
            "Clip the counts: a word may match only as often as the reference has it.": lambda hs, rs: (
                sum(w in r for h, r in zip(hs, rs) for w in h) / sum(map(len, hs))
            ),
            "That is recall. Divide by the total length of the hypotheses.": lambda hs, rs: corpus_precision(
                rs, hs
            ),
            "Clip each sentence by its own reference, not by all of them.": lambda hs, rs: precision(
                [w for h in hs for w in h], [w for r in rs for w in r]
            ),
        },
        discussion=(
            "Copying scores above zero because of punctuation, names, numbers and shared words such as "
            "*commission*. Shuffling changes nothing, since single words have no order. That is why BLEU "
            "also counts longer n-grams."
        ),
    ),
]
