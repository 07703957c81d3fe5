"""Dependency trees. `heads[i]` is the head of word i, counting words from 1, with 0 for the root."""

from collections.abc import Sequence
from numbers import Integral
from typing import NamedTuple


class Tree(NamedTuple):
    words: list[str]
    tags: list[str]
    heads: list[int]
    labels: list[str]


def dependents(heads: Sequence[int]) -> list[list[int]]:
    """The dependents of the root, then of each word, in order and counting from 1."""
    found: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads, start=1):
        found[head].append(word)
    return found


def is_tree(heads: Sequence[int]) -> bool:
    """Whether there is one root, and every word can be reached from it."""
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

    def is_under(word: int, ancestor: int) -> bool:
        while word not in (0, ancestor):
            word = head[word]
        return word == ancestor

    def crosses(word: int) -> bool:
        left, right = sorted((word, head[word]))
        return not all(is_under(between, head[word]) for between in range(left + 1, right))

    while crossing := [word for word in range(1, len(head)) if crosses(word)]:
        shortest = min(crossing, key=lambda word: abs(word - head[word]))
        head[shortest] = head[head[shortest]]
    return head[1:]
