"""Part 2: byte-pair encoding."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from random import Random

from helpers import text
from helpers.course.exercises import Calculation, Exercise
from helpers.course.lessons import inputs

type Pair = tuple[str, str]
type Words = dict[tuple[str, ...], int]

CORPUS = "hug hug hug hug pug pun bun sun hugs"


def merge(symbols: list[str], pair: Pair) -> list[str]:
    merged, i = [], 0
    while i < len(symbols):
        if tuple(symbols[i : i + 2]) == pair:
            merged.append(pair[0] + pair[1])
            i += 2
        else:
            merged.append(symbols[i])
            i += 1
    return merged


def merge_first_only(symbols: list[str], pair: Pair) -> list[str]:
    i = next((i for i, found in enumerate(pairwise(symbols)) if found == pair), len(symbols))
    return symbols[:i] + merge(symbols[i : i + 2], pair) + symbols[i + 2 :]


def merge_losing_last(symbols: list[str], pair: Pair) -> list[str]:
    merged = merge(symbols, pair)
    return merged[:-1] if merged[-1:] == symbols[-1:] else merged


def merge_stepping_by_one(symbols: list[str], pair: Pair) -> list[str]:
    return [a + b if (a, b) == pair else a for a, b in pairwise([*symbols, ""])]


def merge_by_spelling(symbols: list[str], pair: Pair) -> list[str]:
    for i, (a, b) in enumerate(pairwise(symbols)):
        if a + b == "".join(pair):
            return [*symbols[:i], a + b, *merge_by_spelling(symbols[i + 2 :], pair)]
    return symbols


def symbols_and_pair(rng: Random, size: int) -> tuple[list[str], Pair]:
    pairs = [("a", "a"), ("a", "b"), ("b", "a"), ("a", "ab"), ("aa", "b")]  # the last two spell the same
    return rng.choices(["a", "a", "b", "b", "aa", "ab"], k=size), rng.choice(pairs)


def count_pairs(words: Words) -> Counter[Pair]:
    counts: Counter[Pair] = Counter()
    for symbols, frequency in words.items():
        for pair in pairwise(symbols):
            counts[pair] += frequency  # a word counts once for each time that it occurs
    return counts


def random_words(rng: Random, size: int) -> tuple[Words]:
    return (
        {tuple(inputs.word(rng, rng.randint(1, 2 + size))): rng.randint(1, 5) for _ in range(1 + size // 3)},
    )


def tokens_per_word(encode: Callable[[str], list[str]], words: list[str]) -> float:
    return sum(len(encode(word)) for word in words) / len(words)


def in_twos(word: str) -> list[str]:
    return [word[i : i + 2] for i in range(0, len(word), 2)]


class Named:
    """An encoder that prints as its name when a check shows its input."""

    def __init__(self, name: str, encode: Callable[[str], list[str]]) -> None:
        self.name, self.encode = name, encode

    def __call__(self, word: str) -> list[str]:
        return self.encode(word)

    def __repr__(self) -> str:
        return f"<{self.name}>"


ENCODERS = [Named("one token a letter", list), Named("one token for two letters", in_twos)]

EXERCISES: list[Exercise | Calculation] = [
    Calculation(
        id="01-bpe-by-hand",
        title="Three merges by hand",
        hints=[
            "Write each word with its count and the end marker: h u g ␣ (4), p u g ␣ (1), and so on.",
            "u g occurs 4 + 1 + 1 times, more than any other pair. Merge it, then count again.",
            "The second merge is a tie. The pair that comes first in the text wins.",
        ],
        solution=lambda: text.BPE(3).fit([CORPUS]).merges_,
        tidy=lambda merges: [tuple(re.sub("[␣_]", " ", symbol) for symbol in pair) for pair in merges],
        working="u g occurs 6 times. Then h ug and ug ␣ tie with 5, and h ug comes first. Then hug ␣ has 4.",
        mistakes={
            "You counted each distinct word once. Weight it by how often it occurs.": text.BPE(3)
            .fit([" ".join(dict.fromkeys(CORPUS.split()))])
            .merges_,
            "You did not count again after merging: the u g of hug is now one symbol.": [
                ("u", "g"),
                ("h", "u"),
                ("g", " "),
            ],
            "You left out the end marker. It can be half of a pair.": [("u", "g"), ("h", "ug"), ("u", "n")],
            "Count the u g of pug too, and it beats h u.": [("h", "u"), ("hu", "g"), ("hug", " ")],
            "In a tie, the pair that comes first in the text wins.": [("u", "g"), ("ug", " "), ("h", "ug ")],
        },
    ),
    Exercise(
        id="01-count-pairs",
        title="A pair counter that ignores something",
        hints=["`words` is a dict. What happens to its values?"],
        solution=count_pairs,
        starter=lambda words: count_pairs(dict.fromkeys(words, 1)),
        inputs=random_words,
        mistakes={
            "You overwrite a pair's count. Add to it.": lambda words: {
                p: n for w, n in words.items() for p in pairwise(w)
            },
        },
    ),
    Exercise(
        id="01-merge",
        title="Apply one merge",
        hints=[
            "Use a `while` loop with an index, so that you can step over two symbols at once.",
            "At each index, either the pair starts there (join it, and add 2), or it does not (copy one "
            "symbol, and add 1).",
        ],
        solution=merge,
        inputs=symbols_and_pair,
        mistakes={
            "You merged only the first occurrence.": merge_first_only,
            "You lost the last symbol: the loop stops one short.": merge_losing_last,
            "After a merge, step over both of its symbols.": merge_stepping_by_one,
            "Compare the two symbols, not their joined spelling: a ab is not aa b.": merge_by_spelling,
            "Nothing is merged. If you compare a list with `pair`, a tuple, they never match.": lambda s, p: (
                s
            ),
            "Replacing in a joined string also matches parts of longer symbols.": lambda s, p: (
                " ".join(s).replace(" ".join(p), "".join(p)).split()
            ),
        },
    ),
    Exercise(
        id="01-tokens-per-word",
        title="Who pays for an English vocabulary?",
        hints=["Add up `len(encode(word))` over the words, and divide by their number."],
        solution=tokens_per_word,
        inputs=lambda rng, size: (rng.choice(ENCODERS), inputs.tokens(rng, size + 1)),
        mistakes={
            "You gave words per token. Turn the fraction over.": lambda e, words: (
                1 / tokens_per_word(e, words)
            ),
            "You averaged over types. A frequent word counts each time.": lambda e, words: tokens_per_word(
                e, list(set(words))
            ),
            "You gave the total. Divide by the number of words.": lambda e, words: (
                tokens_per_word(e, words) * len(words)
            ),
        },
        discussion="The merges are English's frequent pairs, so other languages fall back on short "
        "pieces. Finnish suffers most, since its words are also longer. A model that reads or charges by "
        "the token then costs its speakers more, and fits less of their text.",
    ),
]
