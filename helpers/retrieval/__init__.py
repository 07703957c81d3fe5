"""Finding the documents that match a query."""

from helpers.retrieval.index import InvertedIndex, Results
from helpers.retrieval.passages import Hit, PassageSearch
from helpers.retrieval.rankers import BM25, Ranker, TfIdfSearch
from helpers.retrieval.selection import best

__all__ = ["BM25", "Hit", "InvertedIndex", "PassageSearch", "Ranker", "Results", "TfIdfSearch", "best"]
