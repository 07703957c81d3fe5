"""From a string to the units that everything else counts: tokens, subwords, stems, lemmas, sentences."""

from helpers.text.boundaries import CLASSIC_FEATURES, FEATURES
from helpers.text.bpe import BPE
from helpers.text.cleaning import clean, is_word
from helpers.text.edits import Costs, edit_distance, edit_path, edit_table
from helpers.text.iob import Phrase, iob_to_spans, repair_iob, spans_to_io, spans_to_iob
from helpers.text.laws import fit_power_law, rank_frequencies, vocabulary_growth
from helpers.text.lemmas import Lemmatiser
from helpers.text.porter import porter_stem, porter_trace
from helpers.text.sentences import SentenceSegmenter
from helpers.text.spelling import SpellingCorrector
from helpers.text.tokens import locate, token_rules, tokenise
from helpers.text.vocabulary import UNK, Vocabulary
from helpers.text.wordpiece import wordpiece_split

__all__ = [
    "BPE",
    "CLASSIC_FEATURES",
    "FEATURES",
    "UNK",
    "Costs",
    "Lemmatiser",
    "Phrase",
    "SentenceSegmenter",
    "SpellingCorrector",
    "Vocabulary",
    "clean",
    "edit_distance",
    "edit_path",
    "edit_table",
    "fit_power_law",
    "iob_to_spans",
    "is_word",
    "locate",
    "porter_stem",
    "porter_trace",
    "rank_frequencies",
    "repair_iob",
    "spans_to_io",
    "spans_to_iob",
    "token_rules",
    "tokenise",
    "vocabulary_growth",
    "wordpiece_split",
]
