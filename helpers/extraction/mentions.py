"""Pairs of entity mentions that share a sentence."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from helpers.syntax import Tree
from helpers.text import Phrase, locate
from helpers.validation import require_at_least

NO_RELATION = "none"


class MarkedPair(NamedTuple):
    """Two mentions in raw text, in order. Their `start` and `end` count characters."""

    text: str
    first: Phrase
    second: Phrase


class Candidate(NamedTuple):
    """Two mentions in one parsed sentence. `first` comes before `second`."""

    words: list[str]
    tags: list[str]
    heads: list[int]  # counting words from 1, with 0 for the root
    labels: list[str]
    first: Phrase
    second: Phrase
    sentence: str
    document: int = 0  # which of the texts the sentence is from
    offset: int = 0  # the character at which it starts there

    @property
    def names(self) -> tuple[str, str]:
        """The two mentions, as they are written."""
        (a, b), (c, d) = self.characters
        return self.sentence[a:b], self.sentence[c:d]

    @property
    def types(self) -> tuple[str, str]:
        """The two entity types."""
        return self.first.label, self.second.label

    @property
    def between(self) -> list[str]:
        """The words between the mentions."""
        return self.words[self.first.end : self.second.start]

    @property
    def characters(self) -> list[tuple[int, int]]:
        """The (start, end) of each mention in `sentence`."""
        at = locate(self.words, self.sentence)
        return [(at[start][0], at[end - 1][1]) for start, end, _ in (self.first, self.second)]


def candidate_pairs(
    sentence: str, tree: Tree, entities: Sequence[Phrase], max_gap: int = 20
) -> list[Candidate]:
    """Every pair of the sentence's entities with at most `max_gap` words between them."""
    require_at_least(0, max_gap=max_gap)
    for entity in entities:
        if not 0 <= entity.start < entity.end <= len(tree.words):
            raise ValueError(f"{entity} is not within a sentence of {len(tree.words)} words.")
    ordered = sorted(entities)
    starts = [entity.start for entity in ordered]
    return [
        Candidate(*tree, first, second, sentence)
        for first in ordered
        for second in ordered[bisect_left(starts, first.end) : bisect_right(starts, first.end + max_gap)]
    ]


def as_candidates(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The candidates in a list. Text, or a pair that is only marked, is refused."""
    listed = list(candidates)
    if not all(isinstance(pair, Candidate) for pair in listed):
        raise TypeError("Expected candidates. english.relation_candidates and english.parse_pairs make them.")
    return listed
