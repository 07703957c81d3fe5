"""The one style of every figure, and the figure that displays itself."""

import io
import warnings
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from helpers.validation import require_choice, require_tokens

# Okabe and Ito's colours, which colour-blind readers can tell apart. Lines differ in dash and marker too.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY = COLOURS = (
    "#0072B2",
    "#E69F00",
    "#009E73",
    "#D55E00",
    "#CC79A7",
    "#56B4E9",
)
INK, GREY, PALE_BLUE, PALE_ORANGE = "#222222", "#777777", "#D6EAF8", "#FDEBC8"
MARKERS = "os^Dvp"
LONGEST_LABEL, LONGEST_TITLE = 60, 200  # characters. The rest would not fit, and is slow to lay out

STYLE: dict[Any, Any] = {
    "axes.prop_cycle": cycler(color=COLOURS, linestyle=["-", "--", "-.", ":", "-", "--"]),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "figure.facecolor": "white",  # opaque, so that it is legible in a dark theme
    "font.size": 10,
    "legend.frameon": False,
    "text.parse_math": False,  # "$5 and $6" is text
}


class Picture(Figure):
    """A Matplotlib figure that shows itself in a notebook, with no global state."""

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        with matplotlib.rc_context(STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the reader sees the empty box
            self.savefig(buffer, format="png", dpi=100, metadata={"Software": None})
        return buffer.getvalue()

    def __repr__(self) -> str:
        titles = filter(None, (ax.get_title() for ax in self.axes))  # a colour bar has none
        return f"<Picture: {self.get_suptitle() or '; '.join(titles)}>"


def styled[**P](draw: Callable[P, Picture]) -> Callable[P, Picture]:
    """Run a drawing function in the course's style."""

    @wraps(draw)
    def in_style(*args: P.args, **kwargs: P.kwargs) -> Picture:
        with matplotlib.rc_context(STYLE):
            return draw(*args, **kwargs)

    return in_style


def shortened(label: object, most: int = LONGEST_LABEL) -> str:
    """A label as text, cut to `most` characters.

    >>> shortened("antidisestablishment", 8)
    'antidis…'
    """
    text = str(label)
    return text if len(text) <= most else text[: most - 1] + "…"


def as_labels(labels: Iterable[object], name: str, most: int) -> list[str]:
    """The labels, shortened. There must be at least one, and no more than can be read."""
    require_tokens(labels, name)
    listed = list(labels)
    if not listed:
        raise ValueError(f"There is nothing to draw: {name} is empty.")
    if len(listed) > most:
        raise ValueError(f"A legible picture has at most {most} {name}, not {len(listed):,}. Choose some.")
    return list(map(shortened, listed))


def canvas(title: str, width: float = 7.0, height: float = 3.8) -> tuple[Picture, Axes]:
    """A picture with one titled set of axes."""
    picture = Picture(figsize=(width, height), layout="constrained")
    ax = picture.add_subplot()
    ax.set_title(shortened(title, LONGEST_TITLE))
    return picture, ax


def use_log_scales(ax: Axes, which: str) -> None:
    """Put the "x" axis, the "y" axis or both on a log scale, labelled with plain numbers."""
    require_choice(["", "x", "y", "xy"], log=which)
    for name in which:
        ax.set(**{f"{name}scale": "log"})
        axis = getattr(ax, f"{name}axis")
        axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:,.10g}"))
        axis.set_minor_formatter(NullFormatter())
