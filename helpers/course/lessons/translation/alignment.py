"""Part 2: statistical translation."""

from collections import Counter
from random import Random

from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Table = dict[tuple[str, str], float]
type Links = set[tuple[int, int]]


def expected_counts(fs: list[str], es: list[str], t: Table) -> Table:
    counts: Table = {}
    for f in fs:
        total = sum(t[f, e] for e in es)
        for e in es:
            counts[f, e] = counts.get((f, e), 0) + t[f, e] / total
    return counts


def after_one_step() -> float:
    counts: Counter[tuple[str, str]] = Counter()
    for fs, es in (["un", "chat"], ["a", "cat"]), (["chat"], ["cat"]):
        counts.update(expected_counts(fs, es, {(f, e): 0.5 for f in fs for e in es}))
    return counts["chat", "cat"] / (counts["chat", "cat"] + counts["un", "cat"])


def sentence_pair(rng: Random, size: int) -> tuple[list[str], list[str], Table]:
    fs, es = rng.choices(["un", "chat", "noir"], k=1 + size // 3), inputs.tokens(rng, 1 + size // 3)
    return fs, es, {(f, e): rng.randint(1, 9) / 10 for f in fs for e in es}


def is_consistent(links: Links, source: range, target: range) -> bool:
    touching = [(j in source, i in target) for j, i in links if j in source or i in target]
    return bool(touching) and all(a and b for a, b in touching)


def box(rng: Random, size: int) -> tuple[Links, range, range]:
    n = 2 + size // 4
    source, target = (range(*sorted(rng.sample(range(n + 1), 2))) for _ in range(2))
    return {(rng.randrange(n), rng.randrange(n)) for _ in range(rng.randint(1, n))}, source, target


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="04-em-step",
        title="One step of EM",
        hints=[
            "In the first pair each French word gives half a count to each English word.",
            "Divide the count of (chat, cat) by all of cat's counts.",
        ],
        solution=after_one_step,
        working=(
            "cat gets ½ from un and ½ from chat in the first pair, and 1 from chat in the second: 1.5 out "
            "of 2."
        ),
        mistakes={
            "Use both pairs: the second gives (chat, cat) a whole count.": 0.5,
            "That is the expected count. Divide by the total for cat.": 1.5,
            "You gave whole counts. In the first pair, each French word shares one count between two.": 2 / 3,
        },
        tolerance=0.006,
    ),
    Exercise(
        id="04-e-step",
        title="The E-step",
        hints=[
            "Each token of fs has one count to give away.",
            "Divide t[f, e] by its sum over the tokens of es. A pair can come up more than once.",
        ],
        solution=expected_counts,
        inputs=sentence_pair,
        mistakes={
            "Each f has one count to share. Divide t[f, e] by its sum over es.": lambda fs, es, t: {
                (f, e): t[f, e] * fs.count(f) * es.count(e) for f in fs for e in es
            },
            "Each f has its own count to share. Do not divide by the sum over the whole pair.": (
                lambda fs, es, t: {
                    (f, e): t[f, e] * fs.count(f) * es.count(e) / sum(t[x, y] for x in fs for y in es)
                    for f, e in t
                }
            ),
            "The keys are (f, e), in that order.": lambda fs, es, t: {
                (e, f): count for (f, e), count in expected_counts(fs, es, t).items()
            },
            "Divide by the sum over es, not over fs.": lambda fs, es, t: {
                (f, e): c
                for (e, f), c in expected_counts(es, fs, {(e, f): p for (f, e), p in t.items()}).items()
            },
            (
                "A word that occurs twice counts twice. Add to the count, and do not overwrite it."
            ): lambda fs, es, t: {(f, e): t[f, e] / sum(t[f, x] for x in es) for f in fs for e in es},
        },
    ),
    Exercise(
        id="04-consistent",
        title="Is it a phrase pair?",
        hints=[
            "For each link, ask whether j is in source and whether i is in target. The answers must agree.",
            "And for at least one link, both answers must be yes.",
        ],
        solution=is_consistent,
        inputs=box,
        mistakes={
            "A link inside is not enough: no word inside may link to a word outside.": lambda links, s, t: (
                any(j in s and i in t for j, i in links)
            ),
            "A phrase pair needs at least one link.": lambda links, s, t: all(
                (j in s) == (i in t) for j, i in links
            ),
            (
                "Check the other way too: no target word inside may link to a source word outside."
            ): lambda links, s, t: (found := [i in t for j, i in links if j in s]) != [] and all(found),
            (
                "Check the other way too: no source word inside may link to a target word outside."
            ): lambda links, s, t: (found := [j in s for j, i in links if i in t]) != [] and all(found),
            "A phrase may include words that have no link at all.": lambda links, s, t: (
                {i for j, i in links if j in s} == set(t) and {j for j, i in links if i in t} == set(s)
            ),
        },
    ),
]
