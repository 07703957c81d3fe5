"""From text to facts: named entities, and the relations between them."""

from helpers.extraction.bootstrapping import bootstrap
from helpers.extraction.clusters import word_clusters
from helpers.extraction.contexts import noun_pairs, pair_contexts
from helpers.extraction.database import fact_database
from helpers.extraction.distant import DistantSupervisor, held_out_pairs, is_a_facts
from helpers.extraction.entities import Entity, EntityTagger, TokenClassifier
from helpers.extraction.entity_errors import entity_errors
from helpers.extraction.mentions import NO_RELATION, Candidate, MarkedPair, candidate_pairs
from helpers.extraction.open_ie import open_triples
from helpers.extraction.patterns import BUSINESS_PATTERNS, RelationPatterns
from helpers.extraction.relation_classifier import RelationClassifier
from helpers.extraction.relation_features import dependency_path
from helpers.extraction.relation_labels import Fact, macro_average, relation_scores, stated_facts
from helpers.lazy import on_first_use

__all__ = [
    "BUSINESS_PATTERNS",
    "NO_RELATION",
    "Candidate",
    "DistantSupervisor",
    "Entity",
    "EntityTagger",
    "Fact",
    "MarkedPair",
    "NeuralEntityTagger",
    "RelationClassifier",
    "RelationPatterns",
    "TokenClassifier",
    "bootstrap",
    "candidate_pairs",
    "dependency_path",
    "entity_errors",
    "fact_database",
    "held_out_pairs",
    "is_a_facts",
    "macro_average",
    "noun_pairs",
    "open_triples",
    "pair_contexts",
    "relation_scores",
    "stated_facts",
    "word_clusters",
]


__getattr__ = on_first_use(__name__, NeuralEntityTagger="bilstm_crf")
