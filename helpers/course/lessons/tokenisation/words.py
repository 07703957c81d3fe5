"""Part 1: tokens, types and vocabularies."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate
from random import Random

from helpers import text
from helpers.course.exercises import Calculation, Exercise, Function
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


def offsets_searching_from(resume: Callable[[int, int], int]) -> Function:
    """`offsets`, but each search begins at resume(start, end) of the token before."""

    def find(tokens: list[str], sentence: str) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        for token in tokens:
            start = sentence.find(token, resume(*spans[-1]) if spans else 0)
            spans.append((start, start + len(token)))
        return spans

    return find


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


def tokens_and_share(rng: Random, size: int) -> tuple[list[str], float]:
    """The length is a power of 2, so that adding up the types' shares involves no rounding."""
    return inputs.tokens(rng, 2 ** ((size + 2) // 3)), rng.choice([0.25, 0.5, 0.75, 1.0])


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
            "You left out the comma or the final stop. Each is a token.": (10, 8),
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
            "Give a share from 0 to 1, not a percentage.": lambda t: 100 * hapax_share(t),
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
            "You search from the last token's start. Search from its end.": offsets_searching_from(
                lambda start, end: start
            ),
            "You search from inside the last token. Search from its end.": offsets_searching_from(
                lambda start, end: start + 1
            ),
            "You skip a character, but a comma has no space before it.": offsets_searching_from(
                lambda start, end: end + 1
            ),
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
        inputs=tokens_and_share,
        mistakes={
            "You are one short: count the type that reaches the share, too.": lambda t, s: (
                types_needed(t, s) - 1
            ),
            "You took the types in the order seen. Take the most frequent first.": lambda t, s: (
                1 + n_short_of(Counter(t).values(), s * len(t))
            ),
            "You took the rarest types first. Take the most frequent first.": lambda t, s: (
                1 + n_short_of(sorted(Counter(t).values()), s * len(t))
            ),
            "Reaching the share exactly is enough: use >=, not >.": lambda t, s: types_needed(
                t, min(s + 1e-9, 1)
            ),
        },
        discussion="By Zipf's law the word of rank r adds about 1/r of what the first did, so coverage "
        "grows like the logarithm of the vocabulary's size. Each further step costs several times as many "
        "words.",
    ),
]
