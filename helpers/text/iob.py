"""Phrases as tags on tokens: B- begins a phrase, I- is inside one, and O is outside any."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from helpers.validation import require_tokens


class Phrase(NamedTuple):
    """Tokens `start` up to, but not including, `end`."""

    start: int
    end: int
    label: str


def iob_to_spans(tags: Sequence[str], strict: bool = False) -> list[Phrase]:
    """The phrases that the tags mark. An I- that continues nothing begins a phrase, unless `strict`.

    >>> iob_to_spans(["B-NP", "I-NP", "O"])
    [Phrase(start=0, end=2, label='NP')]
    """
    require_tokens(tags, "tags")
    phrases, start, label = [], 0, ""
    for i, tag in enumerate(chain(tags, ["O"])):
        if label:
            if tag == "I-" + label:
                continue
            phrases.append(Phrase(start, i, label))
            label = ""
        if tag != "O":
            if tag[:2] not in ("B-", "I-") or len(tag) == 2:
                raise ValueError(f"{tag!r} is not an IOB tag: expected O, or B- or I- and a label.")
            start, label = i, "" if strict and tag[0] == "I" else tag[2:]
    return phrases


def spans_to_iob(phrases: Iterable[tuple[int, int, str]], length: int) -> list[str]:
    """The tags of a sentence of `length` tokens that has these phrases."""
    tags = ["O"] * length
    for start, end, label in phrases:
        if not 0 <= start < end <= length or set(tags[start:end]) != {"O"}:
            raise ValueError(
                f"The phrase {start, end, label} is empty, outside the sentence, or overlaps another."
            )
        tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
    return tags


def spans_to_io(phrases: Iterable[tuple[int, int, str]], length: int) -> list[str]:
    """The same without B-. `iob_to_spans` reads these too, but joins neighbours that have the same label.

    >>> spans_to_io([(0, 1, "PER"), (1, 2, "PER")], 3)
    ['I-PER', 'I-PER', 'O']
    """
    return [tag if tag == "O" else f"I-{tag[2:]}" for tag in spans_to_iob(phrases, length)]


def repair_iob(tags: Sequence[str]) -> list[str]:
    """Valid IOB tags: an I- that continues nothing becomes a B-."""
    return spans_to_iob(iob_to_spans(tags), len(tags))
