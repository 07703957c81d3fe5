"""Beam search as a tree."""

import math
from collections.abc import Sequence
from itertools import count
from typing import Any

from matplotlib.patches import Patch

from helpers.decoding import Branch, Trace
from helpers.plots.style import (
    BLUE,
    GREY,
    INK,
    PALE_BLUE,
    PALE_ORANGE,
    RED,
    Picture,
    canvas,
    shortened,
    styled,
)
from helpers.validation import require_at_most, require_tokens

type Path = tuple[int, ...]

MOST_BRANCHES = 200

# For each fate: a mark before the word, the legend's text, and the style of the box.
FATES: dict[str, tuple[str, str, dict[str, Any]]] = {
    "kept": ("", "kept", {"facecolor": PALE_BLUE, "edgecolor": BLUE}),
    "finished": ("■ ", "finished", {"facecolor": "white", "edgecolor": INK}),
    "best": ("★ ", "output", {"facecolor": PALE_ORANGE, "edgecolor": RED, "linewidth": 2}),
    "pruned": ("× ", "pruned", {"facecolor": "white", "edgecolor": GREY, "linestyle": "--"}),
    "beaten": ("↓ ", "cannot win", {"facecolor": "white", "edgecolor": GREY, "linestyle": ":"}),
}


@styled
def beam_tree(trace: Trace, words: Sequence[str], title: str) -> Picture:
    """A `decoding.beam_trace`, from left to right. Each box has a word and the probability up to there."""
    require_at_most(MOST_BRANCHES, branches=len(trace.branches))
    require_tokens(words, "words")
    if max([trace.start, *(branch.tokens[-1] for branch in trace.branches)]) >= len(words):
        raise ValueError(f"words needs a word for each of the trace's tokens, but it has only {len(words)}.")
    rows = _rows(trace.branches)
    output = (*trace.best.tokens, trace.end)
    output = output if output in rows else output[:-1]  # it was cut off
    fates = {b.tokens: "best" if b.tokens == output else b.fate for b in trace.branches} | {(): "kept"}
    labels: dict[Path, str] = {(): shortened(words[trace.start])}
    for path, log_probability, _ in trace.branches:
        mark = FATES[fates[path]][0]
        labels[path] = f"{mark}{shortened(words[path[-1]])}  {math.exp(log_probability):.3g}"
    depth, lowest = max(map(len, rows)), max(rows.values())
    column = 0.6 + 0.075 * max(map(len, labels.values()))
    picture, ax = canvas(title, max(6, column * (depth + 1)), 1.5 + 0.36 * lowest)
    for path, row in rows.items():
        style = FATES[fates[path]][2]
        box = {"boxstyle": "round,pad=0.3", **style}
        ax.text(len(path), row, labels[path], ha="center", va="center", size=9, color=INK, bbox=box)
        if path:
            chosen, above = path == output[: len(path)], rows[path[:-1]]
            ax.plot(
                [len(path) - 1, len(path) - 0.5, len(path) - 0.5, len(path)],
                [above, above, row, row],
                color=RED if chosen else GREY,
                linewidth=2.5 if chosen else 1,
                linestyle=style.get("linestyle", "-"),
                zorder=2 if chosen else 1,
            )
    ax.set(xlim=(-0.4, depth + 0.5), ylim=(lowest + 0.6, -0.6), xlabel="Step", yticks=[])
    ax.set_xticks(range(1, depth + 1))
    ax.spines["left"].set_visible(False)
    used = [FATES[fate] for fate in FATES if fate in fates.values()]
    handles = [Patch(label=mark + text, **style) for mark, text, style in used]
    picture.legend(handles=handles, loc="outside lower center", ncols=len(handles))
    return picture


def _rows(branches: list[Branch]) -> dict[Path, float]:
    """A row for each leaf, with each parent midway between its first and last child."""
    children: dict[Path, list[Path]] = {}
    for branch in branches:
        children.setdefault(branch.tokens[:-1], []).append(branch.tokens)
    rows: dict[Path, float] = {}
    free_rows = count()

    def place(path: Path) -> float:
        below = [place(child) for child in children.get(path, [])]
        rows[path] = (below[0] + below[-1]) / 2 if below else next(free_rows)
        return rows[path]

    place(())
    return rows
