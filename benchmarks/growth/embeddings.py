"""Word vectors: counting, training, questioning and saving them."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.growth import Calls
from helpers import datasets, embeddings


def calls(scale: int) -> Calls:
    sentences = datasets.training_text()[: 2_000 * scale]
    tokens = [token for sentence in sentences for token in sentence]
    corpus, pretrained = embeddings.encode(sentences, 2), datasets.pretrained_vectors()
    X, V = embeddings.cooccurrences(corpus, 3), 4_000 * scale
    vectors = embeddings.WordVectors(pretrained.words[:V], pretrained.matrix[:V, :50])
    words, wordnet, rng = vectors.words, datasets.wordnet(), np.random.default_rng(0)
    pairs = [(a, b, rng.random()) for a, b in pairwise(words)]
    questions = [(a, b, c, d) for a, b, c, d in rng.choice(words[:300], (200, 4)).tolist()]
    counts = corpus.words, corpus.counts

    def saved_and_loaded(binary: bool) -> Callable[[], object]:
        def call() -> object:
            with TemporaryDirectory() as folder:
                vectors.save(Path(folder, "vectors"), binary)
                return embeddings.WordVectors.load(Path(folder, "vectors"), binary)

        return call

    return {
        "encode": lambda: embeddings.encode(sentences, 2),
        "context_windows": lambda: embeddings.context_windows(tokens[: 10_000 * scale], 2),
        "window_arrays": lambda: embeddings.window_arrays(corpus, 2),
        "cooccurrences": lambda: embeddings.cooccurrences(corpus, 3),
        "ppmi": lambda: embeddings.ppmi(X),
        "labelled_pairs": lambda: embeddings.labelled_pairs(tokens[: 500 * scale], 2, *counts, 5),
        "WordVectors": lambda: embeddings.WordVectors(words, vectors.matrix),
        "WordVectors.neighbours": lambda: [vectors.neighbours(word) for word in words[:50]],
        "WordVectors.analogy": lambda: [vectors.analogy(*question[:3]) for question in questions[:50]],
        "WordVectors.odd_one_out": lambda: vectors.odd_one_out(words),
        "WordVectors.save and load, text": saved_and_loaded(binary=False),
        "WordVectors.save and load, binary": saved_and_loaded(binary=True),
        "similarity_score": lambda: embeddings.similarity_score(vectors, pairs),
        "analogy_score": lambda: embeddings.analogy_score(vectors, questions, V),
        "pca": lambda: embeddings.pca(pretrained.matrix[: V // 4]),
        "WordNet.path_similarity": lambda: [wordnet.path_similarity(a, b) for a, b, _ in pairs[: V // 10]],
    }
