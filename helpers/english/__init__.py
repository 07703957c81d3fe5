"""Ready-made components for English. Each is trained from the course corpora on first use, and cached."""

from helpers.english.words import correct_spelling, lemmatise, lemmatiser, segmenter, speller, split_sentences

__all__ = ["correct_spelling", "lemmatise", "lemmatiser", "segmenter", "speller", "split_sentences"]
