"""A tagger's mistakes, sorted by kind."""

from collections import Counter
from typing import NamedTuple

from helpers.syntax.tagging import Sentences
from helpers.text.iob import Phrase, iob_to_spans
from helpers.validation import as_parallel


class EntityError(NamedTuple):
    """One mistake, in the sentence of that number."""

    kind: str
    sentence: int
    gold: Phrase | None
    predicted: Phrase | None


def overlaps(phrases: list[Phrase], others: list[Phrase]) -> dict[Phrase, Counter[Phrase]]:
    """For each phrase, how many tokens it shares with each of the others that it touches."""
    other_at = {i: other for other in others for i in range(other.start, other.end)}
    return {p: Counter(other_at[i] for i in range(p.start, p.end) if i in other_at) for p in phrases}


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
        for name, shared in overlaps(gold, predicted).items():
            if name not in shared:
                pairs.append((name, max(shared, key=shared.__getitem__, default=None)))
        pairs += [(None, p) for p, shared in overlaps(predicted, gold).items() if not shared]
        errors += [EntityError(error_kind(*pair), number, *pair) for pair in pairs]
    return errors
