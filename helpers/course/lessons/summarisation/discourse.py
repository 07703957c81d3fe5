"""Part 2: the structure of a text."""

from random import Random

from helpers.course.exercises import Calculation, Exercise
from helpers.summarisation.discourse import Discourse, Join, Unit, unit_salience

type Nested = str | tuple[str, Nested, Nested]  # a unit's text, or (nuclearity, left, right)


def five_units() -> list[int]:
    spans = [(0, 1, 2, "SN"), (3, 4, 5, "NS"), (2, 3, 5, "NN"), (0, 2, 5, "NS")]
    return unit_salience(
        Discourse([Unit("", i, i, 0) for i in range(5)], [Join(*span, "") for span in spans])
    )


def nuclei(tree: Nested) -> list[str]:
    if isinstance(tree, str):
        return [tree]
    roles, left, right = tree
    return (nuclei(left) if roles[0] == "N" else []) + (nuclei(right) if roles[1] == "N" else [])


def kept_units(tree: Nested, keep: str, limit: int = 2) -> list[str]:
    """The units left if each join keeps up to `limit` of its sides, whose roles are in `keep`."""
    if isinstance(tree, str):
        return [tree]
    kept = [side for role, side in zip(tree[0], tree[1:]) if role in keep][:limit]
    return [unit for side in kept for unit in kept_units(side, keep, limit)]


def not_flattened(tree: Nested) -> object:
    if isinstance(tree, str):
        return tree
    return [not_flattened(side) for role, side in zip(tree[0], tree[1:]) if role == "N"]


def top_join_only(tree: Nested) -> list[str]:
    if isinstance(tree, str):
        return [tree]
    return [unit for role, side in zip(tree[0], tree[1:]) if role == "N" for unit in kept_units(side, "NS")]


def nested_tree(rng: Random, size: int) -> tuple[Nested]:
    parts: list[Nested] = list(rng.sample("abcdefghijklmnop", min(2 + size // 2, 16)))
    while len(parts) > 1:
        i = rng.randrange(len(parts) - 1)
        parts[i : i + 2] = [(rng.choice(["NS", "SN", "NN"]), parts[i], parts[i + 1])]
    return (parts[0],)


def name_mentions(people: list[str]) -> list[str]:
    surnames = [name.split()[-1] for name in set(people)]
    return [
        name.split()[-1] if name in people[:i] and surnames.count(name.split()[-1]) == 1 else name
        for i, name in enumerate(people)
    ]


def always_shortened(people: list[str]) -> list[str]:
    return [name.split()[-1] if name in people[:i] else name for i, name in enumerate(people)]


def rivals_so_far(people: list[str]) -> list[str]:
    return [name_mentions(people[: i + 1])[-1] for i in range(len(people))]


def cast(rng: Random, size: int) -> tuple[list[str]]:
    names = [f"{rng.choice(['Ann', 'Raj', 'Li', 'Tom'])} {rng.choice(['Baker', 'Okoro'])}" for _ in range(3)]
    return (rng.choices(names, k=2 + size // 2),)


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="08-unit-salience",
        title="Salience from a tree",
        hints=[
            "Start at a unit, and climb for as long as you are on the nucleus side of a join.",
            "Count the units in the span where you stop. Both sides of NN are nuclei.",
        ],
        solution=five_units,
        working="a stops at once. b climbs to the root. c and d climb to c-e, a satellite. e stops at once.",
        mistakes={
            "Both sides of an NN join are nuclei, so d climbs as far as c.": [1, 5, 3, 2, 1],
            "Keep climbing: a nucleus of a nucleus is a nucleus of the larger span too.": [1, 2, 3, 2, 1],
            "The span c-e is a satellite, so the climb stops there.": [1, 5, 5, 5, 1],
            "Give each as a number of units, not as a share of the text.": [0.2, 1, 0.6, 0.6, 0.2],
            "In SN the nucleus is on the right.": [5, 1, 3, 3, 1],
            "Both sides of an NN join are nuclei, so c and d both climb through it.": [1, 5, 1, 2, 1],
            "Count the unit itself too.": [0, 4, 2, 2, 0],
        },
    ),
    Exercise(
        id="08-nuclei",
        title="Drop every satellite",
        hints=[
            "If the tree is a string, return it in a list.",
            "Otherwise, call your function on each side whose letter is N, and join the lists.",
        ],
        solution=nuclei,
        inputs=nested_tree,
        mistakes={
            "An NN join has two nuclei. Keep both.": lambda tree: kept_units(tree, "N", 1),
            "A nucleus can have satellites inside it. Drop those too.": top_join_only,
            "The nucleus is not always on the left: read the letters.": lambda tree: kept_units(
                tree, "NS", 1
            ),
            "Return one flat list. Join the lists from the two sides with +.": not_flattened,
            "Return a unit inside a list, or + will join the strings.": lambda tree: "".join(nuclei(tree)),
        },
    ),
    Exercise(
        id="08-surnames",
        title="Full name, then surname",
        hints=[
            "Try Ann Baker, Tom Baker, Ann Baker. Who is the last one?",
            "Count the people with each surname.",
        ],
        solution=name_mentions,
        starter=always_shortened,
        inputs=cast,
        mistakes={
            "Look for a shared surname in the whole list, not only in what came before.": rivals_so_far,
            (
                "Shorten the later mentions of a person whose surname is unique. Count people, not mentions."
            ): list,
        },
    ),
]
