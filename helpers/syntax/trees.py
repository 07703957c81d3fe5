"""Dependency trees. `heads[i]` is the head of word i, counting words from 1, with 0 for the root."""

from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple

LONGEST_TREE = 1000  # words, to learn from or to step through: the work grows as their square


class Tree(NamedTuple):
    """A parsed sentence. Each list has an entry for each word, and a label names the arc from its head."""

    words: list[str]
    tags: list[str]
    heads: list[int]
    labels: list[str]


def dependents(heads: Sequence[int]) -> list[list[int]]:
    """The dependents of the root, then of each word, in order and counting from 1.

    >>> dependents([2, 0, 2])
    [[2], [], [1, 3], []]
    """
    found: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads, start=1):
        found[head].append(word)
    return found


def is_tree(heads: Sequence[int]) -> bool:
    """Whether there is one root, and every word can be reached from it.

    >>> is_tree([2, 0, 2]), is_tree([2, 1, 0])
    (True, False)
    """
    if not all(isinstance(head, Integral) and 0 <= head <= len(heads) for head in heads):
        return False
    below = dependents(heads)
    reached = list(below[0])
    for word in reached:
        reached += below[word]
    return len(below[0]) == 1 and len(reached) == len(heads)


def projectivised(heads: Sequence[int]) -> list[int]:
    """The tree with no crossing arcs: a word whose arc passes over a stranger moves up to its grandparent."""
    head = [0, *heads]
    while crossing := _crossing(head):
        shortest = min(crossing, key=lambda word: abs(word - head[word]))
        head[shortest] = head[head[shortest]]
    return head[1:]


def _crossing(head: list[int]) -> list[int]:
    """The words whose arc passes over a word that is not under their head. Sets of words are bits."""
    below, top_down = dependents(head[1:]), [0]
    for word in top_down:
        top_down += below[word]
    under = [1 << word for word in range(len(head))]
    for word in reversed(top_down):
        under[head[word]] |= under[word]
    spanned = [abs((1 << word) - (1 << h)) for word, h in enumerate(head)]  # from one end up to the other
    return [word for word, h in enumerate(head) if spanned[word] & ~under[h]]
