"""Word alignment, and statistical and neural translation."""

from helpers.lazy import on_first_use
from helpers.translation.aligner import WordAligner
from helpers.translation.links import symmetrise
from helpers.translation.model1 import IBMModel1
from helpers.translation.phrases import extract_phrases
from helpers.translation.statistical import StatisticalTranslator
from helpers.translation.word_for_word import WordForWord

__all__ = [
    "IBMModel1",
    "NeuralTranslator",
    "StatisticalTranslator",
    "WordAligner",
    "WordForWord",
    "extract_phrases",
    "symmetrise",
]


__getattr__ = on_first_use(__name__, NeuralTranslator="neural")
