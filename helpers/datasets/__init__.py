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
from helpers.datasets.entities import gazetteers, named_entities, wnut_submission
from helpers.datasets.geography import chat80
from helpers.datasets.gum import GumDocument, gum_documents, read_gum
from helpers.datasets.headline_pairs import headlines
from helpers.datasets.multiple_choice import MultipleChoice, mctest, read_mctest
from helpers.datasets.news import Story, reuters
from helpers.datasets.parallel import hansards, parallel_text, read_parallel
from helpers.datasets.reading import (
    Example,
    read_squad,
    science_questions,
    science_stories,
    trec_questions,
    xquad,
)
from helpers.datasets.relations import labelled_relations, read_semeval
from helpers.datasets.running_text import gold_tokens, paragraphs
from helpers.datasets.semcor import gold_lemmas
from helpers.datasets.store import CorpusUnavailableError, fetch, files
from helpers.datasets.summaries import Summarised, opinosis, scitldr
from helpers.datasets.triples import carb, carb_output, judged_triples
from helpers.datasets.us_geography import geoquery, geoquery_database
from helpers.datasets.word_meanings import analogies, pretrained_vectors, training_text, word_pairs
from helpers.datasets.wordnet_files import wordnet, wordnet_lexicons
from helpers.datasets.world import world_database, world_pairs
from helpers.datasets.world_test_set import world_questions

__all__ = [
    "Columns",
    "CorpusUnavailableError",
    "Example",
    "GumDocument",
    "MultipleChoice",
    "Sentence",
    "Story",
    "Summarised",
    "analogies",
    "carb",
    "carb_output",
    "chat80",
    "chunked",
    "columns",
    "europarl",
    "fetch",
    "files",
    "forum_misspellings",
    "gazetteers",
    "geoquery",
    "geoquery_database",
    "gold_lemmas",
    "gold_tokens",
    "gum_documents",
    "hansards",
    "headlines",
    "judged_triples",
    "labelled_relations",
    "masc",
    "mctest",
    "movie_reviews",
    "named_entities",
    "opinosis",
    "paragraphs",
    "parallel_text",
    "porter_stems",
    "pretrained_vectors",
    "read_conll",
    "read_conllu",
    "read_documents",
    "read_gum",
    "read_lines",
    "read_mctest",
    "read_parallel",
    "read_semeval",
    "read_squad",
    "read_text",
    "reuters",
    "science_questions",
    "science_stories",
    "scitldr",
    "stop_words",
    "texts",
    "toefl_misspellings",
    "training_text",
    "trec_questions",
    "treebank",
    "wnut_submission",
    "word_pairs",
    "wordnet",
    "wordnet_lexicons",
    "world_database",
    "world_pairs",
    "world_questions",
    "xquad",
]
