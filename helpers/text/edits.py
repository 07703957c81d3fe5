"""Edit distance: the cheapest way to turn one word into another, by dynamic programming.

With unit costs it is Levenshtein's distance. With costs that are minus the logs of probabilities, it is the
channel model of the spelling corrector. No letter is edited twice, so a swapped pair must be adjacent.
"""

from typing import NamedTuple

import numpy as np

from helpers.compiling import njit
from helpers.text.word_counts import code_points
from helpers.validation import require_text

LARGEST_TABLE = 10**8  # cells, which is 800 MB
LONGEST_STRING = 100_000  # characters


class Costs(NamedTuple):
    """What each edit costs. The defaults give Levenshtein's distance."""

    delete: float = 1.0
    insert: float = 1.0
    substitute: float = 1.0
    swap: float = np.inf  # two neighbouring letters change places
    # Discounts, for the slips that people make most:
    doubled: float = 0.0  # off deleting or inserting a letter next to the same letter, or an apostrophe
    vowel: float = 0.0  # off deleting or inserting a vowel
    sound_alike: float = 0.0  # off substituting a vowel for a vowel, or c for s, and so on


def _sounds() -> np.ndarray:
    """One bit for each group of letters that can stand for a similar sound. Bit 0 is the vowels."""
    sounds = np.zeros(129, np.uint16)
    for bit, group in enumerate(["aeiouy", "cs", "ckq", "sz", "mn", "dt", "bp", "fv", "gj", "ct", "lr"]):
        sounds[[ord(letter) for letter in group]] |= 1 << bit
    return sounds


SOUNDS = _sounds()
APOSTROPHE = ord("'")


@njit(cache=True, inline="always")
def sound(letter: int) -> int:
    """The groups that a letter is in, as bits."""
    return SOUNDS[min(letter, 128)]


@njit(cache=True, inline="always")
def gap(word: np.ndarray, i: int, cost: float, costs: Costs) -> float:
    """The cost of deleting or inserting word[i]."""
    if (i > 0 and word[i] == word[i - 1]) or word[i] == APOSTROPHE:
        return cost - costs.doubled
    return cost - costs.vowel if sound(word[i]) & 1 else cost


@njit(cache=True, inline="always")
def change(a: int, b: int, costs: Costs) -> float:
    """The cost of writing letter b for letter a."""
    if a == b:
        return 0.0
    return costs.substitute - costs.sound_alike if sound(a) & sound(b) else costs.substitute


@njit(cache=True)
def fill_table(s: np.ndarray, t: np.ndarray, costs: Costs) -> np.ndarray:
    """D[i, j] is the cheapest way to turn the first i letters of s into the first j letters of t."""
    D = np.empty((len(s) + 1, len(t) + 1))
    for i in range(len(s) + 1):
        for j in range(len(t) + 1):
            best = 0.0 if i == j == 0 else np.inf
            if i > 0:
                best = min(best, D[i - 1, j] + gap(s, i - 1, costs.delete, costs))
            if j > 0:
                best = min(best, D[i, j - 1] + gap(t, j - 1, costs.insert, costs))
            if i > 0 and j > 0:
                best = min(best, D[i - 1, j - 1] + change(s[i - 1], t[j - 1], costs))
            if i > 1 and j > 1 and s[i - 1] == t[j - 2] and s[i - 2] == t[j - 1]:
                best = min(best, D[i - 2, j - 2] + costs.swap)
            D[i, j] = best
    return D


def edit_table(source: str, target: str, costs: Costs | None = None) -> np.ndarray:
    """The distance between each prefix of `source` (rows) and each prefix of `target` (columns)."""
    require_text(source, "source")
    require_text(target, "target")
    if max(len(source), len(target)) > LONGEST_STRING or len(source) * len(target) > LARGEST_TABLE:
        raise ValueError(
            f"A table of {len(source):,} by {len(target):,} characters is too large: "
            f"it can have at most {LARGEST_TABLE:,} cells, and {LONGEST_STRING:,} along a side."
        )
    return fill_table(code_points(source), code_points(target), Costs(*map(float, costs or Costs())))


def edit_distance(source: str, target: str, costs: Costs | None = None) -> float:
    """The cost of the cheapest edits that turn `source` into `target`.

    >>> edit_distance("kitten", "sitting")
    3.0
    """
    return float(edit_table(source, target, costs)[-1, -1])


def edit_path(source: str, target: str) -> list[tuple[int, int]]:
    """The cells that one cheapest sequence of Levenshtein's edits passes through."""
    D = edit_table(source, target)
    i, j = len(source), len(target)
    path = [(i, j)]
    while i or j:
        if i and j and D[i, j] == D[i - 1, j - 1] + (source[i - 1] != target[j - 1]):
            i, j = i - 1, j - 1
        elif i and D[i, j] == D[i - 1, j] + 1:
            i -= 1
        else:
            j -= 1
        path.append((i, j))
    return path[::-1]
