"""Displays of the treebank's words. A figure's time includes turning it into a PNG."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.growth import Calls
from helpers import datasets, plots
from helpers.plots.style import Picture
from helpers.syntax import Tree


def drawing(draw: Callable[..., Picture], *arguments: Any) -> Callable[[], bytes]:
    return lambda: draw(*arguments)._repr_png_()


def calls(scale: int) -> Calls:
    trees = datasets.treebank("treebank", "dev") * scale
    words, tags = [w for tree in trees for w in tree.words], [tree.tags for tree in trees]
    sentences, lengths = [tree.text for tree in trees], [len(word) for word in words]
    spans = [(i, i + 2, "NP") for i in range(0, len(words) - 2, 4)]
    n, few = 100 * scale, words[: 3 * scale]
    chain = Tree(words[:n], ["X"] * n, list(range(n)), ["dep"] * n)
    rng = np.random.default_rng(0)
    points, weights = rng.normal(size=(len(words), 2)), rng.random((len(few), 10))
    return {
        "tokens": lambda: plots.tokens(words),
        "phrases": lambda: plots.phrases(words, spans),
        "table": lambda: plots.table(zip(words, lengths), ["word", "length"]),
        "stack": lambda: plots.stack(*words),
        "highlight": lambda: plots.highlight(" ".join(words), 0, 5),
        "coloured_document": lambda: plots.coloured_document(words, lengths),
        "shaded_sentences": lambda: plots.shaded_sentences(sentences, list(map(len, sentences))),
        "tree": lambda: plots.tree(chain),
        "lines": drawing(plots.lines, {"length": (range(len(words)), lengths)}, "", "", ""),
        "bars": drawing(plots.bars, dict(Counter(words).most_common(5 * scale)), "", ""),
        "grid": drawing(plots.grid, weights, few, words[:10], "", "", ""),
        "alignments": drawing(plots.alignments, {"": weights}, words[:10], few),
        "confusions": drawing(plots.confusions, tags, [row[::-1] for row in tags], ""),
        "scatters": drawing(plots.scatters, {"": points}),
        "word_map": drawing(plots.word_map, points[: 3 * n], words[: 3 * n], ""),
    }
