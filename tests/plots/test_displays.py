from html.parser import HTMLParser
from xml.etree import ElementTree

import matplotlib
import pytest

from helpers import plots
from helpers.syntax import Tree, parse_steps
from helpers.text.decision_tree import Node

HOSTILE = r"<script>alert(1)</script>&amp;$5_and_$6\frac"


def visible_text(markup):
    parts = []
    parser = HTMLParser()
    parser.handle_data = parts.append
    parser.feed(markup)
    return "".join(parts)


@pytest.mark.parametrize(
    "display",
    [
        plots.tokens([HOSTILE]),
        plots.table([[HOSTILE]], ["a"]),
        plots.table([], [HOSTILE]),
        plots.stack(HOSTILE),
        plots.phrases([HOSTILE], [(0, 1, HOSTILE)]),
    ],
)
def test_text_stays_text_in_html(display):
    assert HOSTILE in visible_text(display.as_html())
    assert "$5" not in display.as_html()


@pytest.mark.parametrize(
    "draw",
    [
        lambda: plots.bars({HOSTILE: 1, "北": -1}, HOSTILE, "x"),
        lambda: plots.lines({HOSTILE: ([1, 10], [1, 100]), "b": ([1], [1])}, HOSTILE, "x", "y", log="xy"),
        lambda: plots.grid([[1]], [HOSTILE[-8:]], [HOSTILE[-8:]], HOSTILE, "x", "y", outlined=[(0, 0)]),
        lambda: plots.stacked_bars([HOSTILE], {"a": [1], "b": [2]}, HOSTILE, "x"),
        lambda: plots.decision_tree(Node(2, 1, HOSTILE, 0.5, Node(1, 0), Node(1, 1)), HOSTILE),
        lambda: plots.trellis(["$a$"], ["$b", "c"], [[0.9, 0.1]], ["c"], HOSTILE),
        lambda: plots.confusions([["a", "b"]], [["b", "b"]], HOSTILE),
        lambda: plots.workflows({HOSTILE: ["a", "*b"]}, HOSTILE),
    ],
)
def test_text_stays_text_in_pictures_and_the_users_style_is_untouched(draw):
    picture = draw()
    assert picture._repr_png_().startswith(b"\x89PNG")
    assert repr(picture) == f"<Picture: {HOSTILE}>"
    assert matplotlib.rcParams["text.parse_math"]


@pytest.mark.parametrize("word", [HOSTILE, "北京", "\x00"])
def test_trees_are_well_formed_svg_with_their_text(word):
    parsed = Tree([word, "b"], ["X", "Y"], [2, 0], [word, "root"])
    for drawing in (
        plots.tree(parsed),
        *(plots.parser_state(parsed, step) for step in parse_steps(parsed.heads)),
    ):
        assert word.replace("\x00", "�") in ElementTree.fromstring(drawing.markup).itertext()


def test_a_table_formats_its_numbers():
    assert repr(plots.table([("a", 1200, 0.5)], ["x", "n", "p"], "{:.0%}")) == "x  n      p\na  1,200  50%"


@pytest.mark.parametrize(
    "draw", [lambda n: plots.tokens(["a"] * n), lambda n: plots.bars({"a": n}, "Title", "x")]
)
def test_a_slider_redraws_and_keeps_a_still(draw):
    slider = plots.Slider(draw, "n", [1, 2, 3], start=2)
    before = slider.view.value
    slider.control.value = 3
    assert slider.view.value != before
    assert before in slider._repr_mimebundle_().values()
