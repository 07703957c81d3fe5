"""Part 3: spelling, stems and lemmas."""

from collections import defaultdict
from collections.abc import Callable
from random import Random

from helpers import text
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs
from helpers.text.porter import measure, shape

MEASURED = ["sky", "oats", "toy", "rhythms", "syllable"]


def one_edit_away(word: str, alphabet: str) -> set[str]:
    cuts = [(word[:i], word[i:]) for i in range(len(word) + 1)]
    deleted = {left + right[1:] for left, right in cuts if right}
    inserted = {left + letter + right for left, right in cuts for letter in alphabet}
    substituted = {left + letter + right[1:] for left, right in cuts if right for letter in alphabet}
    return (deleted | inserted | substituted) - {word}


def without_last_insertion(word: str, alphabet: str) -> set[str]:
    return one_edit_away(word, alphabet) - {word + letter for letter in alphabet if letter != word[-1:]}


def with_swaps(word: str, alphabet: str) -> set[str]:
    swapped = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
    return one_edit_away(word, alphabet) | (swapped - {word})


def conflated(words: list[str], normalise: Callable[[str], str]) -> dict[str, set[str]]:
    groups = defaultdict(set)
    for word in words:
        groups[normalise(word)].add(word)
    return {key: group for key, group in groups.items() if len(group) > 1}


def all_groups(words: list[str], normalise: Callable[[str], str], least: int) -> dict[str, set[str]]:
    keys = [normalise(word) for word in words]
    return {key: {w for w, k in zip(words, keys) if k == key} for key in keys if keys.count(key) >= least}


def words_and_normaliser(rng: Random, size: int) -> tuple[list[str], Callable[[str], str]]:
    words = [rng.choice([w, w, w.title(), w.upper()]) for w in inputs.tokens(rng, size)]
    return words, rng.choice([str.lower, str.upper])


EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="01-edit-table",
        title="A row of the edit table",
        hints=[
            "The row for the empty prefix is 0 1 2 3 4. Fill in the rows for f, fo, for and form in turn.",
            "Each cell is the least of: above + 1, left + 1, and diagonal + 0 or 1.",
        ],
        solution=lambda: [int(d) for d in text.edit_table("form", "from")[-1]],
        working="The rows are 0 1 2 3 4; 1 0 1 2 3; 2 1 1 1 2; 3 2 1 2 2; and 4 3 2 2 2.",
        mistakes={
            "You counted the swap as one edit. Levenshtein's distance has no swaps.": text.edit_table(
                "form", "from", text.Costs(swap=1)
            )[-1].tolist(),
            "You charged 2 for a substitution. Here it costs 1.": text.edit_table(
                "form", "from", text.Costs(substitute=2)
            )[-1].tolist(),
            "The row has five cells: it starts with the empty prefix of from.": [3, 2, 2, 2],
        },
    ),
    Calculation(
        id="01-measure",
        title="Porter's measure",
        hints=[
            "Write c or v under each letter. A y is a vowel after a consonant, and a consonant "
            "after a vowel.",
            "Count the places where a v is followed by a c.",
        ],
        solution=lambda: [measure(word) for word in MEASURED],
        working="The shapes are " + ", ".join(map(shape, MEASURED)) + ". Count each vc.",
        mistakes={
            "You took every y as a consonant. After a consonant it is a vowel.": [
                measure(w.replace("y", "j")) for w in MEASURED
            ],
            "You took every y as a vowel. After a vowel it is a consonant.": [
                measure(w.replace("y", "i")) for w in MEASURED
            ],
            "You counted runs of vowels. One at the end, with no consonant after it, adds nothing.": [
                measure(w + "t") for w in MEASURED
            ],
        },
    ),
    Exercise(
        id="01-one-edit",
        title="Every word one edit away",
        hints=[
            "List every way to cut the word into a left and a right part. Either may be empty.",
            "At each cut: drop the first letter of the right part, add a letter before it, or replace it.",
        ],
        solution=one_edit_away,
        inputs=lambda rng, size: (inputs.word(rng, size // 2), "abc"[: 2 + size % 2]),
        mistakes={
            "The word itself is no edits away. Leave it out.": lambda w, a: (
                one_edit_away(w, a) | ({w} if set(w) & set(a) else set())
            ),
            "You never insert after the last letter.": without_last_insertion,
            "You left out deletions.": lambda w, a: {x for x in one_edit_away(w, a) if len(x) >= len(w)},
            "You left out insertions.": lambda w, a: {x for x in one_edit_away(w, a) if len(x) <= len(w)},
            "You left out substitutions.": lambda w, a: {x for x in one_edit_away(w, a) if len(x) != len(w)},
            "A swap of two letters is two edits, not one.": with_swaps,
        },
    ),
    Exercise(
        id="01-conflation",
        title="What gets merged?",
        hints=[
            "Use a `defaultdict(set)`, keyed by `normalise(word)`.",
            "At the end, keep only the sets with more than one member.",
        ],
        solution=conflated,
        inputs=words_and_normaliser,
        mistakes={
            "Make each group a set, not a list.": lambda words, f: {
                key: [word for word in words if f(word) == key] for key in conflated(words, f)
            },
            "Use the function that you are given, `normalise`.": lambda words, f: conflated(words, str.lower),
            "Keep the groups of exactly two words as well.": lambda words, f: {
                key: group for key, group in conflated(words, f).items() if len(group) > 2
            },
            "You kept groups of one word, where nothing was merged.": lambda words, f: all_groups(
                words, f, 1
            ),
            "The same word twice is not two words. Collect them in a set.": lambda words, f: all_groups(
                words, f, 2
            ),
        },
        discussion="Porter's largest groups mix inflection, which is harmless to a search, with "
        "derivation, which can change the subject: general, generation and generous, or active and activism. "
        "The stemmer knows spelling, and nothing of meaning.",
    ),
]
