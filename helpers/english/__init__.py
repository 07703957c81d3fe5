"""Ready-made components for English. Each is trained from the course corpora on first use, and cached."""

from helpers.english.answers import annotate, bert_reader, question_answerer
from helpers.english.discourse import discourse_tree, realise, sentence_entities, simplify
from helpers.english.names import entities, entity_tagger
from helpers.english.questions import answer_typer, passage_finder, question_processor, tag_questions
from helpers.english.relations import noun_classes, parse_pairs, relation_candidates
from helpers.english.structure import Analysis, analyse, chunk, chunker, parse, parser, tag, tagger
from helpers.english.summaries import content_words, summarise
from helpers.english.words import correct_spelling, lemmatise, lemmatiser, segmenter, speller, split_sentences
from helpers.extraction.entities import Entity

__all__ = [
    "Analysis",
    "Entity",
    "analyse",
    "annotate",
    "answer_typer",
    "bert_reader",
    "chunk",
    "chunker",
    "content_words",
    "correct_spelling",
    "discourse_tree",
    "entities",
    "entity_tagger",
    "lemmatise",
    "lemmatiser",
    "noun_classes",
    "parse",
    "parse_pairs",
    "parser",
    "passage_finder",
    "question_answerer",
    "question_processor",
    "realise",
    "relation_candidates",
    "segmenter",
    "sentence_entities",
    "simplify",
    "speller",
    "split_sentences",
    "summarise",
    "tag",
    "tag_questions",
    "tagger",
]
