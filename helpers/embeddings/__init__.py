"""Words as vectors: learning them, questioning them, and drawing them. `networks` has the PyTorch models."""

from helpers.embeddings.corpus import context_windows, encode, window_arrays
from helpers.embeddings.counting import CountVectors, cooccurrences, ppmi
from helpers.embeddings.evaluation import analogy_score, similarity_score
from helpers.embeddings.glove import GloVe
from helpers.embeddings.maps import pca, tsne, tsne_frames
from helpers.embeddings.sampling import keep_probability, labelled_pairs, noise_distribution
from helpers.embeddings.vectors import WordVectors
from helpers.embeddings.word2vec import Word2Vec
from helpers.embeddings.wordnet import WordNet

__all__ = [
    "CountVectors",
    "GloVe",
    "Word2Vec",
    "WordNet",
    "WordVectors",
    "analogy_score",
    "context_windows",
    "cooccurrences",
    "encode",
    "keep_probability",
    "labelled_pairs",
    "noise_distribution",
    "pca",
    "ppmi",
    "similarity_score",
    "tsne",
    "tsne_frames",
    "window_arrays",
]
