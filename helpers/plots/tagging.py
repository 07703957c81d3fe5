"""A tagger's trellis, and its confusions."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, product

import numpy as np
from matplotlib.collections import LineCollection
from numpy.typing import ArrayLike

from helpers.plots.charts import grid
from helpers.plots.style import BLUE, GREY, RED, Picture, as_labels, canvas, shortened, styled
from helpers.validation import as_parallel, require_same_length

MOST_WORDS = 100


@styled
def trellis(
    words: Sequence[str], labels: Sequence[str], marginals: ArrayLike, path: Sequence[str], title: str
) -> Picture:
    """Each plausible label at each word, as large as its probability, and the best path through them."""
    words, p = as_labels(words, "words", MOST_WORDS), np.asarray(marginals)
    require_same_length(words=words, marginals=p, path=path)
    if p.shape[1:] != (len(labels),) or not set(path) <= set(labels):
        raise ValueError("marginals needs a column for each of the labels, and path may hold only those.")
    shown = [y for y, label in enumerate(labels) if p[:, y].max() > 0.01 or label in path]
    names = [labels[y] for y in shown]
    picture, ax = canvas(title, max(6, 1.4 + 0.95 * len(words)), 1.3 + 0.45 * len(shown))
    steps = product(range(len(words) - 1), range(len(shown)), range(len(shown)))
    ax.add_collection(
        LineCollection([[(t, a), (t + 1, b)] for t, a, b in steps], color=GREY, alpha=0.15, linewidth=0.6)
    )
    ax.plot([names.index(label) for label in path], color=RED, linewidth=2.5)
    for (t, row), probability in np.ndenumerate(p[:, shown]):
        ax.scatter(t, row, s=8 + 420 * probability, color=BLUE, zorder=3)
        if 0.02 < probability < 0.98:
            ax.annotate(f"{probability:.2f}", (t, row), (12, 5), textcoords="offset points", size=9)
    ax.set_xticks(range(len(words)), words)
    ax.set_yticks(range(len(shown)), list(map(shortened, names)))
    ax.set(xlabel="word", ylabel="label", xlim=(-0.5, len(words) - 0.4), ylim=(len(shown) - 0.5, -0.6))
    return picture


def confusions(
    gold: Sequence[Sequence[str]], predicted: Sequence[Sequence[str]], title: str, most: int = 10
) -> Picture:
    """How often each label was taken for each other, for the `most` labels involved in errors."""
    gold, predicted = as_parallel(gold=gold, predicted=predicted)
    errors = Counter(pair for pair in zip(chain(*gold), chain(*predicted)) if pair[0] != pair[1])
    if not errors:
        raise ValueError("There is nothing to draw: every prediction is right.")
    labels = [label for label, _ in Counter(chain(*errors.elements())).most_common(most)]
    counts = [[np.nan if g == p else errors[g, p] for p in labels] for g in labels]
    return grid(counts, labels, labels, title, "predicted", "gold")
