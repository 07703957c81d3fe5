"""Summaries: chosen from the text, or written afresh."""

from helpers.lazy import on_first_use
from helpers.summarisation.annotating import WordAnnotator
from helpers.summarisation.discourse import (
    Discourse,
    discourse_scores,
    nuclearity_salience,
    right_branching,
    unit_salience,
)
from helpers.summarisation.discourse_parsing import join_units
from helpers.summarisation.faithfulness import unsupported
from helpers.summarisation.ordering import kendall_tau, order_by_date, order_by_entities, order_by_similarity
from helpers.summarisation.redundancy import mmr
from helpers.summarisation.salience import (
    Background,
    centrality,
    extract,
    keyness,
    lead,
    likelihood_salience,
    random_scores,
    sentence_vectors,
    tf_idf_salience,
    top_sentences,
)

__all__ = [
    "AbstractiveSummariser",
    "Background",
    "Discourse",
    "WordAnnotator",
    "centrality",
    "discourse_scores",
    "extract",
    "join_units",
    "kendall_tau",
    "keyness",
    "lead",
    "likelihood_salience",
    "mmr",
    "nuclearity_salience",
    "order_by_date",
    "order_by_entities",
    "order_by_similarity",
    "random_scores",
    "right_branching",
    "sentence_vectors",
    "tf_idf_salience",
    "top_sentences",
    "unit_salience",
    "unsupported",
]


__getattr__ = on_first_use(__name__, AbstractiveSummariser="abstractive")
