"""Lesson 02."""

import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import pycrfsuite
from nltk.lm import KneserNeyInterpolated, Vocabulary
from nltk.lm.preprocessing import padded_everygram_pipeline
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.measuring import Row, compare, duration, percent, timed
from benchmarks.notebooks import notebook_rows
from helpers import datasets, english, metrics, ngrams, syntax, text
from helpers.syntax.chunking import chunk_features
from helpers.syntax.features import word_features

type Lists = list[list[str]]

N_SCORED = 20  # sentences: nltk.lm is too slow for more


def rows() -> Iterator[Row]:
    for part in language_models, bags, sentiment, tags_and_trees, chunks:
        yield from part()
    yield from notebook_rows("02", "75 s, 2 GB")


def our_kneser_ney(train: Lists, test: Lists) -> float:
    return ngrams.NgramModel(3, discount=0.75, min_count=2).fit(train).perplexity(test)


def nltk_kneser_ney(train: Lists, test: Lists) -> float:
    """The perplexity over the same tokens as ours: each word, and one end marker."""
    model = KneserNeyInterpolated(3, discount=0.75, vocabulary=Vocabulary(unk_cutoff=2))
    model.fit(*padded_everygram_pipeline(3, train))
    padded = ([ngrams.START, ngrams.START, *words, ngrams.END] for words in test)
    return model.perplexity([trigram for words in padded for trigram in ngrams.list_ngrams(words, 3)])


def language_models() -> Iterator[Row]:
    *earlier, last = (
        [text.tokenise(sentence.lower()) for sentence in english.split_sentences(speech)]
        for speech in datasets.texts("state_union").values()
    )
    test = last[:N_SCORED]
    for speeches, target in (earlier[::10], ""), (earlier, "50x"):
        train = [words for speech in speeches for words in speech]
        yield from compare(
            f"Kneser-Ney trigrams: train on {sum(map(len, train)):,} tokens, score {sum(map(len, test)):,}",
            partial(our_kneser_ney, train, test),
            {"nltk.lm": partial(nltk_kneser_ney, train, test)},
            "perplexity {:.1f}".format,
            target,
        )

    model = ngrams.NgramModel(3, min_count=2).fit(train)
    contexts = [pair for words in test for pair in ngrams.list_ngrams([ngrams.START, *words], 2)]
    yield from compare(
        f"Kneser-Ney, the distributions after {len(contexts)} held-out contexts",
        lambda: max(abs(model.distribution(context).sum() - 1) for context in contexts),
        {},
        "sums within {:.0e} of 1".format,
        "Sum to 1",
    )


def bags() -> Iterator[Row]:
    reviews = [text.tokenise(review) for review in datasets.movie_reviews()[0]]
    for n, name in (1, "words"), (2, "words and bigrams"):
        peer = TfidfVectorizer(
            tokenizer=list, token_pattern=None, lowercase=False, ngram_range=(1, n), sublinear_tf=True
        )
        yield from compare(
            f"TF-IDF of {name}, {len(reviews):,} tokenised reviews",
            partial(ngrams.TfIdf(n).fit_transform, reviews),
            {"scikit-learn": partial(peer.fit_transform, reviews)},
            lambda matrix: f"{matrix.shape[1]:,} columns, sum {matrix.sum():,.1f}",
        )


def sentiment() -> Iterator[Row]:
    raw, labels, folds = datasets.movie_reviews()
    reviews, gold = [text.tokenise(review) for review in raw], np.array(labels)

    def accuracy(fold: int) -> float:
        train, test = np.flatnonzero(np.array(folds) != fold), np.flatnonzero(np.array(folds) == fold)
        bag = ngrams.TfIdf(n=2, min_count=2, binary=True)
        classifier = LogisticRegression(C=100, solver="liblinear", dual=True, random_state=0)
        classifier.fit(bag.fit_transform(reviews[i] for i in train), gold[train])
        return classifier.score(bag.transform(reviews[i] for i in test), gold[test])

    run = timed(lambda: np.mean([accuracy(fold) for fold in range(10)]))
    yield Row(
        "Sentiment, movie reviews, 10-fold", percent(run.result) + "%", duration(run.seconds), target="87%"
    )


def crfsuite(features: Any, sentences: Sequence[Any], labels: Lists) -> Any:
    """A function that labels sentences, trained by L-BFGS with an L2 penalty."""
    trainer = pycrfsuite.Trainer("lbfgs", {"c2": 0.1, "max_iterations": 100}, verbose=False)
    for sentence, gold in zip(sentences, labels):
        trainer.append(features(sentence), gold)
    tagger = pycrfsuite.Tagger()
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(f"{folder}/model")
        tagger.open(f"{folder}/model")  # which reads it all into memory
    return lambda unseen: [tagger.tag(features(sentence)) for sentence in unseen]


def tags_and_trees() -> Iterator[Row]:
    train, gold = datasets.columns(datasets.treebank("ud-ewt", "train")), datasets.treebank("ud-ewt", "test")
    test, tagger = datasets.columns(gold), syntax.PosTagger()
    yield from compare(
        "UPOS, EWT test: training",
        lambda: tagger.fit(train.words, train.tags).predict,
        {"CRFsuite": partial(crfsuite, word_features, train.words, train.tags)},
        lambda predict: percent(metrics.tag_accuracy(test.tags, predict(test.words))) + "%",
        "94.8%; 2x",
    )

    def attachment(trees: list[syntax.Tree]) -> str:
        return "UAS {}, LAS {}".format(*map(percent, metrics.attachment_scores(gold, trees)))

    training = timed(lambda: syntax.DependencyParser().fit(*train))
    tags, n_words = tagger.predict(test.words), sum(map(len, test.words))
    parsing = timed(lambda: training.result.predict(test.words, tags))
    for work, quality, run, target in [
        ("training", attachment(parsing.result), training, "UAS 84.5, LAS 81.5; 2 minutes"),
        ("parsing", f"{n_words / parsing.seconds:,.0f} words a second", parsing, "20,000 words a second"),
    ]:
        compiling = duration(run.compile_seconds) if run.compile_seconds else ""
        yield Row(
            f"Parser, EWT test, predicted tags: {work}",
            quality,
            duration(run.seconds),
            compiling=compiling,
            target=target,
        )


def chunks() -> Iterator[Row]:
    train, (words, tags, gold) = datasets.chunked("train"), datasets.chunked("test")

    def paired(words: Lists, tags: Lists) -> list[list[tuple[str, str]]]:
        return [list(zip(*pair)) for pair in zip(words, tags)]

    def f1(predicted: Lists) -> str:
        return "F1 " + percent(metrics.entity_f1(gold, predicted).f1)

    yield from compare(
        "Chunks, CoNLL-2000 test: training",
        lambda: syntax.Chunker().fit(*train),
        {"CRFsuite, same features": lambda: crfsuite(chunk_features, paired(*train[:2]), train[2])},
        lambda chunker: f1(chunker.predict(words, tags)),
        peer_quality=lambda predict: f1(predict(paired(words, tags))),
    )
