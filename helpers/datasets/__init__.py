"""Corpora by name, and readers for your own files."""

from helpers.datasets.annotated import Columns, chunked, columns, masc, treebank
from helpers.datasets.conll import Sentence, read_conll, read_conllu
from helpers.datasets.corpora import (
    europarl,
    forum_misspellings,
    movie_reviews,
    porter_stems,
    stop_words,
    texts,
    toefl_misspellings,
)
from helpers.datasets.documents import read_documents, read_lines, read_text
from helpers.datasets.parallel import hansards, parallel_text, read_parallel
from helpers.datasets.running_text import gold_tokens, paragraphs
from helpers.datasets.semcor import gold_lemmas
from helpers.datasets.store import CorpusUnavailableError, fetch, files
from helpers.datasets.word_meanings import analogies, pretrained_vectors, training_text, word_pairs
from helpers.datasets.wordnet_files import wordnet, wordnet_lexicons

__all__ = [
    "Columns",
    "CorpusUnavailableError",
    "Sentence",
    "analogies",
    "chunked",
    "columns",
    "europarl",
    "fetch",
    "files",
    "forum_misspellings",
    "gold_lemmas",
    "gold_tokens",
    "hansards",
    "masc",
    "movie_reviews",
    "paragraphs",
    "parallel_text",
    "porter_stems",
    "pretrained_vectors",
    "read_conll",
    "read_conllu",
    "read_documents",
    "read_lines",
    "read_parallel",
    "read_text",
    "stop_words",
    "texts",
    "toefl_misspellings",
    "training_text",
    "treebank",
    "word_pairs",
    "wordnet",
    "wordnet_lexicons",
]
