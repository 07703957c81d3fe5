"""Lesson 07."""

import warnings
from collections.abc import Iterator
from functools import partial

import numpy as np
import tomotopy
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel, LdaModel
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer

from benchmarks.measuring import Row, compare
from benchmarks.notebooks import notebook_rows
from helpers import datasets, text, topics

type Documents = list[list[str]]
type Topics = tuple[np.ndarray, list[str]]

ALPHA, BETA, N_SWEEPS = 0.1, 0.01, 100


def rows() -> Iterator[Row]:
    stories = datasets.reuters()
    documents = topics.prepare([text.tokenise(story.text) for story in stories], datasets.stop_words())
    train, test = (
        [d for d, story in zip(documents, stories) if d and story.split == split]
        for split in ("train", "test")
    )

    def quality(found: Topics) -> str:
        return f"perplexity {topics.completion_perplexity(*found, test, ALPHA):.0f}"

    for K, n_jobs in (20, 1), (20, 2), (100, 1), (100, 2):
        work = f"LDA, Reuters, {K} topics, {N_SWEEPS} sweeps, {n_jobs} thread{'s' * (n_jobs > 1)}"
        yield from compare(
            work,
            partial(ours, train, K, n_jobs),
            {"tomotopy": partial(tomotopy_topics, train, K, n_jobs)},
            quality,
            "2x",
        )
    peers = {
        "gensim, 5 passes": partial(gensim_topics, train),
        "scikit-learn, 10 passes": partial(sklearn_topics, train),
    }
    yield from compare(
        f"LDA, Reuters, 20 topics, {N_SWEEPS} sweeps", partial(ours, train, 20, 2), dict(peers), quality, "5x"
    )
    yield from compare(
        "The same, on Reuters ten times over", partial(ours, train * 10, 20, 2), {}, quality, "Linear"
    )
    yield from coherence(train)
    yield from notebook_rows("07", "60 s, 2 GB")


def ours(documents: Documents, K: int, n_jobs: int) -> Topics:
    model = topics.LDA(K, ALPHA, BETA, N_SWEEPS, n_jobs=n_jobs).fit(documents)
    return model.topic_word_, model.words_


def tomotopy_topics(documents: Documents, K: int, n_jobs: int) -> Topics:
    model = tomotopy.LDAModel(k=K, alpha=ALPHA, eta=BETA)
    model.optim_interval = 0  # keep the priors fixed
    for document in documents:
        model.add_doc(document)
    with warnings.catch_warnings(action="ignore"):  # that its threads do not repeat exactly
        model.train(N_SWEEPS, workers=n_jobs)
    return np.array([model.get_topic_word_dist(k) for k in range(K)]), list(model.used_vocabs)


def gensim_topics(documents: Documents) -> Topics:
    words = Dictionary(documents)
    model = LdaModel(
        list(map(words.doc2bow, documents)),
        20,
        words,
        passes=5,
        alpha=ALPHA,
        eta=BETA,
        eval_every=None,
        random_state=0,
    )
    return model.get_topics(), [words[w] for w in range(len(words))]


def sklearn_topics(documents: Documents) -> Topics:
    counter = CountVectorizer(analyzer=list)
    model = LatentDirichletAllocation(
        20, doc_topic_prior=ALPHA, topic_word_prior=BETA, n_jobs=2, random_state=0
    )
    weights = model.fit(counter.fit_transform(documents)).components_
    return weights / weights.sum(axis=1, keepdims=True), list(counter.get_feature_names_out())


def coherence(documents: Documents) -> Iterator[Row]:
    groups, words = topics.LDA(20, n_sweeps=50).fit(documents).top_words(10), Dictionary(documents)

    def gensim_npmi(texts: Documents) -> list[float]:
        window = max(map(len, texts))
        return CoherenceModel(
            topics=groups, texts=texts, dictionary=words, coherence="c_npmi", window_size=window, processes=1
        ).get_coherence_per_topic()

    for texts in documents, documents * 10:
        work = f"NPMI of 20 topics in {len(texts):,} whole documents"
        yield from compare(
            work,
            partial(topics.npmi, groups, texts),
            {"gensim": partial(gensim_npmi, texts)},
            lambda scores: f"{np.mean(scores):.6f}",
            "Equal; 5x",
        )
