"""Topic models: the themes of a collection, found without labels."""

from helpers.topics.coherence import intrusion_question, npmi
from helpers.topics.documents import prepare
from helpers.topics.generating import generate
from helpers.topics.held_out import completion_perplexity, perplexity
from helpers.topics.lda import LDA
from helpers.topics.plsa import PLSA

__all__ = [
    "LDA",
    "PLSA",
    "completion_perplexity",
    "generate",
    "intrusion_question",
    "npmi",
    "perplexity",
    "prepare",
]
