"""A discourse tree, with the text down the page."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from helpers.plots.style import BLUE, GREY, INK, Picture, canvas, styled
from helpers.validation import require_at_most

if TYPE_CHECKING:
    from helpers.summarisation.discourse import Discourse

MAX_UNITS = 60


@styled
def discourse_tree(tree: Discourse, title: str = "Discourse tree") -> Picture:
    """A thick line leads to a nucleus, and a dashed one to a satellite. A join is level with its nucleus."""
    if isinstance(tree, str):
        raise TypeError("Give a tree, not a text: english.discourse_tree(text) makes one.")
    n = len(tree.units)
    require_at_most(MAX_UNITS, units=n)
    picture, ax = canvas(title, 10.5, 1.1 + 0.42 * n)
    at = {(i, i + 1): (0.0, float(i)) for i in range(n)}
    styles = {"N": (BLUE, "-", 2.2), "S": (GREY, "--", 1.2)}
    for start, split, end, nuclearity, relation in tree.joins:
        sides = [at[start, split], at[split, end]]
        x = min(x for x, _ in sides) - 1
        nuclei = [y for (_, y), role in zip(sides, nuclearity) if role == "N"]
        at[start, end] = x, (y := sum(nuclei) / len(nuclei))
        for (side_x, side_y), role in zip(sides, nuclearity):
            colour, dashes, width = styles[role]
            ax.plot([x, x, side_x], [y, side_y, side_y], color=colour, linestyle=dashes, linewidth=width)
        ax.text(x + 0.05, sides[nuclearity != "SN"][1] - 0.08, relation, size=7.5, color=INK, va="bottom")
    for i, unit in enumerate(tree.units):
        label = textwrap.fill(f"{i}. {unit.text[:1000]}", 62, max_lines=2, placeholder=" …")
        ax.text(0.08, i, label, size=8.5, color=INK, va="center")
    for role, name in ("N", "nucleus"), ("S", "satellite"):
        colour, dashes, width = styles[role]
        ax.plot([], [], color=colour, linestyle=dashes, linewidth=width, label=name)
    depth = max(1.0, -min((x for x, _ in at.values()), default=0))
    ax.set(xlim=(-depth - 0.1, 0.75 * depth), ylim=(n - 0.4, -0.7))
    ax.axis("off")
    picture.legend(loc="outside lower left", ncols=2)
    return picture
