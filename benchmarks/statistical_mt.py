"""Model 1 beside NLTK, the word aligner beside eflomal, and phrase-based translation."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import eflomal
import numpy as np
from nltk import translate

from benchmarks.measuring import Row, compare, duration, percent, timed
from helpers import datasets, metrics
from helpers.translation.aligner import WordAligner
from helpers.translation.links import Links, symmetrise
from helpers.translation.model1 import NULL, IBMModel1
from helpers.translation.statistical import StatisticalTranslator
from helpers.translation.word_for_word import WordForWord

type Corpus = list[list[str]]

N_DEV = 100  # the first gold pairs, on which the aligner's defaults were chosen


def rows() -> Iterator[Row]:
    english, french = datasets.parallel_text("comtrans", "train", "en", "fr")
    for n in 300, 3_000:
        yield from model1_rows(french[:n], english[:n])
    yield from alignment_rows(english, french)
    yield from translation_rows()


def model1_rows(sources: Corpus, targets: Corpus) -> list[Row]:
    def mean_log(tables: Iterator[np.ndarray]) -> str:
        return (
            f"log P(f given e) {np.concatenate([np.log(t.mean(axis=0)) for t in tables]).mean():.2f} a word"
        )

    pairs = list(zip(sources[:300], targets))
    return compare(
        f"IBM Model 1, {len(sources):,} pairs, 5 iterations",
        lambda: IBMModel1(5).fit(sources, targets),
        {"NLTK": lambda: translate.IBMModel1(list(map(translate.AlignedSent, sources, targets)), 5)},
        lambda model: mean_log(model.table(fs, [NULL, *es]) for fs, es in pairs),
        target="100x",
        peer_quality=lambda model: mean_log(
            np.array([[model.translation_table[f][e] for f in fs] for e in [None, *es]]) for fs, es in pairs
        ),
    )


def alignment_rows(more_english: Corpus, more_french: Corpus) -> list[Row]:
    english, french, sure, possible = datasets.hansards()
    sources, targets = english + more_english, french + more_french

    def quality(links: list[Links]) -> str:
        error = metrics.alignment_error_rate(links[N_DEV : len(sure)], sure[N_DEV:], possible[N_DEV:])
        return f"AER {percent(error)}"

    return compare(
        f"Aligning {len(sources):,} pairs, scored on {len(sure) - N_DEV} from Hansards",
        lambda: WordAligner().fit(sources, targets).align(sources, targets),
        {"eflomal": lambda: eflomal_links(sources, targets)},
        quality,
        target="within 2 points, 2x",
        peer_quality=lambda both: ", ".join(
            f"{quality([symmetrise(a, b, method) for a, b in both[: len(sure)]])} ({method})"
            for method in ("intersection", "grow-diag-final-and")
        ),
    )


def eflomal_links(sources: Corpus, targets: Corpus) -> list[tuple[Links, Links]]:
    """Each pair's two one-way alignments."""

    def read(path: Path) -> list[Links]:
        return [set(translate.Alignment.fromstring(line)) for line in path.read_text().splitlines()]

    with TemporaryDirectory() as folder:
        forward, backward = Path(folder, "forward"), Path(folder, "backward")
        eflomal.Aligner().align(map(" ".join, sources), map(" ".join, targets), str(forward), str(backward))
        return list(zip(read(forward), read(backward)))


def translation_rows() -> Iterator[Row]:
    train = datasets.parallel_text("multi30k", "train", "de", "en")
    sources, targets = datasets.parallel_text("multi30k", "test", "de", "en")
    for name, model, target in (
        ("Word-for-word", WordForWord(), ""),
        ("Phrase-based", StatisticalTranslator(), "BLEU 32, 50 sentences a second"),
    ):
        training = timed(partial(model.fit, *train))
        decoding = timed(partial(model.translate, sources))
        bleu = metrics.bleu(decoding.result, [[reference] for reference in targets]).score
        yield Row(
            f"{name} translation, Multi30k de-en 2016, after {duration(training.seconds)} of training",
            f"BLEU {percent(bleu)}, {len(sources) / decoding.seconds:,.0f} sentences a second",
            duration(decoding.seconds),
            target=target,
        )
