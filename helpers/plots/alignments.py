"""Which words of a sentence go with which words of its translation."""

from collections.abc import Mapping, Sequence, Set

import numpy as np
from numpy.typing import ArrayLike

from helpers.plots.style import Picture, as_labels, styled

type Alignment = Set[tuple[int, int]] | ArrayLike

MOST_WORDS, MOST_PANELS = 100, 6
CELL = 0.27  # inches


@styled
def alignments(
    panels: Mapping[str, Alignment], source_words: Sequence[str], target_words: Sequence[str]
) -> Picture:
    """Heat maps side by side, with the source across and the target down.

    A panel is a set of (source, target) positions, or weights in 0..1 with a row for each target word.
    """
    titles = as_labels(panels, "panels", MOST_PANELS)
    source_words = as_labels(source_words, "source_words", MOST_WORDS)
    target_words = as_labels(target_words, "target_words", MOST_WORDS)
    n_rows, n_columns = len(target_words), len(source_words)
    width = max(CELL * n_columns, 0.1 * max(map(len, titles))) + 0.2
    picture = Picture(figsize=(2.2 + width * len(panels), 1.6 + CELL * max(n_rows, 3)), layout="compressed")
    axes = picture.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for ax, title, panel in zip(axes, titles, panels.values()):
        image = ax.imshow(_weights(title, panel, n_rows, n_columns), cmap="Blues", vmin=0, vmax=1)
        ax.set(title=title, xlabel="Source")
        ax.set_xticks(range(n_columns), source_words, rotation=60, ha="right", rotation_mode="anchor")
        ax.set_yticks(range(n_rows), target_words)
        ax.hlines(np.arange(1, n_rows) - 0.5, -0.5, n_columns - 0.5, color="#DDDDDD", linewidth=0.5)
        ax.vlines(np.arange(1, n_columns) - 0.5, -0.5, n_rows - 0.5, color="#DDDDDD", linewidth=0.5)
        ax.spines[:].set_visible(False)
        ax.tick_params(length=0)
    axes[0].set_ylabel("Target")
    if not all(isinstance(panel, Set) for panel in panels.values()):
        picture.colorbar(image, ax=axes, label="Weight")
    return picture


def _weights(title: str, panel: Alignment, n_rows: int, n_columns: int) -> np.ndarray:
    sizes = f"there are {n_columns} source words and {n_rows} target words"
    if isinstance(panel, Set):
        weights = np.zeros((n_rows, n_columns))
        for source, target in panel:
            if not (0 <= source < n_columns and 0 <= target < n_rows):
                raise ValueError(f"{title!r} has the link {(source, target)}, but {sizes}.")
            weights[target, source] = 1
        return weights
    weights = np.asarray(panel, float)
    if weights.shape != (n_rows, n_columns):
        raise ValueError(
            f"{title!r} has shape {weights.shape}, but needs a row for each target word: {sizes}."
        )
    return weights
