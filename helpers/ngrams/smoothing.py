"""Three estimates of P(word | context). A context is a node of the trie.

Interpolated Kneser-Ney follows Chen and Goodman (1999), "An empirical study of smoothing techniques for
language modeling", with one discount for each order. Their version with three is left out.
"""

import numpy as np

from helpers.compiling import inner_loop, njit
from helpers.ngrams.trie import MISSING, ROOT, Trie, advance, count, n_followers, with_counts

USUAL_DISCOUNT = 0.75


@inner_loop
def add_k(trie: Trie, context: int, word: int, k: float) -> float:
    """Pretend that every word followed the context k more times. With k = 0, maximum likelihood."""
    seen = trie.complete[context]
    c, total = (count(trie, context, word), trie.total[context]) if seen else (0, 0)
    return (c + k) / (total + k * trie.n_words) if c + k > 0 else 0.0


@inner_loop
def kneser_ney(trie: Trie, context: int, word: int) -> float:
    """Take d from each count, and share what that frees according to the next shorter context."""
    p, share = 0.0, 1.0
    while context != MISSING:
        total, d = trie.total[context], trie.discount[trie.order[context]]
        if total > 0:
            p += share * max(count(trie, context, word) - d, 0) / total
            share *= d * n_followers(trie, context) / total
        context = trie.shorter[context]
    return p + share / trie.n_words  # the last of it is shared equally


def for_kneser_ney(trie: Trie, discount: float | None) -> Trie:
    """Give each shorter n-gram its continuation count: how many different words have come before it."""
    continuations = np.bincount(trie.shorter[trie.order > 1], minlength=len(trie.c))
    counts = np.where(continuations > 0, continuations, trie.c)  # nothing comes before the start marker
    discounts = [discount or estimate_discount(counts[trie.order == k]) for k in range(1, trie.n + 1)]
    return with_counts(trie, counts)._replace(discount=np.array(discounts, float))


def estimate_discount(counts: np.ndarray) -> float:
    """Ney's estimate, from how many n-grams were seen once and twice."""
    n1, n2 = np.sum(counts == 1), np.sum(counts == 2)
    return float(n1 / (n1 + 2 * n2)) if n1 and n2 else USUAL_DISCOUNT


@njit(cache=True)
def probabilities(trie: Trie, contexts: np.ndarray, words: np.ndarray, k: float) -> np.ndarray:
    """P(word | context) for each pair: by add-k, or by Kneser-Ney if k is negative."""
    p = np.empty(len(words))
    for i in range(len(words)):
        p[i] = kneser_ney(trie, contexts[i], words[i]) if k < 0 else add_k(trie, contexts[i], words[i], k)
    return p


@njit(cache=True)
def contexts_after(trie: Trie, words: np.ndarray) -> np.ndarray:
    """The context before any word, and then after each."""
    contexts = np.full(len(words) + 1, ROOT)
    for i in range(len(words)):
        contexts[i + 1] = advance(trie, contexts[i], words[i])
    return contexts
