"""Lesson 08: the discourse parser, what its errors cost a summary, and ordering, on GUM's test split."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean

import numpy as np

from benchmarks.measuring import Row, compare, percent
from helpers import datasets, english, metrics, summarisation
from helpers.datasets import GumDocument
from helpers.summarisation import Discourse

N_CHOSEN, N_ORDERED, N_SHUFFLES = 3, 8, 5


def rows() -> Iterator[Row]:
    documents = datasets.gum_documents("test")
    gold = [document.tree for document in documents]
    parsed = [english.discourse_tree(document.text) for document in documents]

    def quality(trees: Sequence[Discourse]) -> str:
        scores = summarisation.discourse_scores(gold, trees)
        return "F1: " + ", ".join(f"{name} {percent(score.f1)}" for name, score in scores._asdict().items())

    def baseline(trees: Sequence[Discourse]) -> dict[str, str]:
        branching = [summarisation.right_branching(tree.units) for tree in trees]
        return {"peer": "Right-branching, same units", "peer_quality": quality(branching)}

    def from_text() -> list[Discourse]:
        return [english.discourse_tree(document.text) for document in documents]

    def from_units() -> list[Discourse]:
        return [summarisation.join_units(tree.units) for tree in gold]

    for start, parse, trees in ("raw text", from_text, parsed), ("gold units", from_units, gold):
        [row] = compare(f"RST from {start}, {len(documents)} GUM documents", parse, {}, quality)
        yield row._replace(**baseline(trees))
    yield from summary_rows(documents, parsed)
    yield from ordering_rows(documents)


def summary_rows(documents: list[GumDocument], parsed: list[Discourse]) -> Iterator[Row]:
    def rouge(texts: list[list[str]], scores: Sequence[Sequence[float]]) -> str:
        summaries = [
            " ".join(sentences[i] for i in summarisation.top_sentences(salience, N_CHOSEN))
            for sentences, salience in zip(texts, scores)
        ]
        mean = metrics.mean_rouge(
            metrics.rouge(s, d.summaries, stem=True) for s, d in zip(summaries, documents)
        )
        return f"ROUGE-1 {percent(mean['rouge1'].f1)}, ROUGE-2 {percent(mean['rouge2'].f1)}"

    true, found = [d.sentences for d in documents], [english.split_sentences(d.text) for d in documents]
    rng = np.random.default_rng(0)
    ours = rouge(found, [summarisation.nuclearity_salience(tree) for tree in parsed])
    others = {
        "Gold trees": rouge(true, [summarisation.nuclearity_salience(d.tree) for d in documents]),
        "Lead": rouge(found, [(-np.arange(len(sentences))).tolist() for sentences in found]),
        "Random": rouge(found, [rng.random(len(sentences)).tolist() for sentences in found]),
    }
    row = Row(f"Nuclearity from our trees, {N_CHOSEN} sentences, against GUM's human summaries", ours)
    for name, score in others.items():
        yield row._replace(peer=name, peer_quality=score)
        row = Row("", "")


def ordering_rows(documents: list[GumDocument]) -> Iterator[Row]:
    """Each run of eight sentences is shuffled, and every method is told which of them came first."""
    passages = [
        document.sentences[i : i + N_ORDERED]
        for document in documents
        for i in range(0, len(document.sentences) - N_ORDERED + 1, N_ORDERED)
    ]
    rng = np.random.default_rng(0)
    shuffles = [(passage, rng.permutation(N_ORDERED).tolist()) for passage in passages * N_SHUFFLES]

    def by_similarity(sentences: list[str], first: int) -> list[int]:
        vectors = summarisation.sentence_vectors(map(english.content_words, sentences))
        return summarisation.order_by_similarity(vectors, first)

    def by_entities(sentences: list[str], first: int) -> list[int]:
        return summarisation.order_by_entities(english.sentence_entities(sentences), first)

    def at_random(sentences: list[str], first: int) -> list[int]:
        return sorted(range(len(sentences)), key=lambda i: i != first)

    def restored(method: Callable[[list[str], int], list[int]]) -> list[list[int]]:
        return [
            [true[i] for i in method([passage[i] for i in true], true.index(0))] for passage, true in shuffles
        ]

    def tau(orders: list[list[int]]) -> str:
        return f"Kendall's tau {fmean(map(summarisation.kendall_tau, orders)):.2f}"

    for name, method in ("similarity", by_similarity), ("entities", by_entities):
        work = f"Order by {name}, {len(shuffles)} shuffles of {N_ORDERED} sentences, the first given"
        [row] = compare(work, partial(restored, method), {}, tau)
        yield row._replace(peer="Random", peer_quality=tau(restored(at_random)))
