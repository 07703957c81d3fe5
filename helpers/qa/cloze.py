"""Questions for free: take a phrase out of a sentence, and ask for it."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from helpers.progress import progress
from helpers.qa.clues import Annotator, Word
from helpers.qa.limits import require_passage
from helpers.text import Phrase, iob_to_spans
from helpers.validation import require_at_least, require_tokens

ASKING = {
    "PER": "Who",
    "ORG": "Which organisation",
    "LOC": "Where",
    "DATE": "When",
    "TIME": "When",
    "DURATION": "How long",
    "MONEY": "How much",
    "PERCENT": "What percentage",
    "CARDINAL": "How many",
    "MEASURE": "How far",
}
REACH = 8  # words on each side of the gap that a question may use
KEEP = 0.65  # people do not copy a sentence, so each word is kept with only this probability


class Cloze(NamedTuple):
    """A made-up question, whose one answer begins at `context[starts[0]]`."""

    question: str
    context: str
    answers: list[str]
    starts: list[int]


def cloze_questions(
    passages: Iterable[str], annotate: Annotator, per_passage: int = 10, random_state: int | None = 0
) -> list[Cloze]:
    """Up to `per_passage` questions on each passage, whose answers are its entities and noun phrases."""
    require_tokens(passages, "passages")
    require_at_least(1, per_passage=per_passage)
    rng, found = Random(random_state), []
    for passage in progress(passages, "Making questions"):
        require_passage(passage)
        gaps = [(words, gap) for words in annotate(passage) if len(words) > 5 for gap in _gaps(words)]
        for words, gap in rng.sample(gaps, min(per_passage, len(gaps))):
            start, end = words[gap.start].start, words[gap.end - 1].end
            found.append(Cloze(ask_for(words, gap, rng), passage, [passage[start:end]], [start]))
    return found


def ask_for(words: Sequence[Word], gap: Phrase, rng: Random) -> str:
    """A question word that suits the gap, and then some of the words around it."""
    around = [*words[max(gap.start - REACH, 0) : gap.start], *words[gap.end : gap.end + REACH]]
    kept = [word.text for word in around if word.tag != "PUNCT" and rng.random() < KEEP]
    return " ".join([ASKING.get(gap.label, "What is"), *kept]) + "?"


def _gaps(words: Sequence[Word]) -> list[Phrase]:
    """The entities, and the noun phrases that have a noun and no entity."""
    return iob_to_spans([word.entity for word in words]) + [
        phrase
        for phrase in iob_to_spans([word.chunk for word in words])
        if phrase.label == "NP"
        and words[phrase.end - 1].tag == "NOUN"
        and all(word.entity == "O" for word in words[phrase.start : phrase.end])
    ]
