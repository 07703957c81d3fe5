"""Part 3: several documents."""

from itertools import pairwise
from random import Random

from helpers.course.exercises import Calculation, Exercise
from helpers.summarisation import kendall_tau, mmr


def second_choice() -> str:
    cosines = [1.0, 0.8, 0.2, 0.0]  # with A
    vectors = [[cosine, (1 - cosine**2) ** 0.5] for cosine in cosines]
    return "ABCD"[mmr([1.0, 0.9, 0.6, 0.3], vectors, 2, lambda_=0.5)[1]]


def shuffled(rng: Random, size: int) -> tuple[list[int]]:
    return (rng.sample(range(3 + size), 3 + size),)


def kept_neighbours(order: list[int]) -> float:
    return sum(abs(a - b) == 1 for a, b in pairwise(order)) / (len(order) - 1)


def marginal_relevance(relevance: float, cosines: list[float], lambda_: float) -> float:
    return lambda_ * relevance - (1 - lambda_) * max(cosines, default=0)


def with_the_mean(relevance: float, cosines: list[float], lambda_: float) -> float:
    return marginal_relevance(relevance, [sum(cosines) / max(len(cosines), 1)], lambda_)


def candidate(rng: Random, size: int) -> tuple[float, list[float], float]:
    return (
        rng.randint(1, 10) / 10,
        [rng.randint(0, 10) / 10 for _ in range(size // 2)],
        rng.randint(1, 9) / 10,
    )


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="08-mmr-step",
        title="One step of MMR",
        hints=["For each candidate, take half its relevance less half its cosine with A."],
        solution=second_choice,
        working="B gets 0.45 - 0.4 = 0.05, C gets 0.3 - 0.1 = 0.2, and D gets 0.15 - 0 = 0.15.",
        mistakes={
            "B is the most relevant, but it pays for its likeness to A.": "B",
            "D is the most novel, but relevance counts too.": "D",
            "A is in the summary already. Choose among the others.": "A",
        },
        tidy=lambda answer: str(answer).strip().upper(),
    ),
    Exercise(
        id="08-marginal-relevance",
        title="What a candidate pays",
        hints=[
            "Try a copy of one chosen sentence, when the other chosen sentences are about something else.",
            "The equation takes the greatest cosine. max(cosines, default=0) copes with an empty list.",
        ],
        solution=marginal_relevance,
        starter=with_the_mean,
        inputs=candidate,
        mistakes={
            "Take the largest cosine, not the sum.": lambda r, c, lambda_: marginal_relevance(
                r, [sum(c)], lambda_
            ),
            "The nearest sentence has the largest cosine, not the smallest.": lambda r, c, lambda_: (
                marginal_relevance(r, sorted(c)[:1], lambda_)
            ),
            "The relevance is weighted by lambda_ even when the summary is empty.": lambda r, c, lambda_: (
                marginal_relevance(r, c, lambda_) if c else r
            ),
            "With an empty summary it pays nothing, but its relevance still counts.": lambda r, c, lambda_: (
                marginal_relevance(r, c, lambda_) if c else 0
            ),
            "Compare it with every chosen sentence, not only the last.": lambda r, c, lambda_: (
                marginal_relevance(r, c[-1:], lambda_)
            ),
            "The summary may be empty, and then there is nothing to pay.": lambda r, c, lambda_: (
                lambda_ * r - (1 - lambda_) * max(c)
            ),
        },
    ),
    Calculation(
        id="08-tau-by-hand",
        title="Kendall's tau",
        hints=[
            "Five sentences make ten pairs.",
            "For each number, count the smaller ones that come after it.",
        ],
        solution=lambda: kendall_tau([2, 0, 1, 4, 3]),
        working="The swapped pairs are (2, 0), (2, 1) and (4, 3). So tau is 1 - 2 × 3 / 10.",
        mistakes={
            "That is the share of pairs in order. Tau runs from -1 to 1.": 0.7,
            "That is the share of pairs that are swapped. Take twice that from 1.": 0.3,
            "A swapped pair need not be neighbours: 2 comes before 1 too.": 0.6,
            "Count all ten pairs, not only the neighbours.": 0.0,
            "Count the pairs that are the wrong way round, not those in order.": -0.4,
            "Divide by the number of pairs, not of sentences.": -0.2,
        },
    ),
    Exercise(
        id="08-kept-neighbours",
        title="Another score for an order",
        hints=[
            "zip(order, order[1:]) gives the neighbours.",
            "A pair counts if its numbers differ by exactly 1.",
        ],
        solution=kept_neighbours,
        inputs=shuffled,
        mistakes={
            "Neighbours count whichever way round they are.": lambda order: (
                sum(b - a == 1 for a, b in pairwise(order)) / (len(order) - 1)
            ),
            "n sentences have n - 1 pairs of neighbours.": lambda order: (
                sum(abs(a - b) == 1 for a, b in pairwise(order)) / len(order)
            ),
            "Return the share, not the count.": lambda order: kept_neighbours(order) * (len(order) - 1),
        },
        discussion=(
            "Similarity keeps more true neighbours together than chance does, even with no first sentence. "
            "But a cosine is the same in both directions, so the chain is as likely to run backwards, and "
            "tau gives it little credit. Nor can shared words say which of the two stories was first."
        ),
    ),
]
