"""Part 4: decoding."""

from collections.abc import Iterable
from random import Random

from helpers import decoding
from helpers.course.exercises import Calculation, Exercise

type Table = dict[str, dict[str, float]]
type Beam = list[tuple[list[str], float]]

TABLE = {
    "<s>": {"we": 0.5, "they": 0.3, "you": 0.2},
    "we": {"row": 0.4, "sail": 0.3, "swim": 0.3},
    "they": {"sail": 0.8, "row": 0.2},
    "you": {"swim": 1.0},
    **{verb: {"</s>": 1.0} for verb in ("row", "sail", "swim")},
}


def beam_of_two() -> str:
    toy = decoding.table_step(TABLE)
    return " ".join(toy.words[token] for token in decoding.beam_search(*toy[:4], 2, 4)[0].tokens)


def next_beam(beam: Beam, table: Table, width: int) -> Beam:
    longer = [([*words, word], p * q) for words, p in beam for word, q in table[words[-1]].items()]
    return sorted(longer, key=lambda hypothesis: -hypothesis[1])[:width]


def beam_and_table(rng: Random, size: int) -> tuple[Beam, Table, int]:
    words, table = list("abc"[: 2 + (size > 5)]), {}
    for word in words:
        small = rng.sample(range(1, 7), len(words) - 1)
        twentieths = rng.sample([*small, 20 - sum(small)], len(words))  # all different
        table[word] = {after: n / 20 for after, n in zip(words, twentieths)}
    # 53 and 41 are primes above 20, so no two extensions tie.
    return [(["b", "a"], 0.53), (["a", "b"], 0.41)], table, 1 + size % 3


def ranked(hypotheses: Iterable[tuple[list[str], float]]) -> Beam:
    return sorted(hypotheses, key=lambda hypothesis: -hypothesis[1])


def best_normalised(finished: list[tuple[list[str], float]]) -> list[str]:
    return max(finished, key=lambda hypothesis: hypothesis[1] / (len(hypothesis[0]) + 1))[0]


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="04-beam",
        title="Beam search by hand",
        hints=[
            "After one step the beam holds “we” and “they”.",
            "Multiply along each of the five ways to go on.",
        ],
        solution=beam_of_two,
        working="The beam keeps *we* and *they*. Then *we row* has 0.5 × 0.4, and *they sail* 0.3 × 0.8.",
        mistakes={
            "That is greedy search. A beam of two also keeps “they”.": "we row",
            "“You” was dropped after the first step. Compare whole sequences, not last words.": "you swim",
        },
        tidy=lambda answer: " ".join(
            w
            for w in (answer.lower().replace(".", " ").split() if isinstance(answer, str) else answer)
            if "<" not in w
        ),
    ),
    Exercise(
        id="04-beam-step",
        title="One step of beam search",
        hints=[
            "List every extension of every hypothesis first.",
            "Then sort them all together, and cut the list.",
        ],
        solution=next_beam,
        inputs=beam_and_table,
        mistakes={
            "Keep width hypotheses in all, not width for each parent.": lambda beam, t, k: ranked(
                h for one in beam for h in next_beam([one], t, k)
            ),
            "Extend each hypothesis in every way, not only by its likeliest word.": lambda beam, t, k: ranked(
                next_beam([one], t, 1)[0] for one in beam
            )[:k],
            "Cut the list back to width.": lambda beam, t, k: next_beam(beam, t, len(beam) * len(t)),
            "Look up a hypothesis's last word, not its first.": lambda beam, t, k: ranked(
                ([*words, word], p * q) for words, p in beam for word, q in t[words[0]].items()
            )[:k],
            "These are probabilities, not logs. Multiply them.": lambda beam, t, k: ranked(
                ([*words, word], p + q) for words, p in beam for word, q in t[words[-1]].items()
            )[:k],
            "You kept the least likely. Sort from high to low.": lambda beam, t, k: next_beam(
                beam, t, len(beam) * len(t)
            )[::-1][:k],
            "Multiply by the probability so far.": lambda beam, t, k: next_beam(
                [(words, 1) for words, _ in beam], t, k
            ),
        },
    ),
    Exercise(
        id="04-normalise",
        title="Choose among finished hypotheses",
        hints=["Divide each log probability by the number of words plus one."],
        solution=best_normalised,
        inputs=lambda rng, size: (
            [
                (list("abcdefg"[:n]), round(-(n + 1) * rng.uniform(0.5, 1), 4))
                for n in rng.sample(range(1, 8), 2 + size // 4)
            ],
        ),
        mistakes={
            "That is the most probable. Divide by the length first.": lambda hs: max(hs, key=lambda h: h[1])[
                0
            ],
            "Return only the words, without their log probability.": lambda hs: (
                words := best_normalised(hs),
                next(p for w, p in hs if w == words),
            ),
            "Log probabilities are negative, and the best is the highest.": lambda hs: best_normalised(
                [(w, -p) for w, p in hs]
            ),
            "Count the end token too.": lambda hs: max(hs, key=lambda h: h[1] / len(h[0]))[0],
        },
        discussion=(
            "Each word can only lower a total, so the raw log probability favours short outputs, which "
            "leave words out. Counting the end token also gives an empty output a length to divide by."
        ),
    ),
]
