"""The bookkeeping that makes BPE's encoding fast: replay the merges once, on all the distinct words together.

A symbol is a number. Merge r makes symbol r, and the characters come after the merges, by code point.
Each pair waits in a queue for its merge's turn, so the time is proportional to the length of the words.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from helpers.compiling import inner_loop, njit
from helpers.text.word_counts import SCRAMBLE, SPACE, is_space, number_words

NONE = -1


class Ranks(NamedTuple):
    """A hash table from a pair of symbols to the rank of its merge. A free slot's rank is NONE."""

    pairs: np.ndarray
    ranks: np.ndarray
    n_merges: int


class Queues(NamedTuple):
    """A linked list of positions for each merge. Entry r is the head of merge r's, and holds no position."""

    position: np.ndarray
    later: np.ndarray
    last: np.ndarray


def rank_table(merges: Sequence[tuple[str, str]]) -> Ranks:
    """The table for these merges, each of which joins characters or the results of earlier ones."""
    made: dict[str, int] = {}
    halves = []
    for rank, pair in enumerate(merges):
        if any(len(half) != 1 and half not in made for half in pair):
            raise ValueError(f"The merge {pair} joins a symbol that no earlier merge makes.")
        halves += [made[half] if half in made else len(merges) + ord(half) for half in pair]
        made["".join(pair)] = rank
    size = 4 << len(merges).bit_length()
    table = Ranks(np.zeros(size, np.int64), np.full(size, NONE, np.int32), len(merges))
    _fill(table, np.array(halves, np.int64).reshape(-1, 2))
    return table


@inner_loop
def _find(table: Ranks, left: int, right: int) -> tuple[int, int]:
    """The pair as one number, and the slot that holds it, or else the free one where it would go."""
    pair, mask = (np.int64(left) << 32) + right, len(table.ranks) - 1
    slot = np.int64(np.uint64(pair) * SCRAMBLE >> np.uint64(40)) & mask
    while table.ranks[slot] != NONE and table.pairs[slot] != pair:
        slot = (slot + 1) & mask
    return int(pair), int(slot)


@inner_loop
def _fill(table: Ranks, halves: np.ndarray) -> None:
    for rank in range(len(halves)):
        pair, slot = _find(table, halves[rank, 0], halves[rank, 1])
        table.pairs[slot], table.ranks[slot] = pair, rank


@inner_loop
def _rank(table: Ranks, left: int, right: int) -> int:
    return table.ranks[_find(table, left, right)[1]]


@inner_loop
def _enqueue(queues: Queues, n_entries: int, rank: int, position: int) -> int:
    """Put a position at the back of its merge's queue, if it has one. Return the new number of entries."""
    if rank == NONE:
        return n_entries
    queues.position[n_entries], queues.later[n_entries] = position, NONE
    queues.later[queues.last[rank]] = n_entries
    queues.last[rank] = n_entries
    return n_entries + 1


@njit(cache=True)
def replay(letters: np.ndarray, table: Ranks) -> tuple[np.ndarray, np.ndarray]:
    """The symbol at each position after all the merges, and the position of the symbol after it."""
    n, n_entries = len(letters), table.n_merges
    symbol, before, after = np.empty((3, n + 1), np.int32)
    position, later = np.empty(
        (2, n_entries + 3 * n), np.int32
    )  # a merge ends one symbol and makes two pairs
    queues = Queues(position, later, np.empty(n_entries, np.int32))
    for rank in range(table.n_merges):
        later[rank], queues.last[rank] = NONE, rank
    for i in range(n):
        symbol[i], before[i], after[i] = table.n_merges + letters[i], i - 1, i + 1
    symbol[n] = NONE  # stands beyond both ends
    for i in range(n):
        n_entries = _enqueue(queues, n_entries, _rank(table, symbol[i], symbol[i + 1]), i)
    for rank in range(table.n_merges):
        entry = later[rank]
        while entry != NONE:
            left = position[entry]
            right = after[left]
            if _rank(table, symbol[left], symbol[right]) == rank:  # or else an earlier merge took a half
                symbol[left], symbol[right] = rank, NONE
                after[left], before[after[right]] = after[right], left
                for i, j in (before[left], left), (left, after[left]):
                    n_entries = _enqueue(queues, n_entries, _rank(table, symbol[i], symbol[j]), i)
            entry = later[entry]
    return symbol, after


@njit(cache=True)
def subwords(text: np.ndarray, table: Ranks) -> np.ndarray:
    """The symbols of a text, which is given with an extra space on its end.

    A single space between two words is implied. Any other white space is a symbol of its own.
    """
    letters, starts, words = number_words(text)
    symbol, after = replay(letters, table)
    found = np.empty(2 * len(text), np.int32)
    i = n_found = n_words = 0
    while i < len(text) - 1:
        if is_space(text[i]):
            found[n_found] = table.n_merges + text[i]
            i, n_found = i + 1, n_found + 1
            continue
        start, end = starts[words[n_words]], starts[words[n_words] + 1]
        i, n_words = i + end - start - 1, n_words + 1
        while start < end:
            found[n_found] = symbol[start]
            start, n_found = after[start], n_found + 1
        if i < len(text) - 1 and text[i] == SPACE and not is_space(text[i + 1]):
            i += 1
    return found[:n_found]
