"""Corpora by name, and readers for your own files."""

from helpers.datasets.conll import Sentence, read_conll, read_conllu
from helpers.datasets.corpora import (
    europarl,
    forum_misspellings,
    porter_stems,
    stop_words,
    texts,
    toefl_misspellings,
)
from helpers.datasets.documents import read_documents, read_lines, read_text
from helpers.datasets.running_text import gold_tokens, paragraphs
from helpers.datasets.semcor import gold_lemmas
from helpers.datasets.store import CorpusUnavailableError, fetch, files
from helpers.datasets.wordnet import wordnet_lexicons

__all__ = [
    "CorpusUnavailableError",
    "Sentence",
    "europarl",
    "fetch",
    "files",
    "forum_misspellings",
    "gold_lemmas",
    "gold_tokens",
    "paragraphs",
    "porter_stems",
    "read_conll",
    "read_conllu",
    "read_documents",
    "read_lines",
    "read_text",
    "stop_words",
    "texts",
    "toefl_misspellings",
    "wordnet_lexicons",
]
