"""Counting runs of words: language models, and documents as vectors."""

from helpers.ngrams.bags import BagOfWords, TfIdf
from helpers.ngrams.counting import list_ngrams
from helpers.ngrams.language_model import END, START, NgramModel

__all__ = ["END", "START", "BagOfWords", "NgramModel", "TfIdf", "list_ngrams"]
