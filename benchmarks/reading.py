"""Readers on SQuAD, the whole pipeline on the science stories, and multiple choice on MCTest."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import Row, compare, duration, percent
from helpers import datasets, english, metrics, qa
from helpers.datasets.reading import Example

SQUAD = Path("squad-dev/dev-rebuilt.json")  # in WORKBOOK_DATA. It has no download address
ARTICLE_SPLITS = ("train", "train", "train", "train", "dev", "test")  # dealt out in turn
N_FOR_BERT = 600


def rows() -> Iterator[Row]:
    yield from squad()
    yield from pipeline()
    yield from multiple_choice()


def by_article(examples: list[Example], split: str) -> list[Example]:
    titles = dict.fromkeys(example.title for example in examples)
    chosen = {title for i, title in enumerate(titles) if ARTICLE_SPLITS[i % len(ARTICLE_SPLITS)] == split}
    return [example for example in examples if example.title in chosen]


def quality(texts: list[str], examples: list[Example]) -> str:
    scores = metrics.mean_squad_scores(texts, [example.answers for example in examples])
    return f"F1 {percent(scores.f1)}, EM {percent(scores.exact_match)}"


def reading(work: str, reader: qa.Reader, test: list[Example], target: str, start: float) -> Row:
    spans = reader.read([e.question for e in test], [e.context for e in test])
    elapsed = duration(time.perf_counter() - start)
    return Row(work, quality([span.text for span in spans], test), elapsed, target=target)


def squad() -> Iterator[Row]:
    path = Path(os.environ.get("WORKBOOK_DATA", "")).expanduser() / SQUAD
    if not path.is_file():
        yield Row("Readers, SQuAD dev split by article", f"Not run: WORKBOOK_DATA has no {SQUAD.as_posix()}")
        return
    examples = datasets.read_squad(path)
    train, test = by_article(examples, "train"), by_article(examples, "test")
    english.annotate("Load the taggers first.")
    for name, reader, target in (
        ("Feature", qa.FeatureReader(english.annotate), "F1 40"),
        ("LSTM", qa.LstmReader(english.annotate), "F1 35"),
    ):
        english.annotate.cache_clear()  # so that each pays for its own tagging
        start = time.perf_counter()
        work = f"{name} reader, SQuAD dev split by article: train on {len(train):,} and read {len(test):,}"
        yield reading(work, reader.fit(train), test, target, start)
    n = min(N_FOR_BERT, len(test))
    sample = [test[i * len(test) // n] for i in range(n)]
    work = f"DistilBERT reader: {n} of those test questions, evenly spaced"
    yield reading(work, english.bert_reader(), sample, "F1 85", time.perf_counter())


def pipeline() -> Iterator[Row]:
    stories, test = datasets.science_stories(), datasets.science_questions("test")
    english.bert_reader()
    start = time.perf_counter()
    answerer = english.question_answerer(stories)
    texts = [answerer.answer(example.question).text for example in test]
    work = f"BM25 and DistilBERT: index {len(stories)} stories, answer {len(test)} model-labelled questions"
    yield Row(work, quality(texts, test), duration(time.perf_counter() - start))


def multiple_choice() -> Iterator[Row]:
    test, reader = datasets.mctest("test"), qa.SlidingWindowReader(datasets.stop_words())
    yield from compare(
        f"Sliding-window reader, MCTest 500: {len(test)} test questions",
        lambda: [reader.choose(q.story, q.question, q.options) for q in test],
        {},
        lambda chosen: f"accuracy {percent(metrics.accuracy([q.answer for q in test], chosen))}",
        target="57",
    )
