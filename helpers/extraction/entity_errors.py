"""A tagger's mistakes, sorted by kind."""

from typing import NamedTuple

from helpers.syntax.tagging import Sentences
from helpers.text.iob import Phrase, iob_to_spans
from helpers.validation import as_parallel


class EntityError(NamedTuple):
    kind: str
    sentence: int
    gold: Phrase | None
    predicted: Phrase | None


def shared_tokens(a: Phrase, b: Phrase) -> int:
    """How many tokens are in both phrases."""
    return max(0, min(a.end, b.end) - max(a.start, b.start))


def error_kind(gold: Phrase | None, predicted: Phrase | None) -> str:
    """What is wrong, given two different phrases that overlap, or one that overlaps nothing."""
    if gold is None or predicted is None:
        return "missed" if gold else "spurious"
    if (gold.start, gold.end) == (predicted.start, predicted.end):
        return "wrong type"
    return "wrong boundary" if gold.label == predicted.label else "wrong type and boundary"


def entity_errors(gold_tags: Sentences, predicted_tags: Sentences) -> list[EntityError]:
    """Each gold name not found, with the prediction that overlaps it most; and each that overlaps no name."""
    errors = []
    for number, both in enumerate(zip(*as_parallel(gold_tags=gold_tags, predicted_tags=predicted_tags))):
        gold, predicted = map(iob_to_spans, both)
        pairs: list[tuple[Phrase | None, Phrase | None]] = []
        for name in gold:
            overlapping = {p: n for p in predicted if (n := shared_tokens(name, p))}
            if name not in overlapping:
                pairs.append((name, max(overlapping, key=overlapping.__getitem__, default=None)))
        pairs += [(None, p) for p in predicted if not any(shared_tokens(name, p) for name in gold)]
        errors += [EntityError(error_kind(*pair), number, *pair) for pair in pairs]
    return errors
