"""The counts of a language model, as a tree in flat arrays, which compiled code can walk.

Each n-gram is a node, and its children are the n-grams that add one word to it. Node 0 is the empty context.
"""

from typing import NamedTuple

import numpy as np

from helpers.compiling import inner_loop
from helpers.ngrams.counting import extended

ROOT, MISSING = 0, -1


class Trie(NamedTuple):
    """Each array but `discount` has an entry for each node."""

    word: np.ndarray  # the n-gram's last word
    order: np.ndarray  # its length
    shorter: np.ndarray  # the node without its first word
    children: np.ndarray  # a node's children are children[node] up to children[node + 1]
    complete: np.ndarray  # whether, as a context, it is all that the model looks at
    c: np.ndarray  # its count
    total: np.ndarray  # the sum of its children's counts
    discount: np.ndarray  # for each order of context
    n_words: int  # that can be predicted. The start marker is number n_words
    n: int


def build_trie(words: np.ndarray, starts: np.ndarray, n_words: int, n: int) -> Trie:
    """Count the n-grams of every order up to n. Each sentence begins with the start marker."""
    base = n_words + 1
    # Every word is a unigram node, seen or not, so that word w is node w + 1.
    keys, shorter = [np.arange(base)], [np.zeros(base, np.int64)]
    counts = [np.bincount(words, minlength=base)]
    counts[0][n_words] = 0  # the start marker is never predicted
    from_start = [keys[0] == n_words]
    node_at, first = words + 1, 1
    for _ in range(2, n + 1):
        ends, found = extended(node_at, words, starts, base)
        distinct, index, count = np.unique(found, return_inverse=True, return_counts=True)
        suffix = np.empty(len(distinct), np.int64)
        suffix[index] = node_at[ends]
        from_start.append(from_start[-1][distinct // base - first])
        first += len(keys[-1])
        node_at = np.full(len(words), MISSING)
        node_at[ends] = first + index
        keys, shorter, counts = [*keys, distinct], [*shorter, suffix], [*counts, count]

    def column(of_root: int, parts: list[np.ndarray]) -> np.ndarray:
        return np.concatenate([[of_root], *parts]).astype(np.int32)

    parent, word = np.divmod(np.concatenate(keys), base)
    order = np.repeat(np.arange(n + 1, dtype=np.int32), [1, *map(len, keys)])
    children = column(1, [1 + np.cumsum(np.bincount(parent, minlength=len(order)))])
    complete = (order >= n - 1) | (column(0, from_start) == 1)
    last_word, without_first, uncounted = column(MISSING, [word]), column(MISSING, shorter), np.zeros(0)
    trie = Trie(
        last_word, order, without_first, children, complete, uncounted, uncounted, np.zeros(n), n_words, n
    )
    return with_counts(trie, column(0, counts))


def with_counts(trie: Trie, counts: np.ndarray) -> Trie:
    """The same n-grams with other counts."""
    running = np.concatenate([[0], np.cumsum(counts)])
    return trie._replace(c=counts.astype(np.int32), total=np.diff(running[trie.children]))


def is_sound(trie: Trie) -> bool:
    """Whether every walk stays inside the arrays, and ends. Compiled code does not check, so `load` does."""
    size = len(trie.word)
    by_node = trie.word, trie.order, trie.shorter, trie.children[1:], trie.complete, trie.c, trie.total
    if {array.shape for array in by_node} != {(size,)} or size < trie.n_words + 2:
        return False
    shorter, order = trie.shorter[1:], trie.order[1:]
    return bool(
        trie.discount.shape == (trie.n,)
        and (trie.shorter[ROOT], trie.order[ROOT]) == (MISSING, 0)
        and np.all((shorter >= 0) & (shorter < size))
        and np.all((trie.order[shorter] == order - 1) & (order <= trie.n))
        and np.array_equal(np.repeat(trie.order, np.diff(trie.children).clip(0, size)), order - 1)
        and np.all(np.diff(trie.children) >= 0)
        and tuple(trie.children[:2]) == (1, trie.n_words + 2)
    )


@inner_loop
def child(trie: Trie, context: int, word: int) -> int:
    """The node for the context followed by the word, by binary search, or MISSING."""
    if context == ROOT:
        return word + 1
    low, end = trie.children[context], trie.children[context + 1]
    high = end
    while low < high:
        middle = (low + high) // 2
        if trie.word[middle] < word:
            low = middle + 1
        else:
            high = middle
    return low if low < end and trie.word[low] == word else MISSING


@inner_loop
def count(trie: Trie, context: int, word: int) -> int:
    """c(context, word)"""
    node = child(trie, context, word)
    return 0 if node == MISSING else trie.c[node]


@inner_loop
def n_followers(trie: Trie, context: int) -> int:
    """How many different words have followed the context."""
    if context == ROOT:
        return trie.n_words - (trie.c[1] == 0)  # all of them, except perhaps UNK
    return trie.children[context + 1] - trie.children[context]


@inner_loop
def advance(trie: Trie, context: int, word: int) -> int:
    """The context after one more word: the longest end of the history that training saw."""
    if trie.n == 1:
        return ROOT
    if trie.order[context] == trie.n - 1:
        context = trie.shorter[context]
    node = child(trie, context, word)
    while node == MISSING:
        context = trie.shorter[context]
        node = child(trie, context, word)
    return node
