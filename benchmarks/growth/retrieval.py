"""helpers.retrieval. A passage is fifty tokens of a review."""

from itertools import chain

import numpy as np

from benchmarks.growth import Calls
from helpers import datasets, retrieval, text
from helpers.parallel import batches


def calls(scale: int) -> Calls:
    reviews = [text.tokenise(review) for review in datasets.movie_reviews()[0][: 60 * scale]]
    documents = [batches(review, 50) for review in reviews]
    passages, tokens = list(chain(*documents)), list(chain(*reviews))
    queries = [passage[:6] for passage in passages]
    bm25, cosine = retrieval.BM25().fit(passages), retrieval.TfIdfSearch().fit(passages)
    small, two_steps = retrieval.BM25().fit(passages[:500]), retrieval.PassageSearch().fit(documents)
    rising = np.arange(20_000.0 * scale)  # the worst order: each score is the best so far
    return {
        "BM25.search, more passages": lambda: [bm25.search(query) for query in queries[:300]],
        "BM25.search, one long query": lambda: bm25.search(tokens),
        "BM25.search_all, more queries": lambda: small.search_all(queries),
        "InvertedIndex.postings": lambda: [bm25.index_.postings(term) for term in tokens[:100]],
        "TfIdfSearch.fit": lambda: retrieval.TfIdfSearch().fit(passages),
        "TfIdfSearch.search, more passages": lambda: [cosine.search(query) for query in queries[:30]],
        "PassageSearch.fit": lambda: retrieval.PassageSearch().fit(documents),
        "PassageSearch.search, more documents": lambda: [two_steps.search(query) for query in queries[:100]],
        "best, of all the scores": lambda: retrieval.best(rising, len(rising)),
    }
