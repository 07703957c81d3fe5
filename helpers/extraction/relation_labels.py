"""Labels for a known set of relations, the facts that they stand for, and their scores.

As in SemEval, "acquires(e1,e2)" says that the first mention acquires the second, and "acquires(e2,e1)" the
reverse. A label with no direction is read from first to second.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from helpers.extraction.mentions import NO_RELATION, Candidate, as_candidates
from helpers.metrics import Overlap, precision_recall_f1
from helpers.validation import require_same_length, require_tokens

FORWARDS, BACKWARDS = "(e1,e2)", "(e2,e1)"


class Fact(NamedTuple):
    """A relation between two names, and where it was stated."""

    subject: str
    relation: str
    object: str
    sentence: str
    source: str  # the name of the document


def relation_of(label: str) -> str:
    """A label without its direction.

    >>> relation_of("unit_of(e2,e1)")
    'unit_of'
    """
    return label.removesuffix(FORWARDS).removesuffix(BACKWARDS)


def stated_facts(
    candidates: Sequence[Candidate], labels: Sequence[str], sources: Sequence[str] | None = None
) -> list[Fact]:
    """A fact for each pair that has a relation. The documents are numbered, unless `sources` names them."""
    require_tokens(labels, "labels")
    require_tokens(sources, "sources")
    candidates = as_candidates(candidates)
    require_same_length(candidates=candidates, labels=labels)
    if sources is not None and any(pair.document >= len(sources) for pair in candidates):
        raise ValueError(f"sources must name every document, but has only {len(sources)} names.")
    facts = []
    for pair, label in zip(candidates, labels):
        if label != NO_RELATION:
            x, y = pair.names[::-1] if label.endswith(BACKWARDS) else pair.names
            source = str(pair.document) if sources is None else sources[pair.document]
            facts.append(Fact(x, relation_of(label), y, pair.sentence, source))
    return facts


def relation_scores(gold: Sequence[str], predicted: Sequence[str]) -> dict[str, Overlap]:
    """Precision, recall and F1 for each relation in `gold`. The direction must be right too."""
    require_tokens(gold, "gold")
    require_tokens(predicted, "predicted")
    require_same_length(gold=gold, predicted=predicted)
    right = Counter(relation_of(g) for g, p in zip(gold, predicted) if g == p)
    claimed = Counter(map(relation_of, predicted))
    true = Counter(map(relation_of, gold))
    return {
        relation: precision_recall_f1(right[relation], claimed[relation], true[relation])
        for relation in sorted(true.keys() - {NO_RELATION})
    }


def macro_average(scores: dict[str, Overlap]) -> Overlap:
    """The mean of each score over the relations. Its F1 is SemEval-2010's official measure."""
    return Overlap(*map(fmean, zip(*scores.values()))) if scores else Overlap(0.0, 0.0, 0.0)
