"""Lines, bars and grids of numbers."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import ArrayLike

from helpers.plots.style import (
    BLUE,
    COLOURS,
    INK,
    MARKERS,
    RED,
    Picture,
    as_labels,
    canvas,
    styled,
    use_log_scales,
)
from helpers.validation import require_same_length

MOST_LINES, MOST_BARS, MOST_ROWS = 30, 200, 60
HATCHES = ["", "//", "..", "xx", "||", "--"]  # one for each colour


@styled
def lines(
    series: Mapping[str, tuple[ArrayLike, ArrayLike]],
    title: str,
    x_label: str,
    y_label: str,
    log: str = "",
    percent: bool = False,
) -> Picture:
    """A line for each (xs, ys). `log` is "x", "y" or "xy"."""
    names = as_labels(series, "series", MOST_LINES)
    picture, ax = canvas(title)
    for i, (name, (xs, ys)) in enumerate(zip(names, series.values())):
        marker = MARKERS[i % len(MARKERS)] if np.size(xs) <= 20 else ""
        ax.plot(np.asarray(xs), np.asarray(ys), label=name, marker=marker, markersize=4)
    ax.set(xlabel=x_label, ylabel=y_label)
    if all(np.asarray(xs).dtype.kind == "i" for xs, _ in series.values()):
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    use_log_scales(ax, log)
    if percent:
        ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.grid(alpha=0.25)
    if len(series) > 1:
        ax.legend(ax.lines, names)  # left to itself, it hides a name that starts with _
    return picture


@styled
def bars(values: Mapping[str, float], title: str, x_label: str, number_format: str = "{:.3g}") -> Picture:
    """A labelled bar for each value, from the top down."""
    names = as_labels(values, "values", MOST_BARS)
    picture, ax = canvas(title, height=1.1 + 0.27 * len(values))
    colours = [BLUE if value >= 0 else RED for value in values.values()]
    drawn = ax.barh(range(len(values)), list(values.values()), tick_label=names, color=colours)
    ax.bar_label(drawn, fmt=number_format, padding=3)
    ax.set(xlabel=x_label, ylim=(len(values) - 0.4, -0.6))
    ax.margins(x=0.12)
    return picture


@styled
def stacked_bars(
    names: Sequence[str], parts: Mapping[str, Sequence[float]], title: str, x_label: str
) -> Picture:
    """A bar for each name, made of its parts, with the total at the end."""
    names, part_names = as_labels(names, "names", MOST_BARS), as_labels(parts, "parts", len(HATCHES))
    picture, ax = canvas(title, height=1.5 + 0.32 * len(names))
    left = np.zeros(len(names))
    for values, colour, hatch in zip(parts.values(), COLOURS, HATCHES):
        require_same_length(names=names, part=values)
        style: dict[str, Any] = {"color": colour, "hatch": hatch, "edgecolor": "white"}
        drawn = ax.barh(range(len(names)), values, left=left, tick_label=names, **style)
        left = left + values
    ax.bar_label(drawn, [f"{total:.1f}" for total in left], padding=3)
    ax.set(xlabel=x_label, ylim=(len(names) - 0.4, -0.6), xlim=(0, 1.1 * left.max(initial=1)))
    picture.legend(ax.patches[:: len(names)], part_names, loc="outside lower center", ncols=len(parts))
    return picture


@styled
def grid(
    values: ArrayLike,
    rows: Sequence[str],
    columns: Sequence[str],
    title: str,
    x_label: str,
    y_label: str,
    number_format: str = "{:.0f}",
    outlined: Collection[tuple[int, int]] = (),
) -> Picture:
    """A matrix with its numbers written in, darker where they are larger, and some cells outlined."""
    rows, columns = as_labels(rows, "rows", MOST_ROWS), as_labels(columns, "columns", MOST_ROWS)
    matrix = np.asarray(values, float)
    if matrix.shape != (len(rows), len(columns)):
        raise ValueError(f"values has shape {matrix.shape}, but the labels need {len(rows), len(columns)}.")
    picture, ax = canvas(title, max(5.5, 1.6 + 0.46 * len(columns)), 1.4 + 0.36 * len(rows))
    low, high = ax.imshow(matrix, cmap="Blues", aspect="auto").get_clim()
    dark = low + 0.6 * (high - low)
    for (i, j), value in np.ndenumerate(matrix):
        if number_format and not np.isnan(value):
            colour = "white" if value > dark else INK
            ax.text(j, i, number_format.format(value), ha="center", va="center", color=colour, size=9)
    for i, j in outlined:
        ax.add_patch(Rectangle((j - 0.46, i - 0.44), 0.92, 0.88, fill=False, edgecolor=RED, linewidth=2))
    ax.set_xticks(range(len(columns)), columns)
    if max(map(len, columns)) > 3:
        ax.set_xticklabels(columns, rotation=45, ha="right", rotation_mode="anchor")
    ax.set_yticks(range(len(rows)), rows)
    ax.set(xlabel=x_label, ylabel=y_label)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    return picture
