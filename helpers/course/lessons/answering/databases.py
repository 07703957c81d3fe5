"""Part 3: asking a database."""

from random import Random

from helpers.course.exercises import Calculation, Exercise

type Pairs = list[tuple[str, str]]
PLACES = ["chad", "chile", "mali", "peru", "togo"]


def neighbours_of_neighbours() -> int:
    borders = [("a", "b"), ("b", "c"), ("c", "d"), ("b", "d"), ("d", "e")]
    pairs = borders + [(y, x) for x, y in borders]
    return len(that(pairs, that(pairs, {"c"})))


def that(pairs: list[tuple[str, str]], things: set[str]) -> set[str]:
    return {x for x, y in pairs if y in things}


def relation_and_things(rng: Random, size: int) -> tuple[Pairs, set[str]]:
    pairs = [(rng.choice(PLACES), rng.choice(PLACES)) for _ in range(1 + size)]
    return pairs, set(rng.sample(PLACES, rng.randint(1, 3)))


def greatest(values: dict[str, int], things: set[str]) -> set[str]:
    top = max(values[x] for x in things)
    return {x for x in things if values[x] == top}


def values_and_things(rng: Random, size: int) -> tuple[dict[str, int], set[str]]:
    places = PLACES[: 2 + size // 2]
    values = {place: rng.randint(1, 4) for place in places}
    return values, set(rng.sample(places, rng.randint(1, len(places))))


def coverage_and_precision(outcomes: list[str]) -> tuple[float, float]:
    answered = len(outcomes) - outcomes.count("declined")
    return answered / len(outcomes), outcomes.count("right") / answered


def some_outcomes(rng: Random, size: int) -> tuple[list[str]]:
    return (["right", *rng.choices(["right", "wrong", "declined"], k=size)],)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="06-run-form",
        title="Run a logical form",
        hints=["Work from the inside: c borders b and d.", "Now list whatever borders b or d, once each."],
        solution=neighbours_of_neighbours,
        working="c borders b and d. b borders a, c and d, and d borders b, c and e. That is all 5.",
        mistakes={
            "That is one step. Apply that[borders] again to the result.": 2,
            "Nothing in the form leaves out c, which borders its own neighbours.": 4,
            "The result is a set: count c once.": 6,
            "b and d border each other, so both are in the result.": 3,
        },
    ),
    Exercise(
        id="06-that",
        title="Follow a relation",
        hints=["Keep the pairs whose second member is in things.", "Return the set of their first members."],
        solution=that,
        inputs=relation_and_things,
        mistakes={
            "You followed the relation backwards. Test y, and return x.": lambda pairs, things: {
                y for x, y in pairs if x in things
            },
            "A relation goes one way: Lima is in Peru, but Peru is not in Lima.": lambda pairs, things: that(
                pairs + [(y, x) for x, y in pairs], things
            ),
            "One of the things is enough: x need not be related to them all.": lambda pairs, things: {
                x for x, _ in pairs if all((x, y) in pairs for y in things)
            },
        },
    ),
    Exercise(
        id="06-superlative",
        title="The scope of a superlative",
        hints=[
            "The largest country in Africa need not be the largest in the world.",
            "Take the maximum over the things, not over the whole database.",
        ],
        solution=greatest,
        starter=lambda values, things: {x for x in things if values[x] == max(values.values())},
        inputs=values_and_things,
        mistakes={
            "Several things can tie. Return them all.": lambda values, things: {max(things, key=values.get)},
            "Something outside things can have the top value too. Leave it out.": lambda values, things: {
                x for x in values if values[x] == max(values[y] for y in things)
            },
            "max(things) compares the names. Compare their values.": lambda values, things: {max(things)},
        },
    ),
    Exercise(
        id="06-coverage",
        title="The price of declining",
        hints=["A question is answered if its outcome is right or wrong.", "Precision ignores the declined."],
        solution=coverage_and_precision,
        inputs=some_outcomes,
        mistakes={
            "Divide the right answers by those answered, not by all the questions.": lambda outcomes: (
                coverage_and_precision(outcomes)[0],
                outcomes.count("right") / len(outcomes),
            ),
            "Return the coverage first.": lambda outcomes: coverage_and_precision(outcomes)[::-1],
            "A wrong answer still counts as answered.": lambda outcomes: (
                outcomes.count("right") / len(outcomes),
                coverage_and_precision(outcomes)[1],
            ),
        },
        discussion=(
            "A low threshold changes little, since the parser's other checks have declined most of the "
            "doubtful questions already. A high one costs coverage: some of the answers that it withholds "
            "were right. Promise nothing: probability is shared only among the forms "
            "that the parser can build, so the best of a bad lot scores well. With so few questions, one "
            "answer moves the precision by several points. To choose a threshold, use a development set."
        ),
    ),
]
