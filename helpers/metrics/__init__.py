"""Scores. Each lies between 0 and 1, and higher is better except in an error rate."""

from helpers.metrics.alignment import alignment_error_rate
from helpers.metrics.bleu import Bleu, bleu, bleu_interval, brevity_penalty, clipped_counts, sentence_bleu
from helpers.metrics.overlap import Overlap, accuracy, precision_recall_f1, span_f1
from helpers.metrics.sequences import attachment_scores, entity_f1, entity_f1_by_type, tag_accuracy

__all__ = [
    "Bleu",
    "Overlap",
    "accuracy",
    "alignment_error_rate",
    "attachment_scores",
    "bleu",
    "bleu_interval",
    "brevity_penalty",
    "clipped_counts",
    "entity_f1",
    "entity_f1_by_type",
    "precision_recall_f1",
    "sentence_bleu",
    "span_f1",
    "tag_accuracy",
]
