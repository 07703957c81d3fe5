"""Bootstrapping: known pairs reveal patterns, and those patterns reveal more pairs.

Patterns are ranked as by Riloff and Jones (1999). Pairs combine their evidence as in Snowball (Agichtein and
Gravano, 2000).
"""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from helpers.extraction.contexts import Contexts, Pair
from helpers.validation import require_at_least


class Pattern(NamedTuple):
    """A pattern, as it stood when it was adopted."""

    text: str
    hits: int  # how many of the pairs that it finds were already known
    finds: int
    confidence: float


class Round(NamedTuple):
    """What one round of bootstrapping added."""

    patterns: list[Pattern]  # those adopted in this round
    pairs: list[Pair]  # those accepted in this round, best first


def pattern_confidence(hits: int, finds: int) -> float:
    """High for a pattern that finds many known pairs, and little else.

    >>> pattern_confidence(4, 10)
    0.8
    """
    return hits / finds * math.log2(hits) if hits else 0.0


def noisy_or(chances: Iterable[float]) -> float:
    """The chance that at least one of several independent witnesses is right.

    >>> noisy_or([0.5, 0.5])
    0.75
    """
    return 1 - math.prod(1 - chance for chance in chances)


def bootstrap(
    contexts: Contexts, seeds: Iterable[Pair], n_rounds: int = 8, n_patterns: int = 2, n_pairs: int = 200
) -> list[Round]:
    """Each round adopts the best `n_patterns` new patterns, and accepts the best `n_pairs` new pairs.

    It stops early if there is nothing left to accept. A pattern needs two known pairs to be adopted.
    """
    require_at_least(1, n_rounds=n_rounds, n_patterns=n_patterns, n_pairs=n_pairs)
    known, found_by = _checked(seeds, contexts), _by_pattern(contexts)
    trust: dict[str, float] = {}  # each adopted pattern's share of known pairs, when it was adopted
    rounds = []
    for _ in range(n_rounds):
        unused = {text for pair in known for text in contexts.get(pair, ())} - trust.keys()
        adopted = _ranked({text: found_by[text] for text in unused}, known)[:n_patterns]
        trust |= {pattern.text: pattern.hits / pattern.finds for pattern in adopted}
        new = {pair for text in trust for pair in found_by[text]} - known
        belief = {pair: noisy_or(trust.get(text, 0) for text in contexts[pair]) for pair in new}
        accepted = sorted(new, key=lambda pair: (-belief[pair], -len(contexts[pair]), pair))[:n_pairs]
        if not accepted:
            break
        known.update(accepted)
        rounds.append(Round(adopted, accepted))
    return rounds


def _ranked(found_by: Mapping[str, set[Pair]], known: set[Pair]) -> list[Pattern]:
    """The patterns that have some confidence and something new to offer, best first."""
    counts = [(text, len(pairs & known), len(pairs)) for text, pairs in found_by.items()]
    patterns = [Pattern(text, h, n, pattern_confidence(h, n)) for text, h, n in counts if 1 < h < n]
    return sorted(patterns, key=lambda pattern: (-pattern.confidence, pattern.text))


def _by_pattern(contexts: Contexts) -> dict[str, set[Pair]]:
    found_by: dict[str, set[Pair]] = {}
    for pair, patterns in contexts.items():
        for text in patterns:
            found_by.setdefault(text, set()).add(pair)
    return found_by


def _checked(seeds: Iterable[Pair], seen: Contexts) -> set[Pair]:
    if not isinstance(seen, Mapping):
        raise TypeError(f"contexts must be what pair_contexts returns, not {type(seen).__name__}.")
    listed = list(seeds)
    if any(isinstance(seed, str) or len(seed) != 2 for seed in listed):
        raise TypeError('seeds must be a list of pairs, such as [("wheat", "crop"), ("rice", "crop")].')
    known = {(x, y) for x, y in listed}
    if (n_seen := sum(seed in seen for seed in known)) < 2:
        raise ValueError(f"At least two seeds must occur in the contexts, spelt as there, but {n_seen} did.")
    return known
