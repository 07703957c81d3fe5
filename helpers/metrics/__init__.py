"""Scores. Each lies between 0 and 1, and higher is better."""

from helpers.metrics.overlap import Overlap, accuracy, precision_recall_f1, span_f1

__all__ = ["Overlap", "accuracy", "precision_recall_f1", "span_f1"]
