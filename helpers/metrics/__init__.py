"""Scores. Each lies between 0 and 1, and higher is better."""

from helpers.metrics.overlap import Overlap, accuracy, precision_recall_f1, span_f1
from helpers.metrics.sequences import attachment_scores, entity_f1, tag_accuracy

__all__ = [
    "Overlap",
    "accuracy",
    "attachment_scores",
    "entity_f1",
    "precision_recall_f1",
    "span_f1",
    "tag_accuracy",
]
