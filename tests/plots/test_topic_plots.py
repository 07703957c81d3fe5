from types import SimpleNamespace

import numpy as np
import pytest

from helpers import plots

MODEL = SimpleNamespace(topic_word_=np.array([[0.2, 0.8]]), top_words=lambda n: [["oil", "$5$"][:n]])


def test_a_pure_topic_is_at_its_corner():
    (ax,) = plots.simplices({"prior": [[0, 1, 0], [0.5, 0.5, 0]]}, "Mixtures").axes
    assert ax.collections[0].get_offsets().tolist() == [[1, 0], [0.5, 0]]


def test_a_topics_words_stand_beside_their_probabilities():
    (ax,) = plots.topic_words(MODEL, [0], "Topics").axes
    bars = [(label.get_text(), bar.get_width()) for label, bar in zip(ax.get_yticklabels(), ax.patches)]
    assert bars == [("oil", 0.8), ("$5$", 0.2)]
    with pytest.raises(ValueError, match="from 0 to 0"):
        plots.topic_words(MODEL, [1], "Topics")


def test_only_the_commonest_topics_are_coloured():
    shown = plots.coloured_document(["<b>", "oil", "gas", "tea"], [None, 3, 3, 1], most=1)
    assert repr(shown) == "<b> oil/3 gas/3 tea/1"
    assert "<b>" not in shown.markup
    assert (shown.markup.count("background:#"), shown.markup.count("background:none")) == (2, 1)
