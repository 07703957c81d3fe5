"""One score from four clues: centrality, shared phrases, position and cue phrases.

The weights were chosen on SciTLDR's dev split, GUM, Reuters' training stories and Opinosis's dev third.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np

from helpers.summarisation.salience import Sentences
from helpers.validation import as_sentences

PADDING = 10  # words added to each length, so that a fragment cannot win by being short
WHOLE_SENTENCE = 8  # words. Anything shorter may be a heading or a date, and gains less by coming first
CUE = re.compile(
    r"\b(?:we (?:\w+ )?(?:propose|introduce|present|develop)|this (?:paper|work|article))\b", re.I
)


def phrase_support(sentences: Sentences) -> np.ndarray:
    """How many other sentences share each sentence's bigrams, per word. Stop words count here."""
    listed = as_sentences(sentences)
    bigrams = [set(pairwise(words)) for words in listed]
    df = Counter(chain.from_iterable(bigrams))
    shared = np.array([sum(df[bigram] - 1 for bigram in own) for own in bigrams])
    return shared / (np.array([len(words) for words in listed]) + PADDING)


def cue_scores(sentences: Sequence[str]) -> np.ndarray:
    """1 for the first sentence in which the authors announce their work, 1/2 for the second, and so on."""
    cued = np.array([bool(CUE.search(s)) and not s.startswith(('"', "“")) for s in sentences], bool)
    return cued / np.maximum(cued.cumsum(), 1)


def scaled(scores: np.ndarray) -> np.ndarray:
    """Scores of 0 or more, scaled so that the highest is 1."""
    return scores / (scores.max(initial=0) or 1)


def combined_scores(documents: Sentences, words: Sequence[Sequence[str]], central: np.ndarray) -> np.ndarray:
    """A score for each sentence of each document, given its `words` and how `central` it is."""
    documents = as_sentences(documents, "documents")
    agreement = (scaled(central) + scaled(phrase_support(words))) / 2
    position = 1 / np.array([k for sentences in documents for k in range(1, len(sentences) + 1)])
    whole = np.minimum(1, np.array([len(w) for w in words]) / WHOLE_SENTENCE)
    cues = np.concatenate([cue_scores(sentences) for sentences in documents])
    return scaled(agreement + position * whole + cues)
