"""Scores. Each lies between 0 and 1, and higher is better except in an error rate."""

from helpers.metrics.alignment import alignment_error_rate
from helpers.metrics.answers import (
    SquadScores,
    mean_reciprocal_rank,
    mean_squad_scores,
    reciprocal_rank,
    squad_scores,
)
from helpers.metrics.bleu import Bleu, bleu, bleu_interval, brevity_penalty, clipped_counts, sentence_bleu
from helpers.metrics.overlap import Overlap, accuracy, precision_recall_f1, span_f1
from helpers.metrics.rouge import mean_rouge, rouge, rouge_words
from helpers.metrics.sequences import attachment_scores, entity_f1, entity_f1_by_type, tag_accuracy
from helpers.metrics.triples import Triple, carb_scores, triple_match, wilson_interval

__all__ = [
    "Bleu",
    "Overlap",
    "SquadScores",
    "Triple",
    "accuracy",
    "alignment_error_rate",
    "attachment_scores",
    "bleu",
    "bleu_interval",
    "brevity_penalty",
    "carb_scores",
    "clipped_counts",
    "entity_f1",
    "entity_f1_by_type",
    "mean_reciprocal_rank",
    "mean_rouge",
    "mean_squad_scores",
    "precision_recall_f1",
    "reciprocal_rank",
    "rouge",
    "rouge_words",
    "sentence_bleu",
    "span_f1",
    "squad_scores",
    "tag_accuracy",
    "triple_match",
    "wilson_interval",
]
