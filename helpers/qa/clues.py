"""What the trained readers see: the sentences that best match a question, and clues about each word."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from helpers.progress import progress
from helpers.qa.headwords import ASKING
from helpers.qa.limits import require_passage, require_question
from helpers.qa.spans import Labelled
from helpers.text import porter_stem, tokenise
from helpers.validation import require_at_least


class Word(NamedTuple):
    """A word of a passage, with its characters, its UD tag, and its IOB tags as chunk and as entity."""

    text: str
    start: int
    end: int
    tag: str
    chunk: str
    entity: str


type Annotator = Callable[[str], Sequence[Sequence[Word]]]  # a passage -> its sentences

CONTENT_TAGS = {"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"}
TIME_NOUNS = {"year", "century", "decade", "date", "month", "day", "time", "period"}
AMOUNT_NOUNS = {"percentage", "percent", "proportion", "number", "amount", "share", "fraction", "age"}
PLACE_NOUNS = {"country", "city", "town", "state", "region", "place", "area", "continent", "nation", "river"}
CLUES = (
    "match",  # the word's weight, if the question has its stem
    "exact",  # the question has this very word
    "bigram",  # the question has this word beside the same neighbour
    "focus",  # it is what the question asks for, as "river" is in "Which river ...?"
    "before the gap",  # it comes just before the question word
    "last",  # it ends the question
    "rarity",
    "capital",
    "digit",
    "year",
    "sentence match",  # the weight that its sentence matches, as a share of the best sentence's
    "sentence coverage",  # the share of the question's words that its sentence has
    "sentence rank",
)

stem = lru_cache(2**16)(porter_stem)


class Evidence(NamedTuple):
    """The best sentences for a question, one after another."""

    words: list[Word]
    sentences: list[range]
    clues: np.ndarray  # a row for each word, and a column for each of CLUES
    question: list[str]
    kind: str

    def clue(self, name: str) -> np.ndarray:
        """One clue's value at each word."""
        return self.clues[:, CLUES.index(name)]

    def covering(self, start: int, end: int) -> tuple[int, int] | None:
        """The first and last word of some characters, if they are among these sentences."""
        inside = [i for i, word in enumerate(self.words) if word.start < end and start < word.end]
        return (inside[0], inside[-1]) if inside else None


def gather_evidence(question: str, sentences: Sequence[Sequence[Word]], n_sentences: int) -> Evidence:
    """Keep the sentences that share the most weight with the question, and find each word's clues."""
    require_question(question)
    require_at_least(1, n_sentences=n_sentences)
    asked = [token.lower() for token in tokenise(question) if token[0].isalnum()]
    weight, wanted = word_weights(sentences if asked else []), set(map(stem, asked))
    shared = [sorted(wanted & {stem(word.text) for word in words}) for words in sentences if asked]
    match = [sum(weight[s] for s in stems) for stems in shared]
    ranked = sorted(range(len(match)), key=lambda k: -match[k])[:n_sentences]
    words: list[Word] = []
    bounds, rows = [], []
    for k in sorted(ranked):
        whole = match[k] / (max(match) or 1), len(shared[k]) / len(wanted), ranked.index(k)
        rows += [(*row, *whole) for row in _word_clues(sentences[k], asked, weight)]
        bounds.append(range(len(words), len(rows)))
        words += sentences[k]
    return Evidence(words, bounds, np.array(rows, np.float32).reshape(-1, len(CLUES)), asked, kind_of(asked))


def labelled_evidence(
    examples: Iterable[Labelled], annotate: Annotator, n_sentences: int
) -> list[tuple[Evidence, tuple[int, int]]]:
    """Each question's evidence and its shortest answer's first and last word, where the evidence has one."""
    found = []
    for example in progress(examples, "Finding clues"):
        if not hasattr(example, "context"):
            raise TypeError(
                "Each example needs a question, context, answers and starts, as a datasets.Example has."
            )
        require_passage(example.context)
        evidence = gather_evidence(example.question, annotate(example.context), n_sentences)
        spans = (evidence.covering(at, at + len(text)) for text, at in zip(example.answers, example.starts))
        if present := [span for span in spans if span]:
            found.append((evidence, min(present, key=lambda span: span[1] - span[0])))
    if not found:
        raise ValueError("There is nothing to learn from: no question has an answer in its best sentences.")
    return found


def word_weights(sentences: Sequence[Sequence[Word]]) -> dict[str, float]:
    """Each stem's weight: high if few of the passage's sentences have it, and low for function words."""
    df = Counter(s for words in sentences for s in {stem(word.text) for word in words})
    content = {stem(word.text) for words in sentences for word in words if word.tag in CONTENT_TAGS}
    return {s: (1 if s in content else 0.2) / math.sqrt(n) for s, n in df.items()}


def kind_of(question: Sequence[str]) -> str:
    """A rough answer type, from the question word and the word after it.

    >>> kind_of("in which year did it sink".split()), kind_of("how many sank".split())
    ('when', 'how many')
    """
    gap = _gap(question)
    word, following = [*question[gap : gap + 2], "", ""][:2]
    if word == "how":
        if following in ("many", "much", "long"):
            return f"how {following}"
        return "how" if following in _AUXILIARIES else "how big"
    if word in ("what", "which"):
        for kind, nouns in ("when", TIME_NOUNS), ("how much", AMOUNT_NOUNS), ("where", PLACE_NOUNS):
            if following in nouns:
                return kind
        if {"name", "named", "called", "term", "known"} & set(question):
            return "what name"
        if following in ("type", "kind", "sort"):
            return "what kind"
        return "what" if following in _AUXILIARIES or not following else "which"
    return "who" if word in ("whom", "whose") else word


_AUXILIARIES = set("is are was were do does did has have had can could will would might may must".split())
_FILLERS = _AUXILIARIES | set("the a an of many much type kind sort name".split())


def _gap(question: Sequence[str]) -> int:
    """Where the question word is, or the end if there is none."""
    return next((i for i, word in enumerate(question) if word in ASKING), len(question))


def _word_clues(words: Sequence[Word], asked: list[str], weight: dict[str, float]) -> list[tuple[float, ...]]:
    wanted, gap = [stem(word) for word in asked], _gap(asked)
    focus = [stem(word) for word in asked[gap + 1 :] if word not in _FILLERS][:1]
    bigrams, stems = set(pairwise(wanted)), ["", *(stem(word.text) for word in words), ""]
    return [
        (
            weight[s] * (s in wanted),
            text.lower() in asked,
            (left, s) in bigrams or (s, right) in bigrams,
            s in focus,
            gap > 0 and s == wanted[gap - 1],
            s == wanted[-1],
            weight[s],
            text[0].isupper(),
            any(map(str.isdigit, text)),
            len(text) == 4 and text.isdigit(),
        )
        for (text, *_), left, s, right in zip(words, stems, stems[1:], stems[2:])
    ]
