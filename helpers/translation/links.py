"""Alignments as sets of links, and how to merge the two that one-way models give."""

from collections.abc import Iterable

from helpers.validation import require_choice

type Links = set[tuple[int, int]]  # (source position, target position)

METHODS = ["intersection", "union", "grow-diag-final-and"]
NEIGHBOURS = [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def symmetrise(
    forward: Iterable[tuple[int, int]],
    backward: Iterable[tuple[int, int]],
    method: str = "grow-diag-final-and",
) -> Links:
    """Merge two alignments of one sentence pair. Both give their links as (source, target).

    >>> sorted(symmetrise({(0, 0), (1, 1)}, {(0, 0), (0, 3)}))
    [(0, 0), (1, 1)]
    """
    require_choice(METHODS, method=method)
    one, other = set(forward), set(backward)
    if method == "grow-diag-final-and":
        return grow_diag_final_and(one, other)
    return one & other if method == "intersection" else one | other


def grow_diag_final_and(forward: Links, backward: Links) -> Links:
    """Start from the links that both propose, and add those of either that reach a word with no link yet."""
    links, proposed = forward & backward, forward | backward
    sources, targets = {j for j, _ in links}, {i for _, i in links}

    def add(j: int, i: int) -> None:
        links.add((j, i))
        sources.add(j)
        targets.add(i)

    size = 0
    while size < len(links):  # grow, diagonally too
        size = len(links)
        for j, i in sorted(proposed - links):
            touches = any((j + dj, i + di) in links for dj, di in NEIGHBOURS)
            if touches and (j not in sources or i not in targets):
                add(j, i)
    for j, i in sorted(forward) + sorted(backward):  # finally, links whose words are both still free
        if j not in sources and i not in targets:
            add(j, i)
    return links
