"""Scores for tagged and parsed sentences."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from helpers.metrics.overlap import Overlap, accuracy, span_f1
from helpers.text.iob import Phrase, iob_to_spans
from helpers.validation import as_parallel


class Parsed(Protocol):
    """Anything with a head and a label for each word, such as a `syntax.Tree`."""

    @property
    def heads(self) -> list[int]:
        """Each word's head."""

    @property
    def labels(self) -> list[str]:
        """The label of each word's arc."""


class Attachment(NamedTuple):
    """The unlabelled and labelled attachment scores."""

    uas: float
    las: float


def tag_accuracy(gold: Iterable[Sequence[str]], predicted: Iterable[Sequence[str]]) -> float:
    """The share of the tokens that have the right tag."""
    return accuracy(
        *(list(chain.from_iterable(tags)) for tags in as_parallel(gold=gold, predicted=predicted))
    )


def entity_f1(
    gold_tags: Iterable[Sequence[str]], predicted_tags: Iterable[Sequence[str]], strict: bool = False
) -> Overlap:
    """Score whole phrases, from IOB tags. As in CoNLL, a stray I- begins one, unless `strict`.

    >>> entity_f1([["B-PER", "I-PER", "B-LOC"]], [["B-PER", "O", "B-LOC"]]).f1
    0.5
    """
    both = as_parallel(gold_tags=gold_tags, predicted_tags=predicted_tags)
    return span_f1(*([_phrases(sentences, strict)] for sentences in both))


def entity_f1_by_type(
    gold_tags: Iterable[Sequence[str]], predicted_tags: Iterable[Sequence[str]], strict: bool = False
) -> dict[str, Overlap]:
    """`entity_f1` for each label that either side uses, in alphabetical order."""
    both = as_parallel(gold_tags=gold_tags, predicted_tags=predicted_tags)
    gold, predicted = (_phrases(sentences, strict) for sentences in both)
    return {
        label: span_f1(*([[p for p in phrases if p.label == label]] for phrases in (gold, predicted)))
        for label in sorted({phrase.label for phrase in gold + predicted})
    }


def _phrases(sentences: list[Sequence[str]], strict: bool) -> list[Phrase]:
    """The phrases of all the sentences, read as one text with an O after each."""
    tags: list[str] = []
    for sentence in sentences:
        tags.extend(sentence)
        tags.append("O")
    return iob_to_spans(tags, strict)


def attachment_scores(gold: Sequence[Parsed], predicted: Sequence[Parsed]) -> Attachment:
    """The share of words with the right head (UAS), and with the right label too (LAS).

    As in the CoNLL 2018 shared task, punctuation counts, and a subtype such as :poss does not.
    """

    def arcs(trees: Sequence[Parsed]) -> list[tuple[int, str]]:
        return [
            (h, label.partition(":")[0]) for t in trees for h, label in zip(t.heads, t.labels, strict=True)
        ]

    if not all(hasattr(tree, "heads") for tree in chain(gold, predicted)):
        raise TypeError("gold and predicted must be lists of trees, each with .heads and .labels.")
    heads = as_parallel(gold=(tree.heads for tree in gold), predicted=(tree.heads for tree in predicted))
    return Attachment(tag_accuracy(*heads), accuracy(arcs(gold), arcs(predicted)))
