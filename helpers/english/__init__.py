"""Ready-made components for English. Each is trained from the course corpora on first use, and cached."""

from helpers.english.names import entities, entity_tagger
from helpers.english.relations import noun_classes, parse_pairs, relation_candidates
from helpers.english.structure import Analysis, analyse, chunk, chunker, parse, parser, tag, tagger
from helpers.english.words import correct_spelling, lemmatise, lemmatiser, segmenter, speller, split_sentences
from helpers.extraction.entities import Entity

__all__ = [
    "Analysis",
    "Entity",
    "analyse",
    "chunk",
    "chunker",
    "correct_spelling",
    "entities",
    "entity_tagger",
    "lemmatise",
    "lemmatiser",
    "noun_classes",
    "parse",
    "parse_pairs",
    "parser",
    "relation_candidates",
    "segmenter",
    "speller",
    "split_sentences",
    "tag",
    "tagger",
]
