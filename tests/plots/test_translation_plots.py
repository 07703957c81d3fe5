from itertools import combinations

import numpy as np
import pytest

from helpers import decoding, plots

ODD = r"$5_$6\frac"


@pytest.mark.parametrize(("max_length", "last"), [(5, {"go  0.6", "★ </s>  0.6"}), (1, {"★ go  0.6"})])
def test_the_tree_marks_fates_in_text_and_its_boxes_do_not_overlap(max_length, last):
    toy = decoding.table_step({"<s>": {"go": 0.6, ODD: 0.4}, "go": {"</s>": 1}})
    picture = plots.beam_tree(decoding.beam_trace(*toy[:4], 1, max_length), toy.words, "Greedy")
    picture._repr_png_()
    texts = picture.axes[0].texts
    assert {text.get_text() for text in texts} == {"<s>", f"× {ODD}  0.4", *last}
    assert not any(a.get_window_extent().overlaps(b.get_window_extent()) for a, b in combinations(texts, 2))


def test_links_and_weights_are_drawn_the_same_way_round():
    weights = [[0, 0, 1], [1, 0, 0]]
    picture = plots.alignments({"EM": {(2, 0), (0, 1)}, "Attention": weights}, ["a", "é", ODD], ["x", "y"])
    assert picture._repr_png_().startswith(b"\x89PNG")
    assert [ax.images[0].get_array().tolist() for ax in picture.axes[:2]] == [weights, weights]


@pytest.mark.parametrize("panel", [{(0, 2)}, {(-1, 0)}, np.zeros((3, 2))])
def test_a_panel_that_does_not_fit_the_words_is_refused(panel):
    with pytest.raises(ValueError, match="3 source words and 2 target words"):
        plots.alignments({"EM": panel}, ["a", "b", "c"], ["x", "y"])
