"""Finding the documents that match a query."""

from helpers.retrieval.index import InvertedIndex, best
from helpers.retrieval.passages import Hit, PassageSearch
from helpers.retrieval.rankers import BM25, Ranker, TfIdfSearch

__all__ = ["BM25", "Hit", "InvertedIndex", "PassageSearch", "Ranker", "TfIdfSearch", "best"]
