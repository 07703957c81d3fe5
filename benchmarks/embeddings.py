"""Lesson 03."""

import contextlib
import io
import tracemalloc
from collections.abc import Iterator
from functools import partial

import gensim

from benchmarks import tsne
from benchmarks.measuring import Row, compare, duration, timed
from benchmarks.notebooks import notebook_rows
from helpers import datasets, embeddings
from helpers.embeddings.word2vec import USUAL_RATES

type Sentences = list[list[str]]


def rows() -> Iterator[Row]:
    corpus = datasets.training_text()
    for sentences in corpus[: len(corpus) // 10], corpus:
        yield from trainers(sentences, has_targets=sentences is corpus)
    yield growth(corpus)
    yield from tsne.rows()
    yield from notebook_rows("03", "2 min, 2 GB")


def quality(vectors: embeddings.WordVectors) -> str:
    wordsim, simlex = (
        embeddings.similarity_score(vectors, datasets.word_pairs(name)).score
        for name in ("wordsim353", "simlex999")
    )
    return (
        f"{wordsim:.3f} / {simlex:.3f} / {embeddings.analogy_score(vectors, datasets.analogies()).score:.3f}"
    )


def ours(sentences: Sentences, model: str) -> embeddings.WordVectors:
    return embeddings.Word2Vec(model=model, n_jobs=2).fit(sentences).vectors_


def theirs(sentences: Sentences, model: str) -> embeddings.WordVectors:
    """gensim's other defaults are the same as ours."""
    with contextlib.redirect_stderr(io.StringIO()):
        trained = gensim.models.Word2Vec(
            sentences, sg=model == "skip-gram", alpha=USUAL_RATES[model], workers=2
        )
    return embeddings.WordVectors(trained.wv.index_to_key, trained.wv.vectors)


def trainers(sentences: Sentences, has_targets: bool) -> Iterator[Row]:
    size = f"{sum(map(len, sentences)) / 1e6:.1f}M tokens"
    for name, model, target in ("Skip-gram", "skip-gram", "4x"), ("CBOW", "cbow", "2x"):
        peers = {"gensim": partial(theirs, sentences, model)}
        yield from compare(
            f"{name}, {size}", partial(ours, sentences, model), dict(peers), quality, target * has_targets
        )
    target = "Within 0.05 of skip-gram, in twice its time" * has_targets
    yield from compare(
        f"GloVe, {size}", lambda: embeddings.GloVe(n_jobs=2).fit(sentences).vectors_, {}, quality, target
    )
    yield from compare(
        f"PPMI and SVD, {size}", lambda: embeddings.CountVectors().fit(sentences).vectors_, {}, quality
    )


def growth(corpus: Sentences) -> Row:
    """The same text ten times over, with ten times the min_count, so that the model is the same size."""
    small, seconds, peaks = corpus[: len(corpus) // 10], [], []
    for times in 1, 10:
        fit = partial(embeddings.Word2Vec(min_count=5 * times, epochs=1, n_jobs=2).fit, small * times)
        seconds.append(timed(fit).seconds)
        tracemalloc.start()
        fit()
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    per_token = (peaks[1] - peaks[0]) / (9 * sum(map(len, small)))
    found = f"{seconds[1] / seconds[0]:.1f} times as long; {per_token:.1f} bytes a token"
    return Row(
        "Skip-gram, ten times the corpus, one epoch", found, duration(seconds[1]), target="Linear; 8 bytes"
    )
