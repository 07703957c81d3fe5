"""What a tagger may notice about a token and its neighbours."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

EDGE_WORD = "<edge>"


def word_shape(word: str) -> str:
    """X for a capital, x for any other letter, d for a digit, and other characters as they are.

    >>> word_shape("L'Occitane"), word_shape("2024-01-31")
    ("X'Xxxxxxxx", 'dddd-dd-dd')
    """
    return "".join("X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdigit() else c for c in word)


@lru_cache(maxsize=2**16)
def short_shape(word: str) -> str:
    """The shape with each run cut to one symbol: X'Xx."""
    return "".join(symbol for symbol, _ in groupby(word_shape(word)))


@lru_cache(maxsize=2**16)  # worked out once for each word, not once for each token
def spelling_features(word: str) -> list[str]:
    """The word, its shape and its ends. The last two say much about a word never seen before."""
    lower = re.sub(r"\d", "0", word.lower())
    prefixes = [f"prefix={lower[:n]}" for n in (1, 2, 3, 4) if n < len(lower)]
    suffixes = [f"suffix={lower[-n:]}" for n in (1, 2, 3, 4, 5) if n < len(lower)]
    return ["bias", f"word={lower}", f"exact={word}", f"shape={short_shape(word)}", *prefixes, *suffixes]


@lru_cache(maxsize=2**16)
def neighbour_features(word: str) -> dict[int, list[str]]:
    """What a word says about the tokens near it, for each place where it may stand."""
    lower, shape = word.lower(), short_shape(word)
    near = {
        at: [f"word{at:+}={lower}", f"shape{at:+}={shape}", f"suffix{at:+}={lower[-3:]}"] for at in (-1, 1)
    }
    return near | {at: [f"word{at:+}={lower}"] for at in (-2, 2)}


def word_features(words: Sequence[str]) -> list[list[str]]:
    """For each token: its spelling, its neighbours, and the pairs that it makes with them."""
    padded = [EDGE_WORD, EDGE_WORD, *words, EDGE_WORD, EDGE_WORD]
    near, lower = [neighbour_features(word) for word in padded], [word.lower() for word in padded]
    return [
        [
            *spelling_features(word),
            *near[i - 2][-2], *near[i - 1][-1], *near[i + 1][1], *near[i + 2][2],
            f"pair-1={lower[i - 1]} {lower[i]}",
            f"pair+1={lower[i]} {lower[i + 1]}",
        ]
        for i, word in enumerate(words, start=2)
    ]  # fmt: skip


def tagger_features(usual_tags: Mapping[str, str], words: Sequence[str]) -> list[list[str]]:
    """`word_features`, and the tags that the words near each token usually have, or else their shapes."""
    lower = [word.lower() for word in words]
    usual = [
        "edge",
        *(usual_tags.get(w) or short_shape(word) for w, word in zip(lower, words)),
        "edge",
        "edge",
    ]
    style = "upper" if sum(word[:1].isupper() for word in words) > len(words) / 2 else "lower"
    found = word_features(words)
    for i, (own, word) in enumerate(zip(found, lower)):
        before, here, after, later = usual[i : i + 4]
        own += (
            f"usual={here} {words[i][:1].isupper()} {style if i else 'first'}",
            f"usual-1={before} {here}",
            f"usual+1={here} {after}",
            f"usual+2={after} {later}",
            f"around={before} {after}",
            f"word, usual+1={word} {after}",
            f"word, usual-1={word} {before}",
        )
    return found
