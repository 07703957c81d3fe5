"""BLEU beside sacrebleu, on the same tokens."""

from collections.abc import Iterator

import numpy as np
from sacrebleu.metrics import BLEU

from benchmarks.measuring import Row, compare
from helpers import datasets, metrics


def rows() -> Iterator[Row]:
    references, _ = datasets.parallel_text("multi30k", "train", "en", "de")
    for n in 1_000, 10_000:
        yield from bleu_rows(damaged(references[:n]), references[:n])


def damaged(sentences: list[list[str]]) -> list[list[str]]:
    """Stand-ins for translations: about one word in twenty is lost, and one in four replaced."""
    rng = np.random.default_rng(0)
    words = [word for sentence in sentences for word in sentence]
    kept = ([word for word in sentence if rng.random() > 0.05] for sentence in sentences)
    return [[words[rng.integers(len(words))] if rng.random() < 0.25 else w for w in rest] for rest in kept]


def bleu_rows(hypotheses: list[list[str]], references: list[list[str]]) -> list[Row]:
    listed = [[reference] for reference in references]
    lines, reference_lines = ([" ".join(tokens) for tokens in side] for side in (hypotheses, references))
    peer = BLEU(tokenize="none", smooth_method="none", force=True)
    return compare(
        f"BLEU, {len(hypotheses):,} sentences",
        lambda: metrics.bleu(hypotheses, listed).score,
        {"sacrebleu": lambda: peer.corpus_score(lines, [reference_lines]).score / 100},
        lambda score: f"BLEU {100 * score:.6f}",
        target="Equal to 1e-6; 2x",
    )
