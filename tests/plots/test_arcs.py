from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import plots
from helpers.syntax import Tree, parse_steps

OWLS = Tree(
    ["Owls", "hunt", "small", "voles"],
    ["NOUN", "VERB", "ADJ", "NOUN"],
    [2, 0, 4, 2],
    ["nsubj", "root", "amod", "obj"],
)


def elements(drawing, name):
    return ElementTree.fromstring(drawing.markup).findall(f"{{*}}{name}")


def test_longer_arcs_go_higher_and_words_keep_their_order():
    drawing = plots.tree(OWLS)
    at = {e.text: (int(e.get("x")), int(e.get("y"))) for e in elements(drawing, "text")}
    assert sorted(OWLS.words, key=at.get) == OWLS.words
    assert 0 < at["root"][1] < at["obj"][1] < at["amod"][1] == at["nsubj"][1] < at["hunt"][1]
    assert at["hunt"][0] < at["obj"][0] < at["voles"][0]
    assert repr(drawing) == "nsubj(hunt, Owls) root(root, hunt) amod(voles, small) obj(hunt, voles)"


def test_only_wrong_arcs_are_dashed():
    for heads, n_wrong in (OWLS.heads, 0), ([2, 0, 2, 2], 1):
        paths = elements(plots.tree(OWLS._replace(heads=heads), gold=OWLS), "path")
        assert sum("stroke-dasharray" in path.attrib for path in paths) == n_wrong


def test_a_state_shows_the_stack_the_buffer_and_the_arcs_so_far():
    drawing = plots.parser_state(OWLS, parse_steps(OWLS.heads)[4])
    assert repr(drawing) == "after shift; stack: hunt small; buffer: voles"
    assert {e.text for e in elements(drawing, "text")} & set(OWLS.labels) == {"nsubj"}


@given(st.text(min_size=1) | st.sampled_from(["</text><b>", "&amp;", "]]>", '"', "\0", "\ud800", "猫"]))
def test_any_text_stays_text(word):
    tree = Tree([word], [word], [0], [word])
    for drawing in plots.tree(tree), plots.parser_state(tree, parse_steps([0])[1]):
        assert {e.tag.split("}")[1] for e in ElementTree.fromstring(drawing.markup).iter()} <= {
            "svg",
            "rect",
            "text",
            "path",
        }
        if word.isprintable():
            assert [e.text for e in elements(drawing, "text")].count(word) >= 3


def test_an_empty_tree_is_an_empty_drawing():
    assert elements(plots.tree(Tree([], [], [], [])), "text") == []


def test_trees_that_cannot_be_drawn_are_refused():
    with pytest.raises(ValueError, match="labels has 1"):
        plots.tree(OWLS._replace(labels=["root"]))
    with pytest.raises(ValueError, match="from 0 to 4"):
        plots.tree(OWLS._replace(heads=[1, -1, 3, 1]))
    with pytest.raises(ValueError, match="gold has 1"):
        plots.tree(OWLS, gold=Tree(["a"], ["X"], [0], ["root"]))


def test_the_trellis_draws_the_path_and_leaves_out_unlikely_labels():
    picture = plots.trellis(["$\\a$", "猫"], ["N", "X", "V"], [[0.3, 0, 0.7], [1, 0, 0]], ["V", "N"], "Tags")
    assert [label.get_text() for label in picture.axes[0].get_yticklabels()] == ["N", "V"]
    assert list(picture.axes[0].lines[0].get_ydata()) == [1, 0]
    assert picture._repr_png_().startswith(b"\x89PNG")
    with pytest.raises(ValueError, match="nothing to draw"):
        plots.trellis([], ["N"], np.zeros((0, 1)), [], "Tags")


def test_confusions_have_gold_rows_and_predicted_columns():
    picture = plots.confusions([["N", "N", "V", "V"]], [["V", "V", "N", "V"]], "Errors")
    assert picture.axes[0].images[0].get_array().tolist() == [[None, 2], [1, None]]
    with pytest.raises(ValueError, match="every prediction is right"):
        plots.confusions([["N"]], [["N"]], "Errors")
    with pytest.raises(ValueError, match="same length"):
        plots.confusions([["N", "V"], []], [["V"], ["N"]], "Errors")
