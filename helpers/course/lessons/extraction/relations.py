"""Part 3: patterns and supervised relation classification."""

from random import Random

from helpers import extraction
from helpers.course.exercises import Calculation, Exercise
from helpers.extraction.relation_features import ancestors

GOLD = ["unit_of(e1,e2)"] * 4 + ["none"] * 4
PREDICTED = ["unit_of(e1,e2)"] * 2 + ["unit_of(e2,e1)", "none"] + ["unit_of(e1,e2)"] * 2 + ["none"] * 2


def is_unit_of(between: list[str]) -> bool:
    return between[:1] == [","] and between[-2:] in (["unit", "of"], ["subsidiary", "of"])


def words_between(rng: Random, size: int) -> tuple[list[str]]:
    if size == 0:  # two names can be next to each other, or have only a comma between them
        return ([","] * rng.randint(0, 1),)
    middle = rng.choices(["a", "Canadian", "new", "unit"], k=rng.randint(0, min(size, 3)))
    noun, last = rng.choice(["unit", "subsidiary", "rival"]), rng.choice(["of", "of", "of", "and"])
    return ([rng.choice([",", ",", "bought"]), *middle, noun, last],)


def path_length(heads: list[int], a: int, b: int) -> int:
    def way_up(word: int) -> set[int]:
        return {word} | way_up(heads[word - 1]) if word else set()

    # Each word that is on only one of the two ways up adds the arc to its head.
    return len(way_up(a) ^ way_up(b))


def through_the_root(heads: list[int], a: int, b: int) -> int:
    return len(ancestors(heads, a - 1)) + len(ancestors(heads, b - 1)) - 2


def tree_and_two_words(rng: Random, size: int) -> tuple[list[int], int, int]:
    order = rng.sample(range(1, size + 4), size + 3)
    head = {word: rng.choice(order[:i] or [0]) for i, word in enumerate(order)}
    a, b = rng.sample(order, 2)
    return [head[word] for word in sorted(order)], a, b


def micro_f1(gold: list[str], predicted: list[str]) -> float:
    right = sum(g == p != "none" for g, p in zip(gold, predicted))
    return 2 * right / sum(label != "none" for label in gold + predicted)


def micro_f1_with_none(gold: list[str], predicted: list[str]) -> float:
    return sum(g == p for g, p in zip(gold, predicted)) / len(gold)


def gold_and_predicted(rng: Random, size: int) -> tuple[list[str], list[str]]:
    labels = ["none", "none", "acquires", "unit_of"]
    gold = ["acquires", *rng.choices(labels, k=size + 1)]
    return gold, [label if rng.random() < 0.5 else rng.choice(labels) for label in gold]


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="05-relation-f1",
        title="A relation's F1 by hand",
        hints=[
            "The wrong direction is both a false claim and a missed fact.",
            "Two of five claims are right.",
        ],
        solution=lambda: extraction.relation_scores(GOLD, PREDICTED)["unit_of"].f1,
        working="P = 2/5 and R = 2/4, so F1 = 2 × 0.4 × 0.5 / 0.9 = 0.444.",
        mistakes={
            "A pair in the wrong direction is wrong.": 2 / 3,
            "That may be the recall alone. Or did you forget that the wrong direction is a claim too?": 1 / 2,
            "Take the harmonic mean, not the arithmetic one.": 0.45,
            "That is the precision. Combine it with the recall.": 2 / 5,
            "The claims for the two unrelated pairs count too, and lower precision.": 4 / 7,
        },
        tolerance=0.005,
    ),
    Exercise(
        id="05-unit-pattern",
        title="A pattern in Python",
        hints=[
            "Look at the first word and the last two.",
            "Slices such as between[-2:] are safe on short lists.",
        ],
        solution=is_unit_of,
        inputs=words_between,
        mistakes={
            "Without the comma, “X bought a unit of Y” matches too.": lambda w: is_unit_of([",", *w]),
            "Accept “subsidiary” as well as “unit”.": lambda w: is_unit_of(w) and w[-2] == "unit",
            "The last word must be “of”.": lambda w: is_unit_of([*w[:-1], "of"]),
            "The list can be empty. between[:1] is safe where between[0] is not.": lambda w: (
                w[0] == "," and is_unit_of(w)
            ),
            "Return False for an empty list. `between and ...` gives back the list itself.": lambda w: (
                w and is_unit_of(w)
            ),
            "Nothing matches. Compare a slice with a list of words, not with a string.": lambda w: False,
        },
        discussion=(
            "The pattern is nearly always right, and finds a minority of the facts. Many of the rest "
            "name the parent first, as in *Y said its X unit*. Each new wording needs a new pattern."
        ),
    ),
    Exercise(
        id="05-micro-f1",
        title="A score that flatters",
        hints=["What does it give a system that always says none?", "Leave none out of all three counts."],
        solution=micro_f1,
        starter=micro_f1_with_none,
        inputs=gold_and_predicted,
        mistakes={
            "That is recall. Count the claims too.": lambda gold, predicted: (
                sum(g == p != "none" for g, p in zip(gold, predicted)) / sum(g != "none" for g in gold)
            ),
            "Do not drop the pairs whose gold is none: a claim about one is a false claim.": (
                lambda gold, predicted: micro_f1(
                    [g for g in gold if g != "none"], [p for g, p in zip(gold, predicted) if g != "none"]
                )
            ),
            "Agreeing on none is not a right claim.": lambda gold, predicted: (
                2 * sum(g == p for g, p in zip(gold, predicted)) / sum(x != "none" for x in gold + predicted)
            ),
            "Leave none out of the claims and the true facts as well.": lambda gold, predicted: (
                sum(g == p != "none" for g, p in zip(gold, predicted)) / len(gold)
            ),
        },
    ),
    Exercise(
        id="05-path-length",
        title="The length of a dependency path",
        hints=[
            "List each word and all the words above it.",
            "Count those that are in just one of the lists.",
        ],
        solution=path_length,
        inputs=tree_and_two_words,
        mistakes={
            "Turn at the lowest word above both. You went on to the root.": through_the_root,
            "Count arcs, not words.": lambda heads, a, b: path_length(heads, a, b) + 1,
            "That is the difference in depth. The path may go up and then down again.": lambda heads, a, b: (
                abs(len(ancestors(heads, a - 1)) - len(ancestors(heads, b - 1)))
            ),
            "That is the distance in the sentence, not in the tree.": lambda heads, a, b: abs(a - b),
        },
    ),
]
