"""Boxes and arrows: workflows, and decision trees."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING

from matplotlib.axes import Axes

from helpers.plots.style import GREY, INK, PALE_BLUE, PALE_ORANGE, Picture, as_labels, canvas, styled
from helpers.validation import require_at_most

if TYPE_CHECKING:
    from helpers.text.decision_tree import Node

MOST_STEPS, MOST_LEAVES = 20, 200


def box(ax: Axes, x: float, y: float, text: str, colour: str = "white", size: float = 9) -> None:
    """Text in a rounded box, centred on a point."""
    frame = {"boxstyle": "round,pad=0.35", "facecolor": colour, "edgecolor": GREY}
    ax.text(x, y, text, ha="center", va="center", size=size, color=INK, bbox=frame, zorder=3)


@styled
def workflows(flows: Mapping[str, Sequence[str]], title: str) -> Picture:
    """A row of steps for each workflow. A step that starts with * is learnt from data."""
    names = as_labels(flows, "flows", MOST_STEPS)
    rows = [as_labels(steps, "steps", MOST_STEPS) for steps in flows.values()]
    longest = max(map(len, flows.values()))
    picture, ax = canvas(title, 1.75 * longest, 0.7 + 1.15 * len(flows))
    for y, (name, steps) in enumerate(zip(names, rows)):
        ax.text(-0.42, y - 0.4, name, weight="bold", va="center")
        for x, step in enumerate(steps):
            is_learnt = step.startswith("*")
            label = textwrap.fill(step.lstrip("*"), 15) + ("\n(learnt)" if is_learnt else "")
            box(ax, x, y, label, PALE_ORANGE if is_learnt else PALE_BLUE)
            if x:
                ax.annotate("", (x - 0.39, y), (x - 0.61, y), arrowprops={"arrowstyle": "->", "color": INK})
    ax.set(xlim=(-0.5, longest - 0.5), ylim=(len(flows) - 0.55, -0.6))
    ax.axis("off")
    return picture


@styled
def decision_tree(root: Node, title: str, verdicts: tuple[str, str] = ("no", "yes")) -> Picture:
    """The tree from left to right, with each leaf's verdict and the share of its examples that agree."""
    n_leaves, depth = _size(root)
    require_at_most(MOST_LEAVES, **{"The number of leaves": n_leaves})
    picture, ax = canvas(title, 1.85 * (depth + 1), 0.6 + 0.62 * n_leaves)
    next_row = count()

    def draw(node: Node, x: int) -> float:
        if not (node.yes and node.no):
            agreeing = node.n_positive if node.verdict else node.n_examples - node.n_positive
            label = f"{verdicts[node.verdict].upper()}\n{agreeing:,} of {node.n_examples:,}"
            box(ax, x, y := float(next(next_row)), label, PALE_ORANGE if node.verdict else PALE_BLUE)
            return y
        children = {"yes": draw(node.yes, x + 1), "no": draw(node.no, x + 1)}
        y = sum(children.values()) / 2
        for answer, child in children.items():
            ax.plot([x, x, x + 1], [y, child, child], color=GREY, linestyle="-", linewidth=1)
            ax.text(x + 0.5, child, answer, ha="center", va="bottom", size=8, color=INK)
        is_number = node.feature.startswith("P(") or node.threshold != 0.5
        question = f"{node.feature} > {node.threshold:.2f}?" if is_number else f"{node.feature}?"
        box(ax, x, y, textwrap.fill(question, 15))
        return y

    draw(root, 0)
    ax.set(xlim=(-0.5, depth + 0.5), ylim=(n_leaves - 0.5, -0.5))
    ax.axis("off")
    return picture


def _size(node: Node) -> tuple[int, int]:
    """The number of leaves, and the depth."""
    if not (node.yes and node.no):
        return 1, 0
    leaves, depths = zip(_size(node.yes), _size(node.no))
    return sum(leaves), 1 + max(depths)
