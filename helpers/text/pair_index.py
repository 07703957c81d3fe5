"""The bookkeeping that makes BPE fast: where each pair of symbols occurs, and how often.

Recounting every pair after every merge reads the whole corpus thousands of times. Here each distinct word
is stored once, as a linked list of symbols, and a merge visits only the places where its pair occurs.
"""

from heapq import heappop, heappush

import numpy as np

from helpers.compiling import njit
from helpers.text.word_counts import SPACE, WordCounts

NONE = -1

# One record for each character of each distinct word. A symbol lives where its first character was.
POSITION = np.dtype(
    [
        ("weight", np.int64),  # how often the word occurs
        ("symbol", np.int32),
        ("before", np.int32),  # the position of the symbol before this one, in the same word
        ("after", np.int32),
        ("pair", np.int32),  # the pair that starts here
        ("earlier", np.int32),  # the previous position where the same pair starts
        ("later", np.int32),
    ]
)
# One record for each pair that has ever occurred, with the two ends of its list of positions.
PAIR = np.dtype([("count", np.int64), ("first", np.int32), ("last", np.int32)])


class PairIndex:
    """Words as sequences of symbols, at first their characters, with the pairs ranked by count."""

    def __init__(self, words: WordCounts) -> None:
        codes = words.letters
        seen = np.bincount(codes) > 0
        self.symbols = [chr(code) for code in np.flatnonzero(seen)]
        self.at = np.empty(len(codes), POSITION)
        self.pairs = np.zeros(3 * len(codes), PAIR)  # a merge removes a position and makes two pairs
        self.beside = np.zeros((len(self.symbols) + len(codes), 2), np.int32)
        self.counts, self.firsts = self.pairs["count"], self.pairs["first"]
        self.n_pairs = _lay_out(self.at, self.pairs, codes, np.cumsum(seen) - 1, words.counts)
        # Most pairs are too rare ever to be merged, so only those with a count of `floor` or more queue.
        self.floor = int(self.counts[: self.n_pairs].max(initial=0)) + 1
        self.queue: list[tuple[int, int, int]] = []

    def most_frequent_pair(self) -> tuple[int, int]:
        """The id of the pair with the highest count, and that count. The first to occur wins a tie."""
        while self.queue or self.floor > 1:
            if not self.queue:
                self.floor //= 2
                self._enqueue(0)
                continue
            # A count only ever falls, so an entry needs correcting only when it reaches the front.
            minus_count, _, pair = heappop(self.queue)
            count = self.counts.item(pair)
            if count == -minus_count:
                return pair, count
            if count >= self.floor:
                heappush(self.queue, (-count, self.firsts.item(pair), pair))
        return NONE, 0

    def merge(self, pair: int) -> tuple[str, str]:
        """Replace each occurrence of the most frequent pair by one new symbol, and return its halves."""
        first_new, symbol = self.n_pairs, len(self.symbols)
        left, right, self.n_pairs = _merge(self.at, self.pairs, self.beside, pair, symbol, first_new)
        self.symbols.append(self.symbols[left] + self.symbols[right])
        self._enqueue(first_new)
        return self.symbols[left], self.symbols[right]

    def _enqueue(self, start: int) -> None:
        for pair, count in enumerate(self.counts[start : self.n_pairs].tolist(), start):
            if count >= self.floor:
                heappush(self.queue, (-count, self.firsts.item(pair), pair))


@njit(cache=True, inline="always")
def _enter(at: np.ndarray, pairs: np.ndarray, position: int, pair_id: int) -> None:
    """Add a position to the end of a pair's list."""
    here, pair = at[position], pairs[pair_id]
    here["pair"], here["later"] = pair_id, NONE
    if pair["count"] == 0:
        here["earlier"], pair["first"] = NONE, position
    else:
        here["earlier"], at[pair["last"]]["later"] = pair["last"], position
    pair["last"] = position
    pair["count"] += here["weight"]


@njit(cache=True, inline="always")
def _leave(at: np.ndarray, pairs: np.ndarray, position: int) -> None:
    """Take a position out of its pair's list."""
    here = at[position]
    pair = pairs[here["pair"]]
    if here["earlier"] == NONE:
        pair["first"] = here["later"]
    else:
        at[here["earlier"]]["later"] = here["later"]
    if here["later"] == NONE:
        pair["last"] = here["earlier"]
    else:
        at[here["later"]]["earlier"] = here["earlier"]
    pair["count"] -= here["weight"]


@njit(cache=True)
def _lay_out(
    at: np.ndarray, pairs: np.ndarray, codes: np.ndarray, symbol_of: np.ndarray, weights: np.ndarray
) -> int:
    """Link up the characters of each word, and return the number of distinct pairs."""
    ids = {NONE: 0}  # the entry tells the compiler the types
    ids.clear()
    word, before = 0, NONE
    for i in range(len(codes)):
        here = at[i]
        here["symbol"], here["weight"], here["before"] = symbol_of[codes[i]], weights[word], before
        if codes[i] == SPACE:
            here["after"], word, before = NONE, word + 1, NONE
        else:
            here["after"], before = i + 1, i
            key = int(codes[i]) * 1_114_117 + int(codes[i + 1])  # a prime above the last code point
            if key not in ids:
                ids[key] = len(ids)
            _enter(at, pairs, i, ids[key])
    return len(ids)


@njit(cache=True)
def _merge(
    at: np.ndarray, pairs: np.ndarray, beside: np.ndarray, pair: int, symbol: int, n_pairs: int
) -> tuple[int, int, int]:
    """Merge a pair everywhere, left to right. Return its two symbols, and the new number of pairs.

    `beside[s, side]` is the id of the pair that s makes on that side of the new symbol. An id that is
    older than this merge is stale.
    """
    first_new = n_pairs
    first = at[pairs[pair]["first"]]
    halves = first["symbol"], at[first["after"]]["symbol"]
    while pairs[pair]["count"] > 0:
        left = pairs[pair]["first"]
        right = at[left]["after"]
        before, after = at[left]["before"], at[right]["after"]
        _leave(at, pairs, left)
        at[left]["symbol"], at[left]["after"] = symbol, after
        if after != NONE:
            at[after]["before"] = left
        for side, neighbour, old_start, new_start in (0, before, before, before), (1, after, right, left):
            if neighbour != NONE:
                _leave(at, pairs, old_start)
                if beside[at[neighbour]["symbol"], side] < first_new:
                    beside[at[neighbour]["symbol"], side] = n_pairs
                    n_pairs += 1
                _enter(at, pairs, new_start, beside[at[neighbour]["symbol"], side])
    return halves[0], halves[1], n_pairs
