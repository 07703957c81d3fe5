"""The alignment error rate of Och and Ney (2003). Unlike the other scores, lower is better."""

from collections.abc import Iterable

from helpers.validation import require_same_length

type Alignments = Iterable[Iterable[tuple[int, int]]]


def alignment_error_rate(
    predicted: Alignments, sure: Alignments, possible: Alignments | None = None
) -> float:
    """1 - (|A & S| + |A & P|) / (|A| + |S|), over a corpus. Each sure link counts as possible too.

    >>> alignment_error_rate([{(0, 0), (1, 2)}], [{(0, 0), (1, 1)}], [{(1, 2)}])
    0.25
    """
    a, s = _as_sets(predicted, "predicted"), _as_sets(sure, "sure")
    p = s if possible is None else _as_sets(possible, "possible")
    require_same_length(predicted=a, sure=s, possible=p)
    if not s:
        raise ValueError("There is nothing to score: sure is empty.")
    right = sum(len(A & S) + len(A & (S | P)) for A, S, P in zip(a, s, p))
    total = sum(map(len, a + s))
    return 1 - right / total if total else 0.0


def _as_sets(alignments: Alignments, name: str) -> list[set[tuple[int, int]]]:
    try:
        return [{(j, i) for j, i in links} for links in alignments]
    except (TypeError, ValueError):
        raise TypeError(
            f"{name} must hold a set of links for each pair, such as [{{(0, 0), (1, 2)}}]."
        ) from None
