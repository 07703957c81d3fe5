"""Ready-made components for English. Each is trained from the course corpora on first use, and cached."""

from helpers.english.structure import Analysis, analyse, chunk, chunker, parse, parser, tag, tagger
from helpers.english.words import correct_spelling, lemmatise, lemmatiser, segmenter, speller, split_sentences

__all__ = [
    "Analysis",
    "analyse",
    "chunk",
    "chunker",
    "correct_spelling",
    "lemmatise",
    "lemmatiser",
    "parse",
    "parser",
    "segmenter",
    "speller",
    "split_sentences",
    "tag",
    "tagger",
]
