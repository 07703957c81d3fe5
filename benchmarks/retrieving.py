"""The SQuAD scorer, answer types beside a bigram SVM, and retrieval beside bm25s."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import bm25s
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.measuring import Row, compare, percent
from helpers import datasets, english, metrics, qa, retrieval
from helpers.parallel import batches

PASSAGE_WORDS = 50


def rows() -> Iterator[Row]:
    yield from scorer_rows()
    yield from answer_type_rows()
    examples, processor = datasets.xquad(), english.question_processor()
    paragraphs = list(dict.fromkeys(example.context for example in examples))
    passages = [processor.terms(passage) for passage in (paragraphs + other_passages())[:100_000]]
    queries = [processor.terms(example.question) for example in examples]
    gold = [paragraphs.index(example.context) for example in examples]
    yield from search_rows(passages[: len(paragraphs)], queries, gold, "MRR@10 0.955; 2x")
    yield from search_rows(passages, queries, gold, "2x")


def scorer_rows() -> list[Row]:
    """SQuAD's dev set has no download address, so this row needs the copy in WORKBOOK_DATA."""
    folder = Path(os.environ.get("WORKBOOK_DATA", "")) / "squad-dev"
    work, target = "SQuAD scorer, the published logistic regression", "F1 50.98, EM 40.14"
    if not folder.is_dir():
        return [Row(work, "Not run: WORKBOOK_DATA has no squad-dev", target=target)]
    articles = json.loads(datasets.read_text(folder / "dev-rebuilt.json"))["data"]
    stored = json.loads(datasets.read_text(folder / "logistic-regression-predictions.json"))
    predictions = [stored.get(q["id"], "") for a in articles for p in a["paragraphs"] for q in p["qas"]]
    answers = [example.answers for example in datasets.read_squad(folder / "dev-rebuilt.json")]
    return compare(
        work,
        lambda: metrics.mean_squad_scores(predictions, answers),
        {},
        lambda scores: f"F1 {percent(scores.f1)}, EM {percent(scores.exact_match)}",
        target,
    )


def answer_type_rows() -> list[Row]:
    train, (questions, gold) = datasets.trec_questions("train"), datasets.trec_questions("test")
    ours = qa.AnswerTypeClassifier(english.tag_questions, english.noun_classes)
    ours.features(["What city?"])  # loads the tagger and WordNet
    peer = make_pipeline(TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"\S+"), LinearSVC())

    def quality(predicted: list[str]) -> str:
        coarse = metrics.accuracy(*(list(map(qa.coarse_type, labels)) for labels in (gold, predicted)))
        return f"coarse {percent(coarse)}, fine {percent(metrics.accuracy(gold, predicted))}"

    return compare(
        "Answer types, TREC: train and test",
        lambda: ours.fit(*train).predict(questions),
        {"Bigram SVM": lambda: peer.fit(*train).predict(questions).tolist()},
        quality,
        target="93 coarse, 87 fine",
    )


def other_passages() -> list[str]:
    """News, reviews and books, cut into equal pieces, to hide XQuAD's paragraphs among."""
    texts = [*datasets.texts("abc").values(), *(story.text for story in datasets.reuters())]
    texts += [*datasets.movie_reviews()[0], *datasets.texts("gutenberg").values()]
    return [" ".join(words) for text in texts for words in batches(text.split(), PASSAGE_WORDS)]


def search_rows(
    passages: list[list[str]], queries: list[list[str]], gold: list[int], target: str
) -> list[Row]:
    """Each library gets the same stems, and all the queries in one call. It keeps its default k1 and b."""

    def ours() -> list[list[int]]:
        return retrieval.BM25().fit(passages).search_all(queries, 10).documents.tolist()

    def theirs(backend: str) -> list[list[int]]:
        ranker = bm25s.BM25(backend=backend)
        ranker.index(passages, show_progress=False)
        return ranker.retrieve(queries, k=10, show_progress=False).documents.tolist()

    def quality(found: list[list[int]]) -> str:
        relevance = ([number == right for number in numbers] for numbers, right in zip(found, gold))
        return f"MRR@10 {metrics.mean_reciprocal_rank(relevance):.4f}"

    peers = {"bm25s": lambda: theirs("numpy"), "bm25s with Numba": lambda: theirs("numba")}
    work = f"BM25: index {len(passages):,} passages, and search for XQuAD's {len(queries):,} questions"
    return compare(work, ours, peers, quality, target)
