"""Sentences, lemmas and spelling."""

import re
from collections import Counter
from functools import cache

from helpers import datasets
from helpers.english.cache import trained
from helpers.text import Lemmatiser, SentenceSegmenter, SpellingCorrector
from helpers.text.lemmas import inflections

SPELLING_CORPORA = ["abc", "brown", "gutenberg", "state_union"]
MODERN_AUTHORS = ("bryant", "burgess", "carroll", "chesterton")  # Shakespeare would spell it "loue"


def split_sentences(text: str) -> list[str]:
    """The sentences of a text, as exact slices of it.

    >>> split_sentences("Dr. Lee left at 4.30. Nobody minded.")
    ['Dr. Lee left at 4.30.', 'Nobody minded.']
    """
    return segmenter().split(text)


def lemmatise(word: str, pos: str) -> str:
    """The dictionary form of a word, given its Universal Dependencies tag.

    >>> lemmatise("leaves", "NOUN"), lemmatise("leaves", "VERB")
    ('leaf', 'leave')
    """
    return lemmatiser().lemmatise(word, pos)


def correct_spelling(word: str) -> str:
    """The word that was most likely meant.

    >>> correct_spelling("beleive")
    'believe'
    """
    return speller().correct(word)


@cache
def segmenter() -> SentenceSegmenter:
    """The sentence segmenter, trained on the Wall Street Journal and the Brown corpus."""
    corpora = ["treebank", "brown"]

    def train() -> SentenceSegmenter:
        return SentenceSegmenter().fit(p for name in corpora for p in datasets.paragraphs(name, "train"))

    return trained("segmenter.json", train, SentenceSegmenter.load, corpora)


@cache
def lemmatiser() -> Lemmatiser:
    """The lemmatiser, with WordNet as its dictionary."""
    return Lemmatiser(datasets.wordnet_lexicons())


@cache
def speller() -> SpellingCorrector:
    """The spelling corrector, with WordNet's words and the counts of the course corpora."""

    def train() -> SpellingCorrector:
        return SpellingCorrector().fit(word_counts())

    return trained("speller.json", train, SpellingCorrector.load, ["wordnet", *SPELLING_CORPORA])


def word_counts() -> Counter[str]:
    """Counts of correctly spelt words. A word that WordNet lacks must be seen often to be believed."""
    texts = [" ".join(paragraph) for paragraph in datasets.paragraphs("brown", "train")]
    texts += [*datasets.texts("abc").values(), *datasets.texts("state_union").values()]
    texts += [text for title, text in datasets.texts("gutenberg").items() if title.startswith(MODERN_AUTHORS)]
    seen = Counter(word for text in texts for word in re.findall(r"\w+(?:'\w+)?", text.lower()))
    listed = {form for pos, lexicon in lemmatiser().lexicons.items() for form in inflections(lexicon, pos)}
    believed = {word for word, count in seen.items() if count >= (10 if "'" in word else 3)}
    words = (word for word in sorted(listed | believed) if re.fullmatch("[a-z]{2,}|[ai]|[a-z]+'[a-z]+", word))
    return Counter({word: 1 + 10 * seen[word] for word in words})  # so an unseen word counts as a tenth
