"""Put chosen sentences in order. An order is a list of their positions: [2, 0, 1] starts with the third."""

import math
from bisect import bisect, insort
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from helpers.syntax import Tree
from helpers.validation import as_sentences, require_at_most, require_same_length

MAX_SENTENCES = 100  # a chain from every start takes cubic time
TRANSITIONS = {"continue": 3, "retain": 2, "shift": 1, "break": 0}  # how smoothly each one reads
ROLES = {"nsubj": 0, "obj": 1, "iobj": 1}


def order_by_date(dates: Sequence[Any], positions: Sequence[int]) -> list[int]:
    """Older documents first, and each document's sentences as they came. Dates are anything that sorts.

    >>> order_by_date(["1987-03-02", "1987-03-01", "1987-03-01"], [0, 5, 2])
    [2, 1, 0]
    """
    require_same_length(dates=dates, positions=positions)
    return sorted(range(len(dates)), key=lambda i: (dates[i], positions[i]))


def order_by_similarity(vectors: Any, first: int | None = None) -> list[int]:
    """Follow each sentence with the one most like it. `vectors` has a row for each, dense or sparse."""
    from sklearn.metrics.pairwise import cosine_similarity

    n = vectors.shape[0] if hasattr(vectors, "shape") else len(vectors)
    require_at_most(MAX_SENTENCES, sentences=n)
    if n and np.ndim(vectors) != 2:
        raise ValueError("vectors needs a row of numbers for each sentence, as sentence_vectors gives.")
    cosines = cosine_similarity(vectors).round(9) if n and np.shape(vectors)[1] else np.zeros((n, n))
    return best_chain(n, lambda order, i: cosines[order[-1], i], first)


def order_by_entities(entities: Sequence[Sequence[str]], first: int | None = None) -> list[int]:
    """Keep to one entity for as long as possible. Each sentence's entities come most prominent first."""
    entities = as_sentences(entities, "entities")
    require_at_most(MAX_SENTENCES, sentences=len(entities))

    def smoothness(order: list[int], i: int) -> float:
        before = centre(entities[order[-2]], entities[order[-1]]) if len(order) > 1 else None
        return TRANSITIONS[transition(before, entities[order[-1]], entities[i])]

    return best_chain(len(entities), smoothness, first)


def best_chain(n: int, fit: Callable[[list[int], int], float], first: int | None = None) -> list[int]:
    """From each start, keep adding the sentence that fits best. Ties go to the one listed earlier."""
    if first is not None and first not in range(n):
        raise ValueError(f"first must be the position of one of the {n} sentences, not {first!r}.")

    def chain(start: int) -> tuple[float, list[int]]:
        total, order, left = 0.0, [start], [i for i in range(n) if i != start]
        while left:
            best = max(left, key=lambda i: fit(order, i))
            total += fit(order, best)
            order.append(best)
            left.remove(best)
        return round(total, 6), order

    starts = range(n) if first is None else [first]
    return max(map(chain, starts), key=lambda scored: scored[0], default=(0.0, []))[1]


def centre(previous: Sequence[str], current: Sequence[str]) -> str | None:
    """The most prominent entity of the previous sentence that this one mentions too."""
    return next((entity for entity in previous if entity in current), None)


def transition(centre_before: str | None, previous: Sequence[str], current: Sequence[str]) -> str:
    """How attention moves between two sentences. `centre_before` is the centre of the previous one."""
    now = centre(previous, current)
    if now is None:
        return "break"
    if centre_before not in (None, now):
        return "shift"
    return "continue" if now == current[0] else "retain"


def transitions(entities: Sequence[Sequence[str]]) -> list[str]:
    """The transition into each sentence after the first."""
    entities = as_sentences(entities, "entities")
    centres = [None, *(centre(a, b) for a, b in pairwise(entities))]
    return [transition(before, a, b) for before, (a, b) in zip(centres, pairwise(entities))]


def ranked_entities(tree: Tree) -> list[str]:
    """A sentence's nouns: subjects, then objects, then the rest. One noun is taken for one thing."""
    nouns = [i for i, tag in enumerate(tree.tags) if tag in ("NOUN", "PROPN")]
    nouns.sort(key=lambda i: ROLES.get(tree.labels[i].partition(":")[0], 2))
    return list(dict.fromkeys(tree.words[i].lower() for i in nouns))


def kendall_tau(order: Sequence[int]) -> float:
    """1 if the true positions are in order, -1 if they are reversed, and 0 on average if they are shuffled.

    >>> kendall_tau([0, 2, 1, 3, 4])
    0.8
    """
    if len(order) < 2 or len(set(order)) < len(order):
        raise ValueError("An order needs at least two positions, all different.")
    earlier: list[int] = []  # kept sorted
    n_swapped = 0
    for position in order:
        n_swapped += len(earlier) - bisect(earlier, position)
        insort(earlier, position)
    return 1 - 2 * n_swapped / math.comb(len(order), 2)
