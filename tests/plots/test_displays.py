import subprocess
import sys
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


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: plots.bars({}, "", ""), "nothing to draw"),
        (lambda: plots.bars(dict.fromkeys(range(201), 1), "", ""), "at most 200"),
        (lambda: plots.lines({"a": ([1], [1])}, "", "", "", log="z"), "log cannot be"),
        (lambda: plots.stacked_bars(["a"], dict.fromkeys("abcdefg", (1,)), "", ""), "at most 6"),
        (lambda: plots.stacked_bars(["a", "b"], {"p": [1]}, "", ""), "same length"),
        (lambda: plots.grid([[1, 2]], ["a"], ["b"], "", "", ""), "shape"),
        (lambda: plots.grid([[1]], "a", ["b"], "", "", ""), "not one string"),
        (lambda: plots.trellis(["a"], ["X"], [[1]], ["Y"], ""), "path may hold only"),
        (lambda: plots.workflows({}, ""), "nothing to draw"),
        (lambda: plots.simplices({"a": [[0.5, 0.5]]}, ""), "three numbers"),
        (lambda: plots.coloured_document("ab", [0, 1]), "not one string"),
        (lambda: plots.table([[1, 2]], ["a"]), "same length"),
        (lambda: plots.table(["ab"], ["a", "b"]), "list of lists"),
        (lambda: plots.phrases(["a", "b"], [(0, 2, "X"), (1, 2, "Y")]), "overlaps"),
        (lambda: plots.phrases(["a"], [(0, 2, "X")]), "not within"),
        (lambda: plots.tree([Tree(["a"], ["X"], [0], ["root"])]), "take one"),
        (lambda: plots.Slider(plots.stack, "n", [1, 2], start=3), "start cannot be 3"),
    ],
)
def test_what_cannot_be_drawn_truly_is_refused(draw, message):
    with pytest.raises((ValueError, TypeError), match=message):
        draw()


def test_every_part_and_every_name_is_shown():
    stacked = plots.stacked_bars(["x" * 10**6], dict.fromkeys("_bcde", (1,)), "", "")
    assert [text.get_text() for text in stacked.legends[0].texts] == list("_bcde")
    assert [text.get_text() for text in stacked.axes[0].texts] == ["5.0"]
    assert stacked.axes[0].get_yticklabels()[0].get_text() == "x" * 59 + "…"
    legend = plots.lines({"_a": ([1], [1]), "b": ([1], [2])}, "", "", "").axes[0].get_legend()
    assert [text.get_text() for text in legend.texts] == ["_a", "b"]


def test_scores_are_matched_by_name():
    shown = plots.scores({"a": {"p": 1, "r": 2}, "b": {"r": 3, "p": 4}, "c": {"r": 5}}, "x")
    assert repr(shown) == "x  p  r\na  1  2\nb  4  3\nc     5"
    assert repr(plots.scores({}, "x")) == "x"


def test_a_colour_bar_adds_no_title():
    assert repr(plots.alignments({"A": [[0.5]], "B": {(0, 0)}}, ["a"], ["b"])) == "<Picture: A; B>"


def test_importing_plots_loads_no_topic():
    code = "import sys, helpers.plots; sys.exit(bool({'numba', 'scipy', 'torch'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
