"""The structure of a sentence: parts of speech, phrases and dependency trees."""

from helpers.syntax.chunking import Chunker
from helpers.syntax.crf import CRF
from helpers.syntax.parsing import DependencyParser
from helpers.syntax.tagging import MostFrequentTagger, PosTagger
from helpers.syntax.transitions import parse_steps
from helpers.syntax.trees import Tree

__all__ = ["CRF", "Chunker", "DependencyParser", "MostFrequentTagger", "PosTagger", "Tree", "parse_steps"]
