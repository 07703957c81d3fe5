"""Lesson 08."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks import discourse, extractive
from benchmarks.measuring import Row, duration, percent, timed
from benchmarks.notebooks import notebook_rows
from helpers import datasets, english, metrics, summarisation
from helpers.summarisation.abstractive import AbstractiveSummariser


def rows() -> Iterator[Row]:
    yield from extractive.rows()
    yield from discourse.rows()
    yield from headlines()
    yield from notebook_rows("08", "3 min, 2 GB")


def headlines() -> Iterator[Row]:
    openings, gold = datasets.headlines("test")

    def quality(outputs: list[list[str]]) -> str:
        mean = metrics.mean_rouge(
            metrics.rouge(" ".join(words), " ".join(headline)) for words, headline in zip(outputs, gold)
        )
        return f"ROUGE-1 {percent(mean['rouge1'].f1)}, ROUGE-2 {percent(mean['rouge2'].f1)}"

    yield Row("Reuters headlines: the first 15 tokens", quality([words[:15] for words in openings]))
    annotate = summarisation.WordAnnotator(english.tagger(), english.entity_tagger()).fit(
        datasets.headlines("train")[0]
    )
    systems: list[tuple[str, dict[str, Any], int, str]] = [
        ("attention", {"copy": False}, 1, ""),
        ("copying", {}, 1, "+5, and above the first words"),
        ("copying, richer features", {"annotate": annotate}, 1, ""),
        ("copying, from two sentences", {}, 2, ""),
        ("copying, from two sentences, hierarchical", {"hierarchical": True}, 2, ""),
    ]
    for name, options, n_sentences, target in systems:
        run = timed(partial(AbstractiveSummariser(**options).fit, *datasets.headlines("train", n_sentences)))
        outputs = run.result.predict(datasets.headlines("test", n_sentences)[0])
        yield Row(f"Reuters headlines: {name}", quality(outputs), duration(run.seconds), target=target)
