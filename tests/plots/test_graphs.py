from itertools import combinations

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from helpers import plots


def test_every_link_is_labelled_and_no_labels_overlap():
    names = [f"{letter} International Consolidated Holdings and Partners Inc" for letter in "ABCD"]
    facts = [(a, "acquires", b) for a, b in combinations(names, 2)] + [("$1 $", "unit_of", "$1 $")]
    picture = plots.relation_graph(facts * 2)
    FigureCanvasAgg(picture).draw()
    texts = [text for text in picture.axes[0].texts if text.get_text()]
    assert sum("acquires" in text.get_text() for text in texts) == 6
    assert not any(a.get_window_extent().overlaps(b.get_window_extent()) for a, b in combinations(texts, 2))


def test_no_facts_and_too_many():
    assert not plots.relation_graph([]).axes[0].texts
    with pytest.raises(ValueError, match="at most 40"):
        plots.relation_graph((str(i), "r", "hub") for i in range(41))
