"""Word alignment, and statistical and neural translation."""

from typing import Any

from helpers.translation.aligner import WordAligner
from helpers.translation.links import symmetrise
from helpers.translation.model1 import IBMModel1, WordForWord
from helpers.translation.phrases import extract_phrases
from helpers.translation.statistical import StatisticalTranslator

__all__ = [
    "IBMModel1",
    "NeuralTranslator",
    "StatisticalTranslator",
    "WordAligner",
    "WordForWord",
    "extract_phrases",
    "symmetrise",
]


def __getattr__(name: str) -> Any:
    """Load PyTorch only when the neural translator is asked for."""
    if name != "NeuralTranslator":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from helpers.translation.neural import NeuralTranslator

    return NeuralTranslator
