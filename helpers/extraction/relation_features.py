"""What a classifier is told about a pair of mentions: words, entity types and the dependency path."""

from collections.abc import Sequence
from itertools import pairwise

from helpers.extraction.mentions import Candidate
from helpers.text import Phrase


def head_word(heads: Sequence[int], mention: Phrase) -> int:
    """The position, from 0, of the mention's last word whose head is outside it."""
    if mention.end > len(heads):
        raise ValueError(
            "This pair has no dependency tree. Parse its sentence, or leave out the path features."
        )
    inside = range(mention.start, mention.end)
    return next((i for i in reversed(inside) if heads[i] - 1 not in inside), inside[-1])


def ancestors(heads: Sequence[int], word: int) -> list[int]:
    """The positions, from 0, of a word, its head, its head's head, and so on up to the root."""
    chain = [word]
    while heads[chain[-1]] != 0:
        chain.append(heads[chain[-1]] - 1)
        if len(chain) > len(heads):
            raise ValueError("These heads go round in a circle, so they are not a tree.")
    return chain


def route(pair: Candidate) -> tuple[list[int], int, list[int]]:
    """The words on the way up from the first mention, the word at the top, and those on the way down."""
    up = ancestors(pair.heads, head_word(pair.heads, pair.first))
    down = ancestors(pair.heads, head_word(pair.heads, pair.second))
    top = next((word for word in up if word in down), None)
    if top is None:
        raise ValueError("These heads have more than one root, so they are not a tree.")
    return up[: up.index(top)], top, down[: down.index(top)][::-1]


def dependency_path(pair: Candidate) -> list[str]:
    """The arcs and words between the mentions in the tree, such as ["↑nsubj", "bought", "↓obj"]."""
    up, top, down = route(pair)
    path = []
    for i in up:
        path += [pair.words[i].lower(), f"↑{pair.labels[i]}"]
    path.append(pair.words[top].lower())
    for i in down:
        path += [f"↓{pair.labels[i]}", pair.words[i].lower()]
    return path[1:-1]


def word_features(pair: Candidate) -> list[str]:
    """The mentions' last words, and the words between them and on either side."""
    words = ["<s>", *(word.lower() for word in pair.words), "</s>"]
    between = [word.lower() for word in pair.between]
    return [
        f"e1={words[pair.first.end]}",
        f"e2={words[pair.second.end]}",
        f"before={words[pair.first.start]}",
        f"after={words[pair.second.end + 1]}",
        f"gap={min(len(between), 8)}",
        f"all between={' '.join(between)}",
        *(f"between={word}" for word in between),
        *(f"stem={word[:5]}" for word in between),
        *(f"bigram={a} {b}" for a, b in pairwise(["e1", *between, "e2"])),
    ]


def type_features(pair: Candidate) -> list[str]:
    """The entity types, alone and together."""
    first, second = pair.types
    return [f"type1={first}", f"type2={second}", f"types={first} {second}"]


def path_features(pair: Candidate) -> list[str]:
    """The dependency path: whole, without its words, and in pieces, which recur more often."""
    path = dependency_path(pair)
    # A preposition hangs from its noun, so it is beside the path and not on it.
    second = head_word(pair.heads, pair.second) + 1
    arcs = zip(pair.words, pair.heads, pair.labels)
    case = " ".join(word.lower() for word, head, label in arcs if head == second and label == "case")
    return [
        f"path={' '.join(path)}",
        f"arcs={' '.join(path[::2])} {case}",
        f"path ends={' '.join(path[-2:])} {case}",
        *(f"on path={step}" for step in path),
        *(f"steps={a} {b}" for a, b in pairwise(path)),
    ]


FEATURE_GROUPS = {"words": word_features, "types": type_features, "path": path_features}
