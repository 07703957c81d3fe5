"""Topics: mixtures on a triangle, each topic's words, and a document coloured by topic."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from helpers.plots.markup import Html, escape
from helpers.plots.style import BLUE, COLOURS, GREY, Picture, as_labels, shortened, styled
from helpers.validation import require_at_least, require_at_most, require_same_length, require_tokens

if TYPE_CHECKING:
    from helpers.topics.lda import TopicModel

MOST_TRIANGLES, MOST_TOPICS, MOST_WORDS = 12, 100, 50
CORNERS = np.array([[0, 0], [1, 0], [0.5, 0.75**0.5]])


@styled
def simplices(panels: Mapping[str, ArrayLike], title: str) -> Picture:
    """Distributions over three topics, each as a point in a triangle whose corners are the pure topics."""
    names = as_labels(panels, "panels", MOST_TRIANGLES)
    if any(np.shape(mixtures)[-1:] != (3,) for mixtures in panels.values()):
        raise ValueError("Each mixture must have three numbers: a triangle has room for three topics.")
    picture = Picture(figsize=(2.7 * len(panels), 3), layout="constrained")
    picture.suptitle(title, weight="bold", size=11)
    for ax, name, mixtures in zip(picture.subplots(1, len(panels), squeeze=False)[0], names, panels.values()):
        ax.fill(*CORNERS.T, fill=False, edgecolor=GREY)
        ax.scatter(*(np.asarray(mixtures) @ CORNERS).T, s=8, alpha=0.4, color=BLUE)
        for k, (x, y) in enumerate(CORNERS):
            ax.text(x, y + (0.04 if y else -0.1), f"topic {k}", ha="center", size=9)
        ax.set(aspect="equal", xlim=(-0.15, 1.15), ylim=(-0.12, 1))
        ax.set_title(name, weight="normal")
        ax.axis("off")
    return picture


@styled
def topic_words(model: TopicModel, topics: Sequence[int], title: str, n: int = 7) -> Picture:
    """A small bar chart of the likeliest words of each of these topics."""
    require_at_least(1, n=n, **{"The number of topics": len(topics)})
    require_at_most(MOST_TOPICS, **{"The number of topics": len(topics)})
    require_at_most(MOST_WORDS, n=n)
    n_columns, words = min(4, len(topics)), model.top_words(n)
    if not all(0 <= k < len(words) for k in topics):
        raise ValueError(f"This model's topics are numbered from 0 to {len(words) - 1}.")
    n_rows = math.ceil(len(topics) / n_columns)
    picture = Picture(figsize=(2.3 * n_columns, 0.6 + (0.5 + 0.19 * n) * n_rows), layout="constrained")
    picture.suptitle(title, weight="bold", size=11)
    picture.supxlabel("P(word | topic)", size=10)
    for place, k in enumerate(topics, start=1):
        ax, p = picture.add_subplot(n_rows, n_columns, place), np.sort(model.topic_word_[k])[::-1][:n]
        ax.barh(-np.arange(len(p)), p, tick_label=list(map(shortened, words[k])), color=BLUE)
        ax.set_title(f"topic {k}", weight="normal")
    return picture


def coloured_document(words: Sequence[str], topics: Sequence[int | None], most: int = 4) -> Html:
    """Each word with its topic's number. Those of the `most` commonest topics are coloured too."""
    require_tokens(words, "words")
    require_same_length(words=words, topics=topics)
    commonest = Counter(k for k in topics if k is not None).most_common(most)
    colours: dict[int | None, str] = {k: f"{colour}55" for (k, _), colour in zip(commonest, COLOURS)}
    styles = {k: f'style="background:{colours.get(k, "none")};border-radius:3px"' for k in topics}
    marked = (
        escape(word) if k is None else f"<span {styles[k]}>{escape(word)}<sub>{k}</sub></span>"
        for word, k in zip(words, topics)
    )
    return Html(
        " ".join(marked), " ".join(word if k is None else f"{word}/{k}" for word, k in zip(words, topics))
    )
