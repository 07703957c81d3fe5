"""How a question came by its logical form."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from helpers.plots.diagrams import box
from helpers.plots.style import GREY, INK, PALE_BLUE, PALE_ORANGE, Picture, canvas, styled

if TYPE_CHECKING:
    from helpers.qa.logical_forms import Derivation


@styled
def derivation(root: Derivation, title: str) -> Picture:
    """A tree over the words. Each box has a phrase's category, and the outermost step of any new meaning."""
    from helpers.qa import logical_forms

    if not isinstance(root, logical_forms.Derivation):
        raise TypeError("There is no derivation to draw. A question that was declined has none.")
    n_words, height = _size(root)
    picture, ax = canvas(title, max(5.0, 1.15 * n_words), 1 + 0.55 * height)
    next_column = count()

    def draw(node: Derivation) -> tuple[float, int]:
        below = [draw(child) for child in node.children]
        if not below:
            below = [(next(next_column), 0)]
            ax.text(below[0][0], -0.1, node.words, ha="center", va="top", color=INK, parse_math=False)
        if not node.category:
            return below[0]
        x, y = (below[0][0] + below[-1][0]) / 2, 1 + max(level for _, level in below)
        for column, level in below:
            ax.plot([x, column, column], [y, y, level], color=GREY, linestyle="-", linewidth=1)
        step = node.meaning.head if isinstance(node.meaning, logical_forms.Form) else node.meaning
        if any(child.meaning == node.meaning for child in node.children):
            box(ax, x, y, node.category, size=8)
        else:
            box(ax, x, y, f"{node.category}\n{step}", PALE_ORANGE if node is root else PALE_BLUE, size=8)
        return x, y

    draw(root)
    ax.set(xlim=(-0.6, n_words - 0.4), ylim=(-0.6, height + 0.5))
    ax.axis("off")
    return picture


def _size(node: Derivation) -> tuple[int, int]:
    """The number of words, and of levels of boxes."""
    words, heights = zip(*map(_size, node.children)) if node.children else ((1,), (0,))
    return sum(words), max(heights) + bool(node.category)
