"""Maps of points in the plane, with or without their words."""

import warnings
from collections.abc import Hashable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox
from numpy.typing import ArrayLike, NDArray

from helpers.plots.style import COLOURS, GREY, INK, MARKERS, Picture, as_labels, canvas, shortened, styled
from helpers.validation import require_same_length, require_tokens

MOST_GROUPS = len(COLOURS) * len(MARKERS)
MOST_LABELS = 300  # no more would fit
MOST_TRIED = 1_000  # words: past these, the map is too crowded to have a free place
MOST_PANELS = 12
# Where a label may go, best first: right, left, above, below, and then the corners.
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
GAP, MARKER_RADIUS = 5, 3  # in pixels

type Groups = Sequence[Hashable] | None


@styled
def word_map(points: ArrayLike, words: Sequence[str], title: str, groups: Groups = None) -> Picture:
    """Each word beside its point. Earlier words choose first, and one with no free place is left out.

    `groups` gives each word's group, which is shown by colour and marker.
    """
    positions = _as_positions(points)
    require_tokens(words, "words")
    require_same_length(points=positions, words=words)
    picture, ax = canvas(title, 8.5, 6.5)
    _scatter(ax, positions, groups, size=22)
    ax.margins(0.08)
    _add_legend(picture, groups)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        _add_labels(picture, ax, positions, words)
    return picture


@styled
def scatters(panels: Mapping[str, ArrayLike], groups: Groups = None, title: str = "") -> Picture:
    """A row of small maps of the same items, each on a scale of its own."""
    names = as_labels(panels, "panels", MOST_PANELS)
    picture = Picture(figsize=(max(5.5, 2.6 * len(panels)), 3.6), layout="constrained")
    picture.suptitle(title, size=11, weight="bold")
    for ax, name, points in zip(picture.subplots(1, len(panels), squeeze=False)[0], names, panels.values()):
        _scatter(ax, _as_positions(points), groups, size=12)
        ax.set_title(name, size=10, weight="normal")
    _add_legend(picture, groups)
    return picture


def _as_positions(points: ArrayLike) -> NDArray[np.float64]:
    positions = np.asarray(points, np.float64)
    if not positions.size:
        return positions.reshape(0, 2)
    if positions.ndim != 2 or positions.shape[1] != 2:
        raise ValueError(
            f"points must have two columns, not the shape {positions.shape}. Use tsne or pca first."
        )
    if not np.isfinite(positions).all():
        raise ValueError("points holds NaN or infinity.")
    return positions


def _scatter(ax: Axes, positions: NDArray[np.float64], groups: Groups, size: float) -> None:
    groups = [""] * len(positions) if groups is None else groups
    require_same_length(points=positions, groups=groups)
    names = dict.fromkeys(groups)
    if len(names) > MOST_GROUPS:
        raise ValueError(f"A map can tell at most {MOST_GROUPS} groups apart, not {len(names)}.")
    for i, name in enumerate(names):
        x, y = positions[[group == name for group in groups]].T
        lap, colour = divmod(i, len(COLOURS))  # when the colours run out, they pair with other markers
        ax.scatter(x, y, size, color=COLOURS[colour], marker=MARKERS[(i + lap) % len(MARKERS)], linewidths=0)
    # The axes of a map mean nothing, but a distance should look the same in every direction.
    ax.set(xticks=[], yticks=[])
    ax.set_aspect("equal", adjustable="datalim")
    ax.spines[:].set(visible=True, color=GREY, linewidth=0.5)


def _add_legend(picture: Picture, groups: Groups) -> None:
    if groups is not None and len(groups):
        names = list(map(shortened, dict.fromkeys(groups)))
        fitting = int(picture.get_figwidth() / (0.6 + 0.08 * max(map(len, names))))
        handles = picture.axes[0].collections
        picture.legend(
            handles,
            names,
            loc="outside lower center",
            ncols=max(1, fitting),
            markerscale=1.5,
            handletextpad=0.1,
            columnspacing=1,
        )


def _add_labels(picture: Picture, ax: Axes, positions: NDArray[np.float64], words: Sequence[str]) -> None:
    # Labels are measured in pixels, so the layout is settled first, and then frozen.
    renderer = FigureCanvasAgg(picture).get_renderer()
    picture.draw_without_rendering()
    picture.set_layout_engine("none")
    pixels = ax.transData.transform(positions)
    taken = np.hstack([pixels - MARKER_RADIUS, pixels + MARKER_RADIUS])
    for word, pixel in zip(map(shortened, words), pixels[:MOST_TRIED]):
        if len(ax.texts) == MOST_LABELS:
            break
        label = ax.text(0, 0, word, size=9, color=INK, ha="center", va="center")
        box = _free_place(pixel, np.add(label.get_window_extent(renderer).size, 2), taken, ax.bbox)
        if box is None:
            label.remove()
        else:
            label.set_position(tuple(ax.transData.inverted().transform((box[:2] + box[2:]) / 2)))
            taken = np.vstack([taken, box])


def _free_place(
    pixel: NDArray[np.float64], size: NDArray[np.float64], taken: NDArray[np.float64], frame: Bbox
) -> NDArray[np.float64] | None:
    """The first box (left, bottom, right, top) beside the pixel that is in the frame and covers nothing."""
    (left, bottom), (right, top) = pixel - size - GAP, pixel + size + GAP
    near = taken[(left < taken[:, 2]) & (right > taken[:, 0]) & (bottom < taken[:, 3]) & (top > taken[:, 1])]
    for direction in DIRECTIONS:
        centre = pixel + (size / 2 + GAP / np.hypot(*direction)) * direction
        low, high = centre - size / 2, centre + size / 2
        covers = ((low < near[:, 2:]) & (high > near[:, :2])).all(axis=1).any()
        if not covers and frame.contains(*low) and frame.contains(*high):
            return np.concatenate([low, high])
    return None
