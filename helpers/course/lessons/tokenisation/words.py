"""Part 1: tokens, types and vocabularies."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from helpers import text
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

SENTENCE = "We can't stay, and we can't go."


def tokens_and_types(tokens: list[str]) -> tuple[int, int]:
    return len(tokens), len(set(tokens))


def hapax_share(tokens: list[str]) -> float:
    counts = Counter(tokens)
    return sum(count == 1 for count in counts.values()) / len(counts) if counts else 0.0


def offsets_from_the_start(tokens: list[str], sentence: str) -> list[tuple[int, int]]:
    return [(sentence.find(token), sentence.find(token) + len(token)) for token in tokens]


def offsets(tokens: list[str], sentence: str) -> list[tuple[int, int]]:
    spans, end = [], 0
    for token in tokens:
        start = sentence.find(token, end)  # search from where the last token ended
        end = start + len(token)
        spans.append((start, end))
    return spans


def offsets_by_counting(tokens: list[str], sentence: str) -> list[tuple[int, int]]:
    return text.locate(tokens, " ".join(tokens))


def offsets_from_last_start(tokens: list[str], sentence: str) -> list[tuple[int, int]]:
    starts = list(accumulate(tokens, lambda start, token: sentence.find(token, start), initial=0))[1:]
    return [(start, start + len(token)) for start, token in zip(starts, tokens)]


def tokens_and_sentence(rng: Random, size: int) -> tuple[list[str], str]:
    sentence = "".join(
        token + rng.choice([" ", " ", ", ", "  "]) for token in inputs.tokens(rng, size)
    ).strip()
    return text.tokenise(sentence), sentence


def types_needed(tokens: list[str], share: float) -> int:
    covered = 0
    for n_types, (_, count) in enumerate(Counter(tokens).most_common(), start=1):
        covered += count
        if covered >= share * len(tokens):
            return n_types
    return 0


def n_short_of(counts: Iterable[int], target: float) -> int:
    return sum(covered < target for covered in accumulate(counts))


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="01-tokens-and-types",
        title="Tokens and types",
        hints=[
            "Punctuation marks are tokens, and can't is two.",
            "Nothing is lower-cased: We and we differ.",
        ],
        solution=lambda: tokens_and_types(text.tokenise(SENTENCE)),
        working="We | ca | n't | stay | , | and | we | ca | n't | go | . Of the eleven, ca and n't "
        "come twice.",
        mistakes={
            "You split at spaces only. Clitics and punctuation are tokens too.": tokens_and_types(
                SENTENCE.split()
            ),
            "You took We and we as one type. A tokeniser keeps case.": (11, 8),
            "You kept can't whole. It is ca and n't.": (9, 8),
            "You left out the punctuation; or you kept can't whole and took We as we.": (9, 7),
        },
    ),
    Exercise(
        id="01-hapaxes",
        title="Words seen once",
        hints=[
            "`Counter(tokens)` gives each type's count.",
            "Count the types whose count is 1, and divide by the number of types.",
        ],
        solution=hapax_share,
        inputs=lambda rng, size: (inputs.tokens(rng, size),),
        mistakes={
            "You divided by the number of tokens, not of types.": lambda t: (
                hapax_share(t) * len(set(t)) / max(len(t), 1)
            ),
            "You gave the number of hapaxes, not their share.": lambda t: hapax_share(t) * len(set(t)),
            "With no tokens there is nothing to divide by. Return 0.": lambda t: (
                hapax_share(t) * len(t) / len(t)
            ),
        },
    ),
    Exercise(
        id="01-offsets",
        title="Offsets that point to the wrong place",
        hints=[
            "What happens when a token occurs twice?",
            "`str.find` takes a second argument: where to start looking.",
        ],
        solution=offsets,
        starter=offsets_from_the_start,
        inputs=tokens_and_sentence,
        mistakes={
            "You assumed one space between tokens. There may be none, or several.": offsets_by_counting,
            "You search from the last token's start. Search from its end.": offsets_from_last_start,
        },
    ),
    Exercise(
        id="01-coverage",
        title="How many words do you need?",
        hints=[
            "Take the types in the order of `Counter(tokens).most_common()`.",
            "Keep a running total of their counts, and stop once it reaches `share * len(tokens)`.",
        ],
        solution=types_needed,
        inputs=lambda rng, size: (inputs.tokens(rng, size + 1), rng.choice([0.25, 0.5, 0.75, 1.0])),
        mistakes={
            "You are one short: count the type that reaches the share, too.": lambda t, s: (
                types_needed(t, s) - 1
            ),
            "You took the types in the order seen. Take the most frequent first.": lambda t, s: (
                1 + n_short_of(Counter(t).values(), s * len(t))
            ),
            "Reaching the share exactly is enough: use >=, not >.": lambda t, s: types_needed(
                t, min(s + 1e-9, 1)
            ),
        },
        discussion="By Zipf's law the word of rank r adds about 1/r of what the first did, so coverage "
        "grows like "
        "the logarithm of the vocabulary's size. Each further step costs several times as many words.",
    ),
]
