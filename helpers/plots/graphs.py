"""Facts as a graph: names joined by labelled arrows."""

import textwrap
from collections.abc import Iterable, Sequence

from matplotlib.axes import Axes
from matplotlib.text import Text

from helpers.plots.style import BLUE, INK, PALE_BLUE, Picture, canvas, shortened, styled
from helpers.validation import as_sentences

MAX_LINKS = 40
COLUMN, ROW = 3.4, 0.55  # inches

type Links = dict[tuple[str, str], list[str]]


@styled
def relation_graph(facts: Iterable[Sequence[str]], title: str = "Relations") -> Picture:
    """An arrow from subject to object for each (subject, relation, object, ...).

    Each connected group is laid out as a tree from its busiest name. A link that would close a loop ends at
    a second, dashed copy of its name, so that no lines cross.
    """
    links: Links = {}
    for fact in as_sentences(facts, "facts"):
        if len(fact) < 3:
            raise ValueError(f"A fact needs a subject, a relation and an object, but one is {fact!r}.")
        links.setdefault((str(fact[0]), str(fact[2])), []).append(str(fact[1]))
    if len(links) > MAX_LINKS:
        raise ValueError(f"A legible graph has at most {MAX_LINKS} links, not {len(links)}. Choose some.")
    nodes = _layout(links)
    columns = 1 + max((column for _, column, _, _, _ in nodes), default=0)
    rows = 1 + max((row for _, _, row, _, _ in nodes), default=0)
    picture, ax = canvas(title, COLUMN * columns - 1.2, ROW * rows + 0.6)
    ax.set(xlim=(-0.3, columns - 0.7), ylim=(rows - 0.5, -0.5))
    ax.set_axis_off()
    boxes: list[Text] = []
    seen = set()
    for name, column, row, parent, link in nodes:
        style = {"boxstyle": "round", "fc": PALE_BLUE, "ec": BLUE, "ls": "--" if name in seen else "-"}
        boxes.append(ax.text(column, row, _fitted(name, 20), ha="center", va="center", size=9, bbox=style))
        seen.add(name)
        if link:
            _arrow(ax, boxes[parent], boxes[-1], ", ".join(dict.fromkeys(links[link])), link[1] == name)
    return picture


def _layout(links: Links) -> list[tuple[str, int, int, int, tuple[str, str] | None]]:
    """Each box's name, column and row, its parent's place in this list, and the link between them."""
    nodes: list[tuple[str, int, int, int, tuple[str, str] | None]] = []
    left = list(links)

    def place(name: str, column: int, row: int, parent: int, link: tuple[str, str] | None) -> int:
        """Place a name and all that hangs from it, and return the next free row."""
        here, free = len(nodes), row
        nodes.append((name, column, row, parent, link))
        own = [other for other in left if name in other]
        left[:] = [other for other in left if name not in other]
        for subject, object_ in own:
            free = place(object_ if subject == name else subject, column + 1, free, here, (subject, object_))
        return max(free, row + 1)

    row = 0
    while left:
        names = [name for link in left for name in link]
        row = place(max(names, key=names.count), 0, row, -1, None)
    return nodes


def _arrow(ax: Axes, parent: Text, child: Text, label: str, towards_child: bool) -> None:
    """A line down from the parent and across to the child, with the label above the last stretch."""
    (left, top), (right, bottom) = parent.get_position(), child.get_position()
    ax.annotate(
        "",
        xy=(right, bottom),
        xytext=(left, top),
        zorder=4,  # after the boxes, whose sizes it needs
        arrowprops={
            "arrowstyle": "-|>" if towards_child else "<|-",
            "connectionstyle": "arc3" if top == bottom else "angle,angleA=90,angleB=0",
            "patchA": parent.get_bbox_patch(),
            "patchB": child.get_bbox_patch(),
            "color": INK,
        },
    )
    # Siblings share the line at the parent's end, so the label gives the direction too.
    directed = f"{_fitted(label, 16)} →" if towards_child else f"← {_fitted(label, 16)}"
    ax.text(right - 0.5, bottom - 0.06, directed, ha="center", va="bottom", size=8, style="italic")


def _fitted(text: str, width: int) -> str:
    return textwrap.fill(shortened(text), width, max_lines=2, placeholder="…")
