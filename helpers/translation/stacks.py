"""The stack decoder. Stack k holds the best partial translations that cover k of the source words.

A hypothesis records its coverage as `gap`, the first word still to translate, and `covered`, a bit for each
word from there on. The distortion limit keeps those bits few, however long the sentence is.
"""

from typing import NamedTuple

import numpy as np

from helpers.compiling import inner_loop, njit
from helpers.ngrams.smoothing import kneser_ney
from helpers.ngrams.trie import MISSING, ROOT, Trie, advance

SCORES = [("score", "f8"), ("outlook", "f8")]  # the outlook adds an estimate for the words that remain
PLACES = [(name, "i8") for name in ("gap", "covered", "end", "context", "parent", "option")]
HYPOTHESIS = np.dtype((np.record, SCORES + PLACES))
SLACK = 3.0  # how much likelier, as a logarithm, a phrase is assumed to be at best in context than alone


class Options(NamedTuple):
    """The ways to translate a sentence's phrases. Words j to j + k have options first[j * width + k] on."""

    first: np.ndarray
    words: np.ndarray  # width columns, padded with MISSING
    score: np.ndarray  # the weighted features that do not depend on the neighbours
    estimate: np.ndarray  # that, with the language model's opinion of the phrase alone. Best first


class Search(NamedTuple):
    lm_weight: float
    distortion_weight: float
    distortion_limit: int
    beam_width: int


@inner_loop
def phrase_log_p(lm: Trie, context: int, words: np.ndarray) -> tuple[float, int]:
    """log P(words | context), and the context after them."""
    p = 1.0
    for word in words:
        if word == MISSING:
            break
        p *= kneser_ney(lm, context, word)
        context = advance(lm, context, word)
    return np.log(p), context


@njit(cache=True, nogil=True)
def log_p_alone(lm: Trie, phrases: np.ndarray) -> np.ndarray:
    """Each phrase's log probability with no context."""
    return np.array([phrase_log_p(lm, ROOT, phrases[k])[0] for k in range(len(phrases))])


@njit(cache=True, nogil=True)
def future_scores(options: Options, n: int) -> np.ndarray:
    """future[a, b] is the best estimate for source words a up to b, however they are cut into phrases."""
    width = options.words.shape[1]
    future = np.zeros((n + 1, n + 1))
    for b in range(n + 1):
        for a in range(b - 1, -1, -1):
            future[a, b] = -np.inf
            for k in range(min(width, b - a)):
                best = options.first[a * width + k]
                if best < options.first[a * width + k + 1]:
                    future[a, b] = max(future[a, b], options.estimate[best] + future[a + k + 1, b])
    return future


@njit(cache=True, nogil=True)
def decode(options: Options, n: int, lm: Trie, search: Search) -> tuple[np.ndarray, float]:
    """The options that make the best translation of n words, in the target's order, and its score."""
    future = future_scores(options, n)
    stacks = np.zeros((n + 1, search.beam_width), HYPOTHESIS)
    sizes, floors = np.zeros(n + 1, np.int64), np.full(n + 1, -np.inf)
    stacks[0, 0].context, sizes[0] = advance(lm, ROOT, lm.n_words), 1  # after the start marker
    new = np.zeros(1, HYPOTHESIS)
    for k in range(n):
        for place in np.argsort(-stacks[k, : sizes[k]]["outlook"]):
            extend(stacks, sizes, floors, k, place, new, options, future, lm, search)
    best = stacks[n, np.argmax(stacks[n, : sizes[n]]["score"])]
    score, chosen = best.score, [best.option]
    while best.parent > 0:
        best = stacks[best.parent // search.beam_width, best.parent % search.beam_width]
        chosen.append(best.option)
    return np.array(chosen[::-1]), score


@inner_loop
def extend(
    stacks: np.ndarray, sizes: np.ndarray, floors: np.ndarray, k: int, place: int, scratch: np.ndarray,
    options: Options, future: np.ndarray, lm: Trie, search: Search,
) -> None:  # fmt: skip
    """Add each phrase that may come next to one hypothesis, and offer the results to their stacks."""
    old, new = stacks[k, place], scratch[0]
    n, width, limit = len(stacks) - 1, options.words.shape[1], search.distortion_limit
    new.parent = k * search.beam_width + place
    for start in range(old.gap, min(old.end + limit + 1, n)):
        for end in range(start + 1, min(start + width, n) + 1):
            if old.covered >> (end - 1 - old.gap) & 1 or (start > old.gap and end - old.gap > limit):
                break  # already translated, or too far ahead to jump back to the gap
            stack, span = k + end - start, start * width + end - start - 1
            rest = cover(new, old, start, end, future)
            moved = old.score - search.distortion_weight * abs(start - old.end)
            for option in range(options.first[span], options.first[span + 1]):
                if moved + options.estimate[option] + SLACK * abs(search.lm_weight) + rest < floors[stack]:
                    break
                log_p, new.context = phrase_log_p(lm, old.context, options.words[option])
                if stack == n:
                    log_p += np.log(kneser_ney(lm, new.context, lm.n_words - 1))  # the end marker
                new.option, new.score = option, moved + options.score[option] + search.lm_weight * log_p
                new.outlook = new.score + rest
                if new.outlook > floors[stack]:
                    sizes[stack], floors[stack] = offer(stacks[stack], sizes[stack], new)


@inner_loop
def cover(new: np.record, old: np.record, start: int, end: int, future: np.ndarray) -> float:
    """Give `new` the old coverage and the span. Returns the estimate for the words that are left."""
    gap, covered = old.gap, old.covered | ((1 << (end - start)) - 1) << (start - old.gap)
    while covered & 1:
        gap, covered = gap + 1, covered >> 1
    new.gap, new.covered, new.end = gap, covered, end
    rest, j = 0.0, gap
    while covered:
        if covered & 1:
            rest, gap = rest + future[gap, j], j + 1
        j, covered = j + 1, covered >> 1
    return rest + future[gap, len(future) - 1]


@inner_loop
def offer(stack: np.ndarray, size: int, new: np.record) -> tuple[int, float]:
    """Put a hypothesis in a stack. Returns the stack's size, and the outlook that the next must beat."""
    place, worst = size, 0
    for k in range(size):
        old = stack[k]
        if (
            old.context == new.context
            and old.covered == new.covered
            and old.gap == new.gap
            and old.end == new.end
        ):
            place = k  # nothing that follows can tell the two apart, so only the better is kept
            break
        if old.outlook < stack[worst].outlook:
            worst = k
    if place == len(stack):
        place = worst
    if place == size or new.outlook > stack[place].outlook:
        stack[place] = new
    size = max(size, place + 1)
    if size < len(stack):
        return size, -np.inf
    floor = np.inf
    for k in range(size):
        floor = min(floor, stack[k].outlook)
    return size, floor
