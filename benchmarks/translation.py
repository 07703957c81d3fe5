"""Lesson 04."""

import time
from collections.abc import Iterator

from benchmarks import bleu, statistical_mt
from benchmarks.measuring import Row, duration, percent
from benchmarks.notebooks import notebook_rows
from helpers import datasets, metrics
from helpers.translation.neural import NeuralTranslator


def rows() -> Iterator[Row]:
    yield from bleu.rows()
    yield from statistical_mt.rows()
    yield from neural()
    yield from notebook_rows("04", "5 min, 2 GB")


def neural() -> Iterator[Row]:
    train, (sources, targets) = (
        datasets.parallel_text("multi30k", split, "de", "en") for split in ("train", "test")
    )
    for name, attention, target in ("with", True, "BLEU 38 in 4 min"), ("without", False, "8 lower"):
        start = time.perf_counter()
        model = NeuralTranslator(attention=attention).fit(*train)
        trained = time.perf_counter()
        score = metrics.bleu(model.translate(sources), [[words] for words in targets]).score
        quality = (
            f"BLEU {percent(score)}; {len(sources) / (time.perf_counter() - trained):.0f} sentences a second"
        )
        yield Row(
            f"Training NMT {name} attention, Multi30k de-en",
            quality,
            duration(trained - start),
            target=target,
        )
